package dev.gluetriage.redact;

import static dev.gluetriage.redact.Patterns.NAMES;

import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Tells the names of settings that hold a secret from those that only point to one. */
final class SecretNames {
  /** Cheap to search for; {@link #holdsSecret} then judges the whole name. */
  static final Pattern HINT = NAMES.get("hint");

  private static final Pattern WORD_BREAK =
      Pattern.compile("[^A-Za-z0-9]++|(?<=[a-z])(?=[A-Z0-9])|(?<=[A-Z])(?=[A-Z][a-z]|[0-9])");

  private static final Pattern WHOSE = NAMES.get("whose");
  private static final Predicate<String> SECRET = NAMES.containing("secret");
  private static final Predicate<String> SECRET_SETTING = NAMES.containing("secretSetting");
  private static final Predicate<String> SURE_SETTING = NAMES.containing("sureSetting");
  private static final Predicate<String> SECRET_IN_CODE = NAMES.containing("secretInCode");
  private static final Predicate<String> PASSWORD = NAMES.matching("password");
  private static final Predicate<String> REFERENCE = NAMES.containing("reference");
  private static final Predicate<String> PLAIN_SETTING = NAMES.containing("plainSetting");
  private static final Predicate<String> DATA_KEY = NAMES.containing("dataKey");
  private static final Predicate<String> THING = NAMES.containing("thing");
  private static final Predicate<String> HARMLESS = NAMES.matching("harmlessSetting");
  private static final Predicate<String> VERDICT = NAMES.matching("verdict");
  private static final Predicate<String> KEY_IN_DATA = NAMES.matching("keyInData");
  private static final Predicate<String> SESSION = NAMES.matching("session");
  private static final Predicate<String> PERSONAL = NAMES.matching("personal");

  private static final int LONGEST_NAME = 200;

  private SecretNames() {}

  static boolean holdsSecret(String name) {
    String words = head(name);
    return SECRET.test(words) && !REFERENCE.test(words);
  }

  /** Wider than {@link #holdsSecret}, for an argument, a constant or a variable: never prose. */
  static boolean settingHoldsSecret(String name) {
    String words = words(name);
    return holdsSecret(name)
        || SECRET_SETTING.test(words)
        || (words.endsWith("key") && !DATA_KEY.test(words));
  }

  /** For a variable, a parameter or a key in code. Empty if the name suggests no secret. */
  static Optional<Certainty> inCode(String name) {
    if (name.length() > LONGEST_NAME
        || !(HINT.matcher(name).find() || name.matches("(?is).*webhook.*|pat"))
        || !settingHoldsSecret(name)) {
      return SESSION.test(name) ? Optional.of(Certainty.UNLIKELY) : Optional.empty();
    }
    String words = head(name);
    if (SURE_SETTING.test(words)) {
      return Optional.of(Certainty.SECRET);
    }
    if (!holdsSecret(name)
        || PLAIN_SETTING.test(words)
        || THING.test(words)
        || !SECRET_IN_CODE.test(words)) {
      return Optional.of(Certainty.UNLIKELY);
    }
    return Optional.of(
        PASSWORD.test(name) || PASSWORD.test(words) ? Certainty.PASSWORD : Certainty.SECRET);
  }

  static boolean isSurelySecret(String name) {
    return inCode(name).filter(sure -> sure.compareTo(Certainty.SECRET) >= 0).isPresent();
  }

  static boolean isPersonal(String column) {
    return column.length() <= LONGEST_NAME && PERSONAL.test(words(column));
  }

  /** Whether it is known to hold something else, as a host or a table's name does. */
  static boolean isPlainSetting(String name) {
    return PLAIN_SETTING.test(head(name));
  }

  /** Whether a value is no secret in spite of its name: it says where one is, or names a column. */
  static boolean isReference(String name, String value) {
    String words = words(name);
    return Literals.isAddress(value)
        || HARMLESS.test(words + "=" + value)
        || (words.endsWith("key")
            && !holdsSecret(name)
            && (isObjectKey(value) || KEY_IN_DATA.test(words + "=" + value)))
        || (THING.test(words) && value.length() > 3 && Literals.isNameOrPath(value));
  }

  /** As in {@code PASS = "PASSED"}. */
  static boolean isVerdict(String name, String value) {
    return VERDICT.test(words(name) + "=" + value);
  }

  private static boolean isObjectKey(String value) {
    return (value.contains("/") || value.contains("."))
        && Literals.isNameOrPath(value)
        && !value.contains("://");
  }

  private static String head(String name) {
    return WHOSE.matcher(words(name)).replaceFirst("");
  }

  private static String words(String name) {
    return WORD_BREAK.matcher(name).replaceAll(" ").strip().toLowerCase(Locale.ROOT);
  }
}
