package dev.gluetriage.deliver;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.config.Route;
import dev.gluetriage.config.Routing;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunInput;
import dev.gluetriage.incident.Decision;
import dev.gluetriage.incident.Fingerprint;
import dev.gluetriage.incident.Incidents;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.incident.Success;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.AlertRenderer;
import dev.gluetriage.render.Bulletin;
import dev.gluetriage.support.Background;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.Time;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Sends to all of a route's destinations at once, so that one's failure holds up no other. */
public record AlertSender(List<Destination> destinations, Time time) {
  /** An item of the table holds 400 KB, with its key and its lease. */
  private static final int MAX_STORED_BYTES = 390_000;

  /** One destination, and the place of a route that leads to it. */
  public record Recipient(Destination destination, Route place, String target) {}

  private interface Sending {
    DeliveryStatus to(Destination destination, Route place)
        throws SendException, InterruptedException;
  }

  /** With every destination's bodies, for an alert that is not stored. */
  public RenderedAlert render(Alert alert, String kind) {
    return AlertRenderer.of(alert, kind, bodies(alert, kind, destination -> true));
  }

  /** Leaves out the bodies that can be done without, if no route needs them or they do not fit. */
  public RenderedAlert renderToStore(Alert alert, RunInput input, Routing routing) {
    Map<String, String> needed = bodies(alert, alert.kind(), Destination::needsBodies);
    Map<String, String> all =
        bodies(alert, alert.kind(), to -> !to.needsBodies() && to.isUsedBy(routing));
    all.putAll(needed);
    RenderedAlert whole = AlertRenderer.of(alert, alert.kind(), input, all);
    return all.size() == needed.size()
            || Json.text(whole).getBytes(UTF_8).length <= MAX_STORED_BYTES
        ? whole
        : AlertRenderer.of(alert, alert.kind(), input, needed);
  }

  public List<DeliveryStatus> failure(
      RenderedAlert alert, Decision decision, Route route, Delivery delivery) {
    return sendAll(
        on(decision.mentions() ? route : route.withoutMentions(), to -> true),
        delivery,
        (to, place) -> to.failure(alert, decision, place, delivery));
  }

  /** Those whom the route tells. Failures share an incident only if they share these. */
  public Incidents.Audience audienceOf(Route route) {
    Stream<String> places =
        on(route).stream().map(to -> to.destination().name() + to.target() + to.place().mentions());
    return route.muted()
        ? Incidents.Audience.NO_ONE
        : new Incidents.Audience(
            Fingerprint.hash(places.toArray(String[]::new)), route.pageAfter());
  }

  /** See {@link Destination#withheld}. */
  public List<DeliveryStatus> withheld(
      RenderedAlert alert, Decision decision, Route route, Delivery delivery) {
    return sendAll(
        on(route, Destination::pages),
        delivery,
        (to, place) -> to.withheld(alert, decision, place, delivery));
  }

  public List<DeliveryStatus> warning(RenderedAlert alert, Route route, Delivery delivery) {
    // Under the run's own id, it would count as the alert that the run is stuck.
    String id = alert.runId().replace(GlueEvent.STUCK_SUFFIX, "#long");
    return sendAll(
        quiet(route.forWarnings()),
        delivery,
        (to, place) -> delivery.once(to, place, id, () -> to.send(alert, place)));
  }

  /**
   * Sends to each of the route's destinations that does not page, unless it has been sent something
   * under this id. So a bulletin for another route needs another id.
   */
  public List<DeliveryStatus> bulletin(
      String id, Bulletin bulletin, Route route, Delivery delivery) {
    return sendAll(
        quiet(route),
        delivery,
        (to, place) -> delivery.once(to, place, id, () -> to.send(bulletin, place)));
  }

  public List<DeliveryStatus> recovery(
      Success success, JobStatus state, Routing routing, Delivery delivery) {
    List<Supplier<DeliveryStatus>> running =
        destinations.stream()
            .filter(to -> to.reportsRecoveries(routing))
            .map(to -> start(to, delivery, () -> to.recovery(success, state, routing, delivery)))
            .toList();
    return running.stream().map(Supplier::get).toList();
  }

  /** Sends once to each different target of these routes. The result is by target. */
  public Map<String, DeliveryStatus> test(
      RenderedAlert alert, List<Route> routes, Delivery delivery) {
    Map<String, Supplier<DeliveryStatus>> running = new LinkedHashMap<>();
    for (Route route : routes) {
      for (Recipient recipient :
          Stream.concat(on(route).stream(), quiet(route.forWarnings()).stream()).toList()) {
        Destination to = recipient.destination();
        running.computeIfAbsent(
            recipient.target(),
            target ->
                start(
                    to,
                    delivery,
                    () -> delivery.send(to, () -> to.send(alert, recipient.place()))));
      }
    }
    Map<String, DeliveryStatus> results = new LinkedHashMap<>();
    running.forEach((target, result) -> results.put(target, result.get()));
    return results;
  }

  /** Where a route's alerts go. A target that it names twice counts once. */
  public List<Recipient> on(Route route) {
    Map<String, Recipient> recipients = new LinkedHashMap<>();
    for (Route place : route.muted() ? List.<Route>of() : route.places()) {
      for (Destination to : destinations) {
        to.target(place)
            .ifPresent(
                target ->
                    recipients.putIfAbsent(to.name() + target, new Recipient(to, place, target)));
      }
    }
    return List.copyOf(recipients.values());
  }

  private List<Recipient> on(Route route, Predicate<Destination> which) {
    return on(route).stream().filter(recipient -> which.test(recipient.destination())).toList();
  }

  private List<Recipient> quiet(Route route) {
    return on(route, to -> !to.pages());
  }

  private Map<String, String> bodies(Alert alert, String kind, Predicate<Destination> which) {
    Map<String, String> bodies = new TreeMap<>();
    destinations.stream().filter(which).forEach(to -> bodies.putAll(to.render(alert, kind)));
    return bodies;
  }

  private static List<DeliveryStatus> sendAll(
      List<Recipient> recipients, Delivery delivery, Sending sending) {
    List<Supplier<DeliveryStatus>> running =
        recipients.stream()
            .map(
                recipient ->
                    start(
                        recipient.destination(),
                        delivery,
                        () -> sending.to(recipient.destination(), recipient.place())))
            .toList();
    return running.stream().map(Supplier::get).toList();
  }

  /** Returns a way to wait for the outcome. */
  private static Supplier<DeliveryStatus> start(
      Destination destination, Delivery delivery, Callable<DeliveryStatus> sending) {
    Background<DeliveryStatus> running = Background.start(sending);
    return () ->
        running.await(
            delivery.deadline(),
            error ->
                error instanceof SendException refusal
                    ? DeliveryStatus.of(destination.name(), refusal)
                    : DeliveryStatus.failed(destination.name(), AwsFailure.reason(error)));
  }
}
