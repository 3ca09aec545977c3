package dev.gluetriage.deliver;

import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;

/**
 * How far one destination has got with an event.
 *
 * @param detail why it failed
 * @param waitFor when to come back, if it is {@code PENDING} or {@code RATE_LIMITED}
 */
public record Progress(String destination, State state, String detail, Duration waitFor) {
  public enum State {
    SENT,
    /** It was sent before, or there is nothing to send. */
    SETTLED,
    /** Another invocation is at it, or it is waiting to be listed with others. */
    PENDING,
    /** The destination asked for a short pause. That is its usual pace, and no failure. */
    RATE_LIMITED,
    FAILED
  }

  /** Most leases are given up within seconds, long before they would lapse. */
  private static final Duration NEXT_LOOK = Duration.ofSeconds(10);

  private static final Duration LONGEST_PAUSE = Duration.ofMinutes(1);

  static Progress of(String destination, State state) {
    return new Progress(destination, state, "", Duration.ZERO);
  }

  public static Progress busy(String destination) {
    return new Progress(destination, State.PENDING, "", NEXT_LOOK);
  }

  static Progress failed(String destination, String reason) {
    return new Progress(destination, State.FAILED, reason, Duration.ZERO);
  }

  /** The waits are spread, so that a crowd that was refused together does not return together. */
  static Progress of(String destination, SendException refusal) {
    String reason = String.valueOf(refusal.getMessage());
    return refusal.isRateLimit() && refusal.retryAfter().compareTo(LONGEST_PAUSE) <= 0
        ? new Progress(
            destination,
            State.RATE_LIMITED,
            reason,
            refusal
                .retryAfter()
                .plusMillis(ThreadLocalRandom.current().nextLong(NEXT_LOOK.toMillis())))
        : failed(destination, reason);
  }

  /** A rate limit that has gone on too long is an outage. */
  public Progress overdue() {
    return state == State.RATE_LIMITED ? failed(destination, detail) : this;
  }

  public boolean isWaiting() {
    return state == State.PENDING || state == State.RATE_LIMITED;
  }

  boolean isDone() {
    return state == State.SENT || state == State.SETTLED;
  }
}
