package dev.gluetriage.deliver;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** One failed attempt to send. It has no cause attached, since a cause could hold the webhook. */
public final class SendException extends Exception {
  private static final long serialVersionUID = 1L;

  private final boolean worthRetrying;
  private final @Nullable Duration retryAfter;

  public SendException(String reason, boolean worthRetrying) {
    this(reason, worthRetrying, null);
  }

  private SendException(String reason, boolean worthRetrying, @Nullable Duration retryAfter) {
    super(reason);
    this.worthRetrying = worthRetrying;
    this.retryAfter = retryAfter;
  }

  /** The destination works, and asks for a pause. */
  public static SendException rateLimited(String reason, Duration retryAfter) {
    return new SendException(reason, true, retryAfter);
  }

  public boolean isRateLimit() {
    return retryAfter != null;
  }

  public boolean worthRetrying() {
    return worthRetrying;
  }

  Duration retryAfter() {
    return requireNonNullElse(retryAfter, Duration.ZERO);
  }
}
