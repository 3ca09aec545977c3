package dev.gluetriage.deliver;

import dev.gluetriage.deliver.Delivery.Call;
import dev.gluetriage.incident.Decision;
import dev.gluetriage.incident.Incident;
import dev.gluetriage.incident.Incident.Address;
import dev.gluetriage.incident.Incident.Notice;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.store.Keys;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Notes in a job's state what one destination was told, and takes it back when its incident ends.
 * Whatever is said of a job at one address is said under a lease, so that a page and its end cannot
 * cross.
 */
public record Recoveries(String destination, String jobKey, Delivery delivery, Closer closer) {

  /** Says at one address that these incidents are over. Until it is done, their notices stay. */
  public interface Closer {
    DeliveryStatus close(Address address, List<Incident> ended, JobStatus state)
        throws SendException;
  }

  /**
   * For a place that is told "Recovered". It is not told so while another of the job's incidents is
   * open there, and if it is gone for good it just does not get the news.
   */
  public static Recoveries announcing(
      String destination, String jobKey, Delivery delivery, Closer announcer) {
    Closer closer =
        (address, ended, state) -> {
          List<Incident> recovered =
              ended.stream().filter(any -> any.phase() == Incident.Phase.RECOVERED).toList();
          return recovered.isEmpty()
                  || state.toldAt(destination, address).anyMatch(Incident::isOpen)
              ? DeliveryStatus.SETTLED
              : Delivery.unlessGone(() -> announcer.close(address, recovered, state));
        };
    return new Recoveries(destination, jobKey, delivery, closer);
  }

  /** Notes an alert once it is sent. If its incident is over already, that is said next. */
  public DeliveryStatus follow(
      String runId, Decision decision, Address address, Call<DeliveryStatus> send) {
    String noted = Keys.delivery(runId, destination + "#followed#" + address.id());
    return leased(
        address,
        () -> {
          DeliveryStatus sent = send.call();
          if (!sent.isDone() || delivery.incidents().read(noted, Boolean.class).orElse(false)) {
            return sent;
          }
          DeliveryStatus status =
              noteAnd(decision, new Notice(destination, address, "", ""), () -> sent);
          if (status.isDone()) {
            delivery.incidents().put(noted, true);
          }
          return status;
        });
  }

  /** Notes a page before it is sent. */
  public DeliveryStatus open(Decision decision, Notice page, Call<DeliveryStatus> send) {
    return leased(page.address(), () -> noteAnd(decision, page, send));
  }

  /** Wherever an ended incident still has a notice. One address that refuses holds up no other. */
  public DeliveryStatus closeEnded(JobStatus state) {
    return state.addresses(destination, incident -> !incident.isOpen()).stream()
        .map(address -> leased(address, () -> closeEnded(address)))
        .reduce(DeliveryStatus.SETTLED, DeliveryStatus::and);
  }

  private DeliveryStatus closeEnded(Address address) throws SendException {
    JobStatus state = delivery.incidents().statuses().of(jobKey);
    List<Incident> ended =
        state.toldAt(destination, address).filter(incident -> !incident.isOpen()).toList();
    if (ended.isEmpty()) {
      return DeliveryStatus.SETTLED;
    }
    DeliveryStatus status = closer.close(address, ended, state);
    if (status.isDone()) {
      change(latest -> latest.withoutNotices(ended, destination, address));
    }
    return status;
  }

  private DeliveryStatus noteAnd(Decision decision, Notice notice, Call<DeliveryStatus> send)
      throws SendException {
    return change(state -> state.noting(decision.incident(), notice))
        ? send.call().and(closeEnded(notice.address()))
        : DeliveryStatus.BUSY;
  }

  private boolean change(UnaryOperator<JobStatus> change) {
    return delivery.incidents().statuses().change(jobKey, change).isPresent();
  }

  private DeliveryStatus leased(Address address, Call<DeliveryStatus> step) {
    String turn = "turn#" + address.id() + "#open#" + destination + "#" + jobKey;
    return Delivery.outcome(() -> delivery.inTurn(turn, step));
  }
}
