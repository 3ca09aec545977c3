package dev.gluetriage.evidence;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The job as it was when it last succeeded, of which Glue keeps no history. Either half is null if
 * no success has shown it.
 *
 * @param definition Glue's {@code Job}
 */
public record LastSuccess(
    @Nullable Version<JsonNode> definition, @Nullable Version<String> script) {
  public static final LastSuccess NONE = new LastSuccess(null, null);

  /** While nothing changes, only one success in this time is written down. */
  private static final Duration RENEWED_AFTER = Duration.ofDays(1);

  /**
   * What one successful run ran.
   *
   * @param started in epoch milliseconds
   * @param overtaken whether a later run succeeded, with something that could not be seen
   */
  public record Version<T>(String runId, long started, boolean overtaken, T content) {

    /** Whether a success that started then would have been written down in this one's place. */
    public boolean isDueForRenewal(Instant laterStart) {
      return laterStart.toEpochMilli() - started >= RENEWED_AFTER.toMillis();
    }
  }

  /** Only what succeeded before this time. */
  public LastSuccess before(Instant start) {
    return new LastSuccess(before(definition, start), before(script, start));
  }

  private static <T> @Nullable Version<T> before(@Nullable Version<T> version, Instant start) {
    return version != null && version.started() < start.toEpochMilli() ? version : null;
  }

  public Optional<LastSuccess> unlessEmpty() {
    return equals(NONE) ? Optional.empty() : Optional.of(this);
  }
}
