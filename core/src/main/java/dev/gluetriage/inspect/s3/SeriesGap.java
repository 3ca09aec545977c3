package dev.gluetriage.inspect.s3;

import dev.gluetriage.evidence.Listing;
import dev.gluetriage.inspect.Blanks;
import dev.gluetriage.inspect.InspectionContext;
import dev.gluetriage.inspect.Observation;
import dev.gluetriage.support.Sizes;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.TextStyle;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Why one of a series of dated folders or files is missing.
 *
 * @param above the folders that belong to each name's time, such as {@code 2026/12/}
 * @param series the names that are there, oldest first; never empty
 */
record SeriesGap(
    InputPath at, String above, List<String> series, Listing listing, LocalDate today) {

  private static final int MOST_DAYS_LATE = 3;
  private static final int LEAST_DAYS_TO_HAVE_STOPPED = 7;
  private static final int LEAST_FOR_A_WEEKLY_PATTERN = 15;

  /** Empty unless the names are times, and sort as such. */
  static Optional<SeriesGap> of(Siblings siblings, Listing listing, InspectionContext context) {
    InputPath at = siblings.at();
    LocalDate today = LocalDate.ofInstant(context.event().time(), ZoneOffset.UTC);
    // A placeholder such as 9999-12-31, or a bad clock's date, shows no later delivery.
    List<String> series =
        siblings.series().stream()
            .filter(name -> !isAhead(at.parent().folder() + name, today))
            .toList();
    return PathDates.foldersOfTime(at)
        .filter(unused -> !series.isEmpty() && siblings.sortsByTime())
        .map(above -> new SeriesGap(at, above, series, listing, today));
  }

  Observation observe(Blanks words) {
    String folder = at.parent().folder();
    List<String> later =
        series.stream().filter(other -> Siblings.byNumbers(other, at.name()) > 0).toList();
    if (!later.isEmpty()) {
      boolean oldest = later.equals(series) && above.isEmpty() && listing.hasAllChildren(folder);
      return words
          .with("later", above + Siblings.bare(later.get(0)))
          .lasting(oldest ? "missing-input.expired" : "missing-input.skipped");
    }
    String newest = series.get(series.size() - 1);
    Optional<Instant> written =
        listing.dataAt(folder + newest).stream()
            .filter(unused -> listing.hasAllOf(folder + newest))
            .map(Listing.File::written)
            .max(Comparator.naturalOrder());
    return words
        .with("newest", above + Siblings.bare(newest))
        .with("written", written.map(Sizes::moment).orElse(null))
        .with("day", dayOff().orElse(null))
        .with("dates", Sizes.count(days().length))
        .lasting(afterTheNewest());
  }

  private String afterTheNewest() {
    if (isAhead(at.key(), today)) {
      return "missing-input.future";
    }
    Optional<LocalDate> wanted = PathDates.in(at.key());
    if (wanted.filter(this::hasStoppedBefore).isPresent()) {
      return "missing-input.stopped";
    }
    if (dayOff().isPresent()) {
      return "missing-input.day-off";
    }
    // In a backfill, later dates may be in another month's or day's folder, which was not listed.
    boolean old = wanted.filter(today.minusDays(MOST_DAYS_LATE)::isAfter).isPresent();
    return old && !above.isEmpty() ? "missing-input.backfill" : "missing-input.late";
  }

  /** Whether the silence is over three times the longest so far, so that a monthly feed is not. */
  private boolean hasStoppedBefore(LocalDate wanted) {
    long[] days = days();
    long longest =
        IntStream.range(1, days.length).mapToLong(i -> days[i] - days[i - 1]).max().orElse(0);
    long usualPause = Math.max(LEAST_DAYS_TO_HAVE_STOPPED, 3 * longest);
    return days.length >= 3 && wanted.toEpochDay() - days[days.length - 1] > usualPause;
  }

  /** The missing date's day of the week, if the feed comes on most days but never on that one. */
  private Optional<String> dayOff() {
    long[] days = days();
    if (days.length < LEAST_FOR_A_WEEKLY_PATTERN
        || days[days.length - 1] - days[0] > 2L * days.length) {
      return Optional.empty();
    }
    return PathDates.in(at.key())
        .filter(date -> LongStream.of(days).noneMatch(day -> (date.toEpochDay() - day) % 7 == 0))
        .map(date -> date.getDayOfWeek().getDisplayName(TextStyle.FULL, Locale.ENGLISH));
  }

  private long[] days() {
    return series.stream()
        .flatMap(name -> PathDates.in(above + name).stream())
        .mapToLong(LocalDate::toEpochDay)
        .distinct()
        .sorted()
        .toArray();
  }

  /** A day ahead is today in another time zone. */
  private static boolean isAhead(String key, LocalDate today) {
    return PathDates.in(key).filter(today.plusDays(1)::isBefore).isPresent();
  }
}
