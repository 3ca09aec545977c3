package dev.gluetriage.evidence;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What should have started a job that missed its deadline.
 *
 * @param lastRun the latest {@code JobRun} that started before the deadline, or a missing node
 * @param triggers those that start the job
 */
public record Schedule(boolean jobExists, JsonNode lastRun, List<Trigger> triggers) {
  public static final Schedule NO_JOB = new Schedule(false, MissingNode.getInstance(), List.of());

  public Schedule(JsonNode lastRun, List<Trigger> triggers) {
    this(true, lastRun, triggers);
  }

  /** Takes the job's runs, and the triggers that start it. */
  public static Schedule of(GlueEvent missed, Stream<JsonNode> runs, Stream<JsonNode> triggers) {
    return new Schedule(lastStartedBy(missed.time(), runs), triggers.map(Trigger::of).toList());
  }

  /** One of Glue's triggers, by the fields of its API. */
  public record Trigger(String name, String type, String state, String workflow) {
    public static Trigger of(JsonNode json) {
      return new Trigger(
          json.path("Name").asText(""),
          json.path("Type").asText(""),
          json.path("State").asText(""),
          json.path("WorkflowName").asText(""));
    }

    /** A trigger that is fired on demand or by events is CREATED for all its life. */
    public boolean isOff() {
      return type.matches("SCHEDULED|CONDITIONAL") && state.matches("DEACTIVAT.*|CREATED");
    }
  }

  public static JsonNode lastStartedBy(Instant deadline, Stream<JsonNode> runs) {
    Function<JsonNode, Instant> start =
        run -> requireNonNullElse(RunDetails.time(run.path("StartedOn")), Instant.MAX);
    return runs.filter(run -> !start.apply(run).isAfter(deadline))
        .max(Comparator.comparing(start))
        .orElse(MissingNode.getInstance());
  }

  /** The start of a run that was still going, and whose success would be the one awaited. */
  public Optional<Instant> runningSince() {
    return Optional.ofNullable(RunDetails.time(lastRun.path("StartedOn")))
        .filter(unused -> lastRun.path("JobRunState").asText().matches("STARTING|RUNNING|WAITING"));
  }
}
