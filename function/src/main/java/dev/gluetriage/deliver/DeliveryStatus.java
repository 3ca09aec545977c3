package dev.gluetriage.deliver;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/**
 * How far one destination has got with an event.
 *
 * @param detail why it failed
 * @param waitFor when to come back to the event; zero if there is no need
 */
public record DeliveryStatus(String destination, State state, String detail, Duration waitFor) {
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
  private static final Duration NEXT_TRY = Duration.ofSeconds(10);

  private static final Duration LONGEST_PAUSE = Duration.ofMinutes(1);

  /** A destination answers with these, and {@link AlertSender} adds its name. */
  public static final DeliveryStatus SENT = new DeliveryStatus("", State.SENT, "", Duration.ZERO);

  public static final DeliveryStatus SETTLED =
      new DeliveryStatus("", State.SETTLED, "", Duration.ZERO);
  public static final DeliveryStatus BUSY = new DeliveryStatus("", State.PENDING, "", NEXT_TRY);

  public static DeliveryStatus busy(String destination) {
    return BUSY.at(destination);
  }

  public static DeliveryStatus failed(String reason) {
    return new DeliveryStatus("", State.FAILED, reason, Duration.ZERO);
  }

  /** The waits are spread, so that a crowd that was refused together does not return together. */
  static DeliveryStatus of(SendException refusal) {
    String reason = String.valueOf(refusal.getMessage());
    long spread = ThreadLocalRandom.current().nextLong(NEXT_TRY.toMillis());
    return refusal.isRateLimit() && refusal.retryAfter().compareTo(LONGEST_PAUSE) <= 0
        ? new DeliveryStatus(
            "", State.RATE_LIMITED, reason, refusal.retryAfter().plusMillis(spread))
        : failed(reason);
  }

  public DeliveryStatus at(String name) {
    return new DeliveryStatus(name, state, detail, waitFor);
  }

  /** A rate limit that has gone on too long is an outage. */
  public DeliveryStatus overdue() {
    return state == State.RATE_LIMITED ? failed(detail).at(destination) : this;
  }

  /** When to come back to the event, if any destination has to. */
  public static Optional<Duration> soonestWait(List<DeliveryStatus> statuses) {
    return statuses.stream()
        .filter(DeliveryStatus::isWaiting)
        .map(DeliveryStatus::waitFor)
        .min(Comparator.naturalOrder());
  }

  private boolean isWaiting() {
    return state == State.PENDING || state == State.RATE_LIMITED || !waitFor.isZero();
  }

  public DeliveryStatus retryingAfter(Duration wait) {
    return new DeliveryStatus(destination, state, detail, wait);
  }

  /** Two steps at one destination as one: the state of the one that is further from done. */
  public DeliveryStatus and(DeliveryStatus other) {
    List<State> order =
        List.of(State.SETTLED, State.SENT, State.PENDING, State.RATE_LIMITED, State.FAILED);
    DeliveryStatus worse = order.indexOf(other.state) > order.indexOf(state) ? other : this;
    return worse.retryingAfter(soonestWait(List.of(this, other)).orElse(Duration.ZERO));
  }

  public boolean isDone() {
    return state == State.SENT || state == State.SETTLED;
  }
}
