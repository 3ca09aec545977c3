package dev.gluetriage.cause;

import dev.gluetriage.activity.TaskLoad;
import dev.gluetriage.activity.TaskSample;
import dev.gluetriage.activity.TaskSample.Outcome;
import java.util.List;

/**
 * One partition of a stage, across all the attempts at it.
 *
 * @param failures attempts that failed through their own fault
 * @param executors on how many executors those ran
 * @param millis how long its longest attempt ran
 */
public record Partition(
    int number, TaskLoad load, boolean finished, int failures, int executors, long millis) {
  /** An attempt that never ended is taken to have run until {@code endOfRun}. */
  static Partition of(int number, List<TaskSample> attempts, long endOfRun) {
    List<TaskSample> failed =
        attempts.stream().filter(task -> task.outcome() == Outcome.FAILED).toList();
    TaskLoad load = attempts.stream().map(TaskSample::load).reduce(TaskLoad.NONE, TaskLoad::merge);
    boolean finished = attempts.stream().anyMatch(task -> task.outcome() == Outcome.FINISHED);
    long executors =
        failed.stream().map(TaskSample::executor).filter(id -> !id.isEmpty()).distinct().count();
    long millis =
        attempts.stream()
            .filter(task -> task.start() > 0)
            .mapToLong(task -> (task.end() > 0 ? task.end() : endOfRun) - task.start())
            .max()
            .orElse(0);
    return new Partition(number, load, finished, failed.size(), (int) executors, millis);
  }

  public long bytes() {
    return load.bytesRead();
  }
}
