package dev.gluetriage.evidence;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The job's latest successes before this run, oldest first, each as Glue's {@code JobRun}. */
public record EarlierRuns(List<JsonNode> successes) {
  public static final EarlierRuns NONE = new EarlierRuns(List.of());

  private static final int IN_A_TREND = 5;

  /** Fewer successes do not show a usual length. */
  public static final int FEWEST_TO_COMPARE = 3;

  /** One point of a trend. */
  public record Success(String id, Instant startedOn, int seconds) {}

  /**
   * A failure is compared with one success, a success with a few, and a run that is going with all
   * that are like it.
   */
  public static EarlierRuns among(List<JsonNode> runs, GlueEvent event, RunDetails run) {
    List<JsonNode> all = before(runs, event, run);
    if (event.running()) {
      List<JsonNode> like = like(runs, event, run);
      return new EarlierRuns(like.size() < FEWEST_TO_COMPARE ? all : like);
    }
    int kept = event.succeeded() ? IN_A_TREND : 1;
    return new EarlierRuns(all.subList(Math.max(0, all.size() - kept), all.size()));
  }

  /** The earlier successes with this run's subject, oldest first. */
  public static List<JsonNode> like(List<JsonNode> runs, GlueEvent event, RunDetails run) {
    return before(runs, event, run).stream().filter(json -> isLike(run, json)).toList();
  }

  private static List<JsonNode> before(List<JsonNode> runs, GlueEvent event, RunDetails run) {
    Instant before = requireNonNullElse(run.startedOn(), event.time());
    return runs.stream()
        .filter(json -> json.path("JobRunState").asText().equals(GlueEvent.SUCCEEDED))
        .filter(json -> start(json).isBefore(before))
        .filter(json -> !json.path("Id").asText().equals(event.runId()))
        .sorted(Comparator.comparing(EarlierRuns::start))
        .toList();
  }

  private static boolean isLike(RunDetails run, JsonNode other) {
    return RunInput.of(run).hasSubjectOf(RunInput.of(RunDetails.ofRun(other)));
  }

  public Optional<RunDetails> last() {
    return successes.stream().reduce((earlier, later) -> later).map(RunDetails::ofRun);
  }

  /** When the last success began. */
  public Optional<Instant> lastStart() {
    return last().map(RunDetails::startedOn);
  }

  public List<Success> trend() {
    return successes.stream()
        .map(
            json ->
                new Success(
                    json.path("Id").asText(), start(json), json.path("ExecutionTime").asInt()))
        .toList();
  }

  private static Instant start(JsonNode run) {
    return requireNonNullElse(RunDetails.time(run.path("StartedOn")), Instant.MAX);
  }
}
