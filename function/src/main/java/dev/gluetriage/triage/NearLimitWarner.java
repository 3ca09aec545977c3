package dev.gluetriage.triage;

import dev.gluetriage.collect.Scope;
import dev.gluetriage.config.Route;
import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.DeliveryStatus;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.incident.Keys;
import dev.gluetriage.incident.Warned;
import dev.gluetriage.render.Alert;
import dev.gluetriage.support.TimeBudget;
import java.util.List;
import java.util.Optional;

/**
 * Warns of a successful run that came close to a limit, at most once a week for a job. Without the
 * table nothing would keep warnings apart, so then there is none.
 */
record NearLimitWarner(Responder responder, Delivery delivery) {
  boolean isDue(GlueEvent success) {
    return responder.triage().warns()
        && delivery
            .incidents()
            .read(Keys.warned(success), Warned.class)
            .orElse(Warned.NEVER)
            .allows(success.time().toEpochMilli(), success.runId())
        && delivery.incidents().failure().isEmpty();
  }

  List<DeliveryStatus> warn(GlueEvent success, TimeBudget budget) {
    Alert alert = responder.triage().assess(responder.source().read(success, Scope.TREND, budget));
    Route route = alert.route(responder.routing().get());
    Warned ours = new Warned(success.time().toEpochMilli(), success.runId());
    boolean claimed =
        alert.speaks()
            && !route.muted()
            && delivery
                .incidents()
                .update(
                    Keys.warned(success),
                    Warned.class,
                    Warned.NEVER,
                    last -> last.allows(ours.time(), ours.runId()) ? ours : last)
                .equals(Optional.of(ours));
    return claimed && delivery.incidents().failure().isEmpty()
        ? responder
            .sender()
            .warning(responder.sender().render(alert, alert.kind()), route, delivery)
        : List.of();
  }
}
