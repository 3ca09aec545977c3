package dev.gluetriage.respond;

import dev.gluetriage.deliver.AlertSender;
import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.DeliveryStatus;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.parts.EvidenceReader;
import dev.gluetriage.parts.ReadScope;
import dev.gluetriage.settings.Routing;
import dev.gluetriage.store.Attempt;
import dev.gluetriage.store.IncidentStore;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.support.TimeBudget.Phase;
import dev.gluetriage.triage.Triage;
import java.time.Duration;
import java.time.Instant;

/**
 * One try at one event, with all that its steps share.
 *
 * @param givenUp how often Lambda or the queue gave up on the event
 */
record Handling(
    Responder responder,
    GlueEvent event,
    EvidenceReader reader,
    IncidentStore incidents,
    Attempt attempt,
    int givenUp,
    TimeBudget budget) {
  /** Lambda waits this long before it tries an event again. */
  static final Duration FIRST_RETRY = Duration.ofMinutes(1);

  static final DeliveryStatus ANOTHER_TRY = DeliveryStatus.busy("another try at the same event");
  static final DeliveryStatus STATE_BUSY =
      DeliveryStatus.busy("the job's state, which others keep changing");

  Triage triage() {
    return responder.triage();
  }

  Routing routing() {
    return responder.routing().get();
  }

  AlertSender sender() {
    return responder.sender();
  }

  Delivery delivery() {
    return new Delivery(incidents, sender().time(), budget.until(Phase.DELIVERY));
  }

  Instant now() {
    return sender().time().now();
  }

  /** With a new budget of the time that is left. */
  Evidence read(ReadScope scope) {
    return reader.read(scope, budget.remaining());
  }

  void note(String outcome) {
    responder.listener().note(outcome, event);
  }

  boolean tableFailed() {
    return incidents.failure().isPresent();
  }

  boolean isOlderThan(Duration age) {
    return !event.time().plus(age).isAfter(now());
  }

  Crashes crashes() {
    Crashes crashes = attempt.crashes().map(Crashes::new).orElseGet(() -> Crashes.unnoted(givenUp));
    if (!crashes.none()) {
      note("an earlier try crashed: " + crashes.steps());
    }
    return crashes;
  }
}
