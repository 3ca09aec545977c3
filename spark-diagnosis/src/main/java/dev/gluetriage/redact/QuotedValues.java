package dev.gluetriage.redact;

import static dev.gluetriage.redact.Patterns.MESSAGES;

import java.util.List;
import java.util.regex.Matcher;

/**
 * Finds every quoted value that the words around it do not show to be a name. It stands in for the
 * job's secret arguments when those could not be read, since any such value could be one.
 */
final class QuotedValues {
  private static final int WORDS_OF_A_MESSAGE = 3;
  private static final int DEEPEST_MESSAGE = 8;
  private static final int LOOK_BEHIND = 20;

  private QuotedValues() {}

  /** Lines of source are left to {@link CodeSecrets}: an argument's value is not in them. */
  static void find(String text, List<Span> spans) {
    int from = 0;
    for (Span source : CodeSecrets.sourceLines(text)) {
      find(text, new Span(from, source.start()), 0, spans);
      from = source.end();
    }
    find(text, new Span(from, text.length()), 0, spans);
  }

  private static void find(String text, Span region, int depth, List<Span> spans) {
    Matcher quoted = MESSAGES.matcher("anyQuotedValue", text).region(region.start(), region.end());
    while (quoted.find()) {
      Span value = Span.of(quoted, 2);
      String before = Span.before(quoted.start(), LOOK_BEHIND).in(text);
      if (depth < DEEPEST_MESSAGE
          && value.in(text).split(" ", WORDS_OF_A_MESSAGE).length == WORDS_OF_A_MESSAGE
          && !MESSAGES.isIn("beforeAValue", before)) {
        find(text, value, depth + 1, spans);
      } else if (!MESSAGES.isIn("beforeAName", before)
          && !MESSAGES.matches("plainlyAName", value.in(text))
          && !Span.from(quoted.end(), text).startsWith(MESSAGES.get("afterAName"), text)) {
        spans.add(value);
      }
    }
  }
}
