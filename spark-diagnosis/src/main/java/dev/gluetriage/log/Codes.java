package dev.gluetriage.log;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.support.Yaml;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the codes that products put in a message, as {@code codes.yaml} lists them. */
final class Codes {
  private record Place(Fact fact, String cue, String prefix, Pattern pattern) {}

  private static final Yaml FILE = Yaml.resource("/log/codes.yaml");
  private static final List<Place> PLACES = FILE.get("places").list(Codes::place);
  private static final Map<String, Yaml> ERRNO_TEXTS = FILE.get("errno").entries();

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
    String end = message.endsWith(")") ? message.substring(0, message.length() - 1) : message;
    String before = message.endsWith(")") ? "(" : "";
    return ERRNO_TEXTS.entrySet().stream()
        .filter(errno -> end.endsWith(before + errno.getValue().text()))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  private static Place place(Yaml entry) {
    return new Place(
        entry.get("fact").choice(Fact.class),
        requireNonNullElse(entry.get("cue").optionalText(), ""),
        requireNonNullElse(entry.get("prefix").optionalText(), ""),
        Pattern.compile(entry.get("pattern").text()));
  }
}
