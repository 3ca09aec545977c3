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

  private final String line;
  private int at;

  public Cursor(String line) {
    this.line = line;
  }

  public int position() {
    return at;
  }

  void moveTo(int position) {
    at = position;
  }

  /** The next character, or 0 at the end. */
  public char peek() {
    return at < line.length() ? line.charAt(at) : 0;
  }

  public boolean skip(char expected) {
    boolean found = peek() == expected;
    at += found ? 1 : 0;
    return found;
  }

  public boolean skip(String expected) {
    boolean found = line.startsWith(expected, at);
    at += found ? expected.length() : 0;
    return found;
  }

  /** Skips up to {@code most} of these characters, and returns whether there was any. */
  boolean skipAny(String characters, int most) {
    int from = at;
    while (at - from < most && characters.indexOf(peek()) >= 0) {
      at++;
    }
    return at > from;
  }

  /** Skips letters, digits, underscores, dots and one more character. */
  boolean skipName(char also) {
    int from = at;
    for (char c = peek(); isWordCharacter(c) || c == '.' || c == also; c = peek()) {
      at++;
    }
    return at > from;
  }

  /** Moves past the next occurrence of the text. */
  boolean skipPast(String text) {
    int found = line.indexOf(text, at);
    at = found < 0 ? at : found + text.length();
    return found >= 0;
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

  /**
   * A date and time, year first, as epoch milliseconds in UTC. It is 0 if it has that shape but is
   * no date, as when the day comes first.
   */
  public long dateTime() {
    int from = at;
    long year = number();
    int month = at - from == 2 || at - from == 4 ? twoDigitsAfter('-', '/') : NONE;
    int day = month == NONE ? NONE : twoDigitsAfter('-', '/');
    int hour = day == NONE ? NONE : twoDigitsAfter(' ', 'T');
    int minute = hour == NONE ? NONE : twoDigitsAfter(':', ':');
    int second = minute == NONE ? NONE : twoDigitsAfter(':', ':');
    if (second == NONE) {
      at = from;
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
    int from = at;
    int sign = peek() == '-' ? -1 : 1;
    int hours = skip('Z') ? NONE : twoDigitsAfter('+', '-');
    if (hours == NONE) {
      return 0;
    }
    skip(':');
    int minutes = twoDigits();
    at = minutes == NONE ? from : at;
    return minutes == NONE ? 0 : sign * (60L * hours + minutes) * 60_000;
  }

  static boolean isWordCharacter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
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

  private int twoDigitsAfter(char one, char other) {
    int from = at;
    int value = skip(one) || skip(other) ? twoDigits() : NONE;
    at = value == NONE ? from : at;
    return value;
  }

  private int twoDigits() {
    int tens = peek() - '0';
    int ones = at + 1 < line.length() ? line.charAt(at + 1) - '0' : NONE;
    if (tens < 0 || tens > 9 || ones < 0 || ones > 9) {
      return NONE;
    }
    at += 2;
    return 10 * tens + ones;
  }
}
