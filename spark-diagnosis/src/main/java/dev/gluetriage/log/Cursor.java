package dev.gluetriage.log;

import dev.gluetriage.support.Sizes;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;

/**
 * Reads a line from left to right. Every line of a log goes through one, where a regular expression
 * would take most of the time. A method that does not find what it looks for leaves it in place.
 */
public final class Cursor {
  /** What a method returns when it finds nothing. */
  public static final int NONE = -1;

  private static final int MAX_DIGITS = 18;

  private final char[] line;
  private int at;

  public Cursor(String line) {
    this(line.toCharArray(), 0);
  }

  Cursor(char[] line, int start) {
    this.line = line;
    this.at = start;
  }

  /** What is still to be read. */
  public LogLine rest() {
    return new LogLine(line, at);
  }

  /** The text between two positions. */
  public String text(int from, int to) {
    return new String(line, from, to - from);
  }

  public int position() {
    return at;
  }

  public void moveTo(int position) {
    at = position;
  }

  /** The next character, or 0 at the end. */
  public char peek() {
    return at < line.length ? line[at] : 0;
  }

  public boolean skip(char expected) {
    boolean found = peek() == expected;
    at += found ? 1 : 0;
    return found;
  }

  public boolean skip(String expected) {
    boolean found = holds(expected, at);
    at += found ? expected.length() : 0;
    return found;
  }

  /** Whether the text comes next. */
  public boolean sees(String expected) {
    return holds(expected, at);
  }

  /** Where the character next stands, or else the end. */
  public int find(char wanted) {
    int index = at;
    while (index < line.length && line[index] != wanted) {
      index++;
    }
    return index;
  }

  /** Skips white space, and with {@code punctuation} also "|", ":" and "-". */
  boolean skipSeparators(boolean punctuation) {
    int from = at;
    for (char c = peek();
        c == ' '
            || c == '\t'
            || (punctuation && at - from < 5 && (c == '|' || c == ':' || c == '-'));
        c = peek()) {
      at++;
    }
    return at > from;
  }

  /** Skips letters, digits, underscores and these two characters. */
  boolean skipName(char one, char other) {
    int from = at;
    int end = from;
    for (; end < line.length; end++) {
      char c = line[end];
      if (!isWordCharacter(c) && c != one && c != other) {
        break;
      }
    }
    at = end;
    return end > from;
  }

  /** Moves past the next occurrence of the text. */
  boolean skipPast(String text) {
    char first = text.charAt(0);
    for (int index = at; index < line.length; index++) {
      if (line[index] == first && holds(text, index)) {
        at = index + text.length();
        return true;
      }
    }
    return false;
  }

  private boolean holds(String text, int index) {
    if (index + text.length() > line.length) {
      return false;
    }
    for (int i = 0; i < text.length(); i++) {
      if (line[index + i] != text.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  public long number() {
    int from = at;
    long value = 0;
    for (char c = peek(); c >= '0' && c <= '9' && at - from < MAX_DIGITS; c = peek()) {
      value = 10 * value + c - '0';
      at++;
    }
    return at == from ? NONE : value;
  }

  /** Bytes, as Spark writes them: "43.7 MiB". */
  long size() {
    long whole = number();
    int thousandths = fraction();
    return whole != NONE && skip(' ') && "BKMGT".indexOf(peek()) >= 0
        ? Sizes.inBytes(whole + thousandths / 1000.0, peek())
        : NONE;
  }

  /** Epoch milliseconds of a year-first time, taken as UTC. 0 if it is no real date. */
  public long dateTime() {
    int from = at;
    long year = number();
    boolean shaped =
        (at - from == 2 || at - from == 4) && at + "-12-01 03:00:00".length() <= line.length;
    int month = shaped ? twoDigitsAt(at, '-', '/') : NONE;
    int day = month == NONE ? NONE : twoDigitsAt(at + 3, '-', '/');
    int hour = day == NONE ? NONE : twoDigitsAt(at + 6, ' ', 'T');
    int minute = hour == NONE ? NONE : twoDigitsAt(at + 9, ':', ':');
    int second = minute == NONE ? NONE : twoDigitsAt(at + 12, ':', ':');
    at = second == NONE ? from : at + 15;
    if (second == NONE) {
      return NONE;
    }
    int millis = fraction();
    try {
      return 1_000
              * LocalDateTime.of(
                      (int) (year < 100 ? year + 2_000 : year), month, day, hour, minute, second)
                  .toEpochSecond(ZoneOffset.UTC)
          + millis;
    } catch (DateTimeException notADate) {
      return 0;
    }
  }

  /** Skips "Z", "+01:00" or "-0500", and returns the offset in milliseconds; 0 if there is none. */
  public long zone() {
    if (skip('Z') || at + "+0100".length() > line.length) {
      return 0;
    }
    int hours = twoDigitsAt(at, '+', '-');
    int colon = line[at + 3] == ':' && at + 5 < line.length ? 1 : 0;
    int minutes = hours == NONE ? NONE : twoDigitsAt(at + 2 + colon, line[at + 2 + colon], ':');
    long offset = minutes == NONE ? 0 : (peek() == '-' ? -1 : 1) * (60L * hours + minutes) * 60_000;
    at += minutes == NONE ? 0 : 5 + colon;
    return offset;
  }

  static boolean isWordCharacter(char c) {
    return (char) ((c | 0x20) - 'a') < 26 || (c >= '0' && c <= '9') || c == '_';
  }

  private int fraction() {
    int from = at;
    long value = skip('.') || skip(',') ? number() : NONE;
    at = value == NONE ? from : at;
    for (int digits = at - from - 1; value > 0 && digits != 3; digits += digits < 3 ? 1 : -1) {
      value = digits < 3 ? value * 10 : value / 10;
    }
    return (int) Math.max(0, value);
  }

  /** The two digits after either of these characters, which must stand at the index. */
  private int twoDigitsAt(int index, char one, char other) {
    char separator = line[index];
    char tens = (char) (line[index + 1] - '0');
    char ones = (char) (line[index + 2] - '0');
    return (separator == one || separator == other) && tens < 10 && ones < 10
        ? 10 * tens + ones
        : NONE;
  }
}
