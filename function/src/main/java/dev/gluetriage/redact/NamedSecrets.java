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
  private static final String STRING = "[bfru]?" + QUOTE;
  private static final String EQUALS =
      "\\]?[ \\t]{0,8}+(?:=>|->|:=|==(?= ?['\"])|=(?!=[ \\d])|:(?!//)|%3[Dd])";

  /** What may stand between a name and its value, each form with the value's start at its end. */
  private static final Pattern ASSIGNS =
      Pattern.compile(
          String.join(
              "|",
              // name: str = x
              ": ?(?:str|String|Optional\\[str]) ?= ?",
              // name = x
              OPTIONAL_QUOTE
                  + EQUALS
                  + "(?:[\\s\\\\(]{0,80}?(?=(?<!\\()"
                  + STRING
                  + ")|[ \\t]{0,8}+)",
              // {"Name": "name", "Value": x}, or <add key="name" value="x"/>
              QUOTE + "(?:,.{0,200}?[\"']?| )[Vv]alue" + OPTIONAL_QUOTE + " ?[:=] ?",
              // ("name", "x")
              QUOTE + "[ \\t]{0,8}+,\\s{0,40}+(?=" + STRING + ")",
              // PASSWORD 'x'
              "(?:(?<=PASSWORD|BY)\\s{1,40}+|(?: is)?[ \\t]{1,8}+)(?=" + QUOTE + ")",
              // BasicAuth('user', 'x')
              "(?=\\(" + QUOTE + ")",
              // <name>x</name>, or Hadoop's <name>name</name><value>x</value>
              "(?:</name>\\s*+<value| \\w++=[^<>\\s]{1,200}+)?>(?=[^<]{1,4000}+</)"));

  private static final String NEW_LINE = "(?:\\r?\\n|\\\\{1,7}+n)";
  private static final String LINE = "(?:(?!" + NEW_LINE + ").)";

  /** YAML's block scalar. Group 2 is its lines, which are indented at least as the first is. */
  private static final Pattern YAML_BLOCK =
      Pattern.compile(
          OPTIONAL_QUOTE
              + ": ++[|>][-+\\d]{0,2}+ *+(?:#%2$s*+)?(?: *+%1$s)++( ++)(%2$s++(?:(?: *+%1$s)++\\1%2$s++)*+)"
                  .formatted(NEW_LINE, LINE));

  private static final Pattern YAML_LINE = Pattern.compile(NEW_LINE + "|(?=\\S)(" + LINE + "++)");

  private static final Pattern AFTER_FLAG = Pattern.compile(",?[ \\t]{1,8}+(?!--)");

  /** In a sentence, only a word with a digit or a symbol in it is taken for the password. */
  private static final Pattern IN_PROSE =
      Pattern.compile("(?: is| was)? (?=[^\\s(]{0,99}?[\\d!@#$%^&*_+])");

  private static final Pattern OPENING_QUOTE =
      Pattern.compile("[bfruN]?(" + QUOTE + ")|(\\{)(?![\"'\\\\\\s])");
  private static final Pattern OPENING_LIST = Pattern.compile("\\w{0,40}+[(\\[](?=" + STRING + ")");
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
          "[A-Za-z_][\\w.]*+(?:(?:\\[|(?<=\\.get|getenv)\\()%1$s[\\w./-]++%1$s[\\]),]|(?<=\\.get_secret_value|\\.get_parameter)\\()"
              .formatted(QUOTE));

  /** After " = ": a call or a subscript, in a line whose only literals are keys. */
  private static final Pattern CODE =
      Pattern.compile(
          "[a-z_][\\w.]{0,99}+(?=[(\\[])(?:\\[%1$s\\w++%1$s]|[^'\"\\n\\\\]){1,200}+(?=\\n|\\\\n|$)"
              .formatted(QUOTE));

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
      Span name =
          Span.of(hint, 0)
              .widened(text, Math.max(0, hint.start() - MAX_NAME), at -> inName(text, at));
      int start = name.length() > 2 * MAX_NAME ? -1 : valueStart(text, name.start(), name.end());
      from = name.end();
      if (start < 0) {
        continue;
      }
      Matcher block =
          YAML_BLOCK.matcher(text).useTransparentBounds(true).region(from, text.length());
      if (block.lookingAt()) {
        YAML_LINE
            .matcher(text)
            .region(block.start(2), block.end(2))
            .results()
            .filter(line -> line.group(1) != null)
            .forEach(line -> spans.add(Span.of(line, 1)));
        from = block.end();
        continue;
      }
      lineEnd = lineEnd >= start ? lineEnd : Span.restOfLine(start, text).end();
      Span value = partition(text, name, value(text, name, start, lineEnd));
      if (value.length() > 0
          && !NO_SECRET.matcher(text).region(value.start(), value.end()).matches()
          && !isSomethingElse(text, name, start, value)) {
        spans.add(value);
        from = value.end();
      }
    }
  }

  /** A partition's value ends at the slash. A short word there is no token. */
  private static Span partition(String text, Span name, Span rest) {
    if (!text.startsWith("/", name.start() - 1)
        || !text.startsWith("=", name.end())
        || !IN_PATH
            .matcher(text)
            .region(Math.max(0, name.start() - 4 * MAX_NAME), name.start())
            .find()) {
      return rest;
    }
    String value = rest.in(text).split("/", 2)[0];
    boolean word =
        value.matches("[A-Za-z]{1,8}") && !name.in(text).matches("(?i).*(?:pass|pw|secret).*");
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

  private static Span value(String text, Span label, int start, int lineEnd) {
    String name = label.in(text).toLowerCase(Locale.ROOT);
    boolean inConnectionString = text.startsWith(";", label.start() - 1);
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
    Span rest = Span.from(valueStart, text);
    int lookBehind = Math.max(0, name.start() - 2 * MAX_NAME);
    boolean inSentence =
        name.in(text).matches("[A-Za-z]++")
            && text.startsWith(" ", name.start() - 1)
            && text.startsWith(": ", name.end());
    return rest.startsWith(LOOK_UP, text)
        || (text.startsWith(" = ", valueStart - 3) && rest.startsWith(CODE, text))
        || (text.startsWith("--", name.start()) && SecretNames.isSaidOfAnOption(text, valueStart))
        || TWO_COLUMNS.matcher(text).region(name.start(), value.end()).matches()
        || rest.startsWith(BLANK, text)
        || (inSentence && rest.startsWith(REASON, text))
        || SecretNames.isReference(name.in(text), value.in(text))
        || OF_A_PARSER.matcher(text).region(lookBehind, name.end()).find()
        || (value.in(text).matches("[a-z_]++|[A-Z_]++")
            && IN_LIST_OF_NAMES.matcher(text).region(lookBehind, value.start()).find());
  }

  private static boolean inName(String text, int at) {
    return Span.isWordAt(text, at)
        || ("_.-".indexOf(text.charAt(at)) >= 0 && !text.startsWith("->", at));
  }
}
