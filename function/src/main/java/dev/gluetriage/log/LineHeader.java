package dev.gluetriage.log;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.evidence.LogRecord.Level;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The start of a log record. Jobs can set any layout, so this looks for the parts that layouts
 * share: a time and a level in either order, then a thread and a logger.
 *
 * @param time the time written in the line, as UTC, or 0
 */
record LineHeader(long time, Level level, String logger, String thread, String text) {
  private static final String LEVEL = "(TRACE|DEBUG|INFO|WARN(?:ING)?|ERROR|FATAL|SEVERE|CRITICAL)";
  private static final String TIME =
      "\\[?((?:\\d{4}|\\d\\d)[-/]\\d\\d[-/]\\d\\d[ T]\\d\\d:\\d\\d:\\d\\d(?:[.,]\\d{1,9})?)(?:Z|[+-]\\d\\d:?\\d\\d)?\\]?";
  private static final Pattern TIME_FIRST =
      Pattern.compile(
          TIME
              + "[\\s|:-]{1,5}+(?:(?:\\[[^\\]]{0,200}+\\]|[\\w.-]{1,80}+)[\\s|:-]{1,5}+){0,2}?\\[?"
              + LEVEL
              + "\\b\\]?[\\s|:-]{0,5}+");
  private static final Pattern LEVEL_FIRST =
      Pattern.compile("\\[?" + LEVEL + "\\]?(?:\\s++" + TIME + "(?:\\t\\d++)?\\s*+|:\\s*+|\\s++)");

  /** {@code [thread] pkg.Class (File.scala:method(1)):}, {@code Class:12 -} and their kin. */
  private static final Pattern THREAD_THEN_LOGGER =
      Pattern.compile(
          "(?:\\[([^\\]]{0,200}+)\\] )?(?:([\\w.$]{1,200}+)(?: \\(\\S{1,200}\\))?(?::\\d++ -|:(?!//)) ?)?");

  private static final Pattern LOGGER_THEN_THREAD =
      Pattern.compile("([\\w.$]{1,200}+)\\t\\[([^\\]]{0,200}+)\\]\\t(?:\\d++\\t)?");
  private static final Pattern NOT_DIGITS = Pattern.compile("\\D");

  /** Null unless the line starts a record. */
  static @Nullable LineHeader parse(String line) {
    if (line.isEmpty()
        || Character.isWhitespace(line.charAt(0))
        || Character.isLowerCase(line.charAt(0))) {
      return null;
    }
    LineHeader common = CommonLayout.parse(line);
    return common == null ? parseAnyLayout(line) : common;
  }

  static @Nullable LineHeader parseAnyLayout(String line) {
    Matcher start = TIME_FIRST.matcher(line);
    if (start.lookingAt()) {
      return rest(line.substring(start.end()), start.group(1), start.group(2));
    }
    start = LEVEL_FIRST.matcher(line);
    return start.lookingAt()
        ? rest(line.substring(start.end()), start.group(2), start.group(1))
        : null;
  }

  private static LineHeader rest(String rest, @Nullable String time, String levelName) {
    Level level =
        switch (levelName) {
          case "TRACE", "DEBUG", "INFO" -> Level.INFO;
          case "WARN", "WARNING" -> Level.WARN;
          default -> Level.ERROR;
        };
    long millis = time == null ? 0 : millis(time);
    Matcher names = LOGGER_THEN_THREAD.matcher(rest);
    if (names.lookingAt()) {
      return new LineHeader(
          millis, level, simpleName(names.group(1)), names.group(2), rest.substring(names.end()));
    }
    names = THREAD_THEN_LOGGER.matcher(rest);
    // "ERROR ValueError: bad date" names an exception where other lines name a logger.
    if (Lines.isException(rest) || !names.lookingAt() || names.group(2) == null) {
      return new LineHeader(millis, level, "", "", rest);
    }
    return new LineHeader(
        millis,
        level,
        simpleName(names.group(2)),
        requireNonNullElse(names.group(1), ""),
        rest.substring(names.end()));
  }

  private static String simpleName(String logger) {
    return logger.substring(logger.lastIndexOf('.') + 1);
  }

  private static long millis(String time) {
    String[] parts = NOT_DIGITS.split(time, -1);
    int[] n = Arrays.stream(parts).mapToInt(Integer::parseInt).toArray();
    return millis(n, parts.length > 6 ? Integer.parseInt((parts[6] + "00").substring(0, 3)) : 0);
  }

  /** Takes the year, month, day, hour, minute and second. */
  static long millis(int[] n, int fraction) {
    try {
      return LocalDateTime.of(n[0] < 100 ? n[0] + 2000 : n[0], n[1], n[2], n[3], n[4], n[5])
                  .toEpochSecond(ZoneOffset.UTC)
              * 1000
          + fraction;
    } catch (DateTimeException otherOrder) {
      return 0;
    }
  }
}
