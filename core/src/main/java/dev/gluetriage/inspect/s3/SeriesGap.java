package dev.gluetriage.inspect.s3;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.evidence.Listing;
import dev.gluetriage.inspect.InspectionContext;
import dev.gluetriage.inspect.Observation;
import dev.gluetriage.rules.Rerun;
import dev.gluetriage.support.Sizes;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.TextStyle;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Why one of a series of dated folders or files is missing.
 *
 * @param above the folders that belong to each name's time, such as {@code 2026/12/}
 * @param series the names that are there, oldest first; never empty
 */
record SeriesGap(
    InputPath at, String above, List<String> series, Listing listing, LocalDate today) {
  private static final int LEAST_FOR_A_WEEKLY_PATTERN = 15;
  private static final int MOST_DAYS_LATE = 3;
  private static final int LEAST_DAYS_TO_HAVE_STOPPED = 7;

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

  Observation observe() {
    List<String> later =
        series.stream().filter(other -> Siblings.byNumbers(other, at.name()) > 0).toList();
    return notOnThatWeekday()
        .orElseGet(() -> later.isEmpty() ? afterTheNewest() : skipped(later))
        .withRerun(Rerun.NO);
  }

  private Observation afterTheNewest() {
    String newest = series.get(series.size() - 1);
    String text =
        "%s is still missing. The newest is %s%s. "
            .formatted(name(), shown(newest), written(newest));
    if (isAhead(at.key(), today)) {
      return Observation.fault(
          text + "The date asked for is in the future.",
          checkTheDate("No upstream job is due to have written " + name() + " yet."));
    }
    if (hasStopped()) {
      Fix fix =
          new Fix(
              "Find out why nothing came after " + shown(newest),
              "Find what writes "
                  + at.parent().uri()
                  + ", and whether it now writes elsewhere. Another date's data is no substitute.");
      return Observation.fault(text + "The upstream has probably stopped, or moved.", fix);
    }
    // In a backfill, later dates may be in another month's or day's folder, which was not listed.
    boolean backfill =
        !above.isEmpty()
            && PathDates.in(at.key()).filter(today.minusDays(MOST_DAYS_LATE)::isAfter).isPresent();
    if (backfill) {
      return Observation.fault(
          name() + " is still missing. Its folder ends at " + shown(newest) + ".", restore());
    }
    return Observation.fault(
        text + "The upstream is probably late.", MissingInput.waitForUpstream(at));
  }

  private Observation skipped(List<String> later) {
    String text =
        later.size() < series.size()
                || !above.isEmpty()
                || !listing.hasAllChildren(at.parent().folder())
            ? "%s is missing, though the later %s is there. The upstream skipped it, or it was deleted."
            : "%s is older than the oldest that is there, %s. It has expired, or was never written.";
    return Observation.fault(text.formatted(name(), shown(later.get(0))), restore());
  }

  private Fix restore() {
    return new Fix(
        "Have " + name() + " written, or restored",
        "Waiting is unlikely to bring it. Backfill it upstream, or look for its versions in the bucket. Another date's data is no substitute.");
  }

  /** A feed that comes on most days, though never on this day of the week. */
  private Optional<Observation> notOnThatWeekday() {
    List<LocalDate> dates = dates();
    if (dates.size() < LEAST_FOR_A_WEEKLY_PATTERN
        || ChronoUnit.DAYS.between(dates.get(0), dates.get(dates.size() - 1)) > 2L * dates.size()) {
      return Optional.empty();
    }
    return PathDates.in(at.key())
        .map(LocalDate::getDayOfWeek)
        .filter(day -> dates.stream().noneMatch(date -> date.getDayOfWeek() == day))
        .map(day -> day.getDisplayName(TextStyle.FULL, Locale.ENGLISH))
        .map(
            day ->
                Observation.fault(
                    "%s is a %s, and none of the %s dates beside it is. The upstream probably writes nothing for that day."
                        .formatted(name(), day, Sizes.count(dates.size())),
                    checkTheDate(
                        "If a " + day + " has no data, leave it out of the job's schedule.")));
  }

  /** Whether the silence is over three times the longest so far, so that a monthly feed is not. */
  private boolean hasStopped() {
    List<LocalDate> dates = dates();
    Optional<LocalDate> wanted = PathDates.in(at.key());
    if (dates.size() < 3 || wanted.isEmpty()) {
      return false;
    }
    long longest =
        IntStream.range(1, dates.size())
            .mapToLong(i -> ChronoUnit.DAYS.between(dates.get(i - 1), dates.get(i)))
            .max()
            .orElseThrow();
    return ChronoUnit.DAYS.between(dates.get(dates.size() - 1), wanted.get())
        > Math.max(LEAST_DAYS_TO_HAVE_STOPPED, 3 * longest);
  }

  private List<LocalDate> dates() {
    return series.stream()
        .flatMap(name -> PathDates.in(above + name).stream())
        .distinct()
        .sorted()
        .toList();
  }

  /** A day ahead is today in another time zone. */
  private static boolean isAhead(String key, LocalDate today) {
    return PathDates.in(key).filter(today.plusDays(1)::isBefore).isPresent();
  }

  private static Fix checkTheDate(String why) {
    return new Fix("Check the date that the job was given", why);
  }

  private String written(String child) {
    String key = at.parent().folder() + child;
    return listing.dataAt(key).stream()
        .filter(unused -> listing.hasAllOf(key))
        .map(Listing.File::written)
        .max(Comparator.naturalOrder())
        .map(time -> ", written " + Sizes.moment(time))
        .orElse("");
  }

  private String name() {
    return shown(at.name());
  }

  private String shown(String child) {
    return above + Siblings.bare(child);
  }
}
