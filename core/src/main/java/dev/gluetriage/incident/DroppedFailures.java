package dev.gluetriage.incident;

import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.TreeMap;

/**
 * What is left of the failures for which a {@link JobStatus} has no room, so that a job that fails
 * every few minutes still has all of its runs and money counted.
 *
 * @param lastStarted the latest start among them; an event from before it is taken for a repeat
 * @param losses by the start of the quarter of an hour in which they were recorded
 */
public record DroppedFailures(long lastStarted, Map<Long, Loss> losses) {
  static final DroppedFailures NONE = new DroppedFailures(Long.MIN_VALUE, Map.of());

  /** The longest time that one digest covers. */
  public static final Duration KEPT = Duration.ofDays(3);

  private static final long QUARTER_HOUR = Duration.ofMinutes(15).toMillis();

  /** Runs that failed, and what they and stuck runs cost. */
  public record Loss(int runs, double usd) {
    public static final Loss NONE = new Loss(0, 0);

    public static Loss of(JobRuns.Failure failure) {
      return new Loss(failure.endedRun() ? 1 : 0, failure.usd());
    }

    public Loss plus(Loss other) {
      return new Loss(runs + other.runs, usd + other.usd);
    }
  }

  DroppedFailures with(JobRuns.Failure failure, Instant now) {
    TreeMap<Long, Loss> all = new TreeMap<>(losses);
    all.merge(failure.seen() - failure.seen() % QUARTER_HOUR, Loss.of(failure), Loss::plus);
    return new DroppedFailures(
        Math.max(lastStarted, failure.started()), all.tailMap(now.minus(KEPT).toEpochMilli()));
  }
}
