package dev.gluetriage.redact;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.script.syntax.SourceFile;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A text that is put together from stretches of source files, and knows where each came from. */
final class ComposedText {
  /** It passes for a value in every pattern. */
  static final String HOLE = "x0x0x0x0";

  /** Source text from {@code origin} on, or the place of an expression whose value is not known. */
  private record Piece(int length, SourceFile file, int origin, @Nullable Expression hole) {}

  private final StringBuilder text = new StringBuilder();
  private final NavigableMap<Integer, Piece> pieces = new TreeMap<>();

  void add(SourceFile file, Span source) {
    if (source.length() > 0) {
      pieces.put(text.length(), new Piece(source.length(), file, source.start(), null));
      text.append(file.text(), source.start(), source.end());
    }
  }

  void addHole(Expression expression) {
    pieces.put(text.length(), new Piece(HOLE.length(), expression.file(), 0, expression));
    text.append(HOLE);
  }

  /** Adds what no file holds. */
  void addGlue(String glue) {
    text.append(glue);
  }

  int length() {
    return text.length();
  }

  /** Gives each stretch of source in the span, and each expression. */
  void piecesIn(Span span, BiConsumer<SourceFile, Span> onLiteral, Consumer<Expression> onHole) {
    int first = requireNonNullElse(pieces.floorKey(span.start()), span.start());
    for (int at : pieces.subMap(first, Math.max(first, span.end())).keySet()) {
      Piece piece = requireNonNull(pieces.get(at));
      Span shared = new Span(Math.max(at, span.start()), Math.min(at + piece.length(), span.end()));
      if (shared.length() > 0 && piece.hole() != null) {
        onHole.accept(piece.hole());
      } else if (shared.length() > 0) {
        onLiteral.accept(piece.file(), shared.movedBy(piece.origin() - at));
      }
    }
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
