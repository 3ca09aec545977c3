package dev.gluetriage.support;

import java.util.regex.Pattern;

/** What stands in a text for what redaction took out. */
public final class Mask {
  public static final String TEXT = "[redacted]";

  /** That mask, or the name that stands in code for a name or a number that was taken out. */
  public static final Pattern ANY = Pattern.compile("\\[redacted]|_redacted\\d*+_");

  private Mask() {}

  public static boolean isIn(String text) {
    return ANY.matcher(text).find();
  }
}
