package dev.gluetriage.redact;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** A pattern whose group 1 is hidden if it passes {@code check}. Texts with no cue are skipped. */
record Shape(Predicate<String> cue, Pattern pattern, Predicate<String> check) {
  Shape(Predicate<String> cue, String regex) {
    this(cue, Pattern.compile(regex), found -> true);
  }

  /** Takes the cues between bars. */
  Shape(String cues, String regex) {
    this(anyOf(cues.split("\\|", -1)), regex);
  }

  Shape when(Predicate<String> condition) {
    return new Shape(cue, pattern, condition);
  }

  static void findAll(List<Shape> shapes, String text, List<Span> spans) {
    for (Shape shape : shapes) {
      if (shape.cue.test(text)) {
        shape
            .pattern
            .matcher(text)
            .results()
            .filter(found -> shape.check.test(found.group(1)))
            .forEach(found -> spans.add(Span.of(found, 1)));
      }
    }
  }

  private static Predicate<String> anyOf(String[] cues) {
    return text -> {
      for (String cue : cues) {
        if (text.contains(cue)) {
          return true;
        }
      }
      return false;
    };
  }
}
