package dev.gluetriage.cli.snooze;

import dev.gluetriage.incident.Snoozes;
import dev.gluetriage.support.BadInputException;
import java.time.Duration;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads the value of {@code --for}. */
final class SnoozeLength {
  private static final String PART =
      "(\\d{1,6}(?:\\.\\d{1,3})?|\\.\\d{1,3}) *(m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:(?:ee)?ks?)?)(?![a-z])";
  private static final Pattern ONE = Pattern.compile(PART);
  private static final Pattern WHOLE = Pattern.compile("(?:" + PART + "[ ,]*(?:and )?){1,4}");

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
    if (minutes < 1) {
      throw new BadInputException("--for must be a minute or more; to end a snooze, use --lift");
    }
    if (minutes > Snoozes.LONGEST.toMinutes()) {
      throw new BadInputException(
          "a snooze lasts %d days at most; for longer, give the job a route with muteUntil"
              .formatted(Snoozes.LONGEST.toDays()));
    }
    return Duration.ofSeconds(Math.round(minutes * 60));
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
