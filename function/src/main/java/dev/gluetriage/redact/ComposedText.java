package dev.gluetriage.redact;

import dev.gluetriage.redact.Bindings.Value;
import dev.gluetriage.script.SourceFile;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A text that is put together from stretches of source files, and knows where each came from. */
final class ComposedText {
  /** It passes for a value in every pattern. */
  static final String HOLE = "x0x0x0x0";

  /** Source text from {@code origin} on, or the place of an expression whose value is not known. */
  private record Piece(int length, SourceFile file, int origin, @Nullable Value hole) {}

  private final StringBuilder text = new StringBuilder();
  private final NavigableMap<Integer, Piece> pieces = new TreeMap<>();

  void add(SourceFile file, int start, int end) {
    if (start < end) {
      pieces.put(text.length(), new Piece(end - start, file, start, null));
      text.append(file.text(), start, end);
    }
  }

  void addHole(Value expression) {
    pieces.put(text.length(), new Piece(HOLE.length(), expression.scope().file, 0, expression));
    text.append(HOLE);
  }

  /** Adds what no file holds. */
  void addGlue(String glue) {
    text.append(glue);
  }

  int length() {
    return text.length();
  }

  /** Gives each stretch of source in the span. */
  void literalsIn(Span span, BiConsumer<SourceFile, Span> action) {
    overlapping(span)
        .forEach(
            (at, piece) -> {
              int from = Math.max(at, span.start());
              int to = Math.min(at + piece.length(), span.end());
              if (piece.hole() == null && from < to) {
                action.accept(
                    piece.file(), new Span(piece.origin() + from - at, piece.origin() + to - at));
              }
            });
  }

  /** Gives each expression in the span, and whether it is all of the span. */
  void holesIn(Span span, BiConsumer<Value, Boolean> action) {
    overlapping(span)
        .forEach(
            (at, piece) -> {
              if (piece.hole() != null && at + piece.length() > span.start()) {
                action.accept(piece.hole(), span.equals(new Span(at, at + piece.length())));
              }
            });
  }

  private NavigableMap<Integer, Piece> overlapping(Span span) {
    Integer first = pieces.floorKey(span.start());
    int from = first == null ? span.start() : first;
    return pieces.subMap(from, true, Math.max(from, span.end()), false);
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
