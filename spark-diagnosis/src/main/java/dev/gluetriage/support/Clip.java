package dev.gluetriage.support;

/** Shortens text, marks the cut, and never splits a character. */
public final class Clip {
  private Clip() {}

  public static String to(int maxChars, String text) {
    if (text.length() <= maxChars) {
      return text;
    }
    int end = Character.isHighSurrogate(text.charAt(maxChars - 2)) ? maxChars - 2 : maxChars - 1;
    return text.substring(0, end) + "…";
  }
}
