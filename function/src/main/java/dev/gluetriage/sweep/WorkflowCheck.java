package dev.gluetriage.sweep;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.aws.Triggers;
import dev.gluetriage.evidence.Crawl;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunDetails;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import software.amazon.awssdk.services.glue.model.EntityNotFoundException;
import software.amazon.awssdk.services.glue.model.InvalidInputException;

/** Finds a workflow's steps that Glue could not start, for which it sends no event. */
record WorkflowCheck(SweptRegion place, UnreportedEvents unreported) {
  void check(String workflow, Window window) {
    Triggers triggers = new Triggers(place.aws(), place.pace());
    List<JsonNode> runs = triggers.outlinesOfLatestRuns(workflow).toList();
    // Graphs are large, so they are read only as far back as a run that may hold such a step.
    int needed =
        IntStream.rangeClosed(1, runs.size())
            .filter(count -> mayHaveErrored(runs.get(count - 1), window))
            .max()
            .orElse(0);
    if (needed > 0) {
      triggers.latestRunsOfWorkflow(workflow).limit(needed).forEach(run -> check(run, window));
    }
  }

  private static boolean mayHaveErrored(JsonNode run, Window window) {
    Instant end = RunDetails.time(run.path("CompletedOn"));
    return run.at("/Statistics/ErroredActions").asInt(1) > 0
        && (end == null || end.isAfter(window.since()));
  }

  private void check(JsonNode workflowRun, Window window) {
    for (JsonNode node : workflowRun.at("/Graph/Nodes")) {
      String name = node.path("Name").asText();
      for (JsonNode run : node.at("/JobDetails/JobRuns")) {
        erroredAt(run, "JobRunState", workflowRun)
            .filter(window::holds)
            .ifPresent(end -> job(name, run, end));
      }
      for (JsonNode crawl : node.at("/CrawlerDetails/Crawls")) {
        erroredAt(crawl, "State", workflowRun)
            .filter(window::holds)
            .ifPresent(end -> crawler(name, end));
      }
    }
  }

  /** The time is part of the alert's id, so it must be one that a later sweep reads again. */
  private static Optional<Instant> erroredAt(JsonNode step, String state, JsonNode workflowRun) {
    return Stream.of(
            step.path("CompletedOn"), step.path("StartedOn"), workflowRun.path("StartedOn"))
        .filter(unused -> step.path(state).asText().equals(GlueEvent.ERROR))
        .map(RunDetails::time)
        .filter(Objects::nonNull)
        .findFirst();
  }

  private void job(String name, JsonNode run, Instant end) {
    GlueEvent bare =
        GlueEvent.withNoRun(place.account(), place.region(), end, name, GlueEvent.ERROR);
    GlueEvent own = place.eventOf(name, run).at(end);
    boolean hasId = !run.path("Id").asText("").isEmpty();
    // The job may be deleted or made again between two sweeps, so either may have been reported.
    if (!unreported.isKnown(bare) && !(hasId && unreported.isKnown(own))) {
      unreported.queueOnce(hasId && glueKnows(own) ? own : bare);
    }
  }

  private boolean glueKnows(GlueEvent run) {
    try {
      place.runsOf(run.jobName()).withId(run.runId());
      return true;
    } catch (EntityNotFoundException | InvalidInputException unknown) {
      return false;
    }
  }

  /** Glue may have reported it as a failed crawl, at a time of its own. */
  private void crawler(String name, Instant end) {
    GlueEvent event =
        GlueEvent.ofCrawler(place.account(), place.region(), end, name, GlueEvent.ERROR, "");
    if (unreported.failuresOf(event).stream()
        .noneMatch(time -> Duration.between(time, end).abs().compareTo(Crawl.EVENT_LAG) <= 0)) {
      unreported.queueOnce(event);
    }
  }
}
