package dev.gluetriage.deliver.sns;

import dev.gluetriage.config.Route;
import dev.gluetriage.config.Routing;
import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.DeliveryStatus;
import dev.gluetriage.deliver.Destination;
import dev.gluetriage.deliver.Readiness;
import dev.gluetriage.deliver.Recoveries;
import dev.gluetriage.deliver.SendException;
import dev.gluetriage.deliver.sns.EmailType.EmailTarget;
import dev.gluetriage.incident.Decision;
import dev.gluetriage.incident.Fingerprint;
import dev.gluetriage.incident.Incident.Address;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.incident.Success;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.Bulletin;
import dev.gluetriage.support.Json;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A route's own e-mail addresses. They share a topic, where each subscription's filter lets through
 * only the messages that list its address.
 */
public record EmailDestination(SnsDestination.Publisher publisher, String topic)
    implements Destination {
  static final String NAME = "E-mail";

  /** The attribute that lists a message's recipients, as a JSON array. */
  public static final String RECIPIENTS = "recipients";

  /** Stands for an address in the attribute and in the table. */
  public static String recipient(String email) {
    return Fingerprint.hash(email);
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public boolean needsBodies() {
    return false;
  }

  /** It sends what the stack's topic does, and that is always stored. */
  @Override
  public Map<String, String> render(Alert alert, String kind) {
    return SnsBodies.of(alert, kind);
  }

  @Override
  public Optional<String> target(Route route) {
    return Optional.of(email(route))
        .filter(EmailTarget::leadsThere)
        .map(target -> topic + " for " + target.description());
  }

  @Override
  public void send(RenderedAlert alert, Route route) throws SendException {
    publish(recipients(route), SnsMessage.of(alert, SnsFormat.TEXT, List.of()));
  }

  @Override
  public void send(Bulletin bulletin, Route route) throws SendException {
    publish(recipients(route), SnsBulletin.of(bulletin, SnsFormat.TEXT));
  }

  @Override
  public Readiness check(Route route) throws SendException {
    return publisher.check(topic);
  }

  @Override
  public DeliveryStatus failure(
      RenderedAlert alert, Decision decision, Route route, Delivery delivery)
      throws SendException, InterruptedException {
    DeliveryStatus sent = Destination.super.failure(alert, decision, route, delivery);
    return email(route).asksForRecoveries()
        ? recoveries(delivery)
            .follow(alert, decision, new Address(recipients(route), ""), () -> sent)
        : sent;
  }

  @Override
  public boolean reportsRecoveries(Routing routing) {
    return routing.places().stream()
        .anyMatch(route -> email(route).asksForRecoveries() && email(route).leadsThere());
  }

  @Override
  public DeliveryStatus recovery(
      Success success, JobStatus state, Routing routing, Delivery delivery)
      throws SendException, InterruptedException {
    return recoveries(delivery).succeeded(success, state);
  }

  private Recoveries recoveries(Delivery delivery) {
    Recoveries.Closer closer =
        (address, ended, state, news) ->
            delivery.send(
                this,
                () -> publish(address.name(), SnsMessage.of(news, ended, state, SnsFormat.TEXT)));
    return Recoveries.announcing(name(), delivery, closer);
  }

  private void publish(String recipients, SnsMessage message) throws SendException {
    publisher.publish(topic, message.with(Map.of(RECIPIENTS, recipients)));
  }

  private static String recipients(Route route) {
    return Json.text(email(route).emails().stream().map(EmailDestination::recipient).toList());
  }

  private static EmailTarget email(Route route) {
    return route.target(EmailTarget.class);
  }
}
