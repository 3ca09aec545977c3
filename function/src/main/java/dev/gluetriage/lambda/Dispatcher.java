package dev.gluetriage.lambda;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.aws.RetryQueue;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.Json;
import dev.gluetriage.time.Deadline;
import java.time.Duration;
import software.amazon.awssdk.core.exception.SdkException;

/**
 * Tells apart the function's inputs: Glue's event, the retry queue's, the schedule's and a test.
 */
public record Dispatcher(
    Responder responder, Sweep sweep, Drill drill, RetryQueue queue, Telemetry telemetry) {

  private static final Duration FIRST_RETRY = Duration.ofSeconds(15);

  /**
   * Throws if Glue's own event could be neither dealt with nor queued, so that Lambda tries again.
   */
  public ObjectNode dispatch(JsonNode input, Deadline deadline) {
    if (input.path("detail-type").asText().equals(Drill.DETAIL_TYPE)) {
      return drill.run(input, deadline);
    }
    ObjectNode reply = JsonNodeFactory.instance.objectNode();
    ArrayNode failed = reply.putArray("batchItemFailures");
    if (!input.has("Records")) {
      handle(input, false, deadline);
    }
    for (JsonNode message : input.path("Records")) {
      if (!handleQueued(message, deadline)) {
        failed.addObject().put("itemIdentifier", message.path("messageId").asText());
      }
    }
    return reply;
  }

  private void handle(JsonNode input, boolean queued, Deadline deadline) {
    if (input.path("detail-type").asText().equals("Scheduled Event")) {
      sweep(input, deadline);
    } else {
      respond(GlueEvent.from(input), queued, deadline);
    }
  }

  /**
   * What fails is queued here, and not by Lambda, which would queue Glue's unredacted message with
   * it. For the same reason, a queued event that still has its message is replaced.
   */
  private void respond(GlueEvent event, boolean queued, Deadline deadline) {
    try {
      responder.respond(event, queued, deadline).ifPresent(wait -> queue.add(event, wait));
    } catch (Responder.UndeliveredException e) {
      if (queued && event.message().isEmpty()) {
        throw e;
      }
      queue.add(event, FIRST_RETRY);
    }
  }

  private void sweep(JsonNode input, Deadline deadline) {
    try {
      sweep.run(input.path("account").asText(), input.path("region").asText(), deadline);
    } catch (SdkException e) {
      throw new IllegalStateException("The sweep failed: " + AwsFailure.reason(e));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private boolean handleQueued(JsonNode message, Deadline deadline) {
    try {
      JsonNode input = Json.MAPPER.readTree(message.path("body").asText());
      // A sweep that failed lands here too. The next one covers the same runs.
      if (!input.path("detail-type").asText().equals("Scheduled Event")) {
        handle(input, true, deadline);
      }
      return true;
    } catch (JsonProcessingException | RuntimeException e) {
      if (!(e instanceof Responder.UndeliveredException)) {
        telemetry.problem("a queued event failed", e);
      }
    }
    try {
      queue.backOff(
          message.path("receiptHandle").asText(),
          message.at("/attributes/ApproximateReceiveCount").asInt(1));
    } catch (SdkException e) {
      telemetry.problem("the retry will wait for the queue's own time-out", e);
    }
    return false;
  }
}
