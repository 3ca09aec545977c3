package dev.gluetriage.fleet;

import dev.gluetriage.incident.JobId;
import dev.gluetriage.render.Bulletin;
import dev.gluetriage.support.Words;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;

/** Which jobs waste money or will soon fail. */
public record Report(List<Item> items) {
  public static final String KIND = "report";

  /** One job's failures in the last 30 days. */
  public record Item(JobId job, long usd) {}

  /** Takes all jobs or any part of them, such as a route's. */
  public static Report of(List<JobUsage> jobs, Instant now) {
    long from = LocalDate.ofInstant(now, ZoneOffset.UTC).toEpochDay() - 30;
    return new Report(
        jobs.stream()
            .map(
                job ->
                    new Item(
                        job.job(),
                        Math.round(
                            job.days().stream()
                                .filter(day -> day.day() >= from)
                                .mapToDouble(Day::lostUsd)
                                .sum())))
            .filter(item -> item.usd() >= 10)
            .sorted(Comparator.comparingLong(Item::usd).reversed())
            .toList());
  }

  /** Whether it names no job, so that no message is due. */
  public boolean quiet() {
    return items.isEmpty();
  }

  public Bulletin bulletin() {
    List<Bulletin.Line> lines =
        items.stream()
            .limit(5)
            .map(
                item ->
                    new Bulletin.Line(
                        Words.of("fleet.lost", "job", item.job().name(), "usd", item.usd()), null))
            .toList();
    return new Bulletin(KIND, Words.of("fleet.title"), List.of(new Bulletin.Section("", lines)));
  }
}
