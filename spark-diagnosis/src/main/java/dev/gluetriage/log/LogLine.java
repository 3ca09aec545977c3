package dev.gluetriage.log;

import dev.gluetriage.support.ControlCharacters;
import org.jspecify.annotations.Nullable;

/**
 * A line of a log, or the rest of one, free of control characters. Most are read and dropped, so a
 * string is made only on demand.
 */
public final class LogLine {
  private final char[] chars;
  private final int start;
  private @Nullable String text;

  /** Takes an array that no one changes afterwards. */
  LogLine(char[] chars, int start) {
    this.chars = chars;
    this.start = start;
  }

  public static LogLine of(String raw) {
    return new LogLine(ControlCharacters.strip(raw).toCharArray(), 0);
  }

  public Cursor cursor() {
    return new Cursor(chars, start);
  }

  int length() {
    return chars.length - start;
  }

  /** Whether it starts, in any case, with one of these, which are in lower case. */
  boolean startsWithAny(char[][] prefixes) {
    int initial = length() == 0 ? 0 : lower(chars[start]);
    for (char[] prefix : prefixes) {
      if (prefix[0] == initial && startsWith(prefix)) {
        return true;
      }
    }
    return false;
  }

  private boolean startsWith(char[] prefix) {
    int same = 0;
    while (same < prefix.length && same < length() && lower(chars[start + same]) == prefix[same]) {
      same++;
    }
    return same == prefix.length;
  }

  private static int lower(char c) {
    return c >= 'A' && c <= 'Z' ? c + 'a' - 'A' : c;
  }

  @Override
  public String toString() {
    if (text == null) {
      text = new String(chars, start, length());
    }
    return text;
  }
}
