package dev.gluetriage.deliver;

import java.time.Duration;

/**
 * How far one destination has got with an event.
 *
 * @param detail why it failed
 * @param waitFor when to come back, if it is {@code PENDING}
 */
public record Progress(String destination, State state, String detail, Duration waitFor) {
  public enum State {
    SENT,
    /** It was sent before, or there is nothing to send. */
    SETTLED,
    /** Another invocation is at it, or it is waiting to be listed with others. */
    PENDING,
    FAILED
  }

  /** Most leases are given up within seconds, long before they would lapse. */
  private static final Duration NEXT_LOOK = Duration.ofSeconds(10);

  static Progress of(String destination, State state) {
    return new Progress(destination, state, "", Duration.ZERO);
  }

  static Progress busy(String destination) {
    return new Progress(destination, State.PENDING, "", NEXT_LOOK);
  }

  static Progress failed(String destination, String reason) {
    return new Progress(destination, State.FAILED, reason, Duration.ZERO);
  }

  boolean isDone() {
    return state == State.SENT || state == State.SETTLED;
  }
}
