package dev.gluetriage.fleet;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.advice.Job;
import dev.gluetriage.advice.capacity.Cost;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.settings.Prices;

/**
 * How a job's latest success was set up. A figure that is not known is 0.
 *
 * @param fixedSize whether it is a Spark batch job that pays for all its workers throughout
 * @param flexSaving the share of its cost that Flex would save
 */
public record Setup(
    String workerType, int workers, int timeoutMinutes, boolean fixedSize, double flexSaving) {
  public static final Setup UNKNOWN = new Setup("", 0, 0, false, 0);

  public Setup {
    requireNonNull(workerType);
  }

  public static Setup of(RunDetails run, Prices prices) {
    return new Setup(
        requireNonNullElse(run.workerType(), ""),
        requireNonNullElse(run.workers(), 0),
        run.streaming() ? 0 : requireNonNullElse(run.timeoutMinutes(), 0),
        "glueetl".equals(run.command()) && !Job.mayLoseExecutors(run),
        Day.rounded(Cost.flexSaving(run, prices)));
  }

  boolean hasSizeOf(Setup other) {
    return workerType.equals(other.workerType)
        && workers == other.workers
        && fixedSize == other.fixedSize;
  }
}
