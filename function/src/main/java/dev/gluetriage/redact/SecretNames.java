package dev.gluetriage.redact;

import java.util.Locale;
import java.util.regex.Pattern;

/** Tells the names of settings that hold a secret from those that only point to one. */
final class SecretNames {
  /** Cheap to search for; {@link #holdsSecret} then judges the whole name. */
  static final String HINT = "pass|pw|pswd|_pat|secret|token|key|cred|auth|cookie|sig";

  private static final Pattern WORD_BREAK =
      Pattern.compile("[^A-Za-z0-9]++|(?<=[a-z])(?=[A-Z0-9])|(?<=[A-Z])(?=[A-Z][a-z]|[0-9])");
  private static final Pattern SECRET =
      Pattern.compile(
          "(?:password|passwd|passphrase|pwd|pswd|secret|token|credential)s?\\b"
              + "|\\b(?:(?:db|s?ftp|smtp|sql|user|admin|key|store)?(?:pass|pw)|(?<=git ?(?:hub|lab) )pat|creds|auth|authorization|cookie)\\b"
              + "|(?:api|access|secret|private|account|app|client|license|encryption|signing|master|ssh|routing|subscription|shared) ?keys?\\b"
              + "|^(?:x amz |x goog )?sig(?:nature)?$");

  /** Last words that make the value a reference, a switch or an error's name. */
  private static final Pattern REFERENCE =
      Pattern.compile(
          "\\b(?:names?|id|arn|file|path|location|provider|manager|type|mode|method|mechanism|enabled?|region|endpoint|url|uri|user|username|ttl|expiry|timeout|length|count|exception|error)$"
              + "|^(?:expired|invalid|unexpected|unrecognized) token$");

  /** Keys of tables and buckets. Any other argument named as a key is taken for a secret. */
  private static final Pattern DATA_KEY =
      Pattern.compile(
          "\\b(?:partition|primary|foreign|sort|hash|range|join|merge|record|dedup|group|business|unique|precombine|bookmark|date|s 3|object|file|input|output|source|target|config|kms|map|duplicated?) ?keys?$|^keys?$");

  private SecretNames() {}

  static boolean holdsSecret(String name) {
    String words = words(name);
    return SECRET.matcher(words).find() && !REFERENCE.matcher(words).find();
  }

  /** Wider than {@link #holdsSecret}, since an argument's name is never prose. */
  static boolean argumentHoldsSecret(String name) {
    String words = words(name);
    return holdsSecret(name)
        || words.contains("webhook")
        || words.contains("account key")
        || words.matches(".*\\bpat")
        || (words.endsWith("key") && !DATA_KEY.matcher(words).find());
  }

  private static String words(String name) {
    return WORD_BREAK.matcher(name).replaceAll(" ").strip().toLowerCase(Locale.ROOT);
  }
}
