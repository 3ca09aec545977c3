package dev.gluetriage.deliver;

import dev.gluetriage.incident.Decision;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.incident.Success;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.Bulletin;
import dev.gluetriage.render.Links;
import dev.gluetriage.settings.DestinationType;
import dev.gluetriage.settings.Routing;
import dev.gluetriage.settings.Target;
import dev.gluetriage.store.Keys;
import dev.gluetriage.support.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The sender of one {@link DestinationType}. Each is leased, sent to and recorded apart. */
public interface Destination {

  /**
   * One of the responder's own alarms. It needs no table, which may be what is down.
   *
   * @param cleared only a pager hears of that
   */
  record Alarm(String account, String region, String name, String text, boolean cleared) {
    public String link() {
      return Links.alarm(region, name);
    }
  }

  DestinationType type();

  /** The bodies to send. They are stored with the alert, so every try is the same. */
  Map<String, String> render(Alert alert, String kind);

  /** False if it can send an alert that was stored without its bodies. */
  default boolean needsBodies() {
    return false;
  }

  /** Where a target leads, such as a topic. Empty if the stack lacks what it needs. */
  Optional<String> where(Target target);

  /** Tries once, and wakes no one. Warnings and test alerts are sent so. */
  void send(RenderedAlert alert, Target target) throws SendException;

  /** Tries once, mentions no one, and leaves out what the service has no room for. */
  void send(Bulletin bulletin, Target target) throws SendException;

  /** Whether it was sent this run's own alert, and not only a line in a list or a thread. */
  default boolean hasAlert(RenderedAlert alert, Target target, Delivery delivery) {
    return delivery.hasSent(target, alert.runId());
  }

  /** Tries once. A pager is sent none. */
  default void suggest(SuggestionMessage message, Target target, Delivery delivery)
      throws SendException {}

  /** Tries once. */
  default void alarm(Alarm alarm, Target target) throws SendException {
    Bulletin.Section section =
        new Bulletin.Section("", List.of(new Bulletin.Line(alarm.text(), alarm.link())));
    send(new Bulletin("alarm", Words.of("chat.bulletin.alarm"), List.of(section)), target);
  }

  /**
   * Finds out as much as it can without posting anything, for {@code doctor}.
   *
   * @throws SendException if an alert would be refused
   */
  Readiness check(Target target) throws SendException;

  /**
   * Reads from the table what {@link #failure} will lease, while the job's state is being changed.
   */
  default void readAhead(RenderedAlert alert, Target target, Delivery delivery) {}

  DeliveryStatus failure(RenderedAlert alert, Decision decision, Target target, Delivery delivery)
      throws SendException;

  /**
   * Hears of a failure that is not to page now. An earlier try may have paged for it while the
   * table was down, and that page has to end with the job's recovery too.
   */
  default DeliveryStatus withheld(
      RenderedAlert alert, Decision decision, Target target, Delivery delivery) {
    return DeliveryStatus.SETTLED;
  }

  /** Takes the job's state after the success. */
  default DeliveryStatus recovery(
      Success success, JobStatus state, Routing routing, Delivery delivery) {
    return ended(Keys.job(success.event()), state, routing, delivery);
  }

  /** For a pager, which resolves the pages of ended incidents whatever has ended them. */
  default DeliveryStatus ended(String jobKey, JobStatus state, Routing routing, Delivery delivery) {
    return DeliveryStatus.SETTLED;
  }
}
