package dev.gluetriage.collect.logs;

import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.support.Time;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;

/**
 * How long to wait for logs, which trail the end of a run. No line says that they are complete: a
 * driver's last one can arrive before its executors'.
 *
 * @param interval between two readings of the logs; zero for a run that is read once, as it stands
 * @param conclusive whether more logs could not change the diagnosis
 */
public record LateLogs(Time time, Duration interval, Predicate<Evidence> conclusive) {
  public static final Duration USUAL_INTERVAL = Duration.ofSeconds(4);
  public static final LateLogs NONE = new LateLogs(Time.REAL, Duration.ZERO, evidence -> true);

  private static final int QUIET_INTERVALS = 2;
  private static final int MOST_INTERVALS = 5;
  private static final int TRAILING_INTERVALS = 15;

  /** The wait for one run's logs. It counts intervals from the end of the run. */
  final class Wait {
    private final Instant end;
    private long round;
    private long lastGrowth;

    Wait(GlueEvent event) {
      end = Collections.min(List.of(event.time(), time.now()));
    }

    /** Whether the run ended so lately that lines may still be on their way. */
    boolean mayTrail() {
      return !interval.isZero() && elapsed() < TRAILING_INTERVALS;
    }

    void logsGrew() {
      lastGrowth = round;
    }

    /** Sleeps until the next round is due. Returns false instead if the logs have gone quiet. */
    boolean untilNextRound(boolean driverHasLogged) throws InterruptedException {
      round = Math.max(round, elapsed()) + 1;
      if (round > MOST_INTERVALS || (driverHasLogged && round > lastGrowth + QUIET_INTERVALS)) {
        return false;
      }
      Duration left = Duration.between(time.now(), end.plus(interval.multipliedBy(round)));
      time.pause(left.isNegative() ? Duration.ZERO : left);
      return true;
    }

    private long elapsed() {
      return Duration.between(end, time.now()).dividedBy(interval);
    }
  }
}
