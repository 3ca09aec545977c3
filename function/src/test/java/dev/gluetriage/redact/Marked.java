package dev.gluetriage.redact;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.UnaryOperator;

/** A text in which «…» marks exactly what must be hidden. */
final class Marked {
  private Marked() {}

  static void assertRedacted(String marked, UnaryOperator<String> redact) {
    String expected = marked.replaceAll("(?s)«.*?»", Redactor.MASK);
    assertThat(redact.apply(marked.replaceAll("[«»]", ""))).isEqualTo(expected);
    assertThat(redact.apply(expected)).as("redacted a second time").isEqualTo(expected);
  }
}
