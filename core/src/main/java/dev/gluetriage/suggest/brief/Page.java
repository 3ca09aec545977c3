package dev.gluetriage.suggest.brief;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gluetriage.support.Clip;
import dev.gluetriage.support.ControlCharacters;
import dev.gluetriage.support.Words;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Markdown in which all text from a run is inside a fence that it cannot close. */
final class Page {
  /** What a quotation adds to its heading and its room: fences, and a note of any cut. */
  static final int FRAME_BYTES = 100;

  private static final int WIDEST_LINE = 1_500;
  private static final Pattern LONG_FENCE = Pattern.compile("`{4,}+");
  private static final String FENCE = "````";

  private final StringBuilder text = new StringBuilder();

  static int bytes(CharSequence text) {
    return text.toString().getBytes(UTF_8).length;
  }

  /** One line of those facts that are not empty. */
  static String joined(String... facts) {
    return Stream.of(facts).filter(fact -> !fact.isEmpty()).collect(Collectors.joining("; "));
  }

  /** Our own words. */
  Page words(String markdown) {
    text.append(markdown).append("\n\n");
    return this;
  }

  /** As many of the lines as fit in so many bytes, under the heading. With none, nothing. */
  Page quote(String heading, List<String> lines, int room) {
    StringBuilder quoted = new StringBuilder();
    List<String> all =
        ControlCharacters.strip(String.join("\n", lines))
            .lines()
            .filter(line -> !line.isBlank())
            .toList();
    int left = room;
    for (int i = 0; i < all.size() && left >= 0; i++) {
      String line = Clip.to(WIDEST_LINE, LONG_FENCE.matcher(all.get(i)).replaceAll("```")) + "\n";
      left -= bytes(line);
      quoted.append(left >= 0 ? line : Words.of("brief.cut", "count", all.size() - i) + "\n");
    }
    return all.isEmpty() ? this : words(heading).words(FENCE + "\n" + quoted + FENCE);
  }

  @Override
  public String toString() {
    return text.toString().stripTrailing();
  }
}
