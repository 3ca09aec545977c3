package dev.gluetriage.deliver;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunInput;
import dev.gluetriage.incident.Decision;
import dev.gluetriage.incident.Incidents;
import dev.gluetriage.incident.JobId;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.incident.Success;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.AlertRenderer;
import dev.gluetriage.render.Bulletin;
import dev.gluetriage.settings.DestinationType.Role;
import dev.gluetriage.settings.Route;
import dev.gluetriage.settings.Routing;
import dev.gluetriage.settings.Target;
import dev.gluetriage.store.Keys;
import dev.gluetriage.support.Background;
import dev.gluetriage.support.Hash;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.Time;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Sends to all of a route's destinations at once, so that one's failure holds up no other. */
public record AlertSender(List<Destination> destinations, Time time) {
  /** An item of the table holds 400 KB, with its key and its lease. */
  private static final int MAX_STORED_BYTES = 390_000;

  /** A target, with its sender and the words for where it leads. */
  public record Recipient(Destination destination, Target target, String where) {
    public String name() {
      return target.type().title;
    }
  }

  /** A bulletin for one recipient, who is sent only one under this id. */
  public record Addressed(String id, Recipient to, Bulletin bulletin) {}

  private interface Sending {
    DeliveryStatus to(Destination destination, Target target) throws SendException;
  }

  /** With every destination's bodies, for an alert that is not stored. */
  public RenderedAlert render(Alert alert, String kind) {
    return AlertRenderer.of(alert, kind, bodies(alert, kind, destination -> true));
  }

  /** Leaves out the bodies that can be done without, if no route needs them or they do not fit. */
  public RenderedAlert renderToStore(Alert alert, RunInput input, Routing routing) {
    List<Destination> used = of(routing).stream().map(Recipient::destination).toList();
    Map<String, String> needed = bodies(alert, alert.kind(), Destination::needsBodies);
    Map<String, String> all =
        bodies(alert, alert.kind(), to -> !to.needsBodies() && used.contains(to));
    all.putAll(needed);
    RenderedAlert whole = AlertRenderer.of(alert, alert.kind(), input, all);
    return all.size() == needed.size()
            || Json.text(whole).getBytes(UTF_8).length <= MAX_STORED_BYTES
        ? whole
        : AlertRenderer.of(alert, alert.kind(), input, needed);
  }

  public List<DeliveryStatus> failure(
      RenderedAlert alert, Decision decision, Route route, Delivery delivery) {
    List<Target> targets =
        route.targets().stream()
            .map(to -> decision.mentions() ? to : to.mentioning(List.of()))
            .toList();
    return sendAll(
        on(targets), delivery, (to, target) -> to.failure(alert, decision, target, delivery));
  }

  /** Those whom the route tells. Failures share an incident only if they share these. */
  public Incidents.Audience audienceOf(Route route) {
    Stream<String> places =
        on(route.targets()).stream().map(to -> to.name() + to.where() + to.target().mentions());
    return new Incidents.Audience(Hash.of(places.toArray(String[]::new)), route.pageAfter());
  }

  /** See {@link Destination#withheld}. */
  public List<DeliveryStatus> withheld(
      RenderedAlert alert, Decision decision, Route route, Delivery delivery) {
    return sendAll(
        on(route.pagers()),
        delivery,
        (to, target) -> to.withheld(alert, decision, target, delivery));
  }

  public List<DeliveryStatus> warning(RenderedAlert alert, Route route, Delivery delivery) {
    // Under the run's own id, it would count as the alert that the run is stuck.
    String id = alert.runId().replace(GlueEvent.STUCK_SUFFIX, "#long");
    return sendAll(
        on(route.muted() ? List.of() : route.forWarnings()),
        delivery,
        (to, target) -> delivery.once(target, id, () -> to.send(alert, target)));
  }

  public static List<DeliveryStatus> bulletins(List<Addressed> all, Delivery delivery) {
    List<Supplier<DeliveryStatus>> running = new ArrayList<>();
    for (Addressed one : all) {
      Destination to = one.to().destination();
      Target target = one.to().target();
      Delivery.Attempt send = () -> to.send(one.bulletin(), target);
      running.add(start(to, delivery, () -> delivery.once(target, one.id(), send)));
    }
    return running.stream().map(Supplier::get).toList();
  }

  /** The same for each of the route's destinations that does not page. */
  public List<Addressed> toAll(String id, Bulletin bulletin, Route route) {
    List<Target> quiet = route.targets().stream().filter(to -> !to.type().pages()).toList();
    return on(quiet).stream().map(to -> new Addressed(id, to, bulletin)).toList();
  }

  /** Once to each. */
  public static List<DeliveryStatus> suggestion(
      SuggestionMessage message, List<Recipient> recipients, Delivery delivery) {
    String id = Keys.suggestion(message.alert().runId());
    return sendAll(
        recipients,
        delivery,
        (to, target) -> delivery.once(target, id, () -> to.suggest(message, target, delivery)));
  }

  /** A pager is always asked, since a page may be open from before the routes changed. */
  public List<DeliveryStatus> recovery(
      Success success, JobStatus state, Routing routing, Delivery delivery) {
    List<Destination> asking =
        on(
                routing
                    .targets()
                    .filter(to -> to.type().role == Role.CHAT || to.asksForRecoveries())
                    .toList())
            .stream()
            .map(Recipient::destination)
            .toList();
    List<Supplier<DeliveryStatus>> running =
        destinations.stream()
            .filter(to -> to.type().pages() || asking.contains(to))
            .map(to -> start(to, delivery, () -> to.recovery(success, state, routing, delivery)))
            .toList();
    return running.stream().map(Supplier::get).toList();
  }

  /** Resolves the pages of a job's incidents that have ended with no success. */
  public List<DeliveryStatus> endPages(
      JobId job, JobStatus state, Routing routing, Delivery delivery) {
    return destinations.stream()
        .filter(to -> to.type().pages())
        .map(to -> start(to, delivery, () -> to.ended(job.key(), state, routing, delivery)).get())
        .toList();
  }

  /** Sends once to each, and keeps no record. The outcomes are in their order. */
  public List<DeliveryStatus> test(RenderedAlert alert, List<Recipient> all, Delivery delivery) {
    return sendAll(all, delivery, (to, target) -> delivery.send(() -> to.send(alert, target)));
  }

  /** Each different place that an alert or a warning can go to. */
  public List<Recipient> of(Routing routing) {
    return distinct(
        routing.all().stream()
            .flatMap(route -> Stream.of(route.targets(), route.forWarnings()))
            .flatMap(targets -> on(targets).stream()));
  }

  /** In the order of their places. One that is named twice counts once. */
  public List<Recipient> on(List<Target> targets) {
    List<Recipient> all = new ArrayList<>();
    for (Destination to : destinations) {
      targets.stream()
          .filter(target -> target.type() == to.type())
          .forEach(
              target ->
                  to.where(target).ifPresent(where -> all.add(new Recipient(to, target, where))));
    }
    return distinct(all.stream().sorted(Comparator.comparingInt(to -> to.target().place())));
  }

  private static List<Recipient> distinct(Stream<Recipient> all) {
    Map<String, Recipient> byName = new LinkedHashMap<>();
    all.forEach(to -> byName.putIfAbsent(to.name() + to.where(), to));
    return List.copyOf(byName.values());
  }

  private Map<String, String> bodies(Alert alert, String kind, Predicate<Destination> which) {
    Map<String, String> bodies = new TreeMap<>();
    destinations.stream().filter(which).forEach(to -> bodies.putAll(to.render(alert, kind)));
    return bodies;
  }

  private static List<DeliveryStatus> sendAll(
      List<Recipient> recipients, Delivery delivery, Sending sending) {
    List<Supplier<DeliveryStatus>> running = new ArrayList<>();
    for (Recipient to : recipients) {
      running.add(
          start(to.destination(), delivery, () -> sending.to(to.destination(), to.target())));
    }
    return running.stream().map(Supplier::get).toList();
  }

  /** Returns a way to wait for the outcome. */
  private static Supplier<DeliveryStatus> start(
      Destination to, Delivery delivery, Delivery.Call<DeliveryStatus> sending) {
    Background<DeliveryStatus> running = Background.start(() -> Delivery.outcome(sending));
    return () ->
        running
            .await(delivery.deadline(), error -> DeliveryStatus.failed(AwsFailure.reason(error)))
            .at(to.type().title);
  }
}
