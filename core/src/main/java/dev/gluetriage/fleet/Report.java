package dev.gluetriage.fleet;

import dev.gluetriage.incident.JobId;
import dev.gluetriage.render.Bulletin;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Which jobs waste money or will soon fail. Each list has the most dollars first.
 *
 * @param days how many of the last 30 the history covers
 * @param places in how many accounts and Regions the jobs are
 * @param jobs how many ran in the last 30 days; the dollars are of those days too
 * @param shortHistory the jobs whose history is too short, or has too few runs, for a trend
 */
public record Report(
    String date,
    long days,
    long places,
    int jobs,
    double usd,
    double lostUsd,
    List<Limit> limits,
    List<Oversized> oversized,
    List<Loss> losses,
    List<Rise> rises,
    List<Hint> hints,
    List<JobId> shortHistory) {
  public static final String KIND = "report";

  /** A job that has not run for longer may be gone. */
  static final int RECENT_DAYS = 14;

  /** Less money a month is not worth anyone's time. */
  static final double LEAST_USD = 10;

  private static final int FEWEST_RUN_DAYS = 9;
  private static final int LINES_IN_MESSAGE = 3;

  /** Takes all jobs or any part of them, such as a route's. */
  public static Report of(List<JobUsage> all, Instant now) {
    long today = Day.of(now);
    List<JobUsage> jobs =
        all.stream()
            .filter(job -> job.since(today - JobUsage.MONTH + 1).findAny().isPresent())
            .toList();
    List<JobUsage> active =
        jobs.stream().filter(job -> job.hasSuccessSince(today - RECENT_DAYS)).toList();
    List<Limit> limits = ranked(active.stream().flatMap(job -> Limit.of(job, today).stream()), 0);
    Set<JobId> growing = limits.stream().map(Limit::job).collect(Collectors.toSet());
    List<Day> months = jobs.stream().map(job -> job.month(today)).toList();
    long age = jobs.stream().mapToLong(job -> job.age(today) + 1).max().orElse(0);
    return new Report(
        LocalDate.ofEpochDay(today).toString(),
        Math.min(JobUsage.MONTH, age),
        jobs.stream().map(job -> job.job().account() + job.job().region()).distinct().count(),
        jobs.size(),
        Day.rounded(months.stream().mapToDouble(month -> month.usd() + month.lostUsd()).sum()),
        Day.rounded(months.stream().mapToDouble(Day::lostUsd).sum()),
        limits,
        ranked(
            active.stream()
                .filter(job -> !growing.contains(job.job()))
                .flatMap(job -> Oversized.of(job, today).stream()),
            LEAST_USD),
        ranked(jobs.stream().flatMap(job -> Loss.of(job, today).stream()), LEAST_USD),
        ranked(active.stream().flatMap(job -> Rise.of(job, today).stream()), LEAST_USD),
        ranked(active.stream().flatMap(job -> Hint.of(job, today, growing.contains(job.job()))), 0),
        jobs.stream()
            .filter(
                job -> job.age(today) < Trend.FEWEST_DAYS || job.days().size() < FEWEST_RUN_DAYS)
            .map(JobUsage::job)
            .toList());
  }

  private static <T extends Item> List<T> ranked(Stream<T> items, double leastUsd) {
    return items
        .filter(item -> item.usd() >= leastUsd)
        .sorted(Comparator.comparingDouble(Item::usd).reversed())
        .toList();
  }

  /** The lists that name a job for a fault, by their keys in the wording. */
  public Map<String, List<? extends Item>> findings() {
    Map<String, List<? extends Item>> lists = new LinkedHashMap<>();
    lists.put("limits", limits);
    lists.put("oversized", oversized);
    lists.put("losses", losses);
    lists.put("rises", rises);
    lists.values().removeIf(List::isEmpty);
    return lists;
  }

  /** Whether it names no job, so that no message is due. */
  public boolean quiet() {
    return findings().isEmpty();
  }

  public Bulletin bulletin() {
    return new ReportText(this).bulletin(LINES_IN_MESSAGE);
  }
}
