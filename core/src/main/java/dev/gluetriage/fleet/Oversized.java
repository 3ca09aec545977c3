package dev.gluetriage.fleet;

import dev.gluetriage.advice.capacity.FewestWorkers;
import dev.gluetriage.incident.JobId;
import dev.gluetriage.support.Words;
import java.util.Optional;

/**
 * A job whose every measured run would have done with half its executors, or fewer.
 *
 * @param usd the saving, if the runs get as much slower as {@link FewestWorkers} allows
 */
public record Oversized(JobId job, double usd, String workerType, int workers, int advised)
    implements Item {
  /** Long enough to have seen a month's end. */
  static final int FEWEST_DAYS = 35;

  /** A job that runs once a week may not have met its heaviest day. */
  private static final int FEWEST_MEASURED_DAYS = 20;

  private static final double MOST_OF_TIMEOUT = 70;

  static Optional<Oversized> of(JobUsage usage, long today) {
    Setup setup = usage.setup();
    int advised = usage.total(usage.sizedOn()).peaks().workers();
    boolean safe =
        setup.fixedSize()
            && today - usage.sizedOn() >= FEWEST_DAYS
            && isMeasured(usage, today)
            && usage.since(usage.sizedOn()).filter(day -> day.peaks().workers() > 0).count()
                >= FEWEST_MEASURED_DAYS
            && hasRoom(usage);
    if (!safe || 2 * (advised - 1) > setup.workers() - 1) {
      return Optional.empty();
    }
    double left = (1 + FewestWorkers.SLOWER) * advised / setup.workers();
    return Optional.of(
        new Oversized(
            usage.job(),
            Day.rounded(usage.month(today).usd() * (1 - left)),
            setup.workerType(),
            setup.workers(),
            advised));
  }

  /** Whether it could bear to be slower, or to lose a worker. */
  static boolean hasRoom(JobUsage usage) {
    Day all = usage.total(0);
    return !all.strained()
        && Limit.Resource.TIME.percent(all.peaks(), usage.setup()) <= MOST_OF_TIMEOUT;
  }

  /** Whether its heaviest recent run was. */
  static boolean isMeasured(JobUsage usage, long today) {
    Peaks recent = usage.total(today - FEWEST_DAYS).peaks();
    return recent.unmeasured() < recent.seconds();
  }

  @Override
  public String text() {
    return Words.of(
        "fleet.oversized",
        "workers",
        workers,
        "type",
        workerType,
        "advised",
        advised,
        "usd",
        Item.dollars(usd));
  }
}
