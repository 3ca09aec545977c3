package dev.gluetriage.incident;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunInput;
import dev.gluetriage.evidence.RunKind;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;

/**
 * A failed run's alert, rendered once and stored, so that every later try sends the same thing and
 * reads no logs. It is stored as one flat object.
 *
 * @param runId the event's {@code alertId}, which for a stuck run is not Glue's id
 * @param fingerprint the same for each repeat of this failure in this job
 * @param reason the same for every job that fails for this reason
 * @param bodies what each destination sends, under names of its own
 */
public record RenderedAlert(
    String jobKey,
    String runId,
    String kind,
    String fingerprint,
    String reason,
    @JsonUnwrapped Run run,
    @JsonUnwrapped Text text,
    @JsonUnwrapped Unread unread,
    Map<String, String> bodies) {
  /**
   * What routes and incidents go by. Times are epoch milliseconds.
   *
   * @param last whether Glue will not retry
   * @param usd what the run cost; 0 if that is not known
   */
  public record Run(
      String job,
      Map<String, String> tags,
      String state,
      long started,
      long time,
      boolean last,
      RunInput input,
      double usd) {}

  /**
   * The words for a message that holds less than the whole alert.
   *
   * @param who the job after its account's name
   * @param what the headline without the job
   * @param outlook whether Glue will retry, as a sentence
   */
  public record Text(
      String who, String headline, String what, String summary, String outlook, String link) {}

  /**
   * What the diagnosis lacked.
   *
   * @param tags whether the job's tags could not be read, and none were remembered
   * @param throttled whether the logs could not be read for throttling, which happens in a flood
   * @param provisional whether logs that had yet to arrive could change it
   */
  public record Unread(
      @JsonProperty("tagsUnread") boolean tags, boolean throttled, boolean provisional) {}

  /** The kinds of alert that are not failures. */
  public static final String WARNING = "warning";

  public static final String TEST = "test";

  private static final long LOG_DELAY_MILLIS = 60_000;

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
    return JobId.in(jobKey).account();
  }

  public String body(String name) {
    return requireNonNull(bodies.get(name), name);
  }

  /** How long it is until the logs can be taken to be complete. Zero if they were, or are. */
  public Duration untilLogsAreWhole(Instant now) {
    return Duration.ofMillis(
        unread.provisional() ? Math.max(0, run.time() + LOG_DELAY_MILLIS - now.toEpochMilli()) : 0);
  }

  public IncidentType type() {
    return IncidentType.of(run.state());
  }
}
