package dev.gluetriage.script;

/** A file gets no syntax tree. The message is a clause that says why, and quotes none of it. */
final class UnreadableException extends Exception {
  private static final long serialVersionUID = 1L;

  UnreadableException(String clause) {
    super(clause, null, false, false);
  }

  String clause() {
    return String.valueOf(getMessage());
  }
}
