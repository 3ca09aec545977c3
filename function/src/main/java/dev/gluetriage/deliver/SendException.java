package dev.gluetriage.deliver;

import java.time.Duration;

/** One failed attempt to send. It has no cause attached, since a cause could hold the webhook. */
public final class SendException extends Exception {
  private static final long serialVersionUID = 1L;

  private final boolean worthRetrying;
  private final Duration retryAfter;

  SendException(String reason, boolean worthRetrying) {
    this(reason, worthRetrying, Duration.ZERO);
  }

  SendException(String reason, boolean worthRetrying, Duration retryAfter) {
    super(reason);
    this.worthRetrying = worthRetrying;
    this.retryAfter = retryAfter;
  }

  boolean worthRetrying() {
    return worthRetrying;
  }

  Duration retryAfter() {
    return retryAfter;
  }
}
