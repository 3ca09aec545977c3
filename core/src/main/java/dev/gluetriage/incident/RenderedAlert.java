package dev.gluetriage.incident;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunInput;
import dev.gluetriage.evidence.RunKind;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;

/**
 * A failed run's alert, rendered once and stored, so that every later try sends the same thing and
 * reads no logs. Times are epoch milliseconds.
 *
 * @param runId the event's {@code alertId}, which for a stuck run is not Glue's id
 * @param last whether Glue will not retry
 * @param fingerprint the same for each repeat of this failure in this job
 * @param reason the same for every job that fails for this reason
 * @param throttled whether the logs could not be read for throttling, which happens in a flood
 * @param what the headline without the job
 * @param outlook whether Glue will retry, as a sentence
 * @param who the job after its account's name
 * @param input what the run was asked to work on
 * @param tagsUnread whether the job's tags could not be read, and none were remembered
 * @param bodies what each destination sends, under names of its own
 * @param provisional whether logs that had yet to arrive could change it
 * @param usd what the run cost; 0 if that is not known
 */
public record RenderedAlert(
    String job,
    String jobKey,
    String runId,
    String state,
    long time,
    long started,
    boolean last,
    String kind,
    Map<String, String> tags,
    String fingerprint,
    String reason,
    boolean throttled,
    String headline,
    String what,
    String summary,
    String outlook,
    String link,
    Map<String, String> bodies,
    String who,
    RunInput input,
    boolean tagsUnread,
    boolean provisional,
    double usd) {

  /** The kinds of alert that are not failures. */
  public static final String WARNING = "warning";

  public static final String TEST = "test";

  private static final long SECOND_LOOK_MILLIS = 60_000;

  public String glueRunId() {
    return runId.replace(GlueEvent.STUCK_SUFFIX, "");
  }

  public RunKind runKind() {
    return RunKind.of(runId);
  }

  public String linkLabel() {
    return runKind().linkLabel();
  }

  public String account() {
    return Keys.jobIn(jobKey).account();
  }

  public String body(String name) {
    return requireNonNull(bodies.get(name), name);
  }

  /** How long it is until the logs can be taken to be complete. Zero if they were, or are. */
  public Duration untilSecondLook(Instant now) {
    return Duration.ofMillis(
        provisional ? Math.max(0, time + SECOND_LOOK_MILLIS - now.toEpochMilli()) : 0);
  }
}
