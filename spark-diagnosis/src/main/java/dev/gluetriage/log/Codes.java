package dev.gluetriage.log;

import dev.gluetriage.support.Resources;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the codes that products put in a message, as {@code codes.txt} lists them. */
final class Codes {
  private record Place(Fact fact, String cue, String prefix, Pattern pattern) {}

  private static final List<Place> PLACES =
      Resources.rows("/log/codes.txt").stream().map(Codes::place).toList();
  private static final List<List<String>> ERRNOS = Resources.rows("/log/errno.txt");

  interface Sink {
    void found(Fact fact, String value, int start, int end);
  }

  private Codes() {}

  /** Gives the first of each sort. */
  static void find(String text, Sink sink) {
    for (Place place : PLACES) {
      Matcher code = text.contains(place.cue()) ? place.pattern().matcher(text) : null;
      if (code != null && code.find()) {
        sink.found(place.fact(), place.prefix() + code.group(1), code.start(), code.end());
      }
    }
  }

  /** The number behind a JVM's message, which ends in the text or has it in brackets. */
  static Optional<String> errnoOf(String message) {
    return ERRNOS.stream()
        .filter(row -> message.endsWith(row.get(1)) || message.endsWith("(" + row.get(1) + ")"))
        .map(row -> row.get(0))
        .findFirst();
  }

  private static Place place(List<String> row) {
    return new Place(Fact.valueOf(row.get(0)), row.get(1), row.get(2), Pattern.compile(row.get(3)));
  }
}
