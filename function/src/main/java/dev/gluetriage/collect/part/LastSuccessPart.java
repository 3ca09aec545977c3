package dev.gluetriage.collect.part;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeType;
import dev.gluetriage.collect.EvidencePart;
import dev.gluetriage.collect.RecordingFolder;
import dev.gluetriage.collect.RunReader;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.LastSuccess;
import dev.gluetriage.evidence.LastSuccess.Version;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.TimeBudget;
import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The job's definition and script as the function remembers them. They are in the stack's own
 * table, so a spoke's role needs no right for them.
 */
public final class LastSuccessPart extends EvidencePart<LastSuccess> {
  public static final String FILE = "account/last-success.json";
  public static final String FIELD = "LastSuccess";

  public LastSuccessPart() {
    super(LastSuccess.class, "The job as at its last success");
  }

  @Override
  public Optional<LastSuccess> fetch(RunReader reader, Consumer<Gap> gaps) {
    return reader.event().failed()
        ? reader.memory().of(reader.event()).flatMap(LastSuccess::unlessEmpty)
        : Optional.empty();
  }

  @Override
  protected Deadline awaitedUntil(TimeBudget budget) {
    return budget.until(TimeBudget.Phase.LAST_SUCCESS);
  }

  @Override
  public Optional<LastSuccess> load(RecordingFolder folder, Evidence run, Consumer<Gap> gaps) {
    return folder.readObject(FILE, FIELD, LastSuccessPart::parse);
  }

  private static LastSuccess parse(JsonNode json) {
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

  @Override
  public void save(LastSuccess success, RecordingFolder folder, Evidence run) throws IOException {
    folder.saveReply(FILE, FIELD, success);
  }
}
