package dev.gluetriage.evidence;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The evidence beyond the logs. Each part is optional.
 *
 * @param eventLog the Spark event log, retold as a stream of the driver's
 * @param tags the job's, which are read only for routing; null if that failed
 */
public record Supplements(
    @Nullable LogStream eventLog,
    Metrics metrics,
    @Nullable Script script,
    @Nullable RunDetails lastSuccess,
    @Nullable Map<String, String> tags) {
  public static final Supplements NONE = new Supplements(null, Metrics.NONE, null, null, Map.of());

  public Supplements withTags(Map<String, String> known) {
    return new Supplements(eventLog, metrics, script, lastSuccess, known);
  }

  /** The latest success before the run, in the {@code JobRuns} of GetJobRuns. */
  public static Optional<JsonNode> lastSuccessIn(JsonNode runs, GlueEvent event, RunDetails run) {
    Instant before = requireNonNullElse(run.startedOn(), event.time());
    Function<JsonNode, Instant> start =
        json -> requireNonNullElse(RunDetails.ofRun(json).startedOn(), Instant.MAX);
    return runs.valueStream()
        .filter(
            json ->
                json.path("JobRunState").asText().equals("SUCCEEDED")
                    && start.apply(json).isBefore(before))
        .max(Comparator.comparing(start));
  }
}
