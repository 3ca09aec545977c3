package dev.gluetriage.respond;

import dev.gluetriage.deliver.DeliveryStatus;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.incident.Decision;
import dev.gluetriage.incident.Incidents;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.settings.Route;
import dev.gluetriage.settings.Routing;
import dev.gluetriage.store.JobStatuses;
import dev.gluetriage.support.Background;
import dev.gluetriage.support.Lists;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Chooses a diagnosed failure's route, and whether it may wake anyone.
 *
 * @param maybeSeenBefore whether an earlier try may have paged, with no table to say otherwise
 * @param leftToSweep whether the table holds nothing of it, so that the sweep will report it again
 */
record FailureRouter(
    Handling handling, RenderedAlert alert, boolean maybeSeenBefore, boolean leftToSweep) {

  /** The longest delay that a queue allows. */
  private static final Duration NEXT_TRY_FOR_TABLE = Duration.ofMinutes(15);

  /** Without the table, each try repeats the alert at every destination. */
  private static final Duration LONGEST_WAIT_FOR_TABLE = Duration.ofHours(1);

  /** A snooze does not take back an alert that was on its way before it began. */
  List<DeliveryStatus> send(boolean snoozed) {
    if (snoozed && !Incidents.isOnItsWay(statuses().of(alert.jobKey()), alert)) {
      handling.note("snoozed");
      return silenced(alert.run().tags());
    }
    GlueEvent event = handling.event();
    Routing routing = handling.routing();
    boolean needsTags =
        routing.needsTags(event.account(), alert.run().job(), alert.kind(), event.time());
    Optional<Map<String, String>> tags =
        needsTags && alert.unread().tags()
            ? new TagLookup(handling).askAgain()
            : Optional.of(alert.run().tags());
    if (tags.isEmpty()) {
      statuses().change(alert.jobKey(), state -> state.with(alert, handling.now()));
      return List.of(DeliveryStatus.busy("the route that the job's tags choose"));
    }
    List<Route> routes =
        routes(routing, tags.get()).stream().filter(route -> !route.muted()).toList();
    if (routes.isEmpty()) {
      handling.note("muted");
      return untilLogsAreWhole(silenced(tags.get()));
    }
    // Side by side, so that one route's slow chat cannot use up the time for another's page.
    List<Background<List<DeliveryStatus>>> sending =
        routes.stream().map(route -> Background.start(() -> send(route))).toList();
    return sending.stream().flatMap(route -> route.join().stream()).toList();
  }

  private List<DeliveryStatus> send(Route route) {
    Background<Optional<Decision>> deciding =
        Background.start(() -> statuses().failed(alert, handling.sender().audienceOf(route)));
    handling
        .sender()
        .on(route.targets())
        .forEach(to -> to.destination().readAhead(alert, to.target(), handling.delivery()));
    Decision decision = deciding.join().orElse(null);
    if (decision == null) {
      return List.of(Handling.STATE_BUSY);
    }
    List<DeliveryStatus> statuses =
        new ArrayList<>(handling.sender().failure(alert, decision, route, handling.delivery()));
    if (!decision.mentions() && maybeSeenBefore) {
      statuses.addAll(handling.sender().withheld(alert, decision, route, handling.delivery()));
    }
    if (decision.why() != Decision.Why.TOO_FEW_FAILURES) {
      return untilPageIsNoted(route, statuses);
    }
    handling.note("held: too few failures in a row to wake anyone");
    return untilLogsAreWhole(untilPageIsNoted(route, statuses));
  }

  private List<DeliveryStatus> silenced(Map<String, String> tags) {
    Decision decision = statuses().failed(alert, Incidents.Audience.NO_ONE).orElse(null);
    if (decision == null) {
      return List.of(Handling.STATE_BUSY);
    }
    return routes(handling.routing().unmuted(), tags).stream()
        .filter(route -> maybeSeenBefore)
        .map(
            route ->
                untilPageIsNoted(
                    route, handling.sender().withheld(alert, decision, route, handling.delivery())))
        .flatMap(List::stream)
        .toList();
  }

  private List<DeliveryStatus> untilLogsAreWhole(List<DeliveryStatus> sent) {
    List<DeliveryStatus> statuses = new ArrayList<>(sent);
    // The rest of the logs may show a kind of failure that is not muted, or pages sooner.
    Duration wait = alert.untilLogsAreWhole(handling.now());
    if (!wait.isZero()) {
      statuses.add(DeliveryStatus.busy("the route that the whole logs choose").retryingAfter(wait));
    }
    return statuses;
  }

  private JobStatuses statuses() {
    return handling.incidents().statuses();
  }

  /** A page that the table does not know of would never be resolved, so its event must recur. */
  private List<DeliveryStatus> untilPageIsNoted(Route route, List<DeliveryStatus> statuses) {
    boolean unnoted =
        handling.tableFailed()
            && alert.run().last()
            && !handling.sender().on(route.pagers()).isEmpty();
    if (!unnoted || leftToSweep || handling.isOlderThan(LONGEST_WAIT_FOR_TABLE)) {
      return statuses;
    }
    DeliveryStatus wait =
        DeliveryStatus.busy("the table's note of the page").retryingAfter(NEXT_TRY_FOR_TABLE);
    return Lists.plus(statuses, wait);
  }

  private List<Route> routes(Routing routing, Map<String, String> tags) {
    GlueEvent event = handling.event();
    return routing.routes(event.account(), alert.run().job(), tags, alert.kind(), event.time());
  }
}
