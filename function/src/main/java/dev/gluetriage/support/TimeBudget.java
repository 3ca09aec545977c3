package dev.gluetriage.support;

import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** The time allowed for one event, and when within it each phase must be over. */
public record TimeBudget(long startNanos, long totalNanos) {
  /** In order, each with the share of the whole time that may have gone by at its end. */
  public enum Phase {
    /** A slow Glue must leave time for the logs, which can be found without it. */
    GLUE(0.15),
    LATE_LOGS(0.25),
    WHOLE_LOGS(0.33),
    LOG_SEARCH(0.43),
    COLLECTION(0.5),
    LOOKS(0.6),
    DIAGNOSIS(0.7),
    SWEEP(0.75),
    /** What is left is for queueing the event, if it did not get through. */
    DELIVERY(0.9),
    END(1);

    private final double share;

    Phase(double share) {
      this.share = share;
    }
  }

  public static TimeBudget of(Duration total) {
    return new TimeBudget(System.nanoTime(), total.toNanos());
  }

  public Deadline until(Phase phase) {
    return new Deadline(startNanos + (long) (totalNanos * phase.share));
  }

  /** The alert is ready and waits for the looks, so they get a twentieth of the time at most. */
  public Deadline forLooks() {
    Duration share = Duration.ofNanos(totalNanos / 20);
    return Deadline.in(Collections.min(List.of(share, until(Phase.LOOKS).left())));
  }

  /** A new budget of the time that is left, for work that goes through the phases again. */
  public TimeBudget remaining() {
    return of(until(Phase.END).left());
  }
}
