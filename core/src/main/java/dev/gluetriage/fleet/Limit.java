package dev.gluetriage.fleet;

import dev.gluetriage.incident.JobId;
import dev.gluetriage.support.Words;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A job whose growth reaches a limit within 30 days.
 *
 * @param usd what the job costs
 * @param percent of the limit, for its heaviest runs today
 * @param growth in percent a month
 */
public record Limit(
    JobId job, double usd, Resource resource, long percent, long growth, String date)
    implements Item {
  /** What can run out. */
  public enum Resource {
    TIME,
    DRIVER_HEAP,
    EXECUTOR_HEAP,
    DISK;

    /** 0 if it is not known. */
    public double percent(Peaks peaks, Setup setup) {
      return switch (this) {
        case TIME ->
            setup.timeoutMinutes() == 0 ? 0 : peaks.seconds() / (0.6 * setup.timeoutMinutes());
        case DRIVER_HEAP -> peaks.driverHeap();
        case EXECUTOR_HEAP -> peaks.executorHeap();
        case DISK -> peaks.disk();
      };
    }
  }

  /** The limit that comes first. */
  static Optional<Limit> of(JobUsage usage, long today) {
    return Stream.of(Resource.values())
        .flatMap(resource -> of(usage, resource, today).stream())
        .min(Comparator.comparing(Limit::date));
  }

  private static Optional<Limit> of(JobUsage usage, Resource resource, long today) {
    NavigableMap<Long, Double> used = new TreeMap<>();
    usage.days().forEach(day -> used.put(day.day(), resource.percent(day.peaks(), usage.setup())));
    // A success that was longer than the time-out had another one.
    used.values().removeIf(percent -> percent <= 0 || percent > 100);
    return Trend.of(used, today)
        .filter(trend -> trend.daysUntil(100) <= JobUsage.MONTH && !isMended(usage, used))
        .map(
            trend ->
                new Limit(
                    usage.job(),
                    usage.month(today).usd(),
                    resource,
                    Math.min(100, Math.round(trend.peak())),
                    Math.round(100 * trend.rate() * JobUsage.MONTH),
                    LocalDate.ofEpochDay(today + (long) trend.daysUntil(100)).toString()));
  }

  /** A trend takes some days to show that the job has just been given more room. */
  private static boolean isMended(JobUsage usage, NavigableMap<Long, Double> used) {
    Map.Entry<Long, Double> last = used.lastEntry();
    Map.Entry<Long, Double> weekBefore = used.floorEntry(last.getKey() - 7);
    return weekBefore != null
        && usage.sizedOn() > weekBefore.getKey()
        && last.getValue() < 0.8 * weekBefore.getValue();
  }

  @Override
  public String text() {
    return Words.of(
        "fleet.limit." + Words.id(resource),
        "percent",
        percent,
        "growth",
        growth,
        "date",
        date,
        "usd",
        Item.dollars(usd));
  }
}
