package dev.gluetriage.redact;

import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;

/** A choice of words for a pattern. Java would try each of them at every character of a text. */
final class AnyWord {
  private AnyWord() {}

  /**
   * Matches one of the words, in any case, where {@code boundary} holds.
   *
   * @param words patterns, each starting with a character that stands for itself
   */
  static String after(String boundary, String... words) {
    Set<String> initials = new TreeSet<>();
    for (String word : words) {
      initials.add(word.substring(0, 1));
      initials.add(word.substring(0, 1).toUpperCase(Locale.ROOT));
    }
    return "(?=[%s])%s(?i:%s)"
        .formatted(String.join("", initials), boundary, String.join("|", words));
  }
}
