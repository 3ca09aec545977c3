package dev.gluetriage.deliver;

import dev.gluetriage.config.Route;
import dev.gluetriage.config.Routing;
import dev.gluetriage.incident.Decision;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.incident.Success;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.Bulletin;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One place that alerts go to. Each is leased, sent to and recorded apart from the others. */
public interface Destination {
  /** Its key in the table, and its name in metrics. It never changes. */
  String name();

  /** The bodies to send. They are stored with the alert, so every try is the same. */
  Map<String, String> render(Alert alert, String kind);

  /** False if it can send an alert that was stored without its bodies. */
  default boolean needsBodies() {
    return true;
  }

  default boolean isUsedBy(Routing routing) {
    return routing.places().stream().anyMatch(route -> target(route).isPresent());
  }

  /** Where this route leads, such as a topic. Empty if it does not lead to this destination. */
  Optional<String> target(Route route);

  /** Tries once, and wakes no one. Warnings and test alerts are sent so. */
  void send(RenderedAlert alert, Route route) throws SendException;

  /** Tries once, mentions no one, and leaves out what the service has no room for. */
  void send(Bulletin bulletin, Route route) throws SendException;

  /** Tries once to tell of one of the function's own alarms, if it is a chat. */
  default void alarm(String text, String link, Route route) throws SendException {
    Bulletin.Section section = new Bulletin.Section("", List.of(new Bulletin.Line(text, link)));
    send(new Bulletin("alarm", "glue-triage needs attention", List.of(section)), route);
  }

  /** Whether it only wakes people, and so takes neither warnings nor bulletins. */
  default boolean pages() {
    return false;
  }

  /**
   * Finds out as much as it can without posting anything, for {@code doctor}.
   *
   * @throws SendException if an alert would be refused
   */
  Readiness check(Route route) throws SendException;

  default DeliveryStatus failure(
      RenderedAlert alert, Decision decision, Route route, Delivery delivery)
      throws SendException, InterruptedException {
    return delivery.once(this, route, alert.runId(), () -> send(alert, route));
  }

  /**
   * Hears of a failure that is not to page now. An earlier try may have paged for it while the
   * table was down, and that page has to end with the job's recovery too.
   */
  default DeliveryStatus withheld(
      RenderedAlert alert, Decision decision, Route route, Delivery delivery)
      throws SendException, InterruptedException {
    return DeliveryStatus.of(name(), DeliveryStatus.State.SETTLED);
  }

  /** Whether any route has it say that a job has recovered. */
  default boolean reportsRecoveries(Routing routing) {
    return false;
  }

  /** Takes the job's state after the success. */
  default DeliveryStatus recovery(
      Success success, JobStatus state, Routing routing, Delivery delivery)
      throws SendException, InterruptedException {
    return DeliveryStatus.of(name(), DeliveryStatus.State.SETTLED);
  }
}
