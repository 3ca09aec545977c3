package dev.gluetriage.script.syntax;

import java.util.Locale;

/** A file gets no syntax tree. The message is a clause that says why, and quotes none of it. */
final class UnreadableException extends Exception {
  private static final long serialVersionUID = 1L;

  UnreadableException(String clause) {
    super(clause, null, false, false);
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not among the dependencies.
  static UnreadableException pastLimit(String format, int limit) {
    return new UnreadableException(String.format(Locale.ROOT, format, limit));
  }

  /** A parser may notice a mistake some lines after it was made. */
  static UnreadableException syntaxError(Language language, String text, int position) {
    long line = 1 + text.chars().limit(position).filter(c -> c == '\n').count();
    return new UnreadableException(
        "it does not parse as " + language.title + ", near line " + line);
  }

  String clause() {
    return String.valueOf(getMessage());
  }
}
