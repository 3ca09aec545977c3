package dev.gluetriage.fleet;

import dev.gluetriage.incident.JobId;
import dev.gluetriage.support.Words;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * A job whose successes have cost more for three weeks on end than they did a month before.
 *
 * @param usd the rise
 * @param before dollars a month
 */
public record Rise(JobId job, double usd, double before, long runsAWeek, long runsAWeekBefore)
    implements Item {
  private static final double LEAST_SHARE = 0.2;
  private static final double WEEKS_A_MONTH = JobUsage.MONTH / 7.0;

  static Optional<Rise> of(JobUsage usage, long today) {
    Map<Long, Double> usd = new HashMap<>();
    Map<Long, Double> runs = new HashMap<>();
    for (Day day : usage.days()) {
      usd.put(day.day(), day.usd());
      runs.put(day.day(), (double) day.successes());
    }
    double before = week(usd, today - 35, 0.5);
    // As in a trend, both four and five weeks back, and with no help from a spike.
    double surely = week(usd, today, 0) - Math.max(before, week(usd, today - 28, 0.5));
    if (usage.age(today) < Trend.FEWEST_DAYS || before == 0 || surely < LEAST_SHARE * before) {
      return Optional.empty();
    }
    return Optional.of(
        new Rise(
            usage.job(),
            Day.rounded((week(usd, today, 0.5) - before) * WEEKS_A_MONTH),
            Day.rounded(before * WEEKS_A_MONTH),
            Math.round(week(runs, today, 0.5)),
            Math.round(week(runs, today - 35, 0.5))));
  }

  /** A week's sum, in which each weekday is this quantile of its last three before the end. */
  private static double week(Map<Long, Double> values, long end, double share) {
    return LongStream.range(end - 7, end)
        .mapToObj(
            day -> Stream.of(day, day - 7, day - 14).map(same -> values.getOrDefault(same, 0.0)))
        .mapToDouble(three -> Trend.quantile(three.toList(), share))
        .sum();
  }

  @Override
  public String text() {
    return Words.of(
        runsAWeek > (1 + LEAST_SHARE) * runsAWeekBefore
            ? "fleet.rise.more-runs"
            : "fleet.rise.each-run",
        "before",
        Item.dollars(before),
        "after",
        Item.dollars(before + usd),
        "runs",
        runsAWeek,
        "earlier",
        runsAWeekBefore);
  }
}
