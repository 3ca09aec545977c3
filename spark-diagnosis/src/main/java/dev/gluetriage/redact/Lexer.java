package dev.gluetriage.redact;

import java.util.BitSet;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds comments and strings without a syntax tree, which holds no comments and may not exist. */
final class Lexer {
  static final Pattern COMMENT_MARK = Pattern.compile("/\\*|\\*/");

  enum Kind {
    COMMENT,
    STRING,
    UNCLOSED_STRING
  }

  /** It starts at its opening mark. Its content lies between its marks. */
  record Piece(Kind kind, int start, Span content, int end) {}

  private Lexer() {}

  /** Gives each comment and string that does not start among the {@code skipped} characters. */
  static void scan(String text, boolean scala, BitSet skipped, Consumer<Piece> action) {
    for (int at = skipped.nextClearBit(0); at < text.length(); at = skipped.nextClearBit(at)) {
      char c = text.charAt(at);
      Piece piece = null;
      if (scala ? text.startsWith("//", at) : c == '#') {
        int feed = text.indexOf('\n', at);
        int end = feed < 0 ? text.length() : feed;
        piece = new Piece(Kind.COMMENT, at, new Span(at + (scala ? 2 : 1), end), end);
      } else if (scala && text.startsWith("/*", at)) {
        piece = blockComment(text, at);
      } else if (c == '"' || (c == '\'' && (!scala || isCharacter(text, at)))) {
        piece = string(text, at, scala);
      }
      // A character is code: the mask would not fit in it.
      if (piece != null && !(scala && c == '\'')) {
        action.accept(piece);
      }
      at = piece == null ? at + 1 : piece.end();
    }
  }

  private static boolean isCharacter(String text, int quote) {
    return text.startsWith("\\", quote + 1) || text.startsWith("'", quote + 2);
  }

  private static Piece blockComment(String text, int start) {
    Matcher mark = COMMENT_MARK.matcher(text).region(start + 2, text.length());
    for (int depth = 1; mark.find(); ) {
      depth += mark.group().equals("/*") ? 1 : -1;
      if (depth == 0) {
        return new Piece(Kind.COMMENT, start, new Span(start + 2, mark.start()), mark.end());
      }
    }
    return new Piece(Kind.COMMENT, start, new Span(start + 2, text.length()), text.length());
  }

  private static Piece string(String text, int start, boolean scala) {
    String one = text.substring(start, start + 1);
    boolean triple = text.startsWith(one.repeat(3), start);
    String mark = triple ? one.repeat(3) : one;
    int from = start + mark.length();
    int at = from;
    while (at < text.length() && (triple || text.charAt(at) != '\n')) {
      if (text.startsWith(mark, at)) {
        return new Piece(Kind.STRING, start, new Span(from, at), at + mark.length());
      }
      at += text.charAt(at) == '\\' && !(scala && triple) ? 2 : 1;
    }
    int end = Math.min(at, text.length());
    return new Piece(Kind.UNCLOSED_STRING, start, new Span(from, end), end);
  }
}
