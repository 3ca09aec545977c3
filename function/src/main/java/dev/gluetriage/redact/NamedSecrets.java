package dev.gluetriage.redact;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds secrets by the name in front of them: {@code password=x}, {@code "token": "x"}, … */
final class NamedSecrets {
  private static final String QUOTE = "\\\\{0,7}+[\"']";
  private static final String OPTIONAL_QUOTE = "(?:" + QUOTE + ")?";

  /** What may stand between a name and its value, each form with the value's start at its end. */
  private static final Pattern ASSIGNS =
      Pattern.compile(
          ": ?(?:str|String|Optional\\[str]) ?= ?" // name: str = x
              + "|"
              + OPTIONAL_QUOTE
              + "\\]?[ \\t]{0,8}+(?:=>|->|:=|==(?= ?['\"])|=(?!=[ \\d])|:(?!//)|%3[Dd])(?:[\\s\\\\(]{0,80}?(?=(?<!\\()[bfru]?"
              + QUOTE
              + ")|[ \\t]{0,8}+)" // name = x
              + "|"
              + QUOTE
              + ",.{0,200}?[\"']?[Vv]alue"
              + OPTIONAL_QUOTE
              + " ?[:=] ?" // {"Name": "name", "Value": x}
              + "|"
              + QUOTE
              + "[ \\t]{0,8}+,\\s{0,40}+(?=[bfru]?"
              + QUOTE
              + ")" // ("name", "x")
              + "|(?:(?<=PASSWORD|BY)\\s{1,40}+|(?: is)?[ \\t]{1,8}+)(?="
              + QUOTE
              + ")" // PASSWORD 'x'
              + "|(?=\\("
              + QUOTE
              + ")" // BasicAuth('user', 'x')
              + "|>(?=[^<]{1,4000}+</)"); // <name>x</name>

  private static final Pattern AFTER_FLAG = Pattern.compile(",?[ \\t]{1,8}+(?!--)");

  /** In a sentence, only a word with a digit or a symbol in it is taken for the password. */
  private static final Pattern IN_PROSE =
      Pattern.compile("(?: is| was)? (?=[^\\s(]{0,99}?[\\d!@#$%^&*_+])");

  private static final Pattern OPENING_QUOTE =
      Pattern.compile("[bfru]?(" + QUOTE + ")|(\\{)(?![\"'\\\\\\s])");
  private static final Pattern OPENING_LIST =
      Pattern.compile("\\w{0,40}+[(\\[](?=[bfru]?" + QUOTE + ")");
  private static final Pattern END_OF_LIST =
      Pattern.compile("[\"'] ?,? ?(?=[)\\]](?:[\\s,;)}\\]]|$))");
  private static final Pattern SCHEME = Pattern.compile("[A-Za-z][\\w-]{1,24}+ ++(?=\\S)");

  /** A bare value runs to white space, or to what plainly starts the next setting. */
  private static final Pattern BARE_END =
      Pattern.compile("\\s|[;&,](?=[\\w.-]{1,60}+=)|</|[,;)}\\]\"']{1,8}+(?=\\s|$)");

  /** In a connection string, a value may hold spaces. */
  private static final Pattern SETTING_END = Pattern.compile("[^;\\n]{1,80}+(?=;[\\w. -]{1,60}+=)");

  private static final Pattern NO_SECRET =
      Pattern.compile(
          "(?i:true|false|yes|no|null|none)|\\*++|[\\w.]{1,200}(?:Exception|Error):?|[{\\[(].{0,1}|\\{[\"'\\\\].*");

  /** Code that fetches the secret, as {@code secret['pw']} does. */
  private static final Pattern LOOK_UP =
      Pattern.compile(
          "[A-Za-z_][\\w.]*+(?:\\[|(?<=\\.get|getenv)\\()"
              + QUOTE
              + "[\\w./-]++"
              + QUOTE
              + "[\\]),]|[A-Za-z_][\\w.]*+(?<=\\.get_secret_value|\\.get_parameter)\\(");

  /** After " = ": a call or a subscript, in a line whose only literals are keys. */
  private static final Pattern CODE =
      Pattern.compile(
          "[a-z_][\\w.]{0,99}+(?=[(\\[])(?:\\["
              + QUOTE
              + "\\w++"
              + QUOTE
              + "]|[^'\"\\n\\\\]){1,200}+(?=\\n|\\\\n|$)");

  /** A template's blank, which is named after what fills it. */
  private static final Pattern BLANK =
      Pattern.compile("\\$\\{[A-Za-z_]++}|\\{(?i:[a-z_]*(?:password|pwd|secret|token|key))}");

  /** In "Could not get the token: …", what follows the colon is the reason. */
  private static final Pattern REASON =
      Pattern.compile(
          "[1-5]\\d\\d(?![\\w.-])|(?i:connection|access|permission|unable|failed|cannot|could|no|not|invalid|timeout|timed|read|the|an?|user|request|unauthorized|forbidden|https?|status|error|expired|missing|too|service|bad|unknown|rate|secrets)(?::? |$|\\n)");

  /** A parser's token is a piece of its input. */
  private static final Pattern OF_A_PARSER =
      Pattern.compile("(?i)(?:unrecognized|unexpected|unknown|illegal|extraneous|near) token$");

  /** In a list of columns, the item after a name is the next name, and not its value. */
  private static final Pattern IN_LIST_OF_NAMES =
      Pattern.compile(
          "(?:\\[|\\b(?:select|drop|groupBy|partitionBy|orderBy)\\()(?:\\\\?['\"][\\w ]++\\\\?['\"], ?){0,30}\\\\?['\"]\\w++\\\\?['\"], ?\\\\?['\"]$");

  /** Before a partition's name in a data lake's path. */
  private static final Pattern IN_PATH = Pattern.compile("\\b(?:s3[an]?|hdfs|file):/[^\\s?'\"]*/$");

  /** A column is compared with its namesake, or with one under another short alias. */
  private static final Pattern TWO_COLUMNS =
      Pattern.compile(
          "(?:\\w++\\.)?(\\w++) ?= ?\\w++\\.\\1|[a-z]\\w?\\.\\w++ ?= ?[a-z]\\w?\\.[a-z_]++|\\w++ = [a-z]\\.[a-z_]++");

  private static final int MAX_NAME = 100;

  private NamedSecrets() {}

  /** Adds the span of each such value. */
  static void find(String text, List<Span> spans) {
    Matcher hint = SecretNames.HINT.matcher(text);
    int lineEnd = -1;
    for (int from = 0; from < text.length() && hint.find(from); ) {
      int start = hint.start();
      while (start > 0 && hint.start() - start < MAX_NAME && inName(text.charAt(start - 1))) {
        start--;
      }
      int end = hint.end();
      while (end < text.length() && inName(text.charAt(end)) && !text.startsWith("->", end)) {
        end++;
      }
      int valueStart = end - start > 2 * MAX_NAME ? -1 : valueStart(text, start, end);
      from = end;
      if (valueStart >= 0) {
        lineEnd =
            lineEnd >= valueStart
                ? lineEnd
                : text.indexOf('\n', valueStart) < 0
                    ? text.length()
                    : text.indexOf('\n', valueStart);
        Span value =
            value(
                text,
                text.substring(start, end).toLowerCase(Locale.ROOT),
                start > 0 && text.charAt(start - 1) == ';',
                valueStart,
                lineEnd);
        if (text.startsWith("/", start - 1)
            && text.startsWith("=", end)
            && IN_PATH.matcher(text).region(Math.max(0, start - 4 * MAX_NAME), start).find()) {
          value = partition(text, text.substring(start, end), value);
        }
        if (value.start() < value.end()
            && !NO_SECRET.matcher(text).region(value.start(), value.end()).matches()
            && !isSomethingElse(text, new Span(start, end), valueStart, value)) {
          spans.add(value);
          from = value.end();
        }
      }
    }
  }

  /** A partition's value ends at the slash. A short word there is no token. */
  private static Span partition(String text, String name, Span rest) {
    String value = rest.in(text).split("/", 2)[0];
    boolean word = value.matches("[A-Za-z]{1,8}") && !name.matches("(?i).*(?:pass|pw|secret).*");
    return new Span(rest.start(), rest.start() + (word ? 0 : value.length()));
  }

  /** Where the secret starts, or -1 if the name is not a secret's or has no value. */
  private static int valueStart(String text, int nameStart, int nameEnd) {
    String name = text.substring(nameStart, nameEnd);
    boolean flag = name.startsWith("--");
    boolean sql = name.equalsIgnoreCase("identified by");
    Matcher between =
        ASSIGNS.matcher(text).useTransparentBounds(true).region(nameEnd, text.length());
    if (!between.lookingAt()
        && !((flag || sql || name.equalsIgnoreCase("password") || name.startsWith("spark."))
            && between
                .usePattern(flag || sql ? AFTER_FLAG : IN_PROSE)
                .region(nameEnd, text.length())
                .lookingAt())) {
      return -1;
    }
    boolean inArn = name.equals("secret") && text.startsWith(":secret:", nameStart - 1);
    // A flag, or a constant such as STRIPE_KEY, is never prose.
    boolean setting =
        flag || name.matches("[A-Z0-9]++(?:_[A-Z0-9]++)++") || name.contains(".account.key.");
    return !inArn
            && (sql
                || (setting ? SecretNames.settingHoldsSecret(name) : SecretNames.holdsSecret(name)))
        ? between.end()
        : -1;
  }

  private static Span value(
      String text, String name, boolean inConnectionString, int start, int lineEnd) {
    Matcher matcher = OPENING_QUOTE.matcher(text).region(start, lineEnd);
    if (matcher.lookingAt()) {
      String closing = requireNonNullElse(matcher.group(1), "}");
      if (text.startsWith(closing.repeat(2), matcher.end())) {
        int from = matcher.end() + 2 * closing.length();
        int end = text.indexOf(closing.repeat(3), from);
        return new Span(from, end < 0 ? lineEnd : end);
      }
      int end = text.indexOf(closing, matcher.end());
      while (end > 0
          && (text.charAt(end - 1) == '\\' || text.startsWith(closing, end + closing.length()))) {
        end =
            text.indexOf(closing, end + closing.length() * (text.charAt(end - 1) == '\\' ? 1 : 2));
      }
      return new Span(matcher.end(), end < 0 || end > lineEnd ? lineEnd : end);
    }
    if (matcher.usePattern(OPENING_LIST).region(start, lineEnd).lookingAt()) {
      int from = matcher.end();
      return new Span(
          from,
          matcher.usePattern(END_OF_LIST).region(from + 1, lineEnd).find()
              ? matcher.end()
              : lineEnd);
    }
    if (inConnectionString && matcher.usePattern(SETTING_END).region(start, lineEnd).lookingAt()) {
      return new Span(start, matcher.end());
    }
    boolean header =
        name.endsWith("authorization")
            || text.regionMatches(true, start, "Bearer ", 0, "Bearer ".length());
    int from =
        header
                && matcher.usePattern(SCHEME).region(start, lineEnd).lookingAt()
                && matcher.group().matches("[A-Za-z]{2,10} +|AWS4\\S+ +")
            ? matcher.end()
            : start;
    return new Span(
        from,
        !name.endsWith("cookie") && matcher.usePattern(BARE_END).region(from, lineEnd).find()
            ? matcher.start()
            : lineEnd);
  }

  /** Whether what follows a secret's name is code, a reason, a reference or another name. */
  private static boolean isSomethingElse(String text, Span name, int valueStart, Span value) {
    int lookBehind = Math.max(0, name.start() - 2 * MAX_NAME);
    boolean inSentence =
        name.in(text).matches("[A-Za-z]++")
            && text.startsWith(" ", name.start() - 1)
            && text.startsWith(": ", name.end());
    return LOOK_UP.matcher(text).region(valueStart, text.length()).lookingAt()
        || (text.startsWith(" = ", valueStart - 3)
            && CODE.matcher(text).region(valueStart, text.length()).lookingAt())
        || (text.startsWith("--", name.start()) && SecretNames.isSaidOfAnOption(text, valueStart))
        || TWO_COLUMNS.matcher(text).region(name.start(), value.end()).matches()
        || BLANK.matcher(text).region(valueStart, text.length()).lookingAt()
        || (inSentence && REASON.matcher(text).region(valueStart, text.length()).lookingAt())
        || SecretNames.isReference(name.in(text), value.in(text))
        || OF_A_PARSER.matcher(text).region(lookBehind, name.end()).find()
        || (value.in(text).matches("[a-z_]++|[A-Z_]++")
            && IN_LIST_OF_NAMES.matcher(text).region(lookBehind, value.start()).find());
  }

  private static boolean inName(char c) {
    return Character.isLetterOrDigit(c) || c == '_' || c == '.' || c == '-';
  }
}
