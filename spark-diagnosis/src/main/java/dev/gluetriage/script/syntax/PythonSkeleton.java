package dev.gluetriage.script.syntax;

import java.util.BitSet;
import java.util.Locale;
import java.util.Set;

/** Python's skeleton. A line break is left only where a statement may end. */
final class PythonSkeleton extends Skeleton {
  /** Python's own limit on depth. The grammar's scanner overruns its buffer from 384. */
  static final int MAX_INDENTS = 100;

  private static final Set<String> FORMATTED = Set.of("f", "fr", "rf", "t", "tr", "rt");

  PythonSkeleton(String text) throws UnreadableException {
    super(text, Language.PYTHON);
  }

  @Override
  void finish() throws UnreadableException {
    if (indents() > MAX_INDENTS) {
      throw UnreadableException.pastLimit("indents", MAX_INDENTS);
    }
  }

  /**
   * How many different widths the scanner can measure. It stacks each at most once, so this bounds
   * its stack even where a syntax error keeps it from closing blocks.
   */
  private int indents() {
    BitSet widths = new BitSet();
    int width = 0;
    boolean leading = true;
    for (char c : out) {
      switch (c) {
        case ' ' -> width += 1;
        case '\t' -> width += 8;
        case '\f' -> width = 0;
        case '\n' -> {
          width = 0;
          leading = true;
        }
        default -> {
          if (leading && width > 0) {
            widths.set(width);
          }
          leading = false;
        }
      }
    }
    return widths.cardinality();
  }

  @Override
  void step(char bracket) throws UnreadableException {
    switch (out[at]) {
      case '#' -> comment(bracket);
      case '\'', '"' -> string();
      case '\n' -> fill(1, bracket == 0 ? '\n' : ' ');
      case '\\' -> {
        if (charAt(at + 1) != '\n' && charAt(at + 1) != '\r') {
          throw errorAt(at);
        }
        fill(escapeLength(), ' ');
      }
      default -> plain();
    }
  }

  /**
   * The grammar takes quadratic time over a run of comment lines. One that follows a statement
   * keeps its mark, so that it stays inside the statement's block.
   */
  private void comment(char bracket) {
    int before = at - 1;
    while (before >= 0 && out[before] != '\n' && out[before] <= ' ') {
      before--;
    }
    if (bracket == 0 && before >= 0 && out[before] != '\n') {
      at++;
    }
    blankRestOfLine();
  }

  private void string() throws UnreadableException {
    countToken();
    int start = at;
    String prefix = prefix();
    String triple = String.valueOf(out[at]).repeat(3);
    String quote = text.startsWith(triple, at) ? triple : triple.substring(2);
    at += quote.length();
    while (!text.startsWith(quote, at)) {
      if (at == out.length || (out[at] == '\n' && quote.length() == 1)) {
        throw errorAt(start);
      }
      if (FORMATTED.contains(prefix)) {
        formatted(prefix.contains("r"));
      } else {
        fill(out[at] == '\\' ? escapeLength() : 1, '_');
      }
    }
    at += quote.length();
  }

  private String prefix() {
    int from = at;
    while (at - from < 3 && isWord(charAt(from - 1))) {
      from--;
    }
    return text.substring(from, at).toLowerCase(Locale.ROOT);
  }

  /** Passes one piece of an f-string. */
  private void formatted(boolean raw) throws UnreadableException {
    if (text.startsWith("{{", at)) {
      fill(2, '_');
    } else if (out[at] == '{') {
      hole();
    } else if (!raw && text.startsWith("\\N{", at)) {
      fill(3, '_');
    } else {
      fill(out[at] == '\\' && charAt(at + 1) != '{' ? escapeLength() : 1, '_');
    }
  }

  /** An expression in braces, and any format after its colon. */
  private void hole() throws UnreadableException {
    countToken();
    int start = open();
    while (at < out.length && out[at] != ':' && !isClosing(out[at])) {
      step('{');
    }
    if (charAt(at) == ':') {
      at++;
      while (at < out.length && out[at] != '}') {
        if (out[at] == '{') {
          hole();
        } else {
          fill(1, '_');
        }
      }
    }
    close(start);
  }

  private int escapeLength() {
    return text.startsWith("\r\n", at + 1) ? 3 : 2;
  }
}
