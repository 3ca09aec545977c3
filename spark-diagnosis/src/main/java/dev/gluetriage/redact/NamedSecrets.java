package dev.gluetriage.redact;

import static dev.gluetriage.redact.Patterns.MESSAGES;
import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;

/** Finds secrets by the name in front of them: {@code password=x}, {@code "token": "x"}, … */
final class NamedSecrets {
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
          MESSAGES
              .matcher("yamlBlock", text)
              .useTransparentBounds(true)
              .region(from, text.length());
      if (block.lookingAt()) {
        Span.of(block, 2)
            .matcher(MESSAGES.get("yamlLine"), text)
            .results()
            .filter(line -> line.group(1) != null)
            .forEach(line -> spans.add(Span.of(line, 1)));
        from = block.end();
        continue;
      }
      lineEnd = lineEnd >= start ? lineEnd : Span.restOfLine(start, text).end();
      Span value = yamlBelow(text, name);
      if (value.length() > 0) {
        start = value.start();
      } else {
        value = partition(text, name, value(text, name, start, lineEnd));
      }
      if (value.length() > 0
          && !value.matcher(MESSAGES.get("noSecret"), text).matches()
          && !isSomethingElse(text, name, start, value)) {
        spans.add(value);
        from = value.end();
      }
    }
  }

  /** The lines that are indented under a key, if they are its value; or else an empty span. */
  private static Span yamlBelow(String text, Span key) {
    Span indented =
        new Span(key.start(), key.start())
            .widened(text, 0, at -> " -".indexOf(text.charAt(at)) >= 0);
    Matcher below = Span.from(indented.start(), text).matcher(MESSAGES.get("yamlBelow"), text);
    return below.useTransparentBounds(true).lookingAt() ? Span.of(below, 3) : new Span(0, 0);
  }

  /** A partition's value ends at the slash. A short word there is no token. */
  private static Span partition(String text, Span name, Span rest) {
    if (!text.startsWith("/", name.start() - 1)
        || !text.startsWith("=", name.end())
        || !Span.before(name.start(), 4 * MAX_NAME).matcher(MESSAGES.get("inPath"), text).find()) {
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
        MESSAGES.matcher("assigns", text).useTransparentBounds(true).region(nameEnd, text.length());
    if (!between.lookingAt()
        && !((flag || sql || name.equalsIgnoreCase("password") || name.startsWith("spark."))
            && between
                .usePattern(flag || sql ? MESSAGES.get("afterFlag") : MESSAGES.get("inProse"))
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
    Matcher matcher = MESSAGES.matcher("openingQuote", text).region(start, lineEnd);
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
    if (matcher.usePattern(MESSAGES.get("openingList")).region(start, lineEnd).lookingAt()) {
      int from = matcher.end();
      return new Span(
          from,
          matcher.usePattern(MESSAGES.get("endOfList")).region(from + 1, lineEnd).find()
              ? matcher.end()
              : lineEnd);
    }
    if (inConnectionString
        && matcher.usePattern(MESSAGES.get("settingEnd")).region(start, lineEnd).lookingAt()) {
      return new Span(start, matcher.end());
    }
    boolean header =
        name.endsWith("authorization")
            || text.regionMatches(true, start, "Bearer ", 0, "Bearer ".length());
    boolean scheme =
        header && matcher.usePattern(MESSAGES.get("scheme")).region(start, lineEnd).lookingAt();
    int from = scheme ? matcher.end() : start;
    return new Span(
        from,
        !name.endsWith("cookie")
                && matcher.usePattern(MESSAGES.get("bareEnd")).region(from, lineEnd).find()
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
    return rest.startsWith(MESSAGES.get("noValue"), text)
        || (text.startsWith("--", name.start()) && isSaidOfAnOption(text, valueStart))
        || MESSAGES.matcher("twoColumns", text).region(name.start(), value.end()).matches()
        || (inSentence && rest.startsWith(MESSAGES.get("reason"), text))
        || SecretNames.isReference(name.in(text), value.in(text))
        || MESSAGES.matcher("ofAParser", text).region(lookBehind, name.end()).find()
        || (value.in(text).matches("[a-z_]++|[A-Z_]++")
            && MESSAGES.matcher("inListOfNames", text).region(lookBehind, value.start()).find());
  }

  /** As in "argument --password is required", where no value follows the option. */
  static boolean isSaidOfAnOption(String text, int afterOption) {
    return Span.from(afterOption, text).startsWith(MESSAGES.get("saidOfAnOption"), text);
  }

  private static boolean inName(String text, int at) {
    return Span.isWordAt(text, at)
        || ("_.-".indexOf(text.charAt(at)) >= 0 && !text.startsWith("->", at));
  }
}
