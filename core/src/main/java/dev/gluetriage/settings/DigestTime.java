package dev.gluetriage.settings;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.support.Yaml;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.TextStyle;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * When the daily digest or the weekly report is sent.
 *
 * @param weekday null for every day
 */
public record DigestTime(@Nullable DayOfWeek weekday, LocalTime time, ZoneId zone) {
  private static final Pattern FORM =
      Pattern.compile(
          "(?i)(noon|\\d[\\d:.h]*+(?: ?[ap]\\.?m\\b\\.?)?)(?:(?:,| in)? +\\(?([^()]+)\\)?)?");
  private static final String EXAMPLE =
      "a time of day and its time zone, such as 08:00 Europe/London or 8:30am America/New_York";
  private static final String WEEKLY_EXAMPLE =
      "a day of the week, a time and its time zone, such as Monday 08:00 Europe/London";

  static @Nullable DigestTime read(Yaml setting) {
    return isOff(setting, EXAMPLE) ? null : at(null, setting.text(), setting, EXAMPLE);
  }

  static @Nullable DigestTime readWeekly(Yaml setting) {
    if (isOff(setting, WEEKLY_EXAMPLE)) {
      return null;
    }
    String[] parts = setting.text().split(",? +(?:at +)?", 2);
    DayOfWeek weekday =
        DeadlineReader.day(parts[0].toLowerCase(Locale.ROOT))
            .orElseThrow(() -> setting.error("must be " + WEEKLY_EXAMPLE));
    return at(weekday, parts[parts.length - 1], setting, WEEKLY_EXAMPLE);
  }

  private static boolean isOff(Yaml setting, String example) {
    if (setting.isMapping()) {
      throw setting.error("must be one line, with " + example);
    }
    return !setting.present() || setting.text().matches("(?i)false|off|no|never");
  }

  private static DigestTime at(
      @Nullable DayOfWeek weekday, String text, Yaml setting, String example) {
    Matcher parts = FORM.matcher(text);
    if (!parts.matches()) {
      throw setting.error("must be " + example);
    }
    String noZone =
        "has no time zone that is known; write one such as Europe/Berlin, America/Los_Angeles or UTC, since an abbreviation does not say when the clocks change";
    return new DigestTime(
        weekday,
        ClockWords.time(parts.group(1)).orElseThrow(() -> setting.error("must be " + example)),
        ClockWords.zone(requireNonNullElse(parts.group(2), "UTC").strip())
            .orElseThrow(() -> setting.error(noZone)));
  }

  /**
   * The last time that it was due. If the clocks skip its time it is due as much later, and if they
   * repeat it, the first time.
   */
  public ZonedDateTime latest(Instant now) {
    return Stream.iterate(LocalDate.ofInstant(now, zone), day -> day.minusDays(1))
        .filter(this::fallsOn)
        .map(day -> ZonedDateTime.of(day, time, zone))
        .filter(due -> !due.toInstant().isAfter(now))
        .findFirst()
        .orElseThrow();
  }

  /** The times in UTC at which it falls in the next two years. */
  public Stream<ZonedDateTime> inUtc(Instant now) {
    return Stream.iterate(LocalDate.ofInstant(now, zone), day -> day.plusDays(1))
        .limit(2 * 366)
        .filter(this::fallsOn)
        .map(day -> ZonedDateTime.of(day, time, zone).withZoneSameInstant(ZoneOffset.UTC));
  }

  private boolean fallsOn(LocalDate day) {
    return weekday == null || day.getDayOfWeek() == weekday;
  }

  public String text() {
    String day =
        weekday == null ? "" : " on " + weekday.getDisplayName(TextStyle.FULL, Locale.ENGLISH);
    return time + " " + zone + day;
  }
}
