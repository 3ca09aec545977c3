package dev.gluetriage.incident;

import java.time.Duration;

/** A job's latest warning. {@code time} is when its run ended, in epoch milliseconds. */
public record Warned(long time, String runId) {
  public static final Warned NEVER = new Warned(0, "");

  private static final long WEEK = Duration.ofDays(7).toMillis();

  /** Whether this run may warn: it is the one that did, or a week has passed. */
  public boolean allows(long runTime, String run) {
    return runId.equals(run) || runTime - time >= WEEK;
  }
}
