package dev.gluetriage.cli.savedlogs;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.log.Cursor;
import dev.gluetriage.log.LogLine;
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
   */
  private record Prefix(long time, String stream, LogLine message) {
    static @Nullable Prefix of(LogLine line) {
      Cursor cursor = line.cursor();
      int start = cursor.position();
      long time = cursor.dateTime();
      int length = cursor.position() - start;
      if (time == Cursor.NONE) {
        return ofEpoch(cursor);
      }
      cursor.moveTo(start + "2026-12-01".length());
      if (time == 0 || cursor.peek() != 'T') {
        return null;
      }
      cursor.moveTo(start + length);
      if (length != WITH_MILLIS && cursor.skip("+00:00 ") && cursor.peek() > ' ') {
        return ofStream(time, cursor, ' ');
      }
      long offset = length == WITH_MILLIS ? cursor.zone() : 0;
      int read = cursor.position() - start;
      boolean whole = length == WITH_MILLIS ? read > length : read == WITH_SECONDS;
      return whole && (cursor.skip(' ') || cursor.skip('\t') || cursor.peek() == 0)
          ? new Prefix(time - offset, "", cursor.rest())
          : null;
    }

    private static @Nullable Prefix ofEpoch(Cursor cursor) {
      int start = cursor.position();
      long time = cursor.number();
      if (cursor.position() - start != EPOCH_DIGITS || !cursor.skip('\t')) {
        return null;
      }
      return cursor.sees("jr_") && cursor.rest().toString().contains("\t")
          ? ofStream(time, cursor, '\t')
          : new Prefix(time, "", cursor.rest());
    }

    private static Prefix ofStream(long time, Cursor cursor, char separator) {
      int end = cursor.find(separator);
      String stream = cursor.text(cursor.position(), end);
      cursor.moveTo(end);
      cursor.skip(separator);
      return new Prefix(time, stream, cursor.rest());
    }
  }

  private final ExportedEvents events;
  private Prefix latest = new Prefix(0, "", LogLine.of(""));

  TimedText(ExportedEvents events) {
    this.events = events;
  }

  void accept(LogLine line) {
    Prefix prefix = Prefix.of(line);
    latest = requireNonNullElse(prefix, latest);
    events.scanner(latest.stream()).line(latest.time(), prefix == null ? line : prefix.message());
  }
}
