package dev.gluetriage.evidence;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;

/** An earlier run that succeeded, as a point in a trend. */
public record PastRun(String id, Instant startedOn, int seconds) {
  private static final int KEPT = 5;

  /**
   * The latest few before a successful run, oldest first, from the {@code JobRuns} of GetJobRuns.
   */
  public static List<PastRun> before(JsonNode runs, GlueEvent event, RunDetails run) {
    List<PastRun> all =
        Supplements.successesBefore(runs, event, run)
            .filter(unused -> event.succeeded())
            .map(
                json ->
                    new PastRun(
                        json.path("Id").asText(),
                        requireNonNull(RunDetails.time(json.path("StartedOn"))),
                        json.path("ExecutionTime").asInt()))
            .sorted(Comparator.comparing(PastRun::startedOn))
            .toList();
    return all.subList(Math.max(0, all.size() - KEPT), all.size());
  }
}
