package dev.gluetriage.evidence;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeType;
import dev.gluetriage.support.BadInputException;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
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

  /** Takes what a recording holds. */
  public static LastSuccess from(JsonNode json) {
    return new LastSuccess(
        version(json, "definition", JsonNodeType.OBJECT, content -> content),
        version(json, "script", JsonNodeType.STRING, JsonNode::asText));
  }

  private static <T> @Nullable Version<T> version(
      JsonNode parent, String field, JsonNodeType type, Function<JsonNode, T> content) {
    if (!parent.hasNonNull(field)) {
      return null;
    }
    JsonNode json = parent.path(field);
    if (!json.path("started").isNumber() || json.path("content").getNodeType() != type) {
      throw new BadInputException(
          "\"%s\" needs \"started\", in epoch milliseconds, and \"content\", a JSON %s"
              .formatted(field, type.name().toLowerCase(Locale.ROOT)));
    }
    return new Version<>(
        json.path("runId").asText(),
        json.path("started").asLong(),
        json.path("overtaken").asBoolean(),
        content.apply(json.path("content")));
  }
}
