package dev.gluetriage.cli.savedlogs;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.Words;
import java.io.IOException;
import java.io.Reader;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The JSON of filter-log-events, get-log-events or get-query-results: pages, one event a line, or
 * the lists that a {@code --query} makes of them.
 */
final class JsonExport {
  private final ExportedEvents events;
  private final QueryRow unnamed = new QueryRow();
  private Fields object = new Fields();

  /** A result of Logs Insights, which is a list of names and values. */
  private Fields result = new Fields();

  private long results;
  private long matched;
  private boolean unfinished;

  /** Whether it is sure to be an export. A list of words may be of anything. */
  private boolean recognised;

  /** Whether there is anything in it but empty lists. */
  private boolean anyValue;

  private JsonExport(ExportedEvents events) {
    this.events = events;
  }

  static void read(Reader text, ExportedEvents events, Consumer<Gap> gaps) throws IOException {
    JsonExport export = new JsonExport(events);
    try (JsonParser parser = Json.MAPPER.createParser(text)) {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        export.take(token, parser);
      }
    }
    events.finish();
    export.finish(gaps);
  }

  private void take(JsonToken token, JsonParser parser) throws IOException {
    if (token == JsonToken.FIELD_NAME) {
      anyValue = true;
      recognised |= parser.currentName().equals("events") || parser.currentName().equals("results");
    } else if (token.isScalarValue() && parser.currentName() != null) {
      object.take(parser.currentName(), parser);
    } else if (token.isScalarValue()) {
      listed(token, parser);
    } else if (token == JsonToken.END_OBJECT) {
      endObject();
    } else if (token == JsonToken.END_ARRAY) {
      endList();
    }
  }

  /** A value in a list that is in no object: a message, or one cell of an event. */
  private void listed(JsonToken token, JsonParser parser) throws IOException {
    int depth = parser.getParsingContext().getNestingDepth();
    anyValue = true;
    if (token == JsonToken.VALUE_NULL
        || depth == 0
        || parser.getParsingContext().getParent().inObject()) {
      return;
    }
    String text = parser.getText();
    recognised |= text.indexOf(' ') >= 0;
    if (depth > 1) {
      unnamed.add(text);
    } else if (token == JsonToken.VALUE_STRING) {
      events.add("", "", text);
    }
  }

  private void endObject() throws IOException {
    if (object.message != null && (object.time != null || object.count == 1)) {
      add(object);
    } else if (object.field != null && object.value != null) {
      result.set(object.field, object.value);
    }
    matched = Math.max(matched, object.matched);
    unfinished |= object.status != null && !object.status.equals("Complete");
    object = new Fields();
  }

  private void endList() throws IOException {
    unnamed.moveTo(events);
    if (result.count > 0) {
      results++;
      add(result);
      result = new Fields();
    }
  }

  private void add(Fields event) throws IOException {
    if (event.message != null) {
      recognised = true;
      events.add(requireNonNullElse(event.time, ""), event.stream, event.message);
    }
  }

  private void finish(Consumer<Gap> gaps) {
    if (results > 0 && events.isEmpty()) {
      throw new BadInputException(
          "these Logs Insights results have no @message; query for fields @timestamp, @message, @logStream");
    } else if (anyValue && !recognised) {
      throw new BadInputException(
          "this JSON holds no log events, Glue event or job run; save the AWS CLI's whole output, without --query");
    } else if (results > 0 && unfinished) {
      gaps.accept(Gap.inLogs(Words.of("saved.query.unfinished")));
    } else if (results > 0 && matched > results) {
      gaps.accept(
          Gap.inLogs(Words.of("saved.query.cut-short", "matched", matched, "returned", results)));
    }
  }

  /** The fields of one object. Those that are not needed are only counted. */
  private static final class Fields {
    @Nullable String time;
    @Nullable String message;
    String stream = "";
    @Nullable String field;
    @Nullable String value;
    @Nullable String status;
    long matched;
    int count;

    void take(String name, JsonParser parser) throws IOException {
      switch (name) {
        case "eventId", "ingestionTime" -> count++;
        case "recordsMatched" -> matched = parser.getValueAsLong();
        default -> set(name, parser.getText());
      }
    }

    void set(String name, String text) {
      count++;
      switch (name) {
        case "timestamp", "@timestamp" -> time = text;
        case "message", "@message" -> message = text;
        case "logStreamName", "logStream", "@logStream" -> stream = text;
        case "field" -> field = text;
        case "value" -> value = text;
        case "status" -> status = text;
        default -> {}
      }
    }
  }
}
