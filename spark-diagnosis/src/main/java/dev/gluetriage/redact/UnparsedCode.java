package dev.gluetriage.redact;

import dev.gluetriage.script.syntax.Language;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Finds what to hide in a script that has no syntax tree. Nothing tells where a literal goes, so
 * each is hidden unless it is plainly a path, a mode or the like.
 */
final class UnparsedCode {
  private UnparsedCode() {}

  static List<Span> literals(String module, String text) {
    List<Lexer.Piece> strings = new ArrayList<>();
    Lexer.scan(text, Language.of(module, text) == Language.SCALA, new BitSet(), strings::add);
    strings.removeIf(piece -> piece.kind() == Lexer.Kind.COMMENT);
    List<Span> spans = new ArrayList<>();
    int firstOnLine = 0;
    int firstTriple = -1;
    int previousEnd = 0;
    for (Lexer.Piece string : strings) {
      Span content = string.content();
      boolean triple = content.start() - string.start() > 1;
      if (previousEnd == 0 || text.substring(previousEnd, string.start()).contains("\n")) {
        firstOnLine = content.start();
      }
      firstTriple = triple && firstTriple < 0 ? content.start() : firstTriple;
      previousEnd = string.end();
      if (string.kind() == Lexer.Kind.UNCLOSED_STRING) {
        // The mark that is missing may be an earlier one, and then code and strings changed places.
        spans.add(new Span(triple ? firstTriple : firstOnLine, content.end()));
      } else if (Literals.couldBeSecret(
          content.in(text).replace(Redactor.MASK, "word"), Certainty.POSSIBLE)) {
        spans.add(content);
      }
    }
    return spans;
  }
}
