package dev.gluetriage.incident;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.evidence.RunInput;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A failed run's alert, rendered once and stored, so that every later try sends the same thing and
 * reads no logs. Times are epoch milliseconds.
 *
 * @param last whether Glue will not retry
 * @param fingerprint the same for each repeat of this failure in this job
 * @param reason the same for every job that fails for this reason
 * @param throttled whether the logs could not be read for throttling, which happens in a flood
 * @param what the headline without the job
 * @param outlook whether Glue will retry, as a sentence
 * @param who the job after its account's name; null in a record from release 0.1
 * @param input what the run was asked to work on; unknown in a record from before release 0.3
 * @param tagsUnread whether the job's tags could not be read, and none were remembered
 */
public record Notice(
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
    Bodies bodies,
    @Nullable String who,
    RunInput input,
    boolean tagsUnread) {
  public Notice {
    input = requireNonNullElse(input, RunInput.UNKNOWN);
  }

  /** The kinds of notice that are not failures. */
  public static final String WARNING = "warning";

  public static final String TEST = "test";

  public String account() {
    return Keys.accountIn(jobKey);
  }

  /** Request bodies for Slack; for SNS, the subject and a body in each format. */
  public record Bodies(
      String slackBlocks,
      String slackText,
      String subject,
      String text,
      String json,
      String amazonQ) {}
}
