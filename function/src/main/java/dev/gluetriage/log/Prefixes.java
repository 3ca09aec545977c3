package dev.gluetriage.log;

import java.util.List;

/** The ways in which a text may start, in any case. */
final class Prefixes {
  private final List<String> prefixes;

  /** A bit for each one's first character, which is all that most texts need. */
  private final long initials;

  Prefixes(String... prefixes) {
    this.prefixes = List.of(prefixes);
    initials = this.prefixes.stream().mapToLong(Prefixes::initial).reduce(0, (a, b) -> a | b);
  }

  boolean start(String text) {
    if (text.isEmpty() || (initials & initial(text)) == 0) {
      return false;
    }
    for (String prefix : prefixes) {
      if (initial(prefix) == initial(text)
          && text.regionMatches(true, 0, prefix, 0, prefix.length())) {
        return true;
      }
    }
    return false;
  }

  private static long initial(String text) {
    return 1L << (text.charAt(0) | 0x20);
  }
}
