package dev.gluetriage.advice.capacity;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.activity.Activity;
import dev.gluetriage.activity.Activity.Tally;
import dev.gluetriage.activity.Place;
import dev.gluetriage.activity.StageInfo;
import dev.gluetriage.activity.TaskSample;
import dev.gluetriage.evidence.Metrics;
import dev.gluetriage.evidence.RunDetails;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The fewest workers on which a success would have had room, and been hardly slower. */
public final class FewestWorkers {
  /** How much longer the run may take. */
  public static final double SLOWER = 0.1;

  /** How full heap and disk may get. */
  private static final double FULL = 0.7;

  /** The share of the cores that is counted on. The rest is for growth. */
  private static final double USED = 0.8;

  private FewestWorkers() {}

  /** With the driver, and no more than it had. Empty unless an event log has every task. */
  public static Optional<Integer> of(RunDetails run, Activity activity, Metrics metrics) {
    Worker worker = Worker.of(run).filter(type -> type != Worker.STANDARD).orElse(null);
    int had = requireNonNullElse(run.workers(), 0);
    int seconds = requireNonNullElse(run.executionSeconds(), 0);
    long cores = activity.tally(Tally.EXECUTOR_CORES);
    boolean whole =
        activity.tally(Tally.WHOLE_EVENT_LOG) > 0
            && (activity.tasks().isEmpty() || activity.tasks().containsKey(0L));
    if (worker == null || had < 2 || seconds == 0 || cores == 0 || !whole) {
      return Optional.empty();
    }
    NavigableMap<Integer, Long> busy = millisByRunningTasks(activity);
    int forTime =
        IntStream.range(1, had)
            .filter(
                executors ->
                    delay(busy, Math.max(1, (long) (USED * executors * cores)))
                        <= SLOWER * 1000 * seconds)
            .findFirst()
            .orElse(had);
    // Spark fills every core. If that many tasks do not fit, no task may have to wait for one.
    long fitting = tasksThatFit(activity);
    double forTasks = fitting >= cores ? 0 : (double) busy.lastKey() / fitting;
    // What is cached or shuffled is spread over fewer executors.
    double heap =
        metrics
            .marked(Metrics.MINIMUM)
            .heap(Place.EXECUTOR)
            .orElse(uses(activity, StageInfo.CACHE) ? 1.0 : 0);
    double written =
        activity.tasks().values().stream().mapToDouble(task -> task.load().bytesWritten()).sum();
    double kept = Math.max(heap, metrics.disk(Place.EXECUTOR).orElse(0.0)) * (had - 1);
    double forData = Math.max(kept, written / (worker.diskGb * 1e9 / 2)) / FULL;
    double executors = Math.max(Math.max(forTime, forTasks), forData);
    return Optional.of(Math.min(had, 1 + (int) Math.ceil(executors)));
  }

  /** For how long each number of tasks ran at once. */
  private static NavigableMap<Integer, Long> millisByRunningTasks(Activity activity) {
    NavigableMap<Long, Integer> changes = new TreeMap<>();
    for (TaskSample task : activity.tasks().values()) {
      changes.merge(task.start(), 1, Integer::sum);
      changes.merge(Math.max(task.start(), task.end()), -1, Integer::sum);
    }
    NavigableMap<Integer, Long> millis = new TreeMap<>(Map.of(0, 0L));
    int running = 0;
    long since = 0;
    for (Map.Entry<Long, Integer> change : changes.entrySet()) {
      millis.merge(running, change.getKey() - since, Long::sum);
      running += change.getValue();
      since = change.getKey();
    }
    return millis;
  }

  /**
   * In milliseconds. Tasks that ran at once would run in waves, and a part of one takes as long.
   */
  private static double delay(NavigableMap<Integer, Long> busy, long cores) {
    return busy.tailMap(0, false).entrySet().stream()
        .mapToDouble(time -> (Math.ceil((double) time.getKey() / cores) - 1) * time.getValue())
        .sum();
  }

  /** On one executor, with no spill. Python's memory is not measured, so its tasks get one each. */
  private static long tasksThatFit(Activity activity) {
    double room = FULL * activity.tally(Tally.MANAGED_MEMORY);
    return uses(activity, ".*(Python|Pandas|Arrow).*")
        ? 1
        : Math.max(1, (long) (room / Math.max(1, activity.tally(Tally.PEAK_TASK_MEMORY))));
  }

  private static boolean uses(Activity activity, String operator) {
    return activity.stages().values().stream()
        .flatMap(stage -> stage.operators().stream())
        .anyMatch(name -> name.matches(operator));
  }
}
