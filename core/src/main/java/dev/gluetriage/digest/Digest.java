package dev.gluetriage.digest;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is broken now, and what happened in a period. Every text is redacted, and times are in ISO
 * 8601.
 *
 * @param zone in which its text gives times
 * @param recordedSince when the first run was recorded; null if none has been
 * @param notRerun jobs that have succeeded since a failure, but only with other arguments
 * @param usd what the period's failed and stuck runs cost
 * @param gaps what could not be checked
 */
public record Digest(
    String from,
    String until,
    String zone,
    @Nullable String recordedSince,
    List<Job> broken,
    List<Job> notRerun,
    List<Job> recovered,
    List<Job> deleted,
    int failedRuns,
    double usd,
    List<String> gaps) {
  /**
   * A job or a crawler, by the failures that put it in its list. Its JSON is one flat object.
   *
   * @param failedRuns in the period, as is {@code usd}
   */
  public record Job(
      @JsonUnwrapped Name name,
      @JsonUnwrapped Failures failures,
      Owner owner,
      int failedRuns,
      double usd,
      @JsonUnwrapped Silence silence) {}

  /** {@code who} is its name after its account's, with its Region if that tells it from another. */
  public record Name(String account, String region, String job, boolean crawler, String who) {}

  /**
   * When they began, and the last of them.
   *
   * @param what its headline
   * @param orEarlier whether no success is known from before {@code since}
   */
  public record Failures(
      String kind,
      String what,
      String since,
      boolean orEarlier,
      String latest,
      @Nullable Map<String, String> arguments,
      String link) {}

  /** {@code heldBack} is how many of the period's alerts a snooze kept from being sent. */
  public record Silence(int heldBack, @Nullable Snoozed snoozed, boolean muted) {}

  /**
   * Whose a job is. What the default route has is no one's in particular, and is left out.
   *
   * @param tag the value of the job's owner or team tag
   * @param mentions Slack's ids
   */
  public record Owner(@Nullable String tag, @Nullable String channel, List<String> mentions) {
    /** Empty if it is not known. */
    public String text() {
      String names =
          Stream.of(tag, channel).filter(Objects::nonNull).collect(Collectors.joining(", "));
      return names.isEmpty() ? String.join(", ", mentions) : names;
    }
  }

  /** A snooze that has yet to end. */
  public record Snoozed(String until, String by, String reason) {}

  public boolean quiet() {
    return failedRuns == 0
        && usd == 0
        && Stream.of(broken, notRerun, recovered, deleted).allMatch(List::isEmpty);
  }
}
