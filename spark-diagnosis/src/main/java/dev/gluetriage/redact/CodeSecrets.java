package dev.gluetriage.redact;

import static dev.gluetriage.redact.Patterns.CALLS;
import static dev.gluetriage.redact.Patterns.SCRAPS;
import static dev.gluetriage.redact.Patterns.VALUES;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the string literals that could be a secret, in scraps of code that have no syntax tree: a
 * traceback's lines, or a comment. Code that logs in, connects or encrypts gives a password by
 * position or as a default, with no name in front.
 */
final class CodeSecrets {
  private static final Pattern CALL_WITH_A_SECRET =
      Pattern.compile(
          Callee.SENSITIVE + "|" + Patterns.anyWord("\\b", Callee.PARAMETERS.keySet()) + "\\(");

  private static final int LONGEST_STATEMENT = 2_000;
  private static final int LOOK_BEHIND = 80;

  /** An open bracket, the call that it belongs to, and how many arguments have gone by. */
  private record Bracket(String callee, boolean subscript, int argument) {}

  private static final Bracket TOP_LEVEL = new Bracket("", false, 0);

  private CodeSecrets() {}

  /** In a log or a message, of which only calls and the lines under frames are code. */
  static void findInLog(String text, List<Span> spans) {
    find(text, sourceLines(text), spans);
  }

  static void findInCode(String code, List<Span> spans) {
    find(code, List.of(new Span(0, code.length())), spans);
  }

  /** The lines of source in a text's tracebacks. */
  static List<Span> sourceLines(String text) {
    return SCRAPS
        .matcher("tracebackSource", text)
        .results()
        .map(
            source ->
                Span.of(source, source.group(1) != null ? 1 : source.group(2) != null ? 2 : 3))
        .toList();
  }

  private static void find(String text, List<Span> code, List<Span> spans) {
    if (text.indexOf('"') < 0 && text.indexOf('\'') < 0) {
      return;
    }
    Matcher call = CALL_WITH_A_SECRET.matcher(text);
    int next = 0;
    int endOfCallsLine = -1;
    for (int from = 0; call.find(from); ) {
      int bracket = call.end() - 1;
      while (next < code.size() && code.get(next).end() <= bracket) {
        next++;
      }
      if (endOfCallsLine < bracket) {
        endOfCallsLine = Span.restOfLine(bracket, text).end();
      }
      boolean inCode = next < code.size() && code.get(next).start() <= bracket;
      from =
          scan(
              text, new Span(bracket, inCode ? code.get(next).end() : endOfCallsLine), true, spans);
    }
    for (Span region : code) {
      for (int from = region.start(); from < region.end(); ) {
        int lineEnd = Math.min(Span.restOfLine(from, text).end(), region.end());
        int scanned =
            namesSecret(text.substring(from, lineEnd))
                ? scan(text, new Span(from, region.end()), false, spans)
                : from;
        from = Math.max(lineEnd + 1, scanned);
      }
    }
  }

  private static boolean namesSecret(String line) {
    return SCRAPS
        .matcher("name", SCRAPS.matcher("prose", line).replaceAll(""))
        .results()
        .map(MatchResult::group)
        .anyMatch(
            name -> SecretNames.HINT.matcher(name).find() && SecretNames.settingHoldsSecret(name));
  }

  /** Goes through one call or one statement, and returns how far it got. */
  private static int scan(String text, Span code, boolean oneCall, List<Span> spans) {
    Deque<Bracket> open = new ArrayDeque<>();
    int limit = Math.min(code.end(), code.start() + LONGEST_STATEMENT);
    int at = code.start();
    for (; at < limit; at++) {
      char c = text.charAt(at);
      if (c == '"' || (c == '\'' && !isApostrophe(text, at))) {
        Span literal = literalAt(text, at, code.end());
        if (couldBeSecret(text, literal, requireNonNullElse(open.peek(), TOP_LEVEL))) {
          spans.add(literal);
        }
        at =
            literal.end()
                + (text.startsWith("\\", literal.end())
                    ? 1
                    : text.startsWith("\n", literal.end()) ? -1 : 0);
      } else if (c == '(' || c == '[' || c == '{') {
        open.push(bracketAt(text, at, open.peek()));
      } else if (c == ',' && !open.isEmpty()) {
        Bracket list = open.pop();
        open.push(new Bracket(list.callee(), false, list.argument() + 1));
      } else if (c == ')' || c == ']' || c == '}') {
        open.poll();
      }
      if (open.isEmpty()
          && (oneCall || c == '#' || (c == '\n' && !text.startsWith("\\", at - 1)))) {
        return Math.min(at + 1, text.length());
      }
    }
    // The limit may have cut another call short, which must then be read from its own start.
    return limit == code.end() ? Math.max(limit, code.start() + 1) : limit - LONGEST_STATEMENT / 2;
  }

  /** As in "don't". A string's prefix is a word of one letter or two. */
  private static boolean isApostrophe(String text, int at) {
    return at > 0
        && Character.isLetter(text.charAt(at - 1))
        && !text.substring(Math.max(0, at - 3), at).matches("(?is)(?:.*\\W|^)[bfru]{1,2}");
  }

  private static Bracket bracketAt(String text, int at, @Nullable Bracket outer) {
    if (text.charAt(at) == '(') {
      Matcher callee = SCRAPS.matcher("callee", before(text, at));
      return new Bracket(callee.find() ? callee.group(1) : "", false, 0);
    }
    boolean subscript = text.charAt(at) == '[' && before(text, at).matches("(?s).*[\\w)\\]]");
    // A list's items are arguments of the call around it.
    return new Bracket(outer == null ? "" : outer.callee(), subscript, 1);
  }

  /** The text between the quotation mark and its partner, or the end of the line. */
  private static Span literalAt(String text, int quote, int limit) {
    boolean escaped = quote > 0 && text.charAt(quote - 1) == '\\';
    for (int at = quote + 1; at < limit; at++) {
      char c = text.charAt(at);
      if (c == '\n'
          || (escaped
              ? c == '\\' && at + 1 < limit && text.charAt(at + 1) == text.charAt(quote)
              : c == text.charAt(quote))) {
        return new Span(quote + 1, at);
      }
      at += c == '\\' ? 1 : 0;
    }
    return new Span(quote + 1, limit);
  }

  private static boolean couldBeSecret(String text, Span literal, Bracket within) {
    String value = literal.in(text);
    String after = text.substring(literal.end(), Math.min(text.length(), literal.end() + 6));
    if (VALUES.matches("ordinaryInScrap", value)
        || within.subscript()
        || Callee.takesAName(within.callee(), within.argument(), value)
        || (!within.equals(TOP_LEVEL) && after.matches("(?s)\\\\?['\"] ?(?::|->).*"))
        || CALLS.matches("takesWords", within.callee())) {
      return false;
    }
    boolean looksUp = CALLS.matches("takesAKeyFirst", within.callee());
    Matcher label =
        SCRAPS.matcher("label", before(text, literal.start() - 1).replaceFirst("\\\\$", ""));
    if (label.find() && (looksUp || !label.group().contains(","))) {
      return !SecretNames.isPlainSetting(label.group(1));
    }
    List<String> parameters = Callee.parameters(within.callee());
    if (within.argument() < parameters.size()) {
      return SecretNames.holdsSecret(parameters.get(within.argument()));
    }
    boolean address =
        CALLS.matches("addressFirst", within.callee()) && !SCRAPS.matches("userAndPassword", value);
    return within.argument() > 0 || !(looksUp || address);
  }

  private static String before(String text, int at) {
    return Span.before(at, LOOK_BEHIND).in(text);
  }
}
