package dev.gluetriage.collect;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.aws.Triggers;
import dev.gluetriage.evidence.EarlierRuns;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.Schedule;
import dev.gluetriage.evidence.Workflow;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the parts that take only a call or two to Glue. */
final class GlueReader {
  private static final int EARLIER_RUNS_SEARCHED = 200;
  private static final int SCHEDULED_RUNS_SEARCHED = 50;

  private GlueReader() {}

  /** The job's latest successes, to say what changed and to show a trend. */
  static EarlierRuns earlierRuns(RunReader reader) {
    List<JsonNode> runs = reader.runs().all().limit(EARLIER_RUNS_SEARCHED).toList();
    return EarlierRuns.among(runs, reader.event(), reader.run());
  }

  /** The last run and the triggers of a job that missed its deadline. */
  static Schedule schedule(RunReader reader) {
    GlueEvent event = reader.event();
    return reader
        .runs()
        .latest(SCHEDULED_RUNS_SEARCHED)
        .map(runs -> Schedule.of(event, runs.stream(), new Triggers(reader.aws()).starting(event)))
        .orElse(Schedule.NO_JOB);
  }

  /** The run of the workflow that started this run, if one did. */
  static Optional<Workflow> workflow(RunReader reader) {
    GlueEvent event = reader.event();
    Triggers glue = new Triggers(reader.aws());
    String trigger = reader.run().runJson().path("TriggerName").asText("");
    // Only a job's run names its trigger, and a job that was deleted has no run to ask for.
    Stream<JsonNode> triggers =
        !trigger.isEmpty()
            ? glue.named(trigger).stream()
            : event.untraceable() ? glue.starting(event) : Stream.empty();
    return triggers
        .map(found -> found.path("WorkflowName").asText(""))
        .filter(name -> !name.isEmpty())
        .distinct()
        .flatMap(glue::latestRunsOfWorkflow)
        .map(Workflow::of)
        .filter(workflow -> workflow.runOf(event).isPresent())
        .findFirst();
  }
}
