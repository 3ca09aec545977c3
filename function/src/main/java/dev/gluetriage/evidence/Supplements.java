package dev.gluetriage.evidence;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The evidence beyond the logs. Each part is optional.
 *
 * @param eventLog the Spark event log, retold as a stream of the driver's
 * @param tags the job's; null if that failed
 */
public record Supplements(
    @Nullable LogStream eventLog,
    Metrics metrics,
    @Nullable Script script,
    @Nullable RunDetails lastSuccess,
    @Nullable Map<String, String> tags,
    List<PastRun> recent) {
  public static final Supplements NONE = new Supplements(null, Metrics.NONE, null, null, Map.of());

  public Supplements(
      @Nullable LogStream eventLog,
      Metrics metrics,
      @Nullable Script script,
      @Nullable RunDetails lastSuccess,
      @Nullable Map<String, String> tags) {
    this(eventLog, metrics, script, lastSuccess, tags, List.of());
  }

  public Supplements withTags(@Nullable Map<String, String> known) {
    return new Supplements(eventLog, metrics, script, lastSuccess, known, recent);
  }

  /** The latest success before the run, in the {@code JobRuns} of GetJobRuns. */
  public static Optional<JsonNode> lastSuccessIn(JsonNode runs, GlueEvent event, RunDetails run) {
    return successesBefore(runs, event, run).max(Comparator.comparing(Supplements::start));
  }

  static Stream<JsonNode> successesBefore(JsonNode runs, GlueEvent event, RunDetails run) {
    Instant before = requireNonNullElse(run.startedOn(), event.time());
    return runs.valueStream()
        .filter(
            json ->
                json.path("JobRunState").asText().equals("SUCCEEDED")
                    && start(json).isBefore(before)
                    && !json.path("Id").asText().equals(event.runId()));
  }

  private static Instant start(JsonNode run) {
    return requireNonNullElse(RunDetails.time(run.path("StartedOn")), Instant.MAX);
  }
}
