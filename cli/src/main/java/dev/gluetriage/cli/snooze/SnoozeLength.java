package dev.gluetriage.cli.snooze;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.settings.ClockWords;
import dev.gluetriage.snooze.Snoozes;
import dev.gluetriage.support.BadInputException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the values of {@code --for} and {@code --until}. */
final class SnoozeLength {
  private static final String PART =
      "(\\d{1,6}(?:\\.\\d{1,3})?|\\.\\d{1,3}) *(m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:(?:ee)?ks?)?)(?![a-z])";
  private static final Pattern ONE = Pattern.compile(PART);
  private static final Pattern WHOLE = Pattern.compile("(?:" + PART + "[ ,]*(?:and )?){1,4}");

  private static final Pattern END =
      Pattern.compile(
          "(?i)(?<date>\\d{4}-\\d\\d-\\d\\d)?(?:T| at | )?(?<time>noon|\\d[\\d:.h]*(?: ?[ap]\\.?m\\b\\.?)?)? ?(?<zone>.*)");

  private SnoozeLength() {}

  static Duration of(String typed) {
    // "1h30" is an hour and a half.
    String text = typed.strip().toLowerCase(Locale.ROOT).replaceFirst("(?<=\\dh)[0-5]\\d$", "$0m");
    if (!WHOLE.matcher(text).matches()) {
      throw new BadInputException(
          "--for must be a length with its unit, such as 30m, 4h, 1h30m or 2d");
    }
    double minutes =
        ONE.matcher(text)
            .results()
            .mapToDouble(part -> Double.parseDouble(part.group(1)) * minutesIn(part.group(2)))
            .sum();
    check(minutes, "--for must be a minute or more");
    return Duration.ofSeconds(Math.round(minutes * 60));
  }

  /** A time alone is the next such time. A date alone includes that day, as muteUntil does. */
  static Instant until(String typed, ZonedDateTime now) {
    String forms =
        "--until must be a time, a date or both, such as 09:00, 2027-01-31 or '2027-01-31 09:00 Europe/Berlin'";
    Instant end =
        end(typed.strip(), now).orElseThrow(() -> new BadInputException(forms)).toInstant();
    check(
        Duration.between(now.toInstant(), end).toSeconds() / 60.0,
        "--until must be a minute or more from now");
    return end;
  }

  private static Optional<ZonedDateTime> end(String typed, ZonedDateTime now) {
    Matcher parts = END.matcher(typed);
    if (!parts.matches()) {
      return Optional.empty();
    }
    String date = parts.group("date");
    String time = parts.group("time");
    Optional<ZoneId> zone =
        parts.group("zone").isEmpty()
            ? Optional.of(now.getZone())
            : ClockWords.zone(parts.group("zone"));
    try {
      LocalDate day = date == null ? null : LocalDate.parse(date);
      if (time == null) {
        return day == null ? Optional.empty() : zone.map(day.plusDays(1)::atStartOfDay);
      }
      return zone.map(now::withZoneSameInstant)
          .flatMap(there -> ClockWords.time(time).map(at -> on(day, at, there)));
    } catch (DateTimeParseException noSuchDay) {
      return Optional.empty();
    }
  }

  private static ZonedDateTime on(@Nullable LocalDate day, LocalTime time, ZonedDateTime now) {
    LocalDate next = now.toLocalDate().plusDays(time.isAfter(now.toLocalTime()) ? 0 : 1);
    return requireNonNullElse(day, next).atTime(time).atZone(now.getZone());
  }

  private static void check(double minutes, String tooShort) {
    if (minutes < 1) {
      throw new BadInputException(tooShort + "; to end a snooze, use --lift");
    }
    if (minutes > Snoozes.LONGEST.toMinutes()) {
      throw new BadInputException(
          "a snooze lasts %d days at most; for longer, give the job a route with muteUntil"
              .formatted(Snoozes.LONGEST.toDays()));
    }
  }

  private static int minutesIn(String unit) {
    return switch (unit.charAt(0)) {
      case 'm' -> 1;
      case 'h' -> 60;
      case 'd' -> 24 * 60;
      default -> 7 * 24 * 60;
    };
  }
}
