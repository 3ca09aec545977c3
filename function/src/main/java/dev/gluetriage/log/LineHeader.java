package dev.gluetriage.log;

import dev.gluetriage.evidence.LogRecord;
import dev.gluetriage.evidence.LogRecord.Level;
import dev.gluetriage.evidence.Milestone;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The start of a log record. Jobs can set any layout, so this looks for the parts that layouts
 * share: a time and a level in either order, then a thread and a logger.
 *
 * @param time the time written in the line, as UTC, or 0
 */
record LineHeader(long time, Level level, String logger, String thread, String text) {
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

  /** Null unless the line starts a record. */
  static @Nullable LineHeader parse(String line) {
    Cursor cursor = new Cursor(line);
    long time = time(cursor);
    return time == Cursor.NONE ? levelFirst(line, cursor) : timeFirst(line, cursor, time);
  }

  LineHeader asWarning() {
    return new LineHeader(time, Level.WARN, logger, thread, text);
  }

  LogRecord record(long at, Milestone milestone) {
    return new LogRecord(at, level, logger, thread, text, 0, null, milestone);
  }

  /** Up to two fields, such as a thread or Python's logger, may stand before the level. */
  private static @Nullable LineHeader timeFirst(String line, Cursor cursor, long time) {
    for (int fields = 0; fields <= 2 && cursor.skipSeparators(true); fields++) {
      Level level = level(cursor);
      if (level != null) {
        cursor.skipSeparators(true);
        return afterLevel(line, cursor, time, level);
      }
      if (!(cursor.skip('[') ? cursor.skipPast("]") : cursor.skipName('.', '-'))) {
        break;
      }
    }
    return null;
  }

  private static @Nullable LineHeader levelFirst(String line, Cursor cursor) {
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
    return afterLevel(line, cursor, Math.max(0, time), level);
  }

  /** {@code [thread] pkg.Class (File.scala:method(1)):}, {@code Class:12 -} and their kin. */
  private static LineHeader afterLevel(String line, Cursor cursor, long time, Level level) {
    int rest = cursor.position();
    String thread = thread(line, cursor, ' ');
    int start = cursor.position();
    int simpleName = start;
    for (cursor.skipName('$', '$'); cursor.skip('.'); cursor.skipName('$', '$')) {
      simpleName = cursor.position();
    }
    int end = cursor.position();
    String logger = line.substring(simpleName, end);
    boolean named = end > start && end - start <= LONGEST_NAME;
    if (named && start == rest && cursor.skip("\t") && cursor.peek() == '[') {
      thread = thread(line, cursor, '\t');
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
              && endsLogger(line, cursor)
              && !(start == rest
                  && Lines.endsLikeException(logger)
                  && Lines.isException(line.substring(rest)));
    }
    return named
        ? new LineHeader(time, level, logger, thread, line.substring(cursor.position()))
        : new LineHeader(time, level, "", "", line.substring(rest));
  }

  private static boolean endsLogger(String line, Cursor cursor) {
    if (cursor.skip(" (")) {
      int from = cursor.position();
      int close = line.indexOf("):", from);
      if (close <= from || close - from > LONGEST_NAME || line.lastIndexOf(' ', close) >= from) {
        return false;
      }
      cursor.moveTo(close + 1);
    }
    if (!cursor.skip(':') || line.startsWith("//", cursor.position())) {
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
  private static String thread(String line, Cursor cursor, char following) {
    int from = cursor.position();
    boolean closed = cursor.skip('[') && cursor.skipPast("]");
    // A streaming query's thread ends in brackets of its own.
    cursor.skip(']');
    if (closed && cursor.position() - from <= LONGEST_NAME && cursor.skip(following)) {
      return line.substring(from + 1, cursor.position() - 2);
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
