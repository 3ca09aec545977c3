package dev.gluetriage.ask;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.aws.LambdaEvents;
import dev.gluetriage.aws.RetryQueue;
import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.DeliveryStatus;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.parts.EvidenceReader;
import dev.gluetriage.parts.ReadScope;
import dev.gluetriage.render.Alert;
import dev.gluetriage.respond.Responder;
import dev.gluetriage.settings.Model;
import dev.gluetriage.store.DocumentStore;
import dev.gluetriage.store.IncidentStore;
import dev.gluetriage.store.Keys;
import dev.gluetriage.suggest.Question;
import dev.gluetriage.suggest.Suggestion;
import dev.gluetriage.support.Background;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.support.TimeBudget.Phase;
import dev.gluetriage.support.Words;
import dev.gluetriage.telemetry.LogLabel;
import dev.gluetriage.telemetry.Telemetry;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Takes a failure from its alert to its suggestion. Questions have a queue and a function of their
 * own, so that no alert waits behind one. Nothing here throws, or counts as a failed delivery.
 */
public record Questions(
    Model model, RetryQueue queue, Responder responder, DocumentStore table, Telemetry telemetry) {
  /** The field of a queued message that holds Glue's event. */
  public static final String FIELD = "question";

  private static final Duration UNTIL_LOGS_ARE_WHOLE = Duration.ofMinutes(1);
  private static final Duration LONGEST_QUEUEING = Duration.ofSeconds(5);
  private static final int TRIES = 5;

  /** Each try that gets an alert out queues its run, so a destination that was late catches up. */
  public void queueAfter(GlueEvent event, List<DeliveryStatus> statuses) {
    if (event.failed()
        && event.hasJobRun()
        && statuses.stream().anyMatch(status -> status.state() == DeliveryStatus.State.SENT)) {
      // Glue's message is not redacted.
      String message = Json.text(Map.of(FIELD, LambdaEvents.json(event.withMessage(""))));
      Background.start(
              () -> {
                queue.add(message, UNTIL_LOGS_ARE_WHOLE);
                return true;
              })
          .await(Deadline.in(LONGEST_QUEUEING), error -> failed(event, error));
    }
  }

  /** Returns whether the message may be deleted. */
  public boolean handle(JsonNode message, int receives, TimeBudget budget) {
    GlueEvent event = LambdaEvents.glueEvent(message.path(FIELD));
    if (receives > TRIES) {
      telemetry.suggestionFailed(LogLabel.of(event), Words.of("asking.failed.tries"));
      return true;
    }
    IncidentStore incidents = new IncidentStore(table, telemetry.time(), budget.until(Phase.END));
    Delivery delivery = new Delivery(incidents, telemetry.time(), budget.until(Phase.DELIVERY));
    try {
      // Those who have the alert are looked for again, since the model may have taken minutes.
      List<DeliveryStatus> statuses =
          incidents
              .read(Keys.suggestion(event.runId()), Suggestion.class)
              .or(() -> followers(event, delivery).flatMap(told -> askOnce(told, budget)))
              .flatMap(given -> followers(event, delivery).map(told -> told.send(given)))
              .orElse(List.of());
      statuses.forEach(status -> report(LogLabel.of(event), status));
      return incidents
          .failure()
          .map(error -> failed(event, error))
          .orElse(statuses.stream().allMatch(DeliveryStatus::isDone));
    } catch (RuntimeException e) {
      return failed(event, e);
    }
  }

  private Optional<Followers> followers(GlueEvent event, Delivery delivery) {
    return Followers.of(event, responder.routing().get(), responder.sender(), delivery);
  }

  /** The claim comes before the reading, so that a flood's logs are not all read twice. */
  private Optional<Suggestion> askOnce(Followers told, TimeBudget budget) {
    GlueEvent event = told.event();
    IncidentStore incidents = told.delivery().incidents();
    if (!new Allowance(incidents).claimRun(told.alert())) {
      return Optional.empty();
    }
    Optional<Suggestion> suggestion =
        Background.start(() -> ask(event, incidents, budget))
            .ifReady(budget.until(Phase.ATTEMPT), error -> failed(event, error));
    suggestion.ifPresent(
        given -> {
          incidents.put(Keys.suggestion(event.runId()), given);
          telemetry.suggested(LogLabel.of(event));
        });
    return suggestion;
  }

  private @Nullable Suggestion ask(GlueEvent event, IncidentStore incidents, TimeBudget budget) {
    EvidenceReader reader = responder.source().open(event, incidents.successes()::read);
    Evidence raw = reader.read(ReadScope.EVERYTHING, budget);
    Alert alert = responder.triage().assess(raw, reader, budget);
    if (!Question.isWorthAsking(alert)) {
      telemetry.note("no question: the alert has its fix", event);
      return null;
    }
    Question question = Question.about(alert, raw, responder.triage()).orElseThrow();
    int most = model.questionsPerDay();
    if (!new Allowance(incidents).claimOneOfTheDay(telemetry.time().now(), most)) {
      throw incidents
          .failure()
          .orElseGet(() -> new BadInputException(Words.of("asking.failed.limit", "count", most)));
    }
    return new Bedrock(queue.aws(), model).ask(question);
  }

  private void report(LogLabel label, DeliveryStatus status) {
    if (status.state() == DeliveryStatus.State.SENT) {
      telemetry.note("suggestion sent to " + status.destination(), label);
    } else if (status.overdue().state() == DeliveryStatus.State.FAILED) {
      telemetry.suggestionFailed(label, status.destination() + ": " + status.detail());
    }
  }

  /** Always false. */
  private boolean failed(GlueEvent event, Throwable error) {
    telemetry.suggestionFailed(LogLabel.of(event), AwsFailure.reason(error));
    return false;
  }
}
