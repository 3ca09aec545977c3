package dev.gluetriage.log;

import dev.gluetriage.evidence.LogRecord.Level;
import org.jspecify.annotations.Nullable;

/**
 * Reads the two layouts that Spark's own lines have, several times faster than {@link LineHeader}'s
 * patterns can. It leaves every other line, and any doubt, to them.
 */
final class CommonLayout {
  private static final String LONG_TIME = "0000-00-00 00:00:00,000 ";
  private static final String SHORT_TIME = "00/00/00 00:00:00 ";
  private static final int LONGEST_NAME = 200;

  private CommonLayout() {}

  /**
   * {@code time LEVEL [thread] pkg.Class (File.scala:method(1)): text}, or fewer of those parts.
   */
  static @Nullable LineHeader parse(String line) {
    boolean longTime = startsLike(line, LONG_TIME);
    if (!longTime && !startsLike(line, SHORT_TIME)) {
      return null;
    }
    int at = (longTime ? LONG_TIME : SHORT_TIME).length();
    Level level =
        line.startsWith("INFO ", at)
            ? Level.INFO
            : line.startsWith("WARN ", at) ? Level.WARN : Level.ERROR;
    if (level == Level.ERROR && !line.startsWith("ERROR ", at)) {
      return null;
    }
    at += level.name().length() + 1;

    String thread = "";
    if (line.startsWith("[", at)) {
      int close = line.indexOf(']', at);
      if (close < 0 || close - at > LONGEST_NAME || !line.startsWith("] ", close)) {
        return null;
      }
      thread = line.substring(at + 1, close);
      at = close + 2;
    }
    int simple = at;
    int end = at;
    for (; end < line.length() && isInName(line.charAt(end)); end++) {
      simple = line.charAt(end) == '.' ? end + 1 : simple;
    }
    int colon = line.startsWith(" (", end) ? line.indexOf(' ', end + 1) - 1 : end;
    boolean regular =
        end > at
            && end - at <= LONGEST_NAME
            && line.startsWith(": ", colon)
            && (colon == end
                || (colon - end > 3
                    && colon - end <= LONGEST_NAME
                    && line.charAt(colon - 1) == ')'
                    && line.lastIndexOf('\t', colon) < end));
    if (!regular) {
      return null;
    }
    String logger = line.substring(simple, end);
    if (logger.endsWith("Exception")
        || logger.endsWith("Error")
        || logger.endsWith("SystemExit")
        || logger.endsWith("Throwable")) {
      return null;
    }
    return new LineHeader(millis(line, longTime), level, logger, thread, line.substring(colon + 2));
  }

  private static long millis(String line, boolean longTime) {
    int at = longTime ? 2 : 0;
    int year = longTime ? 100 * pair(line, 0) + pair(line, 2) : pair(line, 0);
    int fraction = longTime ? 10 * pair(line, 20) + line.charAt(22) - '0' : 0;
    return LineHeader.millis(
        new int[] {
          year,
          pair(line, at + 3),
          pair(line, at + 6),
          pair(line, at + 9),
          pair(line, at + 12),
          pair(line, at + 15)
        },
        fraction);
  }

  private static int pair(String line, int at) {
    return 10 * (line.charAt(at) - '0') + line.charAt(at + 1) - '0';
  }

  /** In a shape, 0 stands for any digit. */
  private static boolean startsLike(String line, String shape) {
    if (line.length() < shape.length()) {
      return false;
    }
    for (int i = 0; i < shape.length(); i++) {
      char c = line.charAt(i);
      if (shape.charAt(i) == '0' ? c < '0' || c > '9' : c != shape.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  private static boolean isInName(char c) {
    return (c >= 'a' && c <= 'z')
        || (c >= 'A' && c <= 'Z')
        || (c >= '0' && c <= '9')
        || c == '.'
        || c == '$'
        || c == '_';
  }
}
