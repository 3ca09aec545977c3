package dev.gluetriage.script.syntax;

import java.util.Arrays;

/**
 * What the native parser gets in place of a file: ASCII of the same length, so that positions hold,
 * with comments blank and the words of strings replaced. Making it takes one pass, which also
 * refuses what is past the limits. The grammars are slow or wrong on some comments and strings, and
 * native code that fails takes the JVM with it.
 */
abstract class Skeleton {
  /** Twice the largest script that is read, since redaction can lengthen one. */
  static final int MAX_LENGTH = 2_000_000;

  /** Python's own limit. */
  static final int MAX_BRACKETS = 200;

  /** About 15,000 lines. Their trees fit a heap of 256 MB. */
  static final int MAX_TOKENS = 200_000;

  final String text;
  final char[] out;
  int at;

  private final Language language;
  private int brackets;
  private int tokens;

  Skeleton(String text, Language language) throws UnreadableException {
    if (text.length() > MAX_LENGTH) {
      throw UnreadableException.pastLimit("characters", MAX_LENGTH);
    }
    this.text = text;
    this.language = language;
    out = text.toCharArray();
    for (int i = 0; i < out.length; i++) {
      if (out[i] == '\r') {
        out[i] = charAt(i + 1) == '\n' ? ' ' : '\n';
      } else if (out[i] == '\uFEFF' && i == 0) {
        out[i] = '\f';
      } else if (out[i] > '~') {
        out[i] = 'z';
      }
    }
  }

  /** Passes one comment, string, word or symbol, inside this bracket or else inside 0. */
  abstract void step(char bracket) throws UnreadableException;

  /** Checks or changes the whole, once no comment or string can be mistaken for code. */
  abstract void finish() throws UnreadableException;

  final byte[] bytes() throws UnreadableException {
    while (at < out.length) {
      step('\0');
    }
    finish();
    byte[] bytes = new byte[out.length];
    for (int i = 0; i < out.length; i++) {
      bytes[i] = (byte) out[i];
    }
    return bytes;
  }

  /** Passes what both languages write alike: a space, a word, a symbol or a pair of brackets. */
  final void plain() throws UnreadableException {
    char first = out[at];
    if (" \t\n\f".indexOf(first) >= 0) {
      at++;
      return;
    }
    countToken();
    if ("([{".indexOf(first) >= 0) {
      int start = open();
      while (at < out.length && !isClosing(out[at])) {
        step(first);
      }
      close(start);
    } else if (isClosing(first) || first < ' ') {
      throw errorAt(at);
    } else {
      do {
        at++;
      } while (isWord(first) && at < out.length && isWord(out[at]));
    }
  }

  /** Passes an opening bracket, and returns its position. */
  final int open() throws UnreadableException {
    if (++brackets > MAX_BRACKETS) {
      throw UnreadableException.pastLimit("brackets", MAX_BRACKETS);
    }
    return at++;
  }

  /** Passes the bracket that closes the one at this position. */
  final void close(int start) throws UnreadableException {
    if (charAt(at) != ")]}".charAt("([{".indexOf(text.charAt(start)))) {
      throw errorAt(start);
    }
    brackets--;
    at++;
  }

  final void countToken() throws UnreadableException {
    if (++tokens > MAX_TOKENS) {
      throw UnreadableException.pastLimit("tokens", MAX_TOKENS);
    }
  }

  /** Passes this many characters, or as many as are left, and writes over them. */
  final void fill(int count, char filler) {
    int end = Math.min(out.length, at + count);
    Arrays.fill(out, at, end, filler);
    at = end;
  }

  final void blankRestOfLine() {
    while (at < out.length && out[at] != '\n') {
      out[at++] = ' ';
    }
  }

  /** Zero outside the text. */
  final char charAt(int position) {
    return position >= 0 && position < text.length() ? text.charAt(position) : 0;
  }

  final UnreadableException errorAt(int position) {
    return UnreadableException.syntaxError(language, text, position);
  }

  static boolean isWord(char c) {
    return c == '_' || Character.isLetterOrDigit(c);
  }

  static boolean isClosing(char c) {
    return c == ')' || c == ']' || c == '}';
  }
}
