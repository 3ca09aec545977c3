package dev.gluetriage.fleet;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;

/**
 * A job's runs that ended on one day in UTC. It is stored as an array, so new parts go last. Peaks
 * are those of its successes, and 0 if they were not measured.
 *
 * @param day counted from 1970
 * @param usd what all the runs cost
 * @param lostUsd what the failed ones cost
 * @param seconds of the longest
 * @param heap the peak on the driver or the executors, in percent
 * @param disk the peak, in percent
 * @param needed the fewest workers that would have done for every run that was measured
 * @param unmeasured the seconds of the longest success whose need of workers is not known
 * @param strained whether a run spilled, or failed for lack of memory, disk or time
 */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
@JsonPropertyOrder({
  "day",
  "runs",
  "failures",
  "usd",
  "lostUsd",
  "seconds",
  "heap",
  "disk",
  "needed",
  "unmeasured",
  "strained"
})
public record Day(
    long day,
    int runs,
    int failures,
    double usd,
    double lostUsd,
    int seconds,
    int heap,
    int disk,
    int needed,
    int unmeasured,
    boolean strained) {

  Day plus(Day other) {
    return new Day(
        day,
        runs + other.runs,
        failures + other.failures,
        rounded(usd + other.usd),
        rounded(lostUsd + other.lostUsd),
        Math.max(seconds, other.seconds),
        Math.max(heap, other.heap),
        Math.max(disk, other.disk),
        Math.max(needed, other.needed),
        Math.max(unmeasured, other.unmeasured),
        strained || other.strained);
  }

  /** A short run of a Python shell job costs less than a tenth of a cent. */
  static double rounded(double usd) {
    return Math.round(usd * 10_000) / 10_000.0;
  }
}
