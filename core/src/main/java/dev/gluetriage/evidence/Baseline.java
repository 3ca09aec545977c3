package dev.gluetriage.evidence;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The run that a success is compared with. Only the command line reads it. */
public record Baseline(Evidence evidence) {
  /** Its folder in a recording. */
  public static final String FOLDER = "baseline";

  private static final int LIKE_RUNS = 15;

  /** Of the latest earlier successes with this run's subject, the one of median length. */
  public static Optional<JsonNode> usualAmong(List<JsonNode> runs, Evidence run) {
    List<JsonNode> like = EarlierRuns.like(runs, run.event(), run.run());
    return like.stream()
        .skip(Math.max(0, like.size() - LIKE_RUNS))
        .sorted(Comparator.comparingInt(json -> json.path("ExecutionTime").asInt()))
        .skip(Math.min(like.size(), LIKE_RUNS) / 2)
        .findFirst();
  }

  /**
   * For a run with no baseline: the little that its list of earlier runs holds of the usual one.
   */
  public static Optional<Evidence> listedIn(Evidence run) {
    return usualAmong(run.earlierRuns().successes(), run).map(json -> listed(json, run));
  }

  private static Evidence listed(JsonNode json, Evidence run) {
    GlueEvent own = run.event();
    GlueEvent event = GlueEvent.ofRun(own.account(), own.region(), own.jobName(), json);
    return new Evidence(event, RunDetails.from(json, run.run().jobJson()), List.of(), List.of())
        .with(run.metrics().marked(event.runId()));
  }
}
