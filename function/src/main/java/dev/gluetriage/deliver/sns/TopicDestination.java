package dev.gluetriage.deliver.sns;

import dev.gluetriage.config.Route;
import dev.gluetriage.config.Routing;
import dev.gluetriage.config.Target;
import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.DeliveryStatus;
import dev.gluetriage.deliver.Destination;
import dev.gluetriage.deliver.Recoveries;
import dev.gluetriage.deliver.SendException;
import dev.gluetriage.incident.Decision;
import dev.gluetriage.incident.Incident.Address;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.incident.Success;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.Bulletin;
import java.util.Map;

/** Subscribers of SNS, who get every failed run's alert, and recoveries if their route asks. */
interface TopicDestination extends Destination {
  Target targetOf(Route route);

  /** Where a route's messages go, in a form that outlives the route. */
  Address address(Route route);

  SnsFormat format(Address address);

  /** Tries once. */
  void publish(Address address, SnsMessage message) throws SendException;

  @Override
  default Map<String, String> render(Alert alert, String kind) {
    return SnsBodies.of(alert, kind);
  }

  @Override
  default void send(Bulletin bulletin, Route route) throws SendException {
    publish(address(route), SnsBulletin.of(bulletin, format(address(route))));
  }

  @Override
  default DeliveryStatus failure(
      RenderedAlert alert, Decision decision, Route route, Delivery delivery)
      throws SendException, InterruptedException {
    DeliveryStatus sent = Destination.super.failure(alert, decision, route, delivery);
    return targetOf(route).asksForRecoveries()
        ? recoveries(delivery).follow(alert, decision, address(route), () -> sent)
        : sent;
  }

  @Override
  default boolean reportsRecoveries(Routing routing) {
    return routing.places().stream()
        .map(this::targetOf)
        .anyMatch(target -> target.asksForRecoveries() && target.leadsThere());
  }

  @Override
  default DeliveryStatus recovery(
      Success success, JobStatus state, Routing routing, Delivery delivery)
      throws InterruptedException {
    return recoveries(delivery).succeeded(success, state);
  }

  private Recoveries recoveries(Delivery delivery) {
    Recoveries.Closer closer =
        (address, ended, state, news) ->
            delivery.send(
                this, () -> publish(address, SnsMessage.of(news, ended, state, format(address))));
    return Recoveries.announcing(name(), delivery, closer);
  }
}
