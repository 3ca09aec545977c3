package dev.gluetriage.activity;

import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A summary of every stage of a run, from its event log. Times are in epoch milliseconds.
 *
 * @param start when Spark started; 0 if the stages are not all known
 * @param idleMillis how long the first stage waited for an executor
 * @param cores the most that the executors had at once, or 0
 * @param files how many the scans of DataFrames read, or 0
 * @param plans of the longest stages
 */
public record RunWork(
    long start,
    long idleMillis,
    int cores,
    long files,
    List<Stage> stages,
    Map<Integer, StagePlan> plans) {
  public static final RunWork NONE = new RunWork(0, 0, 0, 0, List.of(), Map.of());

  /**
   * One attempt at a stage, from its first task's start to its last task's end.
   *
   * @param steps its operators with their keys, such as {@code SortMergeJoin on id}
   * @param sources the tables or paths that its rows come from
   */
  public record Stage(
      StageInfo info,
      Set<String> steps,
      Set<String> sources,
      long start,
      long end,
      Effort effort) {}
}
