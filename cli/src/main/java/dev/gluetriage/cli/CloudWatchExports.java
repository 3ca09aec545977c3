package dev.gluetriage.cli;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import dev.gluetriage.evidence.BadInputException;
import dev.gluetriage.evidence.Json;
import dev.gluetriage.evidence.OverLimitException;
import dev.gluetriage.log.ControlCharacters;
import dev.gluetriage.log.LineJoiner;
import java.io.IOException;
import java.io.Reader;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the forms in which CloudWatch Logs hands events out. */
final class CloudWatchExports {

  private static final String TIME =
      "\\d{4}-\\d\\d-\\d\\d[T ]\\d\\d:\\d\\d:\\d\\d(?:\\.\\d{1,9})?(?:Z|[+-]\\d\\d:\\d\\d)?";

  /** {@code aws logs tail} names the stream after the time, unless told {@code --format short}. */
  private static final Pattern TAIL =
      Pattern.compile(
          "(\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d(?:\\.\\d{6})?\\+00:00) (\\S++) ?");

  /** An export to S3, a short tail, or rows copied from the console. */
  private static final Pattern TIME_ONLY =
      Pattern.compile(
          "(\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d(?:\\.\\d{3}(?:Z|[+-]\\d\\d:\\d\\d))?)(?:[ \\t]|$)");

  private static final Pattern ANY_TIME = Pattern.compile(TIME);
  private static final Pattern MILLIS = Pattern.compile("\\d{13}");
  private static final Pattern ZONED = Pattern.compile("(?:Z|[+-]\\d\\d:\\d\\d)$");

  private final EventBatches batches = new EventBatches();
  private final StreamSet streams;
  private final String file;
  private final String defaultStream;

  CloudWatchExports(StreamSet streams, String file, String defaultStream) {
    this.streams = streams;
    this.file = file;
    this.defaultStream = defaultStream;
  }

  static boolean startsWithTime(String line) {
    return TAIL.matcher(line).lookingAt() || TIME_ONLY.matcher(line).lookingAt();
  }

  /**
   * Pages of filter-log-events or get-log-events, an array of their events or of their messages, or
   * one event a line.
   */
  void json(Reader text) throws IOException {
    boolean any = false;
    try (JsonParser parser = Json.MAPPER.createParser(text)) {
      ObjectNode event = Json.MAPPER.createObjectNode();
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        any |= "events".equals(parser.currentName());
        if (token.isScalarValue() && parser.currentName() != null) {
          event.put(parser.currentName().replace("@", ""), parser.getText());
        } else if (token == JsonToken.VALUE_STRING
            && parser.getParsingContext().getNestingDepth() == 1) {
          any = true;
          add(0, "", parser.getText());
        } else if (token == JsonToken.END_OBJECT) {
          if (event.has("message") && (event.has("timestamp") || event.size() == 1)) {
            any = true;
            add(
                millis(event.path("timestamp").asText()),
                event.path("logStreamName").asText(event.path("logStream").asText()),
                event.path("message").asText());
          }
          event.removeAll();
        }
      }
    }
    if (!any) {
      throw new BadInputException(
          "this JSON holds no log events; for a Glue event or a recording, use replay");
    }
    batches.scan();
  }

  /** The console's download, of a stream, a search or Logs Insights. The last is newest first. */
  void csv(Reader text, char separator) throws IOException {
    MappingIterator<List<String>> rows =
        new CsvMapper()
            .readerForListOf(String.class)
            .with(CsvParser.Feature.WRAP_AS_ARRAY)
            .with(CsvParser.Feature.SKIP_EMPTY_LINES)
            .with(CsvSchema.emptySchema().withColumnSeparator(separator))
            .readValues(text);
    List<String> header =
        rows.nextValue().stream()
            .map(
                name ->
                    name.strip()
                        .toLowerCase(Locale.ROOT)
                        .replace("@", "")
                        .replace("logstreamname", "logstream"))
            .toList();
    BiFunction<List<String>, String, String> cell =
        (row, name) ->
            header.contains(name) && header.indexOf(name) < row.size()
                ? row.get(header.indexOf(name))
                : "";
    while (rows.hasNextValue()) {
      List<String> row = rows.nextValue();
      if (!cell.apply(row, "message").isEmpty()) {
        add(
            millis(cell.apply(row, "timestamp")),
            cell.apply(row, "logstream").strip(),
            cell.apply(row, "message"));
      }
    }
    batches.scan();
  }

  private void add(long time, String stream, String message) throws OverLimitException {
    batches.add(time, streams.scanner(file, stream.isEmpty() ? defaultStream : stream), message);
  }

  /** Text in which each event starts with its time. Its further lines have none. */
  void timedText(Reader text) throws IOException {
    TimedLines lines = new TimedLines();
    LineJoiner.split(text, (unused, line) -> lines.accept(line));
  }

  private final class TimedLines {
    private String stream = defaultStream;
    private long time;

    void accept(String raw) {
      String line = ControlCharacters.strip(raw);
      Matcher start = TAIL.matcher(line);
      boolean tail = start.lookingAt();
      boolean timed = tail || start.usePattern(TIME_ONLY).lookingAt();
      stream = tail ? start.group(2) : stream;
      time = timed ? millis(start.group(1)) : time;
      streams.scanner(file, stream).event(time, line.substring(timed ? start.end() : 0) + "\n");
    }
  }

  /**
   * 0 for anything else, such as a time that a spreadsheet has rounded. Lines then give their own.
   */
  private static long millis(String cell) {
    String time = cell.strip();
    if (MILLIS.matcher(time).matches()) {
      return Long.parseLong(time);
    }
    try {
      return ANY_TIME.matcher(time).matches()
          ? OffsetDateTime.parse(time.replace(' ', 'T') + (ZONED.matcher(time).find() ? "" : "Z"))
              .toInstant()
              .toEpochMilli()
          : 0;
    } catch (DateTimeParseException e) {
      return 0;
    }
  }
}
