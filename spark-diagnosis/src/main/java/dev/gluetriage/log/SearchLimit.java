package dev.gluetriage.log;

import org.jspecify.annotations.Nullable;

/**
 * How far back a run's first error can lie, going by its driver's log.
 *
 * @param time epoch milliseconds, or 0 if the log does not say
 * @param stage the one whose failure aborted the job
 */
public record SearchLimit(long time, @Nullable Integer stage) {
  public static final SearchLimit UNKNOWN = new SearchLimit(0, null);
}
