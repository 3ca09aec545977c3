package dev.gluetriage.activity;

/**
 * What is known of one attempt at a task.
 *
 * @param id Spark's TID, unique in the run
 * @param partition stable across a stage's attempts, unlike the task's index; or -1
 * @param executor empty if not known
 * @param start epoch milliseconds, or 0; likewise {@code end}
 */
public record TaskSample(
    long id,
    int stage,
    int partition,
    String executor,
    Outcome outcome,
    long start,
    long end,
    TaskLoad load) {
  /** Later constants say more, and win when sources are merged. */
  public enum Outcome {
    RUNNING,
    FAILED,
    /** Killed, or failed through another executor's fault. */
    ABANDONED,
    FINISHED
  }

  public TaskSample with(TaskLoad newLoad) {
    return new TaskSample(id, stage, partition, executor, outcome, start, end, newLoad);
  }

  /** Joins two accounts of this attempt. */
  public TaskSample merge(TaskSample other) {
    return new TaskSample(
        id,
        stage,
        Math.max(partition, other.partition),
        executor.isEmpty() ? other.executor : executor,
        outcome.compareTo(other.outcome) >= 0 ? outcome : other.outcome,
        start == 0 || other.start == 0 ? start + other.start : Math.min(start, other.start),
        Math.max(end, other.end),
        load.merge(other.load));
  }
}
