package dev.gluetriage.redact;

/** The runs of three characters in a text, which rule out most words without a search for them. */
final class Trigrams {
  static final int KINDS = 1 << 15;

  private final String text;
  private final long[] present = new long[KINDS / Long.SIZE];

  Trigrams(String text) {
    this.text = text;
    int kind = 0;
    for (int i = 0; i < text.length(); i++) {
      kind = ((kind << 5) | (text.charAt(i) & 31)) & (KINDS - 1);
      present[kind >>> 6] |= 1L << kind;
    }
  }

  String text() {
    return text;
  }

  boolean holds(String word) {
    for (int at = 0; at + 2 < word.length(); at++) {
      int kind = kind(word, at);
      if ((present[kind >>> 6] & (1L << kind)) == 0) {
        return false;
      }
    }
    return text.contains(word);
  }

  /** From the last five bits of each character, which are the same for a letter in either case. */
  static int kind(String text, int at) {
    return ((text.charAt(at) & 31) << 10)
        | ((text.charAt(at + 1) & 31) << 5)
        | (text.charAt(at + 2) & 31);
  }
}
