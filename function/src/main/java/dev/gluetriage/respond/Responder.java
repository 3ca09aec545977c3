package dev.gluetriage.respond;

import dev.gluetriage.deliver.AlertSender;
import dev.gluetriage.deliver.DeliveryStatus;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.parts.EvidenceSource;
import dev.gluetriage.render.Alert;
import dev.gluetriage.script.syntax.SourceFile;
import dev.gluetriage.settings.Routing;
import dev.gluetriage.store.Attempt;
import dev.gluetriage.store.IncidentStore;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.support.TimeBudget.Phase;
import dev.gluetriage.triage.Triage;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The one sequence from an event to its delivery, for the Lambda and for {@code replay --send}.
 *
 * @param routing asked for at each try, so that a redriven event follows the present settings
 */
public record Responder(
    EvidenceSource source,
    Triage triage,
    Supplier<Routing> routing,
    AlertSender sender,
    Listener listener) {
  /** Hears what is decided on the way. */
  public interface Listener {
    /** Once for each failed run. */
    default void diagnosed(Alert alert) {}

    default void note(String outcome, GlueEvent event) {}
  }

  /** Returns how far each destination has got, and so whether to come back to the event. */
  public List<DeliveryStatus> respond(GlueEvent event, IncidentStore incidents, TimeBudget budget) {
    return respond(event, incidents, budget, 0);
  }

  /**
   * For an event that may have been tried before.
   *
   * @param givenUp how often Lambda or the queue gave up on it, which stands in for the table's
   *     notes of crashes while the table is down
   */
  public List<DeliveryStatus> respond(
      GlueEvent event, IncidentStore incidents, TimeBudget budget, int givenUp) {
    if (!event.mayAlert() && !event.succeeded()) {
      listener.note("ignored", event);
      return List.of();
    }
    if (event.hasJobRun()) {
      SourceFile.warmUp();
    }
    EvidenceSource.Memory memory =
        run -> incidents.failure().isEmpty() ? incidents.successes().read(run) : Optional.empty();
    try (Attempt attempt = incidents.attempt(event.alertId(), budget.until(Phase.ATTEMPT))) {
      Handling handling =
          new Handling(
              this, event, source.open(event, memory), incidents, attempt, givenUp, budget);
      List<DeliveryStatus> statuses =
          event.succeeded()
              ? new SuccessResponse(handling).respond()
              : new FailureResponse(handling).respond();
      attempt.finish();
      return statuses;
    }
  }
}
