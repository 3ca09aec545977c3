package dev.gluetriage.cli;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import dev.gluetriage.evidence.BadInputException;
import dev.gluetriage.evidence.Gap;
import dev.gluetriage.evidence.Json;
import dev.gluetriage.log.ControlCharacters;
import dev.gluetriage.log.LineJoiner;
import dev.gluetriage.log.StreamScanner;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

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
  private static final int MILLIS_DIGITS = 13;
  private static final Pattern ZONED = Pattern.compile("(?:Z|[+-]\\d\\d:\\d\\d)$");

  private static final int LONGEST_HEADER = 32_768;

  private final EventBatches batches = new EventBatches();
  private final Map<String, StreamScanner> scanners = new HashMap<>();
  private final StreamSet streams;
  private final Consumer<Gap> gaps;
  private final String file;
  private final String defaultStream;

  CloudWatchExports(StreamSet streams, Consumer<Gap> gaps, String file, String defaultStream) {
    this.streams = streams;
    this.gaps = gaps;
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
      JsonEvent event = new JsonEvent();
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        if (token == JsonToken.FIELD_NAME) {
          any |= parser.currentName().equals("events");
        } else if (token.isScalarValue() && parser.currentName() != null) {
          event.take(parser);
        } else if (token == JsonToken.VALUE_STRING
            && parser.getParsingContext().getNestingDepth() == 1) {
          any = true;
          add(0, "", parser.getText());
        } else if (token == JsonToken.END_OBJECT) {
          if (event.message != null && (event.time != null || event.fields == 1)) {
            any = true;
            add(event.time == null ? 0 : millis(event.time), event.stream, event.message);
          }
          event = new JsonEvent();
        }
      }
    }
    if (!any) {
      throw new BadInputException(
          "this JSON holds no log events; for a Glue event or a recording, use replay");
    }
    batches.finish(defaultStream).ifPresent(gaps);
  }

  /** The fields of one object. Those that are not needed are only counted. */
  private static final class JsonEvent {
    @Nullable String time;
    @Nullable String message;
    String stream = "";
    int fields;

    void take(JsonParser value) throws IOException {
      fields++;
      switch (value.currentName()) {
        case "timestamp", "@timestamp" -> time = value.getText();
        case "message", "@message" -> message = value.getText();
        case "logStreamName", "logStream", "@logStream" -> stream = value.getText();
        default -> {}
      }
    }
  }

  /** The console's download, of a stream, a search or Logs Insights. The last is newest first. */
  void csv(Reader saved, String headerLine) throws IOException {
    BufferedReader text = new BufferedReader(saved);
    text.mark(LONGEST_HEADER);
    // A spreadsheet or a chat may put lines of its own above the header.
    for (String line = "";
        line != null && !ControlCharacters.strip(line).strip().equals(headerLine);
        line = text.readLine()) {
      text.mark(LONGEST_HEADER);
    }
    text.reset();
    char separator = headerLine.contains(";") ? ';' : headerLine.contains("\t") ? '\t' : ',';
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
    int time = header.indexOf("timestamp");
    int stream = header.indexOf("logstream");
    int message = header.indexOf("message");
    while (rows.hasNextValue()) {
      List<String> row = rows.nextValue();
      if (!cell(row, message).isEmpty()) {
        add(millis(cell(row, time)), cell(row, stream).strip(), cell(row, message));
      }
    }
    batches.finish(defaultStream).ifPresent(gaps);
  }

  private static String cell(List<String> row, int column) {
    return column >= 0 && column < row.size() ? row.get(column) : "";
  }

  private void add(long time, String stream, String message) throws IOException {
    batches.add(time, scanner(stream), message);
  }

  private StreamScanner scanner(String stream) {
    return scanners.computeIfAbsent(
        stream, name -> streams.scanner(file, name.isEmpty() ? defaultStream : name));
  }

  /** Text in which each event starts with its time. Its further lines have none. */
  void timedText(Reader text) throws IOException {
    TimedLines lines = new TimedLines();
    LineJoiner.split(text, (unused, line) -> lines.accept(line));
  }

  private final class TimedLines {
    private String stream = "";
    private long time;

    void accept(String raw) {
      String line = ControlCharacters.strip(raw);
      Matcher start = TAIL.matcher(line);
      boolean tail = start.lookingAt();
      boolean timed = tail || start.usePattern(TIME_ONLY).lookingAt();
      stream = tail ? start.group(2) : stream;
      time = timed ? millis(start.group(1)) : time;
      scanner(stream).event(time, line.substring(timed ? start.end() : 0) + "\n");
    }
  }

  /**
   * 0 for anything else, such as a time that a spreadsheet has rounded. Lines then give their own.
   */
  private static long millis(String cell) {
    String time = cell.strip();
    if (time.length() == MILLIS_DIGITS && isNumber(time)) {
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

  private static boolean isNumber(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < '0' || text.charAt(i) > '9') {
        return false;
      }
    }
    return true;
  }
}
