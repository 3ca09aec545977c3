package dev.gluetriage.settings;

import static java.util.Objects.requireNonNullElse;

import java.time.DateTimeException;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Times of day and time zones, as people type them. */
public final class ClockWords {
  private static final Pattern TIME =
      Pattern.compile("(?i)(\\d{1,2})(?:[:.h]([0-5]\\d)(?::00)?)?(?: ?([ap])\\.?m\\.?)?");

  private ClockWords() {}

  /** A bare number could be either half of the day, and "midnight" either end of it. */
  public static Optional<LocalTime> time(String typed) {
    Matcher parts = TIME.matcher(typed.replaceFirst("(?i)^noon$", "12:00"));
    if (!parts.matches()) {
      return Optional.empty();
    }
    int hour = Integer.parseInt(parts.group(1));
    String half = parts.group(3);
    if (half == null ? hour > 23 || parts.group(2) == null : hour < 1 || hour > 12) {
      return Optional.empty();
    }
    return Optional.of(
        LocalTime.of(
            half == null ? hour : hour % 12 + (half.equalsIgnoreCase("p") ? 12 : 0),
            Integer.parseInt(requireNonNullElse(parts.group(2), "0"))));
  }

  /** "EST" is none: it would be an hour out all summer, and "IST" is three places. */
  public static Optional<ZoneId> zone(String typed) {
    if (typed.matches("(?i)Z|UTC|GMT|(?:UTC|GMT)? ?[+-]\\d\\d?(?::?\\d\\d)?")) {
      String id = typed.toUpperCase(Locale.ROOT).replace(" ", "");
      try {
        return Optional.of(ZoneId.of(id.replaceFirst("([+-])(\\d:)", "$10$2")));
      } catch (DateTimeException outOfRange) {
        return Optional.empty();
      }
    }
    String name = typed.replace(' ', '_');
    List<ZoneId> named =
        ZoneId.getAvailableZoneIds().stream()
            .filter(id -> id.contains("/") && !id.matches("(?:Etc/GMT|SystemV).*"))
            .filter(id -> Stream.of(id, id.replaceAll(".*/", "")).anyMatch(name::equalsIgnoreCase))
            .sorted()
            .map(ZoneId::of)
            .toList();
    return named.stream().map(ZoneId::getRules).distinct().count() == 1
        ? Optional.of(named.get(0))
        : Optional.empty();
  }
}
