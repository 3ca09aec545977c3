package dev.gluetriage.redact;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds secrets by the name in front of them: {@code password=x}, {@code "token": "x"}, … */
final class NamedSecrets {
  private static final Pattern HINT =
      Pattern.compile(SecretNames.HINT + "|identified by", Pattern.CASE_INSENSITIVE);

  /** What may stand between a name and its value, each form with the value's start at its end. */
  private static final Pattern ASSIGNS =
      Pattern.compile(
          "\\\\{0,7}+[\"']?\\]?[ \\t]{0,8}+(?:=>|->|:=|=|:(?!//)|%3[Dd])[ \\t]{0,8}+" // name = x
              + "|\\\\{0,7}+[\"'][ \\t]{0,8}+,\\s{0,40}+(?=[bu]?\\\\{0,7}+[\"'])" // ("name", "x")
              + "|(?: is)?[ \\t(]{1,8}+(?=\\\\{0,7}+[\"'])" // PASSWORD 'x'
              + "|>(?=[^<]{1,4000}+</)"); // <name>x</name>

  private static final Pattern AFTER_FLAG = Pattern.compile(",?[ \\t]{1,8}+(?!--)");
  private static final Pattern OPENING_QUOTE =
      Pattern.compile("[bu]?(\\\\{0,7}+[\"'])|(\\{)(?![\"'\\\\\\s])");
  private static final Pattern SCHEME =
      Pattern.compile("(?i)(?:Bearer|Basic|Token|Digest|Negotiate|ApiKey) ++");

  /** A bare value runs to white space, or to what plainly starts the next setting. */
  private static final Pattern BARE_END =
      Pattern.compile("\\s|[;&,](?=[\\w.-]{1,60}+=)|</|[,;)}\\]\"']{1,8}+(?=\\s|$)");

  private static final Pattern NO_SECRET =
      Pattern.compile(
          "(?i:true|false|yes|no|null|none)|\\*++|[\\w.]{1,200}(?:Exception|Error):?|[{\\[(].{0,1}|\\{[\"'\\\\].*");

  private static final int MAX_NAME = 100;

  private NamedSecrets() {}

  /** Adds the span of each such value. */
  static void find(String text, List<Span> spans) {
    Matcher hint = HINT.matcher(text);
    for (int from = 0; from < text.length() && hint.find(from); ) {
      int start = hint.start();
      while (start > 0 && hint.start() - start < MAX_NAME && inName(text.charAt(start - 1))) {
        start--;
      }
      int end = hint.end();
      while (end < text.length() && inName(text.charAt(end)) && !text.startsWith("->", end)) {
        end++;
      }
      Span value = end - start > 2 * MAX_NAME ? null : valueOf(text, start, end);
      if (value != null) {
        spans.add(value);
      }
      from = value == null ? end : value.end();
    }
  }

  private static @Nullable Span valueOf(String text, int nameStart, int nameEnd) {
    String name = text.substring(nameStart, nameEnd);
    boolean flag = name.startsWith("--");
    boolean sql = name.equalsIgnoreCase("identified by");
    Matcher between = ASSIGNS.matcher(text).region(nameEnd, text.length());
    if (!between.lookingAt()
        && !((flag || sql)
            && between.usePattern(AFTER_FLAG).region(nameEnd, text.length()).lookingAt())) {
      return null;
    }
    boolean inArn = name.equals("secret") && text.startsWith(":secret:", nameStart - 1);
    if (inArn
        || !(sql
            || (flag ? SecretNames.argumentHoldsSecret(name) : SecretNames.holdsSecret(name)))) {
      return null;
    }
    Span value = value(text, between.end(), name.toLowerCase(Locale.ROOT).endsWith("cookie"));
    return value.start() == value.end()
            || NO_SECRET.matcher(text).region(value.start(), value.end()).matches()
        ? null
        : value;
  }

  private static Span value(String text, int start, boolean wholeLine) {
    int lineEnd = text.indexOf('\n', start) < 0 ? text.length() : text.indexOf('\n', start);
    Matcher matcher = OPENING_QUOTE.matcher(text).region(start, lineEnd);
    if (matcher.lookingAt()) {
      String closing = requireNonNullElse(matcher.group(1), "}");
      int end = text.indexOf(closing, matcher.end());
      while (end > 0
          && (text.charAt(end - 1) == '\\' || text.startsWith(closing, end + closing.length()))) {
        end =
            text.indexOf(closing, end + closing.length() * (text.charAt(end - 1) == '\\' ? 1 : 2));
      }
      return new Span(matcher.end(), end < 0 || end > lineEnd ? lineEnd : end);
    }
    int from =
        matcher.usePattern(SCHEME).region(start, lineEnd).lookingAt() ? matcher.end() : start;
    return new Span(
        from,
        !wholeLine && matcher.usePattern(BARE_END).region(from, lineEnd).find()
            ? matcher.start()
            : lineEnd);
  }

  private static boolean inName(char c) {
    return Character.isLetterOrDigit(c) || c == '_' || c == '.' || c == '-';
  }
}
