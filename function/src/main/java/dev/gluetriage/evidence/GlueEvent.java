package dev.gluetriage.evidence;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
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
    String message)
    implements RunSource {
  public static final String SOURCE = "aws.glue";
  public static final String DETAIL_TYPE = "Glue Job State Change";
  public static final String EXPIRED = "EXPIRED";
  public static final List<String> FAILED_STATES = List.of("FAILED", "TIMEOUT", "ERROR", EXPIRED);
  public static final String SUCCEEDED = "SUCCEEDED";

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

  /** The first part of this Region's ARNs, after "arn". */
  public String partition() {
    return partitionOf(region);
  }

  public static String partitionOf(String region) {
    return region.startsWith("cn-")
        ? "aws-cn"
        : region.startsWith("us-gov-") ? "aws-us-gov" : "aws";
  }

  @Override
  public boolean failed() {
    return FAILED_STATES.contains(state);
  }

  /** Counted from 1. */
  public int attempt() {
    return RunId.of(runId).attempt();
  }

  @Override
  public boolean succeeded() {
    return state.equals(SUCCEEDED);
  }

  @Override
  public boolean timedOut() {
    return state.equals("TIMEOUT");
  }

  @Override
  public GlueEvent withMessage(String text) {
    return new GlueEvent(account, region, time, jobName, runId, state, text);
  }
}
