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

/**
 * Chooses a diagnosed failure's route, and whether it may wake anyone.
 *
 * @param maybeSeenBefore whether an earlier try may have paged, with no table to say otherwise
 */
record FailureRouter(
    Responder responder,
    GlueEvent event,
    RenderedAlert alert,
    boolean maybeSeenBefore,
    Delivery delivery) {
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
    Route route = route(routing, tags.get());
    if (!route.muted() && !isHeld(route, status, budget)) {
      return responder.sender().failure(alert, route, delivery);
    }
    List<DeliveryStatus> statuses =
        new ArrayList<>(responder.sender().quietFailure(alert, route, delivery));
    statuses.addAll(withheld(tags.get()));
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
        ? responder
            .sender()
            .withheld(alert, route(responder.routing().get().unmuted(), tags), delivery)
        : List.of();
  }

  private Route route(Routing routing, Map<String, String> tags) {
    return routing.route(event.account(), alert.job(), tags, alert.kind(), event.time());
  }
}
