package dev.gluetriage.evidence;

/**
 * What is known of one attempt at a task. A size is -1 when no source gave it.
 *
 * @param id Spark's TID, unique in the run
 * @param partition stable across a stage's attempts, unlike the task's index; or -1
 * @param shuffleBytes read from the shuffle
 * @param inputBytes read from files
 * @param file the largest file that it read, or empty
 */
public record TaskSample(
    long id,
    int stage,
    int partition,
    String executor,
    Outcome outcome,
    long start,
    long end,
    long shuffleBytes,
    long inputBytes,
    long recordsRead,
    long bytesWritten,
    long recordsWritten,
    long spillBytes,
    long gcMillis,
    String file) {

  /** Later constants say more, and win when sources are merged. */
  public enum Outcome {
    RUNNING,
    /** Killed, or failed through another executor's fault. */
    ABANDONED,
    FAILED,
    FINISHED
  }

  public static TaskSample of(
      long id, int stage, int partition, String executor, Outcome outcome, long start, long end) {
    return new TaskSample(
        id, stage, partition, executor, outcome, start, end, -1, -1, -1, -1, -1, -1, -1, "");
  }

  public TaskSample withSizes(long shuffle, long input, long spill, String largestFile) {
    return new TaskSample(
        id,
        stage,
        partition,
        executor,
        outcome,
        start,
        end,
        shuffle,
        input,
        recordsRead,
        bytesWritten,
        recordsWritten,
        spill,
        gcMillis,
        largestFile);
  }

  /** A dead task's figures are partial, so of two accounts of it the larger is nearer the truth. */
  public TaskSample merge(TaskSample other) {
    return new TaskSample(
        id,
        stage,
        Math.max(partition, other.partition),
        executor.isEmpty() ? other.executor : executor,
        outcome.compareTo(other.outcome) >= 0 ? outcome : other.outcome,
        start == 0 || other.start == 0 ? start + other.start : Math.min(start, other.start),
        Math.max(end, other.end),
        Math.max(shuffleBytes, other.shuffleBytes),
        Math.max(inputBytes, other.inputBytes),
        Math.max(recordsRead, other.recordsRead),
        Math.max(bytesWritten, other.bytesWritten),
        Math.max(recordsWritten, other.recordsWritten),
        Math.max(spillBytes, other.spillBytes),
        Math.max(gcMillis, other.gcMillis),
        file.isEmpty() ? other.file : file);
  }
}
