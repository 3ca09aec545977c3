package dev.gluetriage.telemetry;

import dev.gluetriage.evidence.GlueEvent;
import java.time.Instant;

/**
 * What the function's log calls the thing being handled: a run, or a firing of the digest.
 *
 * @param time when it happened
 * @param failedRun whether its delivery counts towards the time to alert
 */
public record LogLabel(
    String job, String account, String runId, String state, Instant time, boolean failedRun) {
  public static LogLabel of(GlueEvent event) {
    return new LogLabel(
        event.jobName(),
        event.account(),
        event.runId(),
        event.state(),
        event.time(),
        event.failed());
  }
}
