package dev.gluetriage.support;

import java.time.Duration;

/** The time allowed for one event, and when within it each phase must be over. */
public record TimeBudget(long startNanos, long totalNanos) {
  /** In order, each with the share of the whole time that may have gone by at its end. */
  public enum Phase {
    /** The job as at its last success is one call, and no reason to keep an alert waiting. */
    LAST_SUCCESS(0.02),
    /** A slow Glue must leave time for the logs, which can be found without it. */
    GLUE(0.15),
    LATE_LOGS(0.25),
    WHOLE_LOGS(0.33),
    LOG_SEARCH(0.43),
    COLLECTION(0.5),
    INSPECTIONS(0.6),
    DIAGNOSIS(0.7),
    SWEEP(0.75),
    /** Remembering a success, once all that was to be sent is sent. */
    REMEMBERING(0.75),
    /** A try that has not got past the steps that can crash by now is taken to have crashed. */
    ATTEMPT(0.8),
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

  /**
   * The alert is ready and waits for the inspections, so they get a twentieth of the time at most.
   */
  public Deadline forInspections() {
    return within(Phase.INSPECTIONS, totalNanos / 20);
  }

  /** Nothing waits for it, but the time is billed, so it gets a tenth at most. */
  public Deadline forRemembering() {
    return within(Phase.REMEMBERING, totalNanos / 10);
  }

  /** For one call that the reader can do without: its time-out, but not past Glue's phase. */
  public Deadline forOptionalGlueCall(Duration timeout) {
    return within(Phase.GLUE, timeout.toNanos());
  }

  private Deadline within(Phase phase, long mostNanos) {
    return Deadline.in(Duration.ofNanos(Math.min(mostNanos, until(phase).left().toNanos())));
  }

  /** A new budget of the time that is left, for work that goes through the phases again. */
  public TimeBudget remaining() {
    return of(until(Phase.END).left());
  }
}
