package dev.gluetriage.log;

import dev.gluetriage.activity.LogRecord;
import dev.gluetriage.activity.LogRecord.Level;
import dev.gluetriage.activity.Milestone;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The start of a log record. Jobs can set any layout, so this looks for the parts that layouts
 * share: a time and a level in either order, then a thread and a logger.
 *
 * @param time the time written in the line, as UTC, or 0
 * @param rest all that follows the header
 */
record LineHeader(long time, Level level, String logger, String thread, LogLine rest) {
  private static final List<Map.Entry<String, Level>> LEVELS =
      List.of(
          Map.entry("INFO", Level.INFO),
          Map.entry("WARNING", Level.WARN),
          Map.entry("WARN", Level.WARN),
          Map.entry("ERROR", Level.ERROR),
          Map.entry("DEBUG", Level.INFO),
          Map.entry("TRACE", Level.INFO),
          Map.entry("FATAL", Level.ERROR),
          Map.entry("SEVERE", Level.ERROR),
          Map.entry("CRITICAL", Level.ERROR));

  private static final int LONGEST_NAME = 200;

  /** For a line that names no logger and no thread. */
  static LineHeader assumed(long time, Level level, LogLine line) {
    return new LineHeader(time, level, "", "", line);
  }

  static @Nullable LineHeader parse(String line) {
    return parse(new Cursor(line));
  }

  /** Null unless the line starts a record. */
  static @Nullable LineHeader parse(Cursor cursor) {
    long time = time(cursor);
    return time == Cursor.NONE ? levelFirst(cursor) : timeFirst(cursor, time);
  }

  String text() {
    return rest.toString();
  }

  LineHeader asWarning() {
    return new LineHeader(time, Level.WARN, logger, thread, rest);
  }

  LogRecord record(long at, Milestone milestone) {
    return new LogRecord(at, level, logger, thread, text(), 0, null, milestone);
  }

  /** Up to two fields, such as a thread or Python's logger, may stand before the level. */
  private static @Nullable LineHeader timeFirst(Cursor cursor, long time) {
    for (int fields = 0; fields <= 2 && cursor.skipSeparators(true); fields++) {
      Level level = level(cursor);
      if (level != null) {
        cursor.skipSeparators(true);
        return afterLevel(cursor, time, level);
      }
      if (!(cursor.skip('[') ? cursor.skipPast("]") : cursor.skipName('.', '-'))) {
        break;
      }
    }
    return null;
  }

  private static @Nullable LineHeader levelFirst(Cursor cursor) {
    Level level = level(cursor);
    if (level == null || !(cursor.peek() == ':' || cursor.skipSeparators(false))) {
      return null;
    }
    long time = cursor.skip(':') ? Cursor.NONE : time(cursor);
    // Glue 4 puts the milliseconds since the start here.
    if (time != Cursor.NONE && cursor.skip('\t')) {
      cursor.number();
    }
    cursor.skipSeparators(false);
    return afterLevel(cursor, Math.max(0, time), level);
  }

  /** {@code [thread] pkg.Class (File.scala:method(1)):}, {@code Class:12 -} and their kin. */
  private static LineHeader afterLevel(Cursor cursor, long time, Level level) {
    int rest = cursor.position();
    String thread = thread(cursor, ' ');
    int start = cursor.position();
    int simpleName = start;
    for (cursor.skipName('$', '$'); cursor.skip('.'); cursor.skipName('$', '$')) {
      simpleName = cursor.position();
    }
    int end = cursor.position();
    String logger = cursor.text(simpleName, end);
    boolean named = end > start && end - start <= LONGEST_NAME;
    if (named && start == rest && cursor.skip("\t") && cursor.peek() == '[') {
      thread = thread(cursor, '\t');
      int afterThread = cursor.position();
      named = afterThread > end + 1;
      if (cursor.number() == Cursor.NONE || !cursor.skip('\t')) {
        cursor.moveTo(afterThread);
      }
    } else {
      cursor.moveTo(end);
      // "ERROR ValueError: bad date" names an exception where other lines name a logger.
      named =
          named
              && endsLogger(cursor)
              && !(start == rest
                  && Lines.endsLikeException(logger)
                  && Lines.isException(cursor.text(rest, cursor.position()) + cursor.rest()));
    }
    if (!named) {
      cursor.moveTo(rest);
      return assumed(time, level, cursor.rest());
    }
    return new LineHeader(time, level, logger, thread, cursor.rest());
  }

  private static boolean endsLogger(Cursor cursor) {
    if (cursor.skip(" (")) {
      int from = cursor.position();
      int space = cursor.find(' ');
      int close = cursor.skipPast("):") ? cursor.position() - "):".length() : from;
      if (close == from || close - from > LONGEST_NAME || space < close) {
        return false;
      }
      cursor.moveTo(close + 1);
    }
    if (!cursor.skip(':') || cursor.sees("//")) {
      return false;
    }
    int afterColon = cursor.position();
    if (cursor.number() == Cursor.NONE || !cursor.skip(" -")) {
      cursor.moveTo(afterColon);
    }
    cursor.skip(' ');
    return true;
  }

  /** The name in square brackets, or empty. */
  private static String thread(Cursor cursor, char following) {
    int from = cursor.position();
    boolean closed = cursor.skip('[') && cursor.skipPast("]");
    // A streaming query's thread ends in brackets of its own.
    cursor.skip(']');
    if (closed && cursor.position() - from <= LONGEST_NAME && cursor.skip(following)) {
      return cursor.text(from + 1, cursor.position() - 2);
    }
    cursor.moveTo(from);
    return "";
  }

  private static @Nullable Level level(Cursor cursor) {
    int from = cursor.position();
    cursor.skip('[');
    for (Map.Entry<String, Level> level : LEVELS) {
      if (cursor.skip(level.getKey())) {
        if (Cursor.isWordCharacter(cursor.peek())) {
          break;
        }
        cursor.skip(']');
        return level.getValue();
      }
    }
    cursor.moveTo(from);
    return null;
  }

  private static long time(Cursor cursor) {
    int from = cursor.position();
    cursor.skip('[');
    long time = cursor.dateTime();
    if (time == Cursor.NONE) {
      cursor.moveTo(from);
    } else {
      cursor.zone();
      cursor.skip(']');
    }
    return time;
  }
}
