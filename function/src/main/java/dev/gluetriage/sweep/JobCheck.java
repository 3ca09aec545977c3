package dev.gluetriage.sweep;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.diagnose.Overrun;
import dev.gluetriage.evidence.EarlierRuns;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.RunId;
import dev.gluetriage.support.Time;
import java.time.Instant;
import java.util.List;
import software.amazon.awssdk.services.glue.model.GlueException;

/** Finds a job's failed runs that sent no event, and its runs that are stuck. */
record JobCheck(SweptRegion place, UnreportedEvents unreported, Time time) {
  /** As many as the diagnosis searches, so that the two agree on what is usual. */
  private static final int RUNS_FOR_USUAL_LENGTH = 200;

  /** Takes the job's runs that may have ended in the window, or have not ended. */
  void check(String job, List<JsonNode> runs, Window window) {
    List<GlueEvent> events = runs.stream().map(run -> place.eventOf(job, run)).toList();
    events.stream()
        .filter(run -> run.failed() && window.holds(run.time()) && !wasRestarted(run, events))
        .forEach(unreported::queueOnce);
    queueStuck(job, runs);
  }

  /** A long run is queued until it has an alert, since only its logs show when it gets stuck. */
  private void queueStuck(String job, List<JsonNode> runs) {
    Instant now = time.now();
    List<JsonNode> suspects =
        runs.stream()
            .filter(run -> isPastFloor(RunDetails.ofRun(run), now))
            .filter(run -> !unreported.hasAlert(place.eventOf(job, run)))
            .toList();
    if (suspects.isEmpty()) {
      return;
    }
    List<JsonNode> history = place.runsOf(job).all().limit(RUNS_FOR_USUAL_LENGTH).toList();
    for (JsonNode json : suspects) {
      GlueEvent event = place.eventOf(job, json).at(now);
      RunDetails run = RunDetails.ofRun(json);
      if (Overrun.of(run, now, EarlierRuns.among(history, event, run)).isPresent()
          && !isStream(job, json)) {
        unreported.queue(event);
      }
    }
  }

  private static boolean isPastFloor(RunDetails run, Instant now) {
    Instant start = run.startedOn();
    return run.isRunning() && start != null && !start.plus(Overrun.FLOOR).isAfter(now);
  }

  /** Only the job says so. If it cannot be read, the responder decides. */
  private boolean isStream(String job, JsonNode run) {
    try {
      return RunDetails.from(run, place.runsOf(job).definition()).streaming();
    } catch (GlueException unread) {
      return false;
    }
  }

  private static boolean wasRestarted(GlueEvent run, List<GlueEvent> runs) {
    return run.state().equals(GlueEvent.EXPIRED)
        && runs.stream().anyMatch(other -> RunId.of(other.runId()).restarts(RunId.of(run.runId())));
  }
}
