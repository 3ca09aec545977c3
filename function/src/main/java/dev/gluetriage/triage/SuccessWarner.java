package dev.gluetriage.triage;

import dev.gluetriage.collect.Scope;
import dev.gluetriage.config.Route;
import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.DeliveryStatus;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.incident.IncidentStore;
import dev.gluetriage.incident.Keys;
import dev.gluetriage.incident.Snoozes;
import dev.gluetriage.incident.Warned;
import dev.gluetriage.render.Alert;
import dev.gluetriage.support.TimeBudget;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Warns of a success that came close to a limit: once a week, and never without the table. */
record SuccessWarner(Responder responder, Delivery delivery) {
  /** How much of the run to read at first. */
  Scope scope(GlueEvent success) {
    return isDue(success) ? Scope.LIMITS : Scope.RUN;
  }

  /** Takes what was read in that scope. */
  List<DeliveryStatus> warnIfNeeded(
      GlueEvent success, Scope scope, Evidence evidence, TimeBudget budget) {
    return scope == Scope.RUN || responder.triage().assess(evidence).risks().isEmpty()
        ? List.of()
        : warn(success, budget.remaining());
  }

  private boolean isDue(GlueEvent success) {
    IncidentStore incidents = delivery.incidents();
    Supplier<Warned> last =
        () -> incidents.read(Keys.warned(success), Warned.class).orElse(Warned.NEVER);
    return responder.triage().warns()
        && last.get().allows(success.time().toEpochMilli(), success.runId())
        && incidents.failure().isEmpty();
  }

  private List<DeliveryStatus> warn(GlueEvent success, TimeBudget budget) {
    Alert alert = responder.triage().assess(responder.source().read(success, Scope.TREND, budget));
    Route route = alert.route(responder.routing().get());
    Warned ours = new Warned(success.time().toEpochMilli(), success.runId());
    UnaryOperator<Warned> claim = last -> last.allows(ours.time(), ours.runId()) ? ours : last;
    Supplier<Optional<Warned>> holder =
        () -> delivery.incidents().update(Keys.warned(success), Warned.class, Warned.NEVER, claim);
    boolean claimed =
        alert.speaks()
            && !route.muted()
            && !Snoozes.cover(success, delivery.incidents(), delivery.time().now())
            && holder.get().equals(Optional.of(ours));
    return claimed && delivery.incidents().failure().isEmpty()
        ? responder
            .sender()
            .warning(responder.sender().render(alert, alert.kind()), route, delivery)
        : List.of();
  }
}
