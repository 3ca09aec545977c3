package dev.gluetriage.deliver;

import dev.gluetriage.deliver.DeliveryStatus.State;
import dev.gluetriage.incident.Decision;
import dev.gluetriage.incident.Incident;
import dev.gluetriage.incident.Incident.Address;
import dev.gluetriage.incident.Incident.Notice;
import dev.gluetriage.incident.IncidentStore;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.incident.JobStatuses;
import dev.gluetriage.incident.Keys;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.incident.Success;
import java.util.List;
import java.util.Optional;

/**
 * Notes in a job's state what one destination was told, and takes it back when its incident ends.
 * Whatever is said of a job at one address is said under a lease, so that a page and its end cannot
 * cross.
 */
public record Recoveries(String destination, Delivery delivery, Closer closer) {
  /** Says at one address that these incidents are over. Until it is done, their notices stay. */
  public interface Closer {
    DeliveryStatus close(Address address, List<Incident> ended, JobStatus state, Recovery recovery)
        throws SendException, InterruptedException;
  }

  /** What is sent while the lease is held. */
  public interface Step {
    DeliveryStatus take() throws SendException, InterruptedException;
  }

  /**
   * For a place that is told "Recovered". It is not told so while another of the job's incidents is
   * open there, and if it is gone for good it just does not get the news.
   */
  public static Recoveries announcing(String destination, Delivery delivery, Closer closer) {
    DeliveryStatus settled = DeliveryStatus.of(destination, State.SETTLED);
    return new Recoveries(
        destination,
        delivery,
        (address, ended, state, recovery) -> {
          List<Incident> recovered =
              ended.stream()
                  .filter(incident -> incident.phase() == Incident.Phase.RECOVERED)
                  .toList();
          try {
            return recovered.isEmpty()
                    || state.toldAt(destination, address).anyMatch(Incident::isOpen)
                ? settled
                : closer.close(address, recovered, state, recovery);
          } catch (SendException e) {
            if (e.worthRetrying()) {
              throw e;
            }
            return settled;
          }
        });
  }

  /** Notes an alert once it is sent. If its incident is over already, that is said next. */
  public DeliveryStatus follow(RenderedAlert alert, Decision decision, Address address, Step send)
      throws InterruptedException {
    IncidentStore incidents = delivery.incidents();
    String noted = Keys.delivery(alert.runId(), destination + "#followed#" + address.id());
    return leased(
        alert.jobKey(),
        address,
        () -> {
          DeliveryStatus sent = send.take();
          if (!sent.isDone() || incidents.read(noted, Boolean.class).orElse(false)) {
            return sent;
          }
          DeliveryStatus status =
              noteAnd(alert, decision, new Notice(destination, address, "", ""), () -> sent);
          if (status.isDone()) {
            incidents.update(noted, Boolean.class, true, before -> true);
          }
          return status;
        });
  }

  /** Notes a page before it is sent. */
  public DeliveryStatus open(RenderedAlert alert, Decision decision, Notice page, Step send)
      throws InterruptedException {
    return leased(alert.jobKey(), page.address(), () -> noteAnd(alert, decision, page, send));
  }

  /** Takes the state after the success. One address that refuses holds up no other. */
  public DeliveryStatus succeeded(Success success, JobStatus state) throws InterruptedException {
    Recovery recovery = Recovery.by(success);
    DeliveryStatus all = DeliveryStatus.of(destination, State.SETTLED);
    for (Address address : state.awaitingTheirEnd(destination)) {
      all = all.and(leased(recovery.jobKey(), address, () -> closeEnded(recovery, address)));
    }
    return all;
  }

  private DeliveryStatus noteAnd(RenderedAlert alert, Decision decision, Notice notice, Step send)
      throws SendException, InterruptedException {
    Optional<JobStatus> noted =
        statuses().change(alert.jobKey(), state -> state.noting(decision.incident(), notice));
    return noted.isEmpty()
        ? DeliveryStatus.busy(destination)
        : send.take().and(closeEnded(Recovery.before(alert), notice.address()));
  }

  private DeliveryStatus closeEnded(Recovery recovery, Address address)
      throws SendException, InterruptedException {
    JobStatus state = statuses().of(recovery.jobKey());
    List<Incident> ended =
        state.toldAt(destination, address).filter(incident -> !incident.isOpen()).toList();
    if (ended.isEmpty()) {
      return DeliveryStatus.of(destination, State.SETTLED);
    }
    DeliveryStatus status = closer.close(address, ended, state, recovery);
    if (status.isDone()) {
      statuses()
          .change(recovery.jobKey(), latest -> latest.withoutNotices(ended, destination, address));
    }
    return status;
  }

  private DeliveryStatus leased(String jobKey, Address address, Step step)
      throws InterruptedException {
    String turn = "turn#" + address.id() + "#open#" + destination + "#" + jobKey;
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

  private JobStatuses statuses() {
    return new JobStatuses(delivery.incidents());
  }
}
