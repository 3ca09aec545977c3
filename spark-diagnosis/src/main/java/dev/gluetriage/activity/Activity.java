package dev.gluetriage.activity;

import java.util.EnumMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * What Spark was doing in its latest stages, from its logs or its event log.
 *
 * @param plans only an event log has them; likewise {@code work}, which is of the whole run
 */
public record Activity(
    Map<Long, TaskSample> tasks,
    Map<Integer, StageInfo> stages,
    Map<Tally, Long> tallies,
    Plans plans,
    RunWork work) {
  public static final Activity NONE = new Activity(Map.of(), Map.of(), Map.of(), Plans.NONE);

  public Activity(
      Map<Long, TaskSample> tasks,
      Map<Integer, StageInfo> stages,
      Map<Tally, Long> tallies,
      Plans plans) {
    this(tasks, stages, tallies, plans, RunWork.NONE);
  }

  public Activity with(RunWork whole) {
    return new Activity(tasks, stages, tallies, plans, whole);
  }

  /** Figures for the run as a whole. Each is counted by every source, and the largest stands. */
  public enum Tally {
    /** Bytes of one process's heap that Spark manages. */
    MANAGED_MEMORY,
    CACHED_BYTES,
    CACHE_OVERFLOWS,
    /** Bytes of task results sent to the driver since the last job began. */
    RESULT_BYTES,
    UNPARTITIONED_WINDOWS,
    /** 1 if the driver was listing files, or took long to, and has run no stage since. */
    LISTING_FILES,
    /** How many scans of files the driver has planned since it last submitted a stage. */
    PLANNED_SCANS,
    STREAMING_BATCHES,
    LOST_EXECUTORS,
    /** How many actions ran, without the jobs that gather a broadcast. */
    ACTIONS,
    /** One more than the id of the latest stage in which a Python worker ran. */
    PYTHON_STAGE,
    /** 1 if some of the lines about tasks were not read. */
    TASKS_SKIPPED,
    /** This and the next five are for the whole run, and only an event log has them. */
    SPILLED_BYTES,
    RECORDS_READ,
    RECORDS_WRITTEN,
    PEAK_HEAP_BYTES,
    LARGEST_TASK_BYTES,
    /** Of the stage that has the largest task. */
    MEDIAN_TASK_BYTES,
    /** The most memory that Spark gave one task. Only an event log has this and the next. */
    PEAK_TASK_MEMORY,
    EXECUTOR_CORES,
    /** 1 if an event log runs from the application's start to its end, with nothing left out. */
    WHOLE_EVENT_LOG,
    /** 1 if an event log is among the sources. */
    EVENT_LOG
  }

  public long tally(Tally tally) {
    return tallies.getOrDefault(tally, 0L);
  }

  /** Empty unless a whole event log counted them: a missing count is not a count of none. */
  public Optional<Long> rowsWritten() {
    return Optional.of(tally(Tally.RECORDS_WRITTEN))
        .filter(rows -> tally(Tally.WHOLE_EVENT_LOG) > 0);
  }

  /**
   * When a task last began or ended, or with no tasks when the script last logged. In epoch
   * milliseconds, or 0 if that is not known.
   */
  public long lastProgress(@Nullable LogRecord lastLogged, boolean pythonShell) {
    // With Spark's own lines turned off or unread, no task is known although many ran.
    boolean watched =
        tally(Tally.EVENT_LOG) > 0
            || (tally(Tally.TASKS_SKIPPED) == 0 && tally(Tally.MANAGED_MEMORY) > 0);
    return watched && taskTimes().getCount() > 0
        ? taskTimes().getMax()
        : lastLogged != null && (watched || pythonShell) ? lastLogged.time() : 0;
  }

  public boolean hasRunningTask() {
    return tasks.values().stream().anyMatch(task -> task.outcome() == TaskSample.Outcome.RUNNING);
  }

  /** When the first known task of these stages began, or {@link Long#MAX_VALUE}. */
  public long began(IntPredicate stage) {
    return tasks.values().stream()
        .filter(task -> stage.test(task.stage()) && task.start() > 0)
        .mapToLong(TaskSample::start)
        .reduce(Long.MAX_VALUE, Math::min);
  }

  /** The latest that is known of each task. */
  public LongSummaryStatistics taskTimes() {
    return tasks.values().stream()
        .mapToLong(task -> Math.max(task.start(), task.end()))
        .filter(time -> time > 0)
        .summaryStatistics();
  }

  public static Activity merge(List<Activity> sources) {
    Map<Long, TaskSample> tasks = new TreeMap<>();
    Map<Integer, StageInfo> stages = new TreeMap<>();
    Map<Tally, Long> tallies = new EnumMap<>(Tally.class);
    Activity events = NONE;
    for (Activity source : sources) {
      source.tasks.forEach((id, task) -> tasks.merge(id, task, TaskSample::merge));
      source.stages.forEach((id, stage) -> stages.merge(id, stage, StageInfo::merge));
      source.tallies.forEach((tally, value) -> tallies.merge(tally, value, Math::max));
      events = source.tally(Tally.EVENT_LOG) > 0 ? source : events;
    }
    return new Activity(tasks, stages, tallies, events.plans, events.work);
  }
}
