package dev.gluetriage.redact;

import static dev.gluetriage.redact.Patterns.VALUES;

import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Judges a value by its own look: whether it could be a secret at all. */
final class Literals {
  private static final Predicate<String> SEPARATOR = VALUES.matching("separator");
  private static final Predicate<String> NEVER_SECRET = VALUES.matching("neverSecret");
  private static final Predicate<String> ADDRESS = VALUES.matching("address");
  private static final Predicate<String> ORDINARY = VALUES.matching("ordinary");
  private static final Predicate<String> NAME_OR_PATH = VALUES.matching("nameOrPath");
  private static final Pattern WORDS = Pattern.compile("[a-z_]++|[A-Z_]++|(?:[A-Z]?[a-z]++){1,9}+");

  private static final Pattern MIXED =
      Pattern.compile("\\d[A-Za-z]|[A-Za-z]\\d|[!@#$%^&*+=]|(?:[a-z]{1,2}+[A-Z]{1,3}+){4}");

  private static final int SHORTEST_MADE_UP = 6;

  private Literals() {}

  static boolean couldBeSecret(String value, Certainty place) {
    if (NEVER_SECRET.test(value)) {
      return false;
    }
    // What is left of a value that was partly hidden has been judged before.
    return switch (place) {
      case UNLIKELY -> looksMadeUp(value) && !value.matches("[A-Za-z]++\\d");
      case POSSIBLE -> !value.contains(Redactor.MASK) && !ORDINARY.test(value);
      case SECRET, PASSWORD -> true;
    };
  }

  /** A word or several, as a column or a key is named. */
  static boolean isWords(String value) {
    return WORDS.matcher(value).matches();
  }

  /** What joins the parts of a login, and says nothing of them. */
  static boolean isSeparator(String value) {
    return SEPARATOR.test(value);
  }

  /** Whether it is unlike any word, name or path, and so would not turn up by chance. */
  static boolean looksMadeUp(String value) {
    return value.length() >= SHORTEST_MADE_UP
        && value.chars().noneMatch(Character::isWhitespace)
        && !value.contains(Redactor.MASK)
        && value.chars().anyMatch(Character::isLetterOrDigit)
        && MIXED.matcher(value).find()
        && !isNameOrPath(value);
  }

  static boolean isNameOrPath(String value) {
    return NAME_OR_PATH.test(value);
  }

  /** Where a secret is kept: an ARN, an object, or a parameter's path. */
  static boolean isAddress(String value) {
    return ADDRESS.test(value);
  }
}
