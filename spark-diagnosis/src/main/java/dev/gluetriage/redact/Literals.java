package dev.gluetriage.redact;

import static dev.gluetriage.redact.Patterns.VALUES;

/** Judges a value by its own look: whether it could be a secret at all. */
final class Literals {
  private static final int SHORTEST_MADE_UP = 6;

  private Literals() {}

  static boolean couldBeSecret(String value, Certainty place) {
    if (VALUES.matches("neverSecret", value)) {
      return false;
    }
    // What is left of a value that was partly hidden has been judged before.
    return switch (place) {
      case UNLIKELY -> looksMadeUp(value) && !value.matches("[A-Za-z]++\\d");
      case POSSIBLE -> !value.contains(Redactor.MASK) && !VALUES.matches("ordinary", value);
      case SECRET, PASSWORD -> true;
    };
  }

  /** A word or several, as a column or a key is named. */
  static boolean isWords(String value) {
    return VALUES.matches("plainWords", value);
  }

  /** What joins the parts of a login, and says nothing of them. */
  static boolean isSeparator(String value) {
    return VALUES.matches("separator", value);
  }

  /** Whether it is unlike any word, name or path, and so would not turn up by chance. */
  static boolean looksMadeUp(String value) {
    return value.length() >= SHORTEST_MADE_UP
        && value.chars().noneMatch(Character::isWhitespace)
        && !value.contains(Redactor.MASK)
        && value.chars().anyMatch(Character::isLetterOrDigit)
        && VALUES.isIn("mixed", value)
        && !isNameOrPath(value);
  }

  static boolean isNameOrPath(String value) {
    return VALUES.matches("nameOrPath", value);
  }

  /** Where a secret is kept: an ARN, an object, or a parameter's path. */
  static boolean isAddress(String value) {
    return VALUES.matches("address", value);
  }
}
