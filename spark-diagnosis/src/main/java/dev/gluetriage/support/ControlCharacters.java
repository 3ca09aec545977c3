package dev.gluetriage.support;

import java.util.regex.Pattern;

/** Removes what would act on a terminal or reorder text, where it should only be shown. */
public final class ControlCharacters {
  private static final Pattern UNSAFE =
      Pattern.compile(
          "\\x1b\\[[0-9;?]{0,40}+[ -/]?[@-~]|[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}&&[^\\n\\t]]");

  private ControlCharacters() {}

  /** Nearly all of a log is, and none of it is removed. */
  public static boolean isPrintableAscii(char c) {
    return (char) (c - ' ') <= '~' - ' ';
  }

  /** Keeps line breaks and tabs. */
  public static String strip(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (!isPrintableAscii(c) && c != '\t' && c != '\n') {
        return UNSAFE.matcher(text).replaceAll("");
      }
    }
    return text;
  }
}
