package dev.gluetriage.evidence;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An event of Glue's, or one of the sweep's: all that is sure to be known about a run.
 *
 * @param jobName or the crawler's
 * @param runId made up for a crawl and for a missed deadline, from the name and the time
 */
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
  public static final List<String> FAILED_STATES =
      List.of("FAILED", "TIMEOUT", GlueEvent.ERROR, EXPIRED);
  public static final String SUCCEEDED = "SUCCEEDED";

  /** Glue's state for a run that it could not start. */
  public static final String ERROR = "ERROR";

  public static final String RUNNING = "RUNNING";

  /** Our own state, for a job that has not succeeded by its deadline. */
  public static final String MISSED = "MISSED";

  /** A run that was stuck may still fail, and that is another alert. */
  public static final String STUCK_SUFFIX = "#stuck";

  public static GlueEvent ofCrawler(
      String account, String region, Instant time, String name, String state, String message) {
    String id = RunKind.CRAWL.makeId(account, region, name, time, state);
    return new GlueEvent(account, region, time, name, id, state, message);
  }

  /** For a missed deadline, and for a workflow's step that errored and has no run. */
  public static GlueEvent withNoRun(
      String account, String region, Instant time, String job, String state) {
    String id = RunKind.NO_RUN.makeId(account, region, job, time, state);
    return new GlueEvent(account, region, time, job, id, state, "");
  }

  public boolean crawler() {
    return runKind() == RunKind.CRAWL;
  }

  /** What the table knows its alert by. */
  public String alertId() {
    return running() ? runId + STUCK_SUFFIX : runId;
  }

  public boolean running() {
    return state.equals(RUNNING);
  }

  public boolean neverStarted() {
    return state.equals(ERROR);
  }

  /** Whether no job's run leads to its trigger, or to its place in a workflow. */
  public boolean untraceable() {
    return crawler() || neverStarted();
  }

  /** Whether it is treated as a failure. A run that is still going must also prove to be stuck. */
  public boolean mayAlert() {
    return failed() || running() || state.equals(MISSED);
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

  /** The first part of this Region's ARNs, after "arn". */
  public String partition() {
    return partitionOf(region);
  }

  public static String partitionOf(String region) {
    return region.startsWith("cn-")
        ? "aws-cn"
        : region.startsWith("us-gov-") ? "aws-us-gov" : "aws";
  }

  /** Counted from 1. */
  public int attempt() {
    return RunId.of(runId).attempt();
  }

  @Override
  public Optional<String> knownState() {
    return Optional.of(state);
  }

  public GlueEvent withMessage(String text) {
    return new GlueEvent(account, region, time, jobName, runId, state, text);
  }

  public GlueEvent at(Instant moment) {
    return new GlueEvent(account, region, moment, jobName, runId, state, message);
  }
}
