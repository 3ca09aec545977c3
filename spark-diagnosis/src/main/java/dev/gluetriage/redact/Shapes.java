package dev.gluetriage.redact;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * An entry in a file of {@link Patterns} that is one shape, or has a list of {@code shapes}. Group
 * 1 of a shape's {@code pattern} is hidden, {@code unless} it matches a second pattern. A text that
 * has none of the shape's {@code cues} is skipped.
 */
final class Shapes {
  private record Shape(List<String> cues, Pattern pattern, Predicate<String> check) {
    boolean mayBeIn(String text) {
      return cues.isEmpty() || cues.stream().anyMatch(text::contains);
    }
  }

  private final List<Shape> shapes;

  Shapes(Patterns file, String name) {
    this(file, name, found -> true);
  }

  /** Hides only what also passes the check. */
  Shapes(Patterns file, String name, Predicate<String> check) {
    Patterns group = file.inside(file.entry(name));
    shapes =
        group.has("shapes")
            ? group.entry("shapes").list(shape -> read(group.inside(shape), check))
            : List.of(read(group, check));
  }

  private static Shape read(Patterns shape, Predicate<String> check) {
    return new Shape(
        shape.texts("cues"),
        shape.get("pattern"),
        shape.texts("unless").isEmpty()
            ? check
            : check.and(shape.get("unless").asMatchPredicate().negate()));
  }

  void find(String text, List<Span> spans) {
    for (Shape shape : shapes) {
      if (shape.mayBeIn(text)) {
        shape
            .pattern()
            .matcher(text)
            .results()
            .filter(found -> shape.check().test(found.group(1)))
            .forEach(found -> spans.add(Span.of(found, 1)));
      }
    }
  }

  boolean mayBeIn(String text) {
    return shapes.stream().anyMatch(shape -> shape.mayBeIn(text));
  }
}
