package dev.gluetriage.log;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.activity.LogRecord.Level;
import dev.gluetriage.support.Json;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A record that a structured logger wrote as one line of JSON, as PySpark 4 and many scripts do.
 */
final class JsonLine {
  private static final List<String> LEVELS = List.of("/level", "/levelname", "/severity");

  /** The message, and then the error, in the fields where loggers put them. */
  private static final List<String> TEXTS =
      List.of(
          "/msg",
          "/message",
          "/event",
          "/error",
          "/exception",
          "/exception/msg",
          "/exc_info",
          "/trace",
          "/traceback",
          "/stack_trace");

  private JsonLine() {}

  /** Null unless it is whole, and has a level and a text. */
  static @Nullable LineHeader parse(String line) {
    if (!line.endsWith("}") || !(line.contains("\"level") || line.contains("\"severity"))) {
      return null;
    }
    try {
      JsonNode record = Json.MAPPER.readTree(line);
      String level = texts(record, LEVELS).findFirst().orElse("").toUpperCase(Locale.ROOT);
      String text = texts(record, TEXTS).distinct().collect(Collectors.joining("\n"));
      Level belowError = level.startsWith("WARN") ? Level.WARN : Level.INFO;
      Level ours = level.matches("ERROR|CRITICAL|FATAL") ? Level.ERROR : belowError;
      return level.isEmpty() || text.isEmpty()
          ? null
          : LineHeader.assumed(0, ours, LogLine.of(text));
    } catch (JsonProcessingException notJson) {
      return null;
    }
  }

  private static Stream<String> texts(JsonNode record, List<String> fields) {
    return fields.stream().map(record::at).filter(JsonNode::isTextual).map(JsonNode::asText);
  }
}
