package dev.gluetriage.parts;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeType;
import dev.gluetriage.activity.LogStream;
import dev.gluetriage.evidence.Logs;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** A recording's files, by their paths within it. Those whose names say so are compressed. */
public interface RecordingFolder {
  /** Reads a file that may be large. */
  interface Reading {
    void of(InputStream bytes) throws IOException;
  }

  /** One field of an AWS CLI command's output. A mistake in it is reported with the file's name. */
  <T> Optional<T> readReply(
      String file, String field, JsonNodeType type, Function<JsonNode, T> parse);

  /** The streams of this run, and any plain text. */
  List<LogStream> readLogs(String runId, Consumer<Gap> gaps);

  /** Up to {@code maxChars} of a file, if it is there. */
  Optional<String> readText(String file, int maxChars);

  /** Returns why the file could not be read to its end, if it could not. */
  Optional<String> read(String file, Reading reading);

  List<String> filesUnder(String folder);

  Writer create(String file) throws IOException;

  /** The file that {@link #readLogs} will take for this stream, whatever its name holds. */
  Writer createLog(Logs.CapturedStream stream) throws IOException;

  /** {@link #readReply} for a field that holds an object. */
  default <T> Optional<T> readObject(String file, String field, Function<JsonNode, T> parse) {
    return readReply(file, field, JsonNodeType.OBJECT, parse);
  }

  /** {@link #readReply} for a field that holds a list, with each of its items parsed. */
  default <T> Optional<List<T>> readItems(String file, String field, Function<JsonNode, T> parse) {
    return readList(file, field, items -> items.valueStream().map(parse).toList());
  }

  /** {@link #readReply} for a field that holds a list. */
  default <T> Optional<T> readList(String file, String field, Function<JsonNode, T> parse) {
    return readReply(file, field, JsonNodeType.ARRAY, parse);
  }

  default void saveReply(String file, String field, Object value) throws IOException {
    save(file, Json.MAPPER.valueToTree(Map.of(field, value)).toPrettyString() + "\n");
  }

  default void save(String file, String text) throws IOException {
    try (Writer out = create(file)) {
      out.write(text);
    }
  }
}
