package dev.gluetriage.fleet;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import dev.gluetriage.activity.Activity;
import dev.gluetriage.advice.capacity.Cost;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.settings.Prices;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A job's runs that ended on one day in UTC. It is stored as an array, so new parts go last.
 *
 * @param day counted from 1970
 * @param lostUsd what the failed runs cost
 * @param peaks of the successes
 * @param strained whether a run spilled, or lacked memory, disk or time
 */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
@JsonPropertyOrder({"day", "successes", "usd", "failures", "lostUsd", "peaks", "strained"})
public record Day(
    long day,
    int successes,
    double usd,
    int failures,
    double lostUsd,
    Peaks peaks,
    boolean strained) {
  private static final Set<Kind> STRAINS =
      Set.of(Kind.EXECUTOR_LOST, Kind.TIMEOUT_JOB, Kind.TIMEOUT_BROADCAST);

  public Day {
    requireNonNull(peaks);
  }

  public static Day ofSuccess(Evidence read, Prices prices) {
    Cost cost = Cost.of(read.run(), prices);
    Activity activity = read.activity();
    boolean strained =
        activity.tally(Activity.Tally.SPILLED_BYTES) > 0
            || activity.tally(Activity.Tally.LOST_EXECUTORS) > 0;
    double usd = cost == null ? 0 : rounded(cost.usd());
    return new Day(of(read.event().time()), 1, usd, 0, 0, Peaks.of(read, activity), strained);
  }

  public static Day ofFailure(GlueEvent run, String kindId, double usd) {
    boolean strained =
        run.timedOut()
            || Stream.of(Kind.values())
                .anyMatch(
                    kind ->
                        kind.id().equals(kindId)
                            && (kind.isExhaustion() || STRAINS.contains(kind)));
    return new Day(of(run.time()), 0, 0, 1, rounded(usd), Peaks.NONE, strained);
  }

  public static long of(Instant time) {
    return LocalDate.ofInstant(time, ZoneOffset.UTC).toEpochDay();
  }

  Day plus(Day other) {
    return new Day(
        day,
        successes + other.successes,
        rounded(usd + other.usd),
        failures + other.failures,
        rounded(lostUsd + other.lostUsd),
        peaks.max(other.peaks),
        strained || other.strained);
  }

  /** For a run that was counted before, of which more may be known by now. */
  Day uncounted() {
    return new Day(day, 0, 0, 0, 0, peaks, strained);
  }

  /** A short run of a Python shell job costs less than a tenth of a cent. */
  static double rounded(double usd) {
    return Math.round(usd * 10_000) / 10_000.0;
  }
}
