package dev.gluetriage.parts;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeType;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.support.Gap;
import java.io.IOException;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A part that is one field of one AWS CLI command's output.
 *
 * @param json gives null if there is nothing to save
 */
record ReplyFile<T>(
    String file,
    String field,
    JsonNodeType type,
    BiFunction<JsonNode, Evidence, T> parser,
    Function<T, @Nullable Object> json)
    implements PartFormat<T> {
  @Override
  public Optional<T> load(RecordingFolder folder, Evidence run, Consumer<Gap> gaps) {
    return folder.readReply(file, field, type, reply -> parser.apply(reply, run));
  }

  @Override
  public void save(T value, RecordingFolder folder, Evidence run) throws IOException {
    Object reply = json.apply(value);
    if (reply != null) {
      folder.saveReply(file, field, reply);
    }
  }
}
