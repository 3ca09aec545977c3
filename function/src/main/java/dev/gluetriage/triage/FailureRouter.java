package dev.gluetriage.triage;

import dev.gluetriage.config.Route;
import dev.gluetriage.config.Routing;
import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.DeliveryStatus;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.support.Background;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.support.TimeBudget.Phase;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Chooses a diagnosed failure's route, and whether it may wake anyone.
 *
 * @param maybeSeenBefore whether an earlier try may have paged, with no table to say otherwise
 * @param leftToSweep whether the table holds nothing of it, so that the sweep will report it again
 */
record FailureRouter(
    Responder responder,
    GlueEvent event,
    RenderedAlert alert,
    boolean maybeSeenBefore,
    boolean leftToSweep,
    Delivery delivery) {

  /** The longest delay that a queue allows. */
  private static final Duration NEXT_LOOK_FOR_TABLE = Duration.ofMinutes(15);

  /** Without the table, each look repeats the alert at every destination. */
  private static final Duration LONGEST_WAIT_FOR_TABLE = Duration.ofHours(1);

  List<DeliveryStatus> snoozed() {
    responder.listener().note("snoozed", event);
    return withheld(alert.tags());
  }

  List<DeliveryStatus> send(
      TagLookup tagLookup, Background<Optional<JobStatus>> status, TimeBudget budget) {
    Routing routing = responder.routing().get();
    boolean needsTags = routing.needsTags(event.account(), alert.job(), alert.kind(), event.time());
    Optional<Map<String, String>> tags =
        needsTags && alert.tagsUnread()
            ? tagLookup.askAgain(event, budget.remaining())
            : Optional.of(alert.tags());
    if (tags.isEmpty()) {
      return List.of(DeliveryStatus.busy("the route that the job's tags choose"));
    }
    return routes(routing, tags.get()).stream()
        .flatMap(route -> send(route, tags.get(), status, budget).stream())
        .toList();
  }

  private List<DeliveryStatus> send(
      Route route,
      Map<String, String> tags,
      Background<Optional<JobStatus>> status,
      TimeBudget budget) {
    if (!route.muted() && !isHeld(route, status, budget)) {
      return untilPageIsNoted(route, responder.sender().failure(alert, route, delivery));
    }
    List<DeliveryStatus> statuses =
        new ArrayList<>(responder.sender().quietFailure(alert, route, delivery));
    statuses.addAll(withheld(tags));
    responder
        .listener()
        .note(route.muted() ? "muted" : "held: too few failures in a row to wake anyone", event);
    // The rest of the logs may show a kind of failure that is not muted, or pages sooner.
    Duration wait = alert.untilSecondLook(delivery.time().now());
    if (!wait.isZero()) {
      statuses.add(
          DeliveryStatus.busy("the route that the whole logs choose").lookingAgainAfter(wait));
    }
    return statuses;
  }

  /** No one retries a stuck run or a missed deadline, and a count that is unknown holds nothing. */
  private boolean isHeld(Route route, Background<Optional<JobStatus>> status, TimeBudget budget) {
    return route.pageAfter() > 1
        && event.failed()
        && status
            .await(budget.until(Phase.SWEEP), error -> Optional.empty())
            .filter(known -> known.failuresInARow() < route.pageAfter())
            .isPresent();
  }

  private List<DeliveryStatus> withheld(Map<String, String> tags) {
    return maybeSeenBefore
        ? routes(responder.routing().get().unmuted(), tags).stream()
            .map(
                route ->
                    untilPageIsNoted(route, responder.sender().withheld(alert, route, delivery)))
            .flatMap(List::stream)
            .toList()
        : List.of();
  }

  /** A page that the table does not know of would never be resolved, so its event must recur. */
  private List<DeliveryStatus> untilPageIsNoted(Route route, List<DeliveryStatus> statuses) {
    boolean unnoted =
        delivery.incidents().failure().isPresent()
            && alert.last()
            && responder.sender().on(route).stream()
                .anyMatch(recipient -> recipient.destination().pages());
    boolean recent = event.time().plus(LONGEST_WAIT_FOR_TABLE).isAfter(delivery.time().now());
    if (!unnoted || leftToSweep || !recent) {
      return statuses;
    }
    DeliveryStatus wait =
        DeliveryStatus.busy("the table's note of the page").lookingAgainAfter(NEXT_LOOK_FOR_TABLE);
    return Stream.concat(statuses.stream(), Stream.of(wait)).toList();
  }

  private List<Route> routes(Routing routing, Map<String, String> tags) {
    return routing.routes(event.account(), alert.job(), tags, alert.kind(), event.time());
  }
}
