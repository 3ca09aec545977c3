package dev.gluetriage.deliver;

import dev.gluetriage.settings.DestinationType;
import dev.gluetriage.settings.Target;
import dev.gluetriage.store.IncidentStore;
import dev.gluetriage.store.Keys;
import dev.gluetriage.store.MemoryStore;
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
  public <T> T retrying(Call<T> call) throws SendException {
    for (int attempt = 1; ; attempt++) {
      try {
        return call.call();
      } catch (SendException e) {
        Duration pause =
            Collections.max(List.of(e.retryAfter(), FIRST_PAUSE.multipliedBy(1L << (attempt - 1))));
        if (!e.worthRetrying() || attempt == ATTEMPTS || pause.compareTo(deadline.left()) >= 0) {
          throw e;
        }
        pause(pause);
      }
    }
  }

  /** Sends with retries, and keeps no record. */
  public DeliveryStatus send(Attempt attempt) throws SendException {
    return retrying(
        () -> {
          attempt.send();
          return DeliveryStatus.SENT;
        });
  }

  /** The record that something was sent to one of a route's places. */
  public static String key(String id, DestinationType type, int place) {
    return Keys.delivery(id, place == 0 ? type.title : type.title + "#" + place);
  }

  public boolean hasSent(Target target, String id) {
    return incidents.read(key(id, target.type(), target.place()), Boolean.class).orElse(false);
  }

  /** Takes a lease, sends, and then records that it has sent what has this id. */
  public DeliveryStatus once(Target target, String id, Attempt attempt) throws SendException {
    String key = key(id, target.type(), target.place());
    IncidentStore.Lease<Boolean> lease = incidents.lease(key, Boolean.class, false, sent -> !sent);
    if (lease.value() || !lease.held()) {
      return lease.value() ? DeliveryStatus.SETTLED : DeliveryStatus.BUSY;
    }
    DeliveryStatus status = DeliveryStatus.BUSY;
    try {
      status = send(attempt);
      return status;
    } finally {
      incidents.release(key, status.isDone());
    }
  }

  /** Takes a step while no other invocation takes one under this key. */
  DeliveryStatus inTurn(String key, Call<DeliveryStatus> step) throws SendException {
    if (!incidents.lease(key, Boolean.class, false, unused -> true).held()) {
      return DeliveryStatus.BUSY;
    }
    try {
      return step.call();
    } finally {
      incidents.release(key, false);
    }
  }

  /** With a refusal as a status, so that it holds up no other step. */
  public static DeliveryStatus outcome(Call<DeliveryStatus> step) {
    try {
      return step.call();
    } catch (SendException e) {
      return DeliveryStatus.of(e);
    }
  }

  /** For news that is dropped if its place is gone for good, or every later success would fail. */
  public static DeliveryStatus unlessGone(Call<DeliveryStatus> step) throws SendException {
    try {
      return step.call();
    } catch (SendException e) {
      if (e.worthRetrying()) {
        throw e;
      }
      return DeliveryStatus.SETTLED;
    }
  }

  void pause(Duration length) throws SendException {
    try {
      time.pause(length);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new SendException("the time ran out", true);
    }
  }
}
