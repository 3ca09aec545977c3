package dev.gluetriage.redact;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells the names of settings that hold a secret from those that only point to one. */
final class SecretNames {
  /** Cheap to search for; {@link #holdsSecret} then judges the whole name. */
  static final Pattern HINT =
      Pattern.compile(
          AnyWord.after(
              "",
              "pass|pw|pswd|_pat|secret|token|key|cred|auth|cookie|sig|salt|pepper|azure.sas|identified by"
                  .split("\\|", -1)));

  private static final Pattern WORD_BREAK =
      Pattern.compile("[^A-Za-z0-9]++|(?<=[a-z])(?=[A-Z0-9])|(?<=[A-Z])(?=[A-Z][a-z]|[0-9])");

  private static final Pattern SECRET =
      Pattern.compile(
          "(?:password|passwd|passphrase|passcode|pwd|pswd|secret|token|credential|azure sas(?= ))s?\\b"
              + "|\\b(?:(?:db|s?ftp|ssh|smtp|sql|user|admin|[a-z]{0,8}(?:key|store))?(?:pass|pw)|(?<=git ?(?:hub|lab) )pat|creds|auth|authorization|cookie|pepper)\\b"
              + "|(?:api|access|secret|private|account|app|client|license|encryption|signing|master|ssh|routing|subscription|shared|aes|hmac|fernet) ?keys?\\b"
              + "|\\b(?:hash(?:ing)?|pii|mask(?:ing)?|crypto) salt$"
              + "|^(?:x amz |x goog )?sig(?:nature)?$");

  /** Words that make the value a reference, a switch, a count or an error's name. */
  private static final Pattern REFERENCE =
      Pattern.compile(
          "\\b(?:names?|id|arn|file|path|location|provider|manager|type|mode|method|mechanism|enabled?|region|endpoint|url|uri|user|username|ttl|expiry|timeout|length|count|limit|size|col|columns?|field|stdin|fd|exception|error)$"
              + "|^no password$|^(?:expired|invalid|unexpected|unrecognized) token$"
              + "|\\b(?:max|min|num|total|input|output|prompt|completion)\\b.*tokens$");

  /** Keys of tables and buckets. Any other setting named as a key is taken for a secret. */
  private static final Pattern DATA_KEY =
      Pattern.compile(
          "\\b(?:partition|primary|foreign|sort|order|hash|range|join|lookup|match|merge|upsert|record|row|dedup|group|business|natural|surrogate|composite|unique|dist|cluster|incremental|watermark|precombine|bookmark|date|s 3|object|file|input|output|source|target|config|kms|map|duplicated?) ?keys?$|^keys?$");

  private static final Pattern PLAIN_SETTING =
      Pattern.compile(
          "\\b(?:host(?:name)?|server|port|db|database|dbname|dbtable|table|query|schema|warehouse|role|account|driver|format|bucket|prefix|ctx|encoding|charset|sslmode|service|uid)$");

  /** Where a secret is kept: an ARN, an object, or a parameter's path. */
  private static final Pattern ADDRESS =
      Pattern.compile(
          "arn:aws[\\w-]*+:\\S++|s3[an]?://\\S++|(?:/[A-Za-z][a-z]*+\\d?(?:[_.-][a-z]++\\d?)*+){2,}+");

  private static final Pattern NAME_OF_A_SECRET =
      Pattern.compile("[a-z]++\\d?(?:[_.-][a-z]++\\d?)*+(?:/[a-z]++\\d?(?:[_.-][a-z]++\\d?)*+)++");

  private static final Pattern COLUMNS =
      Pattern.compile(
          "(?i)(?:[a-z]++_)++(?:id|no|nr|num|code|date|dt|ts|name|pk|sk)(?:, ?[a-z_]++)*+");

  private static final Pattern PASSWORD =
      Pattern.compile(
          "(?i).*(?:password|passwd|passphrase|pwd|(?:db|ftp|smtp|sql|jdbc)_?(?:pass|pw)|secret[._]?(?:access[._]?)?key|client_?secret)");

  /** Words that make it something which goes with a secret, as a frame of tokens does. */
  private static final Pattern THING =
      Pattern.compile(
          "\\b(?:df|dyf|frame|rdd|node ?\\d*+|client|cols|regex|pattern|sql|env|var|param(?:eter)?|arg|option|prop(?:erty)?|label|prompt|message|msg|status|date|time|dir|folder|source|flow|scope)$"
              + "|^(?:df|dyf|is|has|use)\\b|(?:password|token) key$|\\btokens$");

  /** These words are common in data, as in {@code auth_result}, unless they end the name. */
  private static final Pattern OF_DATA =
      Pattern.compile(
          "(?!.*(?:password|passwd|pwd|secret|key| token |azure sas|(?:pass|passphrase|passcode|sshpass|auth user info|pswd|pw|token|auth|authorization|cookie|creds|credentials?|pat|pepper|salt|sig|signature)"
              + "(?: (?:prod|prd|dev|test|stag\\w*|uat|qa|value|str|string|header|b 64|\\d++))?$)).*");

  /** What follows the secret's word says only whose it is, as in {@code password_for_db}. */
  private static final Pattern WHOSE =
      Pattern.compile(
          "(?<=password|passwd|pwd|secret|token) (?:for|of) .*"
              + "|(?<=password|passwd|pwd)(?: \\w++){0,3} (?:user|db|database|server|host|role|account|service|warehouse)$");

  /** A key that is not known to be a secret's, with words for a value, is a key in the data. */
  private static final Pattern KEY_IN_WORDS =
      Pattern.compile(
          ".*key=(?:[a-z]{2,7}|[a-z]++(?:[_-][a-z]++){1,2})|.*\\b(?:table|id|pk|cache|tenant|customer|column) key=[A-Za-z]++");

  private static final Pattern WAY_TO_LOG_IN =
      Pattern.compile(
          "(?i)iam|basic|digest|bearer|kerberos|ldap|ntlm|oauth2?|saml|sso|sasl|ssl|m?tls|sigv4|password|token|key_?pair|default");

  /** Words of which one is a stage or a store, as in {@code prod_orders_db}. */
  private static final Pattern NAME_OF_A_STORE =
      Pattern.compile(
          "(?=(?:.*[_.-])?(?:prod|prd|dev|staging|uat|qa|db|rds|redshift|snowflake|creds|credentials)(?:[_.-]|$))(?!.*(?:secret|pass))[a-z]++(?:[_.-][a-z]++)++");

  private static final Pattern SAID_OF_AN_OPTION =
      Pattern.compile(
          "(?:is|are|was|must|should|cannot|not|has|expected|expects|requires|needs|and|or|argument|option|parameter) [a-z-]|(?:required|missing)(?:[\\s.,]|$)");

  private static final int LONGEST_NAME = 200;

  private SecretNames() {}

  static boolean holdsSecret(String name) {
    String words = head(name);
    return SECRET.matcher(words).find() && !REFERENCE.matcher(words).find();
  }

  /** Wider than {@link #holdsSecret}, for an argument, a constant or a variable: never prose. */
  static boolean settingHoldsSecret(String name) {
    String words = words(name);
    return holdsSecret(name)
        || words.contains("webhook")
        || words.contains("account key")
        || words.matches(".*\\b(?:pat|salt)")
        || (words.endsWith("key") && !DATA_KEY.matcher(words).find());
  }

  /** For a variable, a parameter or a key in code. Empty if the name suggests no secret. */
  static Optional<Certainty> inCode(String name) {
    if (name.length() > LONGEST_NAME
        || !(HINT.matcher(name).find()
            || name.toLowerCase(Locale.ROOT).contains("webhook")
            || name.equalsIgnoreCase("pat"))) {
      return Optional.empty();
    }
    String words = head(name);
    if (!settingHoldsSecret(name)) {
      return Optional.empty();
    }
    if (words.matches(".*webhook(?: url| uri)?|.*account key.*")) {
      return Optional.of(Certainty.SECRET);
    }
    if (!holdsSecret(name)
        || isPlainSetting(name)
        || THING.matcher(words).find()
        || OF_DATA.matcher(words).matches()) {
      return Optional.of(Certainty.UNLIKELY);
    }
    return Optional.of(
        PASSWORD.matcher(name).matches() || PASSWORD.matcher(words).matches()
            ? Certainty.PASSWORD
            : Certainty.SECRET);
  }

  static boolean isSurelySecret(String name) {
    return inCode(name).filter(sure -> sure.compareTo(Certainty.SECRET) >= 0).isPresent();
  }

  static boolean isAddress(String value) {
    return ADDRESS.matcher(value).matches();
  }

  /** Whether a value is no secret in spite of its name: it says where one is, or names a column. */
  static boolean isReference(String name, String value) {
    String words = words(name);
    return ADDRESS.matcher(value).matches()
        || (words.matches("(?!.*(?:client|app|api)).*(?:secrets?|credentials?|creds)")
            && (NAME_OF_A_SECRET.matcher(value).matches()
                || NAME_OF_A_STORE.matcher(value).matches()))
        || (words.endsWith("auth") && WAY_TO_LOG_IN.matcher(value).matches())
        || isVerdict(name, value)
        || (words.endsWith("key")
            && !holdsSecret(name)
            && (COLUMNS.matcher(value).matches()
                || isObjectKey(value)
                || KEY_IN_WORDS.matcher(words + "=" + value).matches()))
        || (THING.matcher(words).find() && value.length() > 3 && Literals.isNameOrPath(value))
        || (words.matches("(?:use|enable|require) .*") && value.matches("[A-Za-z]{1,8}"))
        || (words.endsWith("salt") && value.matches("\\d{1,4}"));
  }

  /** As in {@code PASS = "PASSED"}. */
  static boolean isVerdict(String name, String value) {
    return value.matches("PASS|(?i:passed|ok|success|succeeded)")
        && words(name).matches("(?:.* )?pass");
  }

  /** As in "argument --password is required", where no value follows the option. */
  static boolean isSaidOfAnOption(String text, int afterOption) {
    return text.startsWith(" ", afterOption - 1)
        && SAID_OF_AN_OPTION.matcher(text).region(afterOption, text.length()).lookingAt();
  }

  private static String head(String name) {
    return WHOSE.matcher(words(name)).replaceFirst("");
  }

  private static boolean isObjectKey(String value) {
    return (value.contains("/") || value.contains("."))
        && Literals.isNameOrPath(value)
        && !value.contains("://");
  }

  /** Whether it is known to hold something else, as a host or a table's name does. */
  static boolean isPlainSetting(String name) {
    String words = head(name);
    return REFERENCE.matcher(words).find() || PLAIN_SETTING.matcher(words).find();
  }

  static String words(String name) {
    return WORD_BREAK.matcher(name).replaceAll(" ").strip().toLowerCase(Locale.ROOT);
  }
}
