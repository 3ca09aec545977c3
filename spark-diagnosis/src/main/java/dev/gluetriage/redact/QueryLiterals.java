package dev.gluetriage.redact;

import static dev.gluetriage.redact.Patterns.NAMES;
import static dev.gluetriage.redact.Patterns.QUERIES;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the literals in SQL and in Spark's plans that are keys, or that go with a secret or
 * personal column. A plan prints a string without quotes, and a column with its number: {@code
 * name#12}.
 */
final class QueryLiterals {
  private static final Pattern COLUMN = Pattern.compile("#\\d");
  private static final Pattern CASE_OR_END = Pattern.compile("(?i)\\b(?:(case)|end)\\b");

  private static final int LONGEST = 2_000;
  private static final int LONGEST_NAME = 100;
  private static final int SHORTEST_SALT = 6;
  private static final int SHORTEST_IN_A_LIST = 4;

  /** A shorter number is as likely to be a limit or a count: "token > 4096", "email=12034". */
  private static final int SHORTEST_BOUND = 5;

  private static final int SHORTEST_EQUAL = 7;

  private QueryLiterals() {}

  static void findSecrets(String text, List<Span> spans) {
    findByColumn(text, SecretNames.HINT, SecretNames::isSurelySecret, spans);
    if (text.contains("IDENTIFIED") || text.contains("dentified")) {
      QUERIES
          .matcher("identifiedWith", text)
          .results()
          .forEach(clause -> addString(text, clause.end(), spans));
    }
    Matcher call = QUERIES.matcher("crypto", text);
    for (int from = 0; text.indexOf('(', from) >= 0 && call.find(from); from = call.end()) {
      findKeys(text, call, spans);
    }
  }

  static void findPersonal(String text, List<Span> spans) {
    findByColumn(text, NAMES.get("personalHint"), SecretNames::isPersonal, spans);
  }

  private static void findByColumn(
      String text, Pattern hints, Predicate<String> isHidden, List<Span> spans) {
    Matcher hint = hints.matcher(text);
    for (int from = 0; hint.find(from); ) {
      Span column = Span.of(hint, 0).widened(text, from, at -> inName(text.charAt(at)));
      from = column.end();
      boolean tag = text.startsWith("<", column.start() - 1) && text.startsWith(">", from);
      if (!tag && column.length() <= LONGEST_NAME && isHidden.test(column.in(text))) {
        from = Math.max(from, findAround(text, column, spans));
      }
    }
  }

  /** Returns how far it read. */
  private static int findAround(String text, Span column, List<Span> spans) {
    boolean numbered = text.startsWith("#", column.end());
    String before = Span.before(column.start(), LONGEST_NAME).in(text);
    Matcher first = QUERIES.matcher("stringFirst", before);
    if (before.toUpperCase(Locale.ROOT).endsWith(" END AS ")) {
      findOutcomes(text, column.start(), numbered, spans);
    } else if (first.find() || (numbered && first.usePattern(QUERIES.get("firstInPlan")).find(0))) {
      spans.add(Span.of(first, 1).movedBy(column.start() - before.length()));
    }
    Matcher after = QUERIES.matcher("compared", text).region(column.end(), text.length());
    boolean compared = after.lookingAt();
    String comparison = compared ? after.group(1).toUpperCase(Locale.ROOT) : "";
    boolean list = comparison.endsWith("IN");
    if (!compared
        && !(QUERIES.isIn("inFunction", before)
            && after
                .usePattern(QUERIES.get("secondArgument"))
                .region(column.end(), text.length())
                .lookingAt())) {
      return column.end();
    }
    int start = after.end();
    // A column that is not resolved yet has an apostrophe in front, and no number.
    boolean inPlan =
        numbered
            || !compared
            || (text.startsWith("'", column.start() - 1) && text.startsWith(" ", column.end()));
    if (list && !text.startsWith("(", start)) {
      return start;
    }
    boolean bracket = text.startsWith("[", start) && !text.startsWith(Redactor.MASK, start);
    start += list || bracket ? 1 : 0;
    if (inPlan) {
      Matcher end =
          QUERIES
              .matcher("afterLiteral", text)
              .region(start, Math.min(text.length(), start + LONGEST * 10));
      Span value = new Span(start, end.find() ? end.start() : start);
      // Only a password is likely to look like a column.
      boolean joined =
          !SecretNames.isSurelySecret(column.in(text))
              && QUERIES.matches("ofAColumn", value.in(text));
      if (!joined && isLiteralInPlan(text, value)) {
        spans.add(value);
      }
      return value.end();
    }
    List<Span> items = list ? arguments(text, start, text.length()) : List.of();
    items.forEach(item -> addLiteral(text, item.start(), SHORTEST_IN_A_LIST, spans));
    // Two equals signs are Python's or Scala's, whose literals are judged as code.
    if (!list && !comparison.startsWith("==")) {
      addLiteral(text, start, comparison.equals("=") ? SHORTEST_EQUAL : SHORTEST_BOUND, spans);
    }
    if (comparison.endsWith("BETWEEN")
        && after.usePattern(QUERIES.get("toUpperBound")).region(start, text.length()).lookingAt()) {
      addLiteral(text, after.end(), SHORTEST_BOUND, spans);
    }
    return items.isEmpty() ? start : items.get(items.size() - 1).end();
  }

  /** The literals that a CASE gives to the column whose name starts here. */
  private static void findOutcomes(String text, int column, boolean inPlan, List<Span> spans) {
    Deque<Integer> open = new ArrayDeque<>();
    int start = Math.max(0, column - LONGEST);
    int from = start;
    Matcher word = CASE_OR_END.matcher(text).region(start, column);
    while (word.find()) {
      if (word.group(1) != null) {
        open.push(word.start());
      } else {
        from = open.isEmpty() ? start : open.pop();
      }
    }
    Matcher outcome = QUERIES.matcher("outcome", text).region(from, column);
    while (outcome.find()) {
      Span value = Span.of(outcome, 1);
      if (!inPlan) {
        addString(text, value.start(), spans);
      } else if (isLiteralInPlan(text, value)) {
        spans.add(value);
      }
    }
  }

  private static boolean isLiteralInPlan(String text, Span value) {
    return !QUERIES.matches("noLiteral", value.in(text)) && !isColumn(text, value);
  }

  /** "Winter#2024" looks like a column too, but a plan names a column more than once. */
  private static boolean isColumn(String text, Span value) {
    Matcher column = QUERIES.matcher("ofAColumn", value.in(text));
    if (!column.matches()) {
      return false;
    }
    String name = column.group(2);
    String around =
        text.substring(Math.max(0, value.start() - LONGEST), value.start())
            + text.substring(value.end(), Math.min(text.length(), value.end() + LONGEST));
    return !column.group(1).isEmpty()
        || name.matches("(?:[a-z]++_)++[a-z\\d]++|key")
        || around.contains(name + "#");
  }

  private static void addLiteral(String text, int start, int shortestNumber, List<Span> spans) {
    Matcher number = QUERIES.matcher("numberOrDate", text).region(start, text.length());
    if (number.lookingAt() && number.group().length() >= shortestNumber) {
      spans.add(Span.of(number, 0));
    } else {
      addString(text, start, spans);
    }
  }

  private static void addString(String text, int start, List<Span> spans) {
    Matcher string =
        QUERIES.matcher("string", text).region(start, Math.min(text.length(), start + LONGEST));
    if (string.lookingAt() && !string.group(2).isBlank() && !Literals.isAddress(string.group(2))) {

      spans.add(Span.of(string, 2));
    }
  }

  private static void findKeys(String text, Matcher call, List<Span> spans) {
    List<Span> arguments =
        arguments(text, call.end(), Math.min(text.length(), call.end() + LONGEST / 4));
    boolean inPlan =
        arguments.stream()
            .map(argument -> argument.in(text))
            .anyMatch(
                argument ->
                    COLUMN.matcher(argument).find() || argument.matches("GCM|ECB|CBC|'\\w++"));
    boolean salt = call.group(2) != null;
    for (int i = salt || call.group(1) != null ? 0 : 1; i < arguments.size(); i++) {
      Span argument = arguments.get(i);
      Matcher converted =
          QUERIES.matcher("converted", text).region(argument.start(), argument.end());
      Span value = converted.matches() ? Span.of(converted, 1) : argument;
      String key = value.in(text).replaceAll("^\\\\?['\"]|\\\\?['\"]$", "");
      if (QUERIES.matches("mode", key)
          || (salt ? COLUMN.matcher(key).find() : isColumn(text, value))
          || (salt && key.length() < SHORTEST_SALT)) {
        continue;
      }
      if (inPlan) {
        spans.add(value);
      } else if (!salt || Literals.looksMadeUp(key)) {
        addString(text, value.start(), spans);
      }
    }
  }

  /** The items from here to the closing bracket. A lone apostrophe in a plan opens no string. */
  private static List<Span> arguments(String text, int from, int limit) {
    List<Span> items = new ArrayList<>();
    int start = from;
    int depth = 0;
    int at = from;
    for (; at < limit && (depth > 0 || text.charAt(at) != ')'); at++) {
      char c = text.charAt(at);
      if (at == start && Character.isWhitespace(c)) {
        start++;
      } else if (c == '\'') {
        int close = at + 1;
        while (close < limit && text.charAt(close) != '\'' && text.charAt(close) != '\n') {
          close++;
        }
        boolean closes = close < limit && text.charAt(close) == '\'';
        at = closes && (close + 1 == limit || !inName(text.charAt(close + 1))) ? close : at;
      } else if (c == ',' && depth == 0) {
        items.add(new Span(start, at));
        start = at + 1;
      } else {
        depth += c == '(' ? 1 : c == ')' ? -1 : 0;
      }
    }
    items.add(new Span(start, at));
    return items;
  }

  private static boolean inName(char c) {
    return Character.isLetterOrDigit(c) || c == '_';
  }
}
