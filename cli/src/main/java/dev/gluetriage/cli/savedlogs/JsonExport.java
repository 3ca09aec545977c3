package dev.gluetriage.cli.savedlogs;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Json;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The JSON of filter-log-events or get-log-events: pages, arrays, or one event a line. */
final class JsonExport {
  private static final Pattern START = Pattern.compile("\\{\\s*+\"|\\[\\s*+[{\\]\"]");
  private static final Pattern PAGE_BELOW_TEXT =
      Pattern.compile(
          "(?:.*+\\R){1,5}\\{\\s*+\"events\"\\s*+:\\s*+\\[\\s*+\\{\\s*+\"(?:logStreamName|timestamp|eventId)\"");

  private JsonExport() {}

  /** Whether a file that starts so is one. */
  static boolean starts(String head) {
    return START.matcher(head).lookingAt()
        && !startsWithOneJsonLine(head)
        && !head.contains("\"Failure Reason\":");
  }

  /** As when the command or a chat's code fence was copied with it. */
  static boolean startsBelowText(String head) {
    return PAGE_BELOW_TEXT.matcher(head).lookingAt();
  }

  static void read(Reader text, ExportedEvents events) throws IOException {
    boolean any = false;
    try (JsonParser parser = Json.MAPPER.createParser(text)) {
      Fields event = new Fields();
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        if (token == JsonToken.FIELD_NAME) {
          any |= parser.currentName().equals("events");
        } else if (token.isScalarValue() && parser.currentName() != null) {
          event.take(parser);
        } else if (token == JsonToken.VALUE_STRING
            && parser.getParsingContext().getNestingDepth() == 1) {
          any = true;
          events.add("", "", parser.getText());
        } else if (token == JsonToken.END_OBJECT) {
          if (event.message != null && (event.time != null || event.count == 1)) {
            any = true;
            events.add(requireNonNullElse(event.time, ""), event.stream, event.message);
          }
          event = new Fields();
        }
      }
    }
    if (!any) {
      throw new BadInputException(
          "this JSON holds no log events; for a Glue event or a recording, use replay");
    }
    events.finish();
  }

  /** A script that logs JSON still prints its tracebacks as text. */
  private static boolean startsWithOneJsonLine(String head) {
    List<String> lines = head.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
    return lines.get(0).endsWith("}")
        && !lines.get(0).contains("\"events\"")
        && (!lines.get(0).matches(".*\"@?timestamp\": ?\\d.*")
            || lines.stream().anyMatch(line -> !line.startsWith("{")));
  }

  /** The fields of one object. Those that are not needed are only counted. */
  private static final class Fields {
    @Nullable String time;
    @Nullable String message;
    String stream = "";
    int count;

    void take(JsonParser value) throws IOException {
      count++;
      switch (value.currentName()) {
        case "timestamp", "@timestamp" -> time = value.getText();
        case "message", "@message" -> message = value.getText();
        case "logStreamName", "logStream", "@logStream" -> stream = value.getText();
        default -> {}
      }
    }
  }
}
