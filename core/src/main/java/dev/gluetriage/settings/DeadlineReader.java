package dev.gluetriage.settings;

import dev.gluetriage.support.Yaml;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a route's {@code deadline}: a line such as "06:00 Mon-Fri" or "every 2 hours", or keys. */
final class DeadlineReader {
  private static final Pattern LENGTH =
      Pattern.compile("(?i)(\\d{1,5}) ?(m|mins?|minutes?|h|hrs?|hours?|d|days?)");
  private static final String FILLER = "(?i)by|at|on|in|and|every|";
  private static final Duration LONGEST_WITHIN = Duration.ofDays(7);

  /** Starts the one word that an interval is joined into. */
  private static final String EVERY = "every:";

  /** The sweep runs no more often. */
  private static final Duration SHORTEST_INTERVAL = Duration.ofMinutes(15);

  private static final String A_TIME =
      "must have a time of day such as 06:00 or 6:30pm, or an interval such as every 2 hours";
  private static final String A_ZONE = "a time zone such as Europe/London, America/New_York or UTC";
  private static final String SOME_DAYS = "days such as Mon-Fri, weekends or [Mon, Thu]";

  private final Set<LocalTime> times = new TreeSet<>();
  private final Set<DayOfWeek> days = EnumSet.noneOf(DayOfWeek.class);
  private @Nullable ZoneId zone;
  private @Nullable Duration within;
  private @Nullable Duration interval;

  private DeadlineReader() {}

  static RouteDeadline read(Yaml setting) {
    DeadlineReader reader = new DeadlineReader();
    if (setting.isMapping()) {
      setting
          .allowing("by, every, timeZone, timezone, days, within")
          .entries()
          .forEach(reader::key);
    } else if (String.join(" ", words(setting)).matches("(?i)none|off|false")) {
      return reader.deadline();
    } else {
      reader.line(setting);
    }
    if (reader.interval != null) {
      return reader.repeating(reader.interval, setting);
    }
    if (reader.times.isEmpty()) {
      throw setting.error(setting.isMapping() ? "needs a time, as in by: 06:00" : A_TIME);
    }
    return reader.deadline();
  }

  private RouteDeadline deadline() {
    return new RouteDeadline(
        List.copyOf(times),
        zone == null ? ZoneOffset.UTC : zone,
        days.isEmpty() ? List.of(DayOfWeek.values()) : List.copyOf(days),
        within,
        interval != null);
  }

  private RouteDeadline repeating(Duration every, Yaml setting) {
    if (!times.isEmpty()) {
      throw setting.error("takes either times of day or an interval, and not both");
    }
    for (long minute = 0; minute < Duration.ofDays(1).toMinutes(); minute += every.toMinutes()) {
      times.add(LocalTime.MIDNIGHT.plusMinutes(minute));
    }
    within = within == null ? every : within;
    return deadline();
  }

  private void key(String key, Yaml value) {
    if (value.items().isEmpty()) {
      throw value.error("needs a value");
    }
    switch (key) {
      case "by" -> line(value);
      case "every" -> interval(value.text(), value);
      case "days" -> onlyDays(value);
      case "within" -> within(value.text(), value);
      default -> zone(value.text(), value, "must be " + A_ZONE);
    }
  }

  private void onlyDays(Yaml value) {
    List<Optional<List<DayOfWeek>>> read = words(value).stream().map(DeadlineReader::days).toList();
    if (read.isEmpty() || read.contains(Optional.empty())) {
      throw value.error("must be " + SOME_DAYS);
    }
    read.forEach(some -> days.addAll(some.orElseThrow()));
  }

  private void line(Yaml value) {
    for (String word : words(value)) {
      if (word.matches("(?i)\\d.*|noon|midnight")) {
        times.add(ClockWords.time(word).orElseThrow(() -> value.error(A_TIME)));
      } else if (word.startsWith(EVERY)) {
        interval(word.substring(EVERY.length()), value);
      } else if (word.equalsIgnoreCase("within")) {
        throw value.error("takes within as a key: write {by: 06:00, within: 24h}");
      } else {
        String problem = "has a word that is neither a time, " + A_ZONE + ", nor " + SOME_DAYS;
        days(word).ifPresentOrElse(days::addAll, () -> zone(word, value, problem));
      }
    }
  }

  private static List<String> words(Yaml value) {
    String text =
        String.join(" ", value.list(Yaml::text))
            .replaceAll("(?i)\\b(?:every +hour|hourly)\\b", "every 1h")
            .replaceAll("(?i)\\bevery +" + LENGTH.pattern() + "\\b", EVERY + "$1$2")
            .replaceAll("(?i)(?<=\\d) (?=[ap]\\.?m\\b)", "")
            .replaceAll("(?i) ?[-–] ?| (?:to|through) ", "-");
    return Stream.of(text.split("[\\s,()]+", -1)).filter(word -> !word.matches(FILLER)).toList();
  }

  private static Optional<List<DayOfWeek>> days(String word) {
    String[] ends =
        word.toLowerCase(Locale.ROOT)
            .replaceFirst("^weekdays?$", "mon-fri")
            .replaceFirst("^weekends?$", "sat-sun")
            .replaceFirst("^(?:daily|day|everyday|all)$", "mon-sun")
            .split("-", -1);
    Optional<DayOfWeek> first = day(ends[0]);
    Optional<DayOfWeek> last = day(ends[ends.length - 1]);
    if (ends.length > 2 || first.isEmpty() || last.isEmpty()) {
      return Optional.empty();
    }
    int count = Math.floorMod(last.get().getValue() - first.get().getValue(), 7) + 1;
    return Optional.of(Stream.iterate(first.get(), day -> day.plus(1)).limit(count).toList());
  }

  static Optional<DayOfWeek> day(String word) {
    return Stream.of(DayOfWeek.values())
        .filter(day -> word.length() > 2)
        .filter(day -> (day.name().toLowerCase(Locale.ROOT) + "s").startsWith(word))
        .findFirst();
  }

  private void zone(String word, Yaml value, String problem) {
    ZoneId named =
        ClockWords.zone(word)
            .map(ZoneId::normalized)
            .orElseThrow(() -> value.error(problem + hint(word)));
    if (zone != null && !zone.equals(named)) {
      throw value.error("gives a second time zone");
    }
    zone = named;
  }

  private static String hint(String word) {
    return word.matches("(?i)[a-z]{1,3}T")
        ? ". An abbreviation such as EST or IST names no one place, or only half of its year"
        : "";
  }

  private void within(String text, Yaml value) {
    within = length(text);
    if (within.isZero() || within.compareTo(LONGEST_WITHIN) > 0) {
      throw value.error("must be a length such as 90m, 24h or 3d, of at most 7 days");
    }
  }

  private void interval(String text, Yaml value) {
    Duration length = length(text);
    if (length.compareTo(SHORTEST_INTERVAL) < 0
        || Duration.ofDays(1).toMinutes() % length.toMinutes() != 0) {
      throw value.error(
          "must have an interval of 15 minutes or more that divides a day, such as 30 minutes or 2 hours; for another, write {every: 1h, within: 5h}");
    }
    if (interval != null) {
      throw value.error("gives a second interval");
    }
    interval = length;
  }

  /** Zero if the text is not a length. */
  private static Duration length(String text) {
    Matcher parts = LENGTH.matcher(text);
    if (!parts.matches()) {
      return Duration.ZERO;
    }
    char unit = Character.toLowerCase(parts.group(2).charAt(0));
    return Duration.ofMinutes(
        Long.parseLong(parts.group(1)) * (unit == 'm' ? 1 : unit == 'h' ? 60 : 1_440));
  }
}
