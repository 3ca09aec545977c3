package dev.gluetriage.redact;

import java.util.regex.MatchResult;

/** A stretch of text, from {@code start} up to {@code end}. */
record Span(int start, int end) {
  static Span of(MatchResult match, int group) {
    return new Span(match.start(group), match.end(group));
  }

  Span movedBy(int offset) {
    return new Span(start + offset, end + offset);
  }

  String in(String text) {
    return text.substring(start, end);
  }
}
