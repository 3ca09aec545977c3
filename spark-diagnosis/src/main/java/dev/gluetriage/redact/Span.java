package dev.gluetriage.redact;

import java.util.function.IntPredicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A stretch of text, from {@code start} up to {@code end}. */
record Span(int start, int end) {
  static Span of(MatchResult match, int group) {
    return new Span(match.start(group), match.end(group));
  }

  static Span from(int start, String text) {
    return new Span(start, text.length());
  }

  /** Up to here, and no longer than this. */
  static Span before(int end, int longest) {
    return new Span(Math.max(0, end - longest), end);
  }

  /** From here to the next line break, or to the text's end. */
  static Span restOfLine(int start, String text) {
    int feed = text.indexOf('\n', start);
    return new Span(start, feed < 0 ? text.length() : feed);
  }

  static boolean isWordAt(String text, int at) {
    return at >= 0 && at < text.length() && Character.isLetterOrDigit(text.charAt(at));
  }

  /** With each neighbouring position that passes the test, but none before {@code first}. */
  Span widened(String text, int first, IntPredicate test) {
    int from = start;
    int to = end;
    while (from > first && test.test(from - 1)) {
      from--;
    }
    while (to < text.length() && test.test(to)) {
      to++;
    }
    return new Span(from, to);
  }

  Span movedBy(int offset) {
    return new Span(start + offset, end + offset);
  }

  int length() {
    return end - start;
  }

  String in(String text) {
    return text.substring(start, end);
  }

  /** The pattern may look behind and ahead of the span. */
  boolean startsWith(Pattern pattern, String text) {
    return matcher(pattern, text).useTransparentBounds(true).lookingAt();
  }

  Matcher matcher(Pattern pattern, String text) {
    return pattern.matcher(text).region(start, end);
  }
}
