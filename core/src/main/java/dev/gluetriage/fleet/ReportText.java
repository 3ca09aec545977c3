package dev.gluetriage.fleet;

import dev.gluetriage.incident.JobId;
import dev.gluetriage.render.Bulletin;
import dev.gluetriage.render.Links;
import dev.gluetriage.support.Sizes;
import dev.gluetriage.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A {@link Report} in words. */
public record ReportText(Report report) {
  /** As the most lines, it also lists the jobs that have a hint. */
  public static final int ALL = Integer.MAX_VALUE;

  /** With at most so many jobs under each heading. */
  public Bulletin bulletin(int most) {
    List<Bulletin.Section> sections = new ArrayList<>(List.of(plain(Stream.of(summary()))));
    report.findings().forEach((key, items) -> sections.add(section(key, items, most)));
    if (most == ALL && !report.hints().isEmpty()) {
      sections.add(section("hints", report.hints(), most));
    }
    List<String> notes = notes(most == ALL);
    if (!notes.isEmpty()) {
      sections.add(plain(notes.stream()));
    }
    return new Bulletin(Report.KIND, title(), sections);
  }

  private String title() {
    long named =
        report.findings().values().stream().flatMap(List::stream).map(Item::job).distinct().count();
    return Words.of(
        named == 0 ? "fleet.title.quiet" : "fleet.title.named",
        "date",
        report.date(),
        "jobs",
        jobs(named));
  }

  private String summary() {
    return Words.of(
        report.jobs() == 0 ? "fleet.no-history" : "fleet.summary",
        "days",
        report.days(),
        "several",
        report.days() != 1,
        "jobs",
        jobs(report.jobs()),
        "usd",
        Item.dollars(report.usd()),
        "lost",
        Item.dollars(report.lostUsd()));
  }

  /** What could not be judged, and what else could be saved. They name no job. */
  private List<String> notes(boolean hintsListed) {
    List<String> notes = new ArrayList<>();
    if (!report.shortHistory().isEmpty()) {
      notes.add(Words.of("fleet.short-history", "jobs", jobs(report.shortHistory().size())));
    }
    for (Hint.Topic topic : Hint.Topic.values()) {
      List<Hint> hints = report.hints().stream().filter(hint -> hint.topic() == topic).toList();
      String usd = Item.dollars(hints.stream().mapToDouble(Hint::usd).sum());
      if (!hints.isEmpty() && !hintsListed) {
        notes.add(
            Words.of("fleet.hint.all." + Words.id(topic), "jobs", jobs(hints.size()), "usd", usd));
      }
    }
    return notes;
  }

  public Bulletin.Line line(Item item) {
    JobId job = item.job();
    String place = report.places() > 1 ? " (" + job.account() + " " + job.region() + ")" : "";
    return new Bulletin.Line(job.name() + place + ": " + item.text(), Links.job(job));
  }

  private Bulletin.Section section(String key, List<? extends Item> items, int most) {
    List<Bulletin.Line> lines =
        new ArrayList<>(items.stream().limit(most).map(this::line).toList());
    if (items.size() > most) {
      lines.add(new Bulletin.Line(Words.of("fleet.more", "count", items.size() - most), null));
    }
    return new Bulletin.Section(Words.of("fleet.heading." + key), lines);
  }

  private static Bulletin.Section plain(Stream<String> texts) {
    return new Bulletin.Section("", texts.map(text -> new Bulletin.Line(text, null)).toList());
  }

  private static String jobs(long count) {
    return Words.of("fleet.jobs", "count", Sizes.count(count), "several", count != 1);
  }
}
