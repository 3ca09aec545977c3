package dev.gluetriage.support;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a pattern captures in a text: its first group, or the whole match if it has no group. */
public final class Captures {
  private Captures() {}

  public static Stream<String> all(Pattern pattern, String text) {
    return pattern
        .matcher(text)
        .results()
        .map(found -> found.group(Math.min(1, found.groupCount())));
  }

  public static Optional<String> first(Pattern pattern, String text) {
    return all(pattern, text).findFirst();
  }
}
