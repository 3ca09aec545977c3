package dev.gluetriage.settings;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The times by which a route's jobs must have succeeded.
 *
 * @param times in order; none if the route exempts its jobs from a later route's deadline
 * @param within how long before the deadline a success may have ended, if the route says
 * @param endsIntervals whether the times divide the day, so that midnight is its last deadline
 */
public record RouteDeadline(
    List<LocalTime> times,
    ZoneId zone,
    List<DayOfWeek> days,
    @Nullable Duration within,
    boolean endsIntervals) {
  /** Without {@code within}, a success counts from the day's start, but between these two. */
  private static final Duration SHORTEST_WINDOW = Duration.ofHours(12);

  private static final Duration LONGEST_WINDOW = Duration.ofHours(18);

  /** Enough to hold two of a weekly deadline. */
  private static final int DAYS_SEARCHED = 16;

  /** One deadline, and the runs whose success counts towards it. */
  public record Due(Instant at, Instant startedAfter, Instant endedAfter) {
    public boolean counts(Instant start, Instant end) {
      return start.isAfter(startedAfter) && !end.isBefore(endedAfter);
    }
  }

  /** The latest deadline that is not after this moment. */
  public Optional<Due> latest(Instant now) {
    List<Instant> passed =
        Stream.iterate(LocalDate.ofInstant(now, zone), day -> day.minusDays(1))
            .limit(DAYS_SEARCHED)
            .filter(day -> days.contains(day.getDayOfWeek()))
            .flatMap(day -> times.stream().map(time -> instant(day, time)))
            .filter(at -> !at.isAfter(now))
            .distinct()
            .sorted(Comparator.reverseOrder())
            .toList();
    return passed.size() < 2 ? Optional.empty() : Optional.of(due(passed.get(0), passed.get(1)));
  }

  /** A time that the clocks skip or repeat is taken at its later reading. */
  private Instant instant(LocalDate day, LocalTime time) {
    LocalDate date = endsIntervals && time.equals(LocalTime.MIDNIGHT) ? day.plusDays(1) : day;
    return ZonedDateTime.of(date, time, zone).withLaterOffsetAtOverlap().toInstant();
  }

  private Due due(Instant at, Instant previous) {
    if (within != null) {
      return new Due(at, Instant.EPOCH, at.minus(within));
    }
    Instant dayStart = LocalDate.ofInstant(at, zone).atStartOfDay(zone).toInstant();
    Instant early = Collections.min(List.of(dayStart, at.minus(SHORTEST_WINDOW)));
    // A run that had begun by the previous deadline was that one's, however late it ended.
    return new Due(at, previous, Collections.max(List.of(early, at.minus(LONGEST_WINDOW))));
  }
}
