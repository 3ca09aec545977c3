package dev.gluetriage.script.syntax;

import dev.gluetriage.support.Sizes;
import dev.gluetriage.support.Words;

/** A file gets no syntax tree. The message is a clause that says why, and quotes none of it. */
final class UnreadableException extends Exception {
  private static final long serialVersionUID = 1L;

  UnreadableException(String clause) {
    super(clause, null, false, false);
  }

  static UnreadableException pastLimit(String what, long limit) {
    return new UnreadableException(Words.of("unusable.limit." + what, "limit", Sizes.count(limit)));
  }

  /** A parser may notice a mistake some lines after it was made. */
  static UnreadableException syntaxError(Language language, String text, int position) {
    long line = 1 + text.chars().limit(position).filter(c -> c == '\n').count();
    return new UnreadableException(
        Words.of("unusable.code.syntax", "language", language.title, "line", line));
  }

  String clause() {
    return String.valueOf(getMessage());
  }
}
