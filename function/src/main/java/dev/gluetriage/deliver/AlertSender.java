package dev.gluetriage.deliver;

import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.config.Route;
import dev.gluetriage.config.Routing;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.incident.Success;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.AlertRenderer;
import dev.gluetriage.render.Bulletin;
import dev.gluetriage.support.Background;
import dev.gluetriage.support.Time;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Sends to all of a route's destinations at once, so that one's failure holds up no other. */
public record AlertSender(List<Destination> destinations, Time time) {
  private interface Sending {
    DeliveryStatus to(Destination destination) throws SendException, InterruptedException;
  }

  public RenderedAlert render(Alert alert, String kind) {
    Map<String, String> bodies = new TreeMap<>();
    destinations.forEach(destination -> bodies.putAll(destination.render(alert, kind)));
    return AlertRenderer.of(alert, kind, bodies);
  }

  public List<DeliveryStatus> failure(RenderedAlert alert, Route route, Delivery delivery) {
    return sendAll(on(route), delivery, destination -> destination.failure(alert, route, delivery));
  }

  public List<DeliveryStatus> warning(RenderedAlert alert, Route route, Delivery delivery) {
    return sendAll(
        quiet(route),
        delivery,
        to -> delivery.once(to, alert.runId(), () -> to.send(alert, route)));
  }

  /**
   * Sends to each of the route's destinations that does not page, unless it has been sent something
   * under this id. So a bulletin for another route needs another id.
   */
  public List<DeliveryStatus> bulletin(
      String id, Bulletin bulletin, Route route, Delivery delivery) {
    return sendAll(
        quiet(route), delivery, to -> delivery.once(to, id, () -> to.send(bulletin, route)));
  }

  public List<Destination> reportingRecoveries(Routing routing) {
    return destinations.stream()
        .filter(destination -> destination.reportsRecoveries(routing))
        .toList();
  }

  public List<DeliveryStatus> recovery(Success success, Routing routing, Delivery delivery) {
    return sendAll(
        reportingRecoveries(routing),
        delivery,
        destination -> destination.recovery(success, delivery));
  }

  /** Sends once to each different target of these routes. The result is by target. */
  public Map<String, DeliveryStatus> test(
      RenderedAlert alert, List<Route> routes, Delivery delivery) {
    Map<String, Supplier<DeliveryStatus>> running = new LinkedHashMap<>();
    for (Route route : routes) {
      for (Destination destination : on(route)) {
        running.computeIfAbsent(
            destination.target(route).orElseThrow(),
            target ->
                start(destination, delivery, to -> delivery.send(to, () -> to.send(alert, route))));
      }
    }
    Map<String, DeliveryStatus> results = new LinkedHashMap<>();
    running.forEach((target, result) -> results.put(target, result.get()));
    return results;
  }

  private List<Destination> on(Route route) {
    return destinations.stream()
        .filter(destination -> !route.muted() && destination.target(route).isPresent())
        .toList();
  }

  private List<Destination> quiet(Route route) {
    return on(route).stream().filter(destination -> !destination.pages()).toList();
  }

  private static List<DeliveryStatus> sendAll(
      List<Destination> chosen, Delivery delivery, Sending sending) {
    List<Supplier<DeliveryStatus>> running =
        chosen.stream().map(destination -> start(destination, delivery, sending)).toList();
    return running.stream().map(Supplier::get).toList();
  }

  /** Returns a way to wait for the outcome. */
  private static Supplier<DeliveryStatus> start(
      Destination destination, Delivery delivery, Sending sending) {
    Background<DeliveryStatus> running = Background.start(() -> sending.to(destination));
    return () ->
        running.await(
            delivery.deadline(),
            error ->
                error instanceof SendException refusal
                    ? DeliveryStatus.of(destination.name(), refusal)
                    : DeliveryStatus.failed(destination.name(), AwsFailure.reason(error)));
  }
}
