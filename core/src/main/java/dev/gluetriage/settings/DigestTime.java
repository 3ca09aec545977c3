package dev.gluetriage.settings;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.support.Yaml;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** When the daily digest is sent. */
public record DigestTime(LocalTime time, ZoneId zone) {
  private static final Pattern FORM =
      Pattern.compile(
          "(?i)(noon|\\d[\\d:.h]*+(?: ?[ap]\\.?m\\b\\.?)?)(?:(?:,| in)? +\\(?([^()]+)\\)?)?");
  private static final String EXAMPLE =
      "a time of day and its time zone, such as 08:00 Europe/London or 8:30am America/New_York";

  static @Nullable DigestTime read(Yaml setting) {
    if (setting.isMapping()) {
      throw setting.error("must be one line, with " + EXAMPLE);
    }
    if (!setting.present() || setting.text().matches("(?i)false|off|no|never")) {
      return null;
    }
    Matcher parts = FORM.matcher(setting.text());
    if (!parts.matches()) {
      throw setting.error("must be " + EXAMPLE);
    }
    String noZone =
        "has no time zone that is known; write one such as Europe/Berlin, America/Los_Angeles or UTC, since an abbreviation does not say when the clocks change";
    return new DigestTime(
        ClockWords.time(parts.group(1)).orElseThrow(() -> setting.error("must be " + EXAMPLE)),
        ClockWords.zone(requireNonNullElse(parts.group(2), "UTC").strip())
            .orElseThrow(() -> setting.error(noZone)));
  }

  /**
   * The last time that it was due. If the clocks skip its time it is due as much later, and if they
   * repeat it, the first time.
   */
  public ZonedDateTime latest(Instant now) {
    return Stream.iterate(LocalDate.ofInstant(now, zone), day -> day.minusDays(1))
        .map(day -> ZonedDateTime.of(day, time, zone))
        .filter(due -> !due.toInstant().isAfter(now))
        .findFirst()
        .orElseThrow();
  }

  /** The times of day in UTC at which it falls in the next two years. */
  public List<LocalTime> inUtc(Instant now) {
    return Stream.iterate(LocalDate.ofInstant(now, zone), day -> day.plusDays(1))
        .limit(2 * 366)
        .map(day -> ZonedDateTime.of(day, time, zone).withZoneSameInstant(ZoneOffset.UTC))
        .map(ZonedDateTime::toLocalTime)
        .distinct()
        .toList();
  }

  public String text() {
    return time + " " + zone;
  }
}
