package dev.gluetriage.cli.savedlogs;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.log.Cursor;
import dev.gluetriage.log.LogLine;
import dev.gluetriage.support.ControlCharacters;
import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/**
 * Text with a time before each event: {@code aws logs tail}, an S3 export, copied rows, or times
 * and messages from {@code --output text}.
 */
final class TimedText {
  private static final int WITH_SECONDS = "2026-12-01T03:00:00".length();
  private static final int WITH_MILLIS = WITH_SECONDS + ".000".length();
  private static final int EPOCH_DIGITS = 13;

  /**
   * What stands in front of an event.
   *
   * @param stream empty unless it is a tail in the long format
   * @param end where the message starts
   */
  private record Prefix(long time, String stream, int end) {
    static @Nullable Prefix of(String line) {
      Cursor cursor = new Cursor(line);
      long time = cursor.dateTime();
      int length = cursor.position();
      if (time == Cursor.NONE
          && line.length() > EPOCH_DIGITS
          && line.charAt(EPOCH_DIGITS) == '\t') {
        return ofEpoch(line, cursor);
      }
      if (time <= 0 || line.charAt("2026-12-01".length()) != 'T') {
        return null;
      }
      if (length != WITH_MILLIS && cursor.skip("+00:00 ") && cursor.peek() > ' ') {
        int space = line.indexOf(' ', cursor.position());
        space = space < 0 ? line.length() : space;
        return new Prefix(
            time, line.substring(cursor.position(), space), Math.min(line.length(), space + 1));
      }
      long offset = length == WITH_MILLIS ? cursor.zone() : 0;
      boolean whole =
          length == WITH_MILLIS ? cursor.position() > length : cursor.position() == WITH_SECONDS;
      return whole && (cursor.skip(' ') || cursor.skip('\t') || cursor.peek() == 0)
          ? new Prefix(time - offset, "", cursor.position())
          : null;
    }

    private static @Nullable Prefix ofEpoch(String line, Cursor cursor) {
      long time = cursor.number();
      if (cursor.position() != EPOCH_DIGITS || !cursor.skip('\t')) {
        return null;
      }
      int start = cursor.position();
      int tab = line.startsWith("jr_", start) ? line.indexOf('\t', start) : -1;
      return tab < 0
          ? new Prefix(time, "", start)
          : new Prefix(time, line.substring(start, tab), tab + 1);
    }
  }

  /** A line with no prefix goes on with the event above it. */
  private record Row(@Nullable Prefix prefix, LogLine message) {
    static Row of(String raw) {
      // Colours may stand around the time. Those in the message go with its control characters.
      String text = raw.indexOf('\u001b') < 0 ? raw : ControlCharacters.strip(raw);
      Prefix prefix = Prefix.of(text);
      return new Row(prefix, new LogLine(prefix == null ? text : text.substring(prefix.end())));
    }
  }

  private final ExportedEvents events;
  private Prefix latest = new Prefix(0, "", 0);

  TimedText(ExportedEvents events) {
    this.events = events;
  }

  /** Whether a file that starts so is one. */
  static boolean starts(String head) {
    return head.lines()
        .limit(5)
        .map(ControlCharacters::strip)
        .anyMatch(line -> Prefix.of(line) != null);
  }

  static void read(Reader text, ExportedEvents events) throws IOException {
    PlainText.split(text, Row::of, new TimedText(events)::add);
  }

  void accept(String raw) {
    add(Row.of(raw));
  }

  private void add(Row row) {
    latest = requireNonNullElse(row.prefix(), latest);
    events.scanner(latest.stream()).line(latest.time(), row.message());
  }
}
