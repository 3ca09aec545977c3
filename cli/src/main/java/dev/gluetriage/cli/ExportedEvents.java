package dev.gluetriage.cli;

import dev.gluetriage.evidence.Gap;
import dev.gluetriage.log.StreamScanner;
import java.io.IOException;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where one file's log events go, in whichever form CloudWatch Logs handed them out. */
final class ExportedEvents {
  private static final Pattern TIME =
      Pattern.compile(
          "\\d{4}-\\d\\d-\\d\\d[T ]\\d\\d:\\d\\d:\\d\\d(?:\\.\\d{1,9})?(Z|[+-]\\d\\d:\\d\\d)?");
  private static final int MILLIS_DIGITS = 13;

  private final EventBatches batches = new EventBatches();
  private final Map<String, StreamScanner> scanners = new HashMap<>();
  private final StreamSet streams;
  private final Consumer<Gap> gaps;
  private final String file;
  private final String defaultStream;

  ExportedEvents(StreamSet streams, Consumer<Gap> gaps, String file, String defaultStream) {
    this.streams = streams;
    this.gaps = gaps;
    this.file = file;
    this.defaultStream = defaultStream;
  }

  /** Takes an event, in any order. The time and the stream may be empty. */
  void add(String time, String stream, String message) throws IOException {
    batches.add(millis(time), scanner(stream), message);
  }

  void finish() throws IOException {
    batches.finish(defaultStream).ifPresent(gaps);
  }

  StreamScanner scanner(String stream) {
    return scanners.computeIfAbsent(
        stream, name -> streams.scanner(file, name.isEmpty() ? defaultStream : name));
  }

  /**
   * 0 for anything else, such as a time that a spreadsheet has rounded. Lines then give their own.
   */
  static long millis(String cell) {
    String time = cell.strip();
    if (time.length() == MILLIS_DIGITS && isNumber(time)) {
      return Long.parseLong(time);
    }
    Matcher written = TIME.matcher(time);
    try {
      return written.matches()
          ? OffsetDateTime.parse(time.replace(' ', 'T') + (written.group(1) == null ? "Z" : ""))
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
