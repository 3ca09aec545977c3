package dev.gluetriage.lambda;

import static java.util.Objects.requireNonNullElse;

import com.amazonaws.services.lambda.runtime.events.SQSBatchResponse;
import com.amazonaws.services.lambda.runtime.events.SQSEvent;
import com.amazonaws.services.lambda.runtime.events.ScheduledEvent;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.ask.Questions;
import dev.gluetriage.aws.Accounts;
import dev.gluetriage.aws.LambdaEvents;
import dev.gluetriage.aws.RetryQueue;
import dev.gluetriage.deliver.DeliveryStatus;
import dev.gluetriage.doctor.Doctor;
import dev.gluetriage.doctor.TestAlert;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.respond.Responder;
import dev.gluetriage.store.DocumentStore;
import dev.gluetriage.store.IncidentStore;
import dev.gluetriage.store.Keys;
import dev.gluetriage.store.SeenSpokes;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.support.TimeBudget.Phase;
import dev.gluetriage.sweep.DailyDigest;
import dev.gluetriage.sweep.Sweep;
import dev.gluetriage.telemetry.LogLabel;
import dev.gluetriage.telemetry.Telemetry;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import software.amazon.awssdk.core.exception.SdkException;

/** Routes the function's inputs: Glue's event, the queues, the schedules and the tests. */
public record Dispatcher(
    Responder responder,
    Accounts accounts,
    DocumentStore table,
    Sweep sweep,
    TestAlert testAlert,
    Doctor doctor,
    RetryQueue queue,
    Telemetry telemetry,
    Optional<Questions> questions) {
  private static final String SCHEDULE = "Scheduled Event";
  private static final Duration FIRST_RETRY = Duration.ofSeconds(15);
  private static final Duration LONGEST_RATE_LIMIT = Duration.ofHours(1);

  /** Returns the reply. Throws, so that Lambda retries, only if queueing fails too. */
  public Object dispatch(JsonNode input, TimeBudget budget) {
    if (input.has("Records")) {
      return new SQSBatchResponse(
          LambdaEvents.batch(input).getRecords().stream()
              .filter(message -> !handleQueued(message, budget.remaining()))
              .map(message -> new SQSBatchResponse.BatchItemFailure(message.getMessageId()))
              .toList());
    }
    ScheduledEvent envelope = LambdaEvents.envelope(input);
    if (TestAlert.DETAIL_TYPE.equals(envelope.getDetailType())) {
      return testAlert.send(envelope.getAccount(), envelope.getRegion(), budget);
    }
    if (Doctor.DETAIL_TYPE.equals(envelope.getDetailType())) {
      return doctor.answer(input.path("detail"), budget);
    }
    if (DailyDigest.REQUEST.equals(envelope.getDetailType())) {
      return digest().answer(budget);
    }
    if (SCHEDULE.equals(envelope.getDetailType())) {
      sweep.endPages(responder, budget);
      sweep.run(envelope.getAccount(), envelope.getRegion(), budget);
    } else if (DailyDigest.isFiring(input)) {
      if (!sendDigest(input, budget)) {
        queue.add(input.toString(), FIRST_RETRY);
      }
    } else {
      respondOrQueue(LambdaEvents.glueEvent(envelope), budget, 0);
    }
    return new SQSBatchResponse(List.of());
  }

  /** If we failed instead, Lambda would queue the event with its unredacted message. */
  private void respondOrQueue(GlueEvent event, TimeBudget budget, int givenUp) {
    if (!respond(event, budget, givenUp)) {
      queue.add(event, FIRST_RETRY);
    }
  }

  /** Returns false if a destination failed. An event that only has to wait is queued. */
  private boolean respond(GlueEvent event, TimeBudget budget, int givenUp) {
    if (!accounts.accepts(event.account())) {
      telemetry.note("refused: its account is not listed", event);
      return true;
    }
    IncidentStore incidents = new IncidentStore(table, telemetry.time(), budget.until(Phase.END));
    List<DeliveryStatus> statuses = responder.respond(event, incidents, budget, givenUp);
    Instant now = telemetry.time().now();
    if (!accounts.isOwn(event.account(), event.region())) {
      incidents.update(
          Keys.SPOKES, SeenSpokes.class, SeenSpokes.NONE, seen -> seen.with(event, now));
    }
    boolean settled =
        settle(LogLabel.of(event), statuses, incidents, wait -> queue.add(event, wait));
    questions.ifPresent(later -> later.queueAfter(event, statuses));
    return settled;
  }

  private DailyDigest digest() {
    return new DailyDigest(responder, accounts, table, telemetry);
  }

  /** As {@link #respond}. A digest that could not be put together counts as not delivered. */
  private boolean sendDigest(JsonNode input, TimeBudget budget) {
    LogLabel label = DailyDigest.label(input);
    IncidentStore incidents = new IncidentStore(table, telemetry.time(), budget.until(Phase.END));
    List<DeliveryStatus> statuses = digest().send(label, incidents, budget);
    return settle(label, statuses, incidents, wait -> queue.add(input.toString(), wait));
  }

  /** Logs how far each destination has got, and returns false if one failed. */
  private boolean settle(
      LogLabel label,
      List<DeliveryStatus> statuses,
      IncidentStore incidents,
      Consumer<Duration> comeBack) {
    if (label.time().plus(LONGEST_RATE_LIMIT).isBefore(telemetry.time().now())) {
      statuses = statuses.stream().map(DeliveryStatus::overdue).toList();
    }
    incidents.failure().ifPresent(error -> telemetry.tableFailed(label, error));
    statuses.forEach(status -> telemetry.delivered(label, status));
    if (statuses.stream().anyMatch(status -> status.state() == DeliveryStatus.State.FAILED)) {
      return false;
    }
    DeliveryStatus.soonestWait(statuses).ifPresent(comeBack);
    return true;
  }

  private boolean tryAgain(JsonNode input, int receives, TimeBudget budget) {
    ScheduledEvent envelope = LambdaEvents.envelope(input);
    // A sweep that failed lands here too. The next one covers the same runs.
    if (SCHEDULE.equals(envelope.getDetailType())) {
      return true;
    }
    if (DailyDigest.isFiring(input)) {
      return sendDigest(input, budget);
    }
    GlueEvent event = LambdaEvents.glueEvent(envelope);
    // Ours have no message, so Lambda gave up on this one. Only a crash brings it back.
    if (!event.message().isEmpty()) {
      respondOrQueue(event, budget, receives);
      return true;
    }
    return respond(event, budget, 0);
  }

  /** Returns whether the message may be deleted. */
  private boolean handleQueued(SQSEvent.SQSMessage message, TimeBudget budget) {
    Map<String, String> attributes = requireNonNullElse(message.getAttributes(), Map.of());
    int receives = Integer.parseInt(attributes.getOrDefault("ApproximateReceiveCount", "1"));
    try {
      JsonNode body = Json.MAPPER.readTree(message.getBody());
      if (body.has(Questions.FIELD)) {
        // It is from the other queue, whose own time-out brings it back.
        return questions.map(asking -> asking.handle(body, receives, budget)).orElse(true);
      }
      if (tryAgain(body, receives, budget)) {
        return true;
      }
    } catch (JsonProcessingException | RuntimeException e) {
      telemetry.problem("a queued event failed", e);
    }
    try {
      queue.backOff(message.getReceiptHandle(), receives);
    } catch (SdkException e) {
      telemetry.problem("the retry will wait for the queue's own time-out", e);
    }
    return false;
  }
}
