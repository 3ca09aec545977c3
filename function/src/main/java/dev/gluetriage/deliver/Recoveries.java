package dev.gluetriage.deliver;

import dev.gluetriage.deliver.DeliveryStatus.State;
import dev.gluetriage.incident.IncidentStore;
import dev.gluetriage.incident.Keys;
import dev.gluetriage.incident.LatestSuccesses;
import dev.gluetriage.incident.OpenAlerts;
import dev.gluetriage.incident.OpenAlerts.Address;
import dev.gluetriage.incident.OpenAlerts.Entry;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.incident.Success;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * Follows one destination's alerts until their job recovers. A failure writes its entry and then
 * reads the successes; a success writes itself and then reads the entries. So in any order of the
 * two, one of them sees both. Whatever is said of a job at one address is said under a lease, so
 * that a page and its end cannot cross.
 */
public record Recoveries(String destination, Delivery delivery, Closer closer) {
  /** Says at one address that these alerts are over. Until it is done, they stay open. */
  public interface Closer {
    DeliveryStatus close(Address address, List<Entry> ended, Recovery recovery)
        throws SendException, InterruptedException;
  }

  /** What is sent while the lease is held. */
  public interface Step {
    DeliveryStatus take() throws SendException, InterruptedException;
  }

  /** For news that is not worth an alarm: a place that is gone for good just does not get it. */
  public static Closer givingUp(String destination, Closer closer) {
    return (address, ended, recovery) -> {
      try {
        return closer.close(address, ended, recovery);
      } catch (SendException e) {
        if (e.worthRetrying()) {
          throw e;
        }
        return DeliveryStatus.of(destination, State.SETTLED);
      }
    };
  }

  /** Follows an alert once it is sent. If its job has recovered already, that is said next. */
  public DeliveryStatus follow(RenderedAlert alert, Address address, DeliveryStatus sent)
      throws InterruptedException {
    IncidentStore incidents = delivery.incidents();
    String noted = Keys.delivery(alert.runId(), destination + "#followed#" + address.id());
    if (!sent.isDone() || incidents.read(noted, Boolean.class).orElse(false)) {
      return sent;
    }
    DeliveryStatus status = open(alert, address, () -> sent);
    if (status.isDone()) {
      incidents.update(noted, Boolean.class, true, before -> true);
    }
    return sent.and(status);
  }

  /** Notes the alert before it is sent, and does not send one whose job has recovered. */
  public DeliveryStatus open(RenderedAlert alert, Address address, Step send)
      throws InterruptedException {
    Entry entry = Entry.of(alert, address);
    return leased(
        alert.jobKey(),
        address,
        () -> {
          if (change(alert.jobKey(), open -> open.with(entry)).isEmpty()) {
            return DeliveryStatus.busy(destination);
          }
          DeliveryStatus status = successes(alert.jobKey()).end(entry) ? settled() : send.take();
          return status.and(
              closeEnded(
                  Recovery.before(alert), address, other -> other.key().equals(entry.key())));
        });
  }

  /** One address that refuses holds up no other. */
  public DeliveryStatus succeeded(Success success) throws InterruptedException {
    Recovery recovery = Recovery.by(success);
    Optional<LatestSuccesses> successes =
        delivery
            .incidents()
            .update(
                LatestSuccesses.tableKey(recovery.jobKey()),
                LatestSuccesses.class,
                LatestSuccesses.NONE,
                before -> before.with(success));
    if (successes.isEmpty()) {
      return DeliveryStatus.busy(destination);
    }
    DeliveryStatus all = settled();
    for (Address address :
        entries(recovery.jobKey()).endedBy(successes.get()).stream()
            .map(Entry::address)
            .distinct()
            .toList()) {
      all =
          all.and(
              leased(
                  recovery.jobKey(), address, () -> closeEnded(recovery, address, entry -> true)));
    }
    return all;
  }

  public OpenAlerts entries(String jobKey) {
    return delivery
        .incidents()
        .read(OpenAlerts.tableKey(jobKey, destination), OpenAlerts.class)
        .orElse(OpenAlerts.NONE);
  }

  private DeliveryStatus closeEnded(Recovery recovery, Address address, Predicate<Entry> which)
      throws SendException, InterruptedException {
    List<Entry> ended =
        entries(recovery.jobKey()).endedBy(successes(recovery.jobKey())).stream()
            .filter(which.and(entry -> entry.address().equals(address)))
            .toList();
    if (ended.isEmpty()) {
      return settled();
    }
    DeliveryStatus status = closer.close(address, ended, recovery);
    if (status.isDone()) {
      change(recovery.jobKey(), open -> open.without(ended));
    }
    return status;
  }

  private DeliveryStatus leased(String jobKey, Address address, Step step)
      throws InterruptedException {
    String turn = "turn#" + address.id() + "#" + OpenAlerts.tableKey(jobKey, destination);
    if (!delivery.incidents().lease(turn, Boolean.class, false, unused -> true).held()) {
      return DeliveryStatus.busy(destination);
    }
    try {
      return step.take();
    } catch (SendException e) {
      return DeliveryStatus.of(destination, e);
    } finally {
      delivery.incidents().release(turn, false);
    }
  }

  private Optional<OpenAlerts> change(String jobKey, UnaryOperator<OpenAlerts> change) {
    return delivery
        .incidents()
        .update(
            OpenAlerts.tableKey(jobKey, destination), OpenAlerts.class, OpenAlerts.NONE, change);
  }

  private LatestSuccesses successes(String jobKey) {
    return delivery
        .incidents()
        .read(LatestSuccesses.tableKey(jobKey), LatestSuccesses.class)
        .orElse(LatestSuccesses.NONE);
  }

  private DeliveryStatus settled() {
    return DeliveryStatus.of(destination, State.SETTLED);
  }
}
