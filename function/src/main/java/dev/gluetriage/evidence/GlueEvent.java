package dev.gluetriage.evidence;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** A {@code Glue Job State Change} event: all that is sure to be known about a run. */
public record GlueEvent(
    String account,
    String region,
    Instant time,
    String jobName,
    String runId,
    String state,
    String message) {
  public static final String SOURCE = "aws.glue";
  public static final String DETAIL_TYPE = "Glue Job State Change";
  public static final String EXPIRED = "EXPIRED";
  public static final List<String> FAILED_STATES = List.of("FAILED", "TIMEOUT", "ERROR", EXPIRED);
  public static final String SUCCEEDED = "SUCCEEDED";

  /** Reads the EventBridge envelope, and refuses any other event. */
  public static GlueEvent from(JsonNode json) {
    String source = required(json, "source");
    String type = required(json, "detail-type");
    if (!source.equals(SOURCE) || !type.equals(DETAIL_TYPE)) {
      throw new BadInputException(
          "this is a \"%s\" event from %s, not a \"%s\" from %s"
              .formatted(type, source, DETAIL_TYPE, SOURCE));
    }
    JsonNode detail = json.path("detail");
    return new GlueEvent(
        required(json, "account"),
        required(json, "region"),
        time(required(json, "time")),
        required(detail, "jobName"),
        required(detail, "jobRunId"),
        required(detail, "state"),
        detail.path("message").asText(""));
  }

  /** Stands in for the event when there are only logs, perhaps with a pasted message among them. */
  public static GlueEvent ofSavedLogs(String name, String runId, String message) {
    return new GlueEvent("", "", Instant.EPOCH, name, runId, "", message);
  }

  /** The event that Glue would send for a run, given its {@code JobRun} object. */
  public static GlueEvent ofRun(String account, String region, String jobName, JsonNode run) {
    Instant end =
        Stream.of("CompletedOn", "LastModifiedOn", "StartedOn")
            .map(field -> RunDetails.time(run.path(field)))
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(Instant.EPOCH);
    return new GlueEvent(
        account,
        region,
        end,
        jobName,
        run.path("Id").asText(),
        run.path("JobRunState").asText(),
        run.path("ErrorMessage").asText(""));
  }

  /** Whether there was no event, so that the account, the Region and the state are not known. */
  public boolean fromSavedLogs() {
    return state.isEmpty();
  }

  /** The first part of this Region's ARNs, after "arn". */
  public String partition() {
    return partitionOf(region);
  }

  public static String partitionOf(String region) {
    return region.startsWith("cn-")
        ? "aws-cn"
        : region.startsWith("us-gov-") ? "aws-us-gov" : "aws";
  }

  public boolean failed() {
    return FAILED_STATES.contains(state);
  }

  /** Counted from 1. */
  public int attempt() {
    return RunId.of(runId).attempt();
  }

  public boolean succeeded() {
    return state.equals(SUCCEEDED);
  }

  /** The envelope that {@link #from} reads. */
  public String toJson() {
    ObjectNode json =
        JsonNodeFactory.instance
            .objectNode()
            .put("source", SOURCE)
            .put("detail-type", DETAIL_TYPE)
            .put("account", account)
            .put("region", region)
            .put("time", time.toString());
    json.putObject("detail")
        .put("jobName", jobName)
        .put("jobRunId", runId)
        .put("state", state)
        .put("message", message);
    return json.toString();
  }

  public boolean timedOut() {
    return state.equals("TIMEOUT");
  }

  public GlueEvent withMessage(String text) {
    return new GlueEvent(account, region, time, jobName, runId, state, text);
  }

  private static String required(JsonNode parent, String field) {
    String value = parent.path(field).asText("");
    if (value.isBlank()) {
      throw new BadInputException("not a Glue job event: it has no \"" + field + "\"");
    }
    return value;
  }

  private static Instant time(String text) {
    try {
      return OffsetDateTime.parse(text).toInstant();
    } catch (DateTimeParseException e) {
      throw new BadInputException(
          "\"time\" is " + text + ", not a time like 2026-12-01T03:00:00Z", e);
    }
  }
}
