package dev.gluetriage.redact;

import static dev.gluetriage.redact.Patterns.NAMES;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells the names of settings that hold a secret from those that only point to one. */
final class SecretNames {
  /** Cheap to search for; {@link #holdsSecret} then judges the whole name. */
  static final Pattern HINT = NAMES.get("hint");

  private static final int LONGEST_NAME = 200;

  private SecretNames() {}

  static boolean holdsSecret(String name) {
    String words = head(name);
    return NAMES.isIn("secret", words) && !NAMES.isIn("reference", words);
  }

  /** Wider than {@link #holdsSecret}, for an argument, a constant or a variable: never prose. */
  static boolean settingHoldsSecret(String name) {
    String words = words(name);
    return holdsSecret(name)
        || NAMES.isIn("secretSetting", words)
        || (words.endsWith("key") && !NAMES.isIn("dataKey", words));
  }

  /** For a variable, a parameter or a key in code. Empty if the name suggests no secret. */
  static Optional<Certainty> inCode(String name) {
    if (name.length() > LONGEST_NAME
        || !(HINT.matcher(name).find() || name.matches("(?is).*webhook.*|pat"))
        || !settingHoldsSecret(name)) {
      return NAMES.matches("session", name) ? Optional.of(Certainty.UNLIKELY) : Optional.empty();
    }
    String words = head(name);
    if (NAMES.isIn("sureSetting", words)) {
      return Optional.of(Certainty.SECRET);
    }
    if (!holdsSecret(name)
        || NAMES.isIn("plainSetting", words)
        || NAMES.isIn("thing", words)
        || !NAMES.isIn("secretInCode", words)) {
      return Optional.of(Certainty.UNLIKELY);
    }
    return Optional.of(
        NAMES.matches("password", name) || NAMES.matches("password", words)
            ? Certainty.PASSWORD
            : Certainty.SECRET);
  }

  static boolean isSurelySecret(String name) {
    return inCode(name).filter(sure -> sure.compareTo(Certainty.SECRET) >= 0).isPresent();
  }

  static boolean isPersonal(String column) {
    return column.length() <= LONGEST_NAME && NAMES.matches("personal", words(column));
  }

  /** Whether it is known to hold something else, as a host or a table's name does. */
  static boolean isPlainSetting(String name) {
    return NAMES.isIn("plainSetting", head(name));
  }

  /** Whether a value is no secret in spite of its name: it says where one is, or names a column. */
  static boolean isReference(String name, String value) {
    String words = words(name);
    return Literals.isAddress(value)
        || NAMES.matches("harmlessSetting", words + "=" + value)
        || (words.endsWith("key")
            && !holdsSecret(name)
            && (isObjectKey(value) || NAMES.matches("keyInData", words + "=" + value)))
        || (NAMES.isIn("thing", words) && value.length() > 3 && Literals.isNameOrPath(value));
  }

  /** As in {@code PASS = "PASSED"}. */
  static boolean isVerdict(String name, String value) {
    return NAMES.matches("verdict", words(name) + "=" + value);
  }

  private static boolean isObjectKey(String value) {
    return (value.contains("/") || value.contains("."))
        && Literals.isNameOrPath(value)
        && !value.contains("://");
  }

  private static String head(String name) {
    return NAMES.matcher("whose", words(name)).replaceFirst("");
  }

  private static String words(String name) {
    return NAMES.matcher("wordBreak", name).replaceAll(" ").strip().toLowerCase(Locale.ROOT);
  }
}
