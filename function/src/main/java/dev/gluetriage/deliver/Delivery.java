package dev.gluetriage.deliver;

import dev.gluetriage.config.Route;
import dev.gluetriage.deliver.DeliveryStatus.State;
import dev.gluetriage.incident.IncidentStore;
import dev.gluetriage.incident.Keys;
import dev.gluetriage.incident.MemoryStore;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Time;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.support.TimeBudget.Phase;
import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** What a destination has for delivering one event: the table, the clock and the one retry loop. */
public record Delivery(IncidentStore incidents, Time time, Deadline deadline) {
  private static final int ATTEMPTS = 4;
  private static final Duration FIRST_PAUSE = Duration.ofMillis(250);

  /** One try. */
  public interface Call<T> {
    T call() throws SendException;
  }

  /** One try at sending, with no answer to keep. */
  public interface Attempt {
    void send() throws SendException;
  }

  /** For a message of which no record is kept. */
  public static Delivery unrecorded(Time time, TimeBudget budget) {
    return new Delivery(
        new IncidentStore(new MemoryStore(), time, budget.until(Phase.END)),
        time,
        budget.until(Phase.DELIVERY));
  }

  /** What still fails after this is left to the retry queue. */
  public <T> T retrying(Call<T> call) throws SendException, InterruptedException {
    for (int attempt = 1; ; attempt++) {
      try {
        return call.call();
      } catch (SendException e) {
        Duration pause =
            Collections.max(List.of(e.retryAfter(), FIRST_PAUSE.multipliedBy(1L << (attempt - 1))));
        if (!e.worthRetrying() || attempt == ATTEMPTS || pause.compareTo(deadline.left()) >= 0) {
          throw e;
        }
        time.pause(pause);
      }
    }
  }

  /** The record that something was sent to one of a route's places. */
  public static String key(String id, String destination, int place) {
    return Keys.delivery(id, place == 0 ? destination : destination + "#" + place);
  }

  public boolean hasSent(Destination destination, Route place, String id) {
    return incidents
        .read(key(id, destination.name(), place.placeIndex()), Boolean.class)
        .orElse(false);
  }

  /** Takes a lease, sends, and then records that it has sent what has this id. */
  public DeliveryStatus once(Destination destination, Route place, String id, Attempt attempt)
      throws SendException, InterruptedException {
    String key = key(id, destination.name(), place.placeIndex());
    IncidentStore.Lease<Boolean> lease = incidents.lease(key, Boolean.class, false, sent -> !sent);
    if (lease.value() || !lease.held()) {
      return lease.value()
          ? DeliveryStatus.of(destination.name(), State.SETTLED)
          : DeliveryStatus.busy(destination.name());
    }
    boolean sent = false;
    try {
      DeliveryStatus status = send(destination, attempt);
      sent = true;
      return status;
    } finally {
      incidents.release(key, sent);
    }
  }

  /** Sends with retries, and keeps no record. */
  public DeliveryStatus send(Destination destination, Attempt attempt)
      throws SendException, InterruptedException {
    return retrying(
        () -> {
          attempt.send();
          return DeliveryStatus.of(destination.name(), State.SENT);
        });
  }
}
