package dev.gluetriage.redact;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.UnaryOperator;

/** A text in which «…» marks exactly what must be hidden. */
final class Marked {
  private Marked() {}

  /** In a script of one line, ¶ stands for a line break, and ‴ for three quotation marks. */
  static void assertScriptRedacted(String line) {
    String marked = line.replace('¶', '\n').replace("‴", "\"\"\"") + "\n";
    String script = marked.replaceAll("[«»]", "");
    assertRedacted(marked, Redactor.PLAIN::script);
    assertThat(Trees.shape(Redactor.PLAIN.script(script))).isEqualTo(Trees.shape(script));
  }

  static void assertRedacted(String marked, UnaryOperator<String> redact) {
    String expected = marked.replaceAll("(?s)«.*?»", Redactor.MASK);
    assertThat(redact.apply(marked.replaceAll("[«»]", ""))).isEqualTo(expected);
    assertThat(redact.apply(expected)).as("redacted a second time").isEqualTo(expected);
  }
}
