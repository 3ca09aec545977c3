package dev.gluetriage.redact;

import java.util.regex.Pattern;

/** Judges a value by its own look: whether it could be a secret at all. */
final class Literals {
  private static final Pattern SEPARATOR =
      Pattern.compile("\\s*+|[\\s:/@=&;,.|'\"\\\\]{1,3}+|(?:Bearer|Basic|[Tt]oken) ?");

  private static final Pattern NEVER_SECRET =
      Pattern.compile(
          "(?i)utf-?\\d++|ascii|latin-?1|iso-8859-1|true|false|none|null|string|\\\\n|\\$?\\{}|%s");

  private static final Pattern ORDINARY =
      Pattern.compile(
          "(?s).{0,3}|(?i:sha-?\\d++|hmacsha\\d++|[hr]s\\d{3}|append|overwrite|jdbc|parquet|json|(?:aes|rsa)/\\w++/\\w++|pkcs\\w{0,9}|default|ed25519|get|post|patch|delete)"
              + "|.*\\[\\^?(?:a-z|A-Z|0-9).*|[&?;]?+(?:[a-z_]++=[\\w%.-]*+[&;]?+){1,20}+|(?:%[A-Za-z][-:_/ T]?+){2,20}+"
              + "|(?:jdbc:|arn:|\\w++://).*|[a-z]{2}(?:-[a-z]++){1,2}-\\d"
              + "|(?:[a-z][a-z\\d-]*+\\.){2,9}+[A-Za-z][A-Za-z\\d]*+(?::\\d++)?(?:/\\w++)?"
              + "|\\d++(?:\\.\\d++){3}(?::\\d++)?(?:/\\w++)?"
              + "|[\\w./=*-]*\\.(?:csv|tsv|json|parquet|orc|avro|txt|xml|xlsx?|ya?ml|sql|py|jar|zip|gz|pem|crt|jks|log|conf|ini|properties)");

  private static final String WORD = "(?:[A-Z]?[a-z]++(?:[A-Z][a-z]{2,}+){0,9}+|[A-Z]++)\\d{0,2}+";

  /** Words and numbers with a separator between them, as in a column's name or a path. */
  private static final Pattern NAME_OR_PATH =
      Pattern.compile(
          "[_/.]{0,2}+(?:(?:%1$s|\\d{1,8}+)(?:[_./=-]{1,2}+|, ?)){1,40}+(?:%1$s|\\d{1,8}+|\\*)?|[_/.]%1$s"
              .formatted(WORD));

  private static final Pattern WORDS = Pattern.compile("[a-z_]++|[A-Z_]++|(?:[A-Z]?[a-z]++){1,9}+");

  private static final Pattern MIXED =
      Pattern.compile("\\d[A-Za-z]|[A-Za-z]\\d|[!@#$%^&*+=]|(?:[a-z]{1,2}+[A-Z]{1,3}+){4}");

  private static final int SHORTEST_MADE_UP = 6;

  private Literals() {}

  static boolean couldBeSecret(String value, Certainty place) {
    if (isSeparator(value)
        || NEVER_SECRET.matcher(value).matches()
        || SecretNames.isAddress(value)) {
      return false;
    }
    // What is left of a value that was partly hidden has been judged before.
    return switch (place) {
      case UNLIKELY -> looksMadeUp(value) && !value.matches("[A-Za-z]++\\d");
      case POSSIBLE -> !value.contains(Redactor.MASK) && !ORDINARY.matcher(value).matches();
      case SECRET, PASSWORD -> true;
    };
  }

  /** A word or several, as a column or a key is named. */
  static boolean isWords(String value) {
    return WORDS.matcher(value).matches();
  }

  /** What joins the parts of a login, and says nothing of them. */
  static boolean isSeparator(String value) {
    return SEPARATOR.matcher(value).matches();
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
    return NAME_OR_PATH.matcher(value).matches() || ORDINARY.matcher(value).matches();
  }
}
