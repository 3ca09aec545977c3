package dev.gluetriage.support;

import java.util.regex.Pattern;

/** Words for a POSIX shell. */
public final class Shell {
  private static final Pattern SAFE_WORD = Pattern.compile("[\\w.,:/@%+=-]++");

  private Shell() {}

  public static String quoted(String word) {
    return SAFE_WORD.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
