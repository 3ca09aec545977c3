package dev.gluetriage.rules;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finishes a message that was cut short in the middle of words that a rule knows. */
final class Completion {
  private static final Pattern ELLIPSIS = Pattern.compile("\\s?(?:…|\\.\\.\\.)$");
  private static final int GLUE_CUTS_AT = 900;
  private static final int LEAST_OVERLAP = 12;

  private Completion() {}

  /** Each way to finish the text; none if it does not look cut. */
  static List<String> of(String text, List<Rule> rules) {
    String cut = ELLIPSIS.matcher(text).replaceFirst("");
    if (cut.length() == text.length() && text.length() < GLUE_CUTS_AT) {
      return List.of();
    }
    return rules.stream()
        .flatMap(rule -> rule.criteria().match().stream())
        .flatMap(pattern -> pattern.words().stream())
        .flatMap(words -> finish(cut, words).stream())
        .distinct()
        .toList();
  }

  private static Optional<String> finish(String cut, String words) {
    for (int overlap = words.length() - 1; overlap >= LEAST_OVERLAP; overlap--) {
      if (cut.regionMatches(true, cut.length() - overlap, words, 0, overlap)) {
        return Optional.of(cut + words.substring(overlap));
      }
    }
    return Optional.empty();
  }
}
