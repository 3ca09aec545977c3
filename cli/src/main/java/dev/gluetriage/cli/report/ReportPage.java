package dev.gluetriage.cli.report;

import static java.util.Objects.requireNonNull;

import com.github.mustachejava.DefaultMustacheFactory;
import dev.gluetriage.fleet.Day;
import dev.gluetriage.fleet.Item;
import dev.gluetriage.fleet.JobUsage;
import dev.gluetriage.fleet.Limit;
import dev.gluetriage.fleet.Loss;
import dev.gluetriage.fleet.Oversized;
import dev.gluetriage.fleet.Report;
import dev.gluetriage.fleet.ReportText;
import dev.gluetriage.incident.JobId;
import dev.gluetriage.render.Bulletin;
import dev.gluetriage.support.ControlCharacters;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.Words;
import java.io.StringWriter;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The report as one page that loads nothing, with a chart of 13 weeks under each job. */
final class ReportPage {
  record Section(String heading, List<Entry> entries) {}

  record Entry(Bulletin.Line line, @Nullable Chart chart) {}

  record Chart(String title, long top, String path, String from, String to) {}

  private final Map<JobId, JobUsage> jobs = new HashMap<>();
  private final LocalDate today;

  private ReportPage(List<JobUsage> all, LocalDate today) {
    all.forEach(usage -> jobs.put(usage.job(), usage));
    this.today = today;
  }

  static String of(Report report, List<JobUsage> jobs, int most) {
    ReportPage page = new ReportPage(jobs, LocalDate.parse(report.date()));
    ReportText text = new ReportText(report);
    Bulletin bulletin = text.bulletin(most);
    Map<Bulletin.Line, Chart> charts = new HashMap<>();
    report
        .findings()
        .values()
        .forEach(
            items ->
                items.stream()
                    .limit(most)
                    .forEach(item -> charts.put(text.line(item), page.chart(item))));
    List<Day> days = jobs.stream().flatMap(job -> job.days().stream()).toList();
    if (report.jobs() > 0) {
      charts.put(
          bulletin.sections().get(0).lines().get(0),
          page.chart("fleet", days, day -> day.usd() + day.lostUsd(), 0));
    }
    List<Section> sections =
        bulletin.sections().stream()
            .map(
                part ->
                    new Section(
                        part.heading(),
                        part.lines().stream()
                            .map(line -> new Entry(line, charts.get(line)))
                            .toList()))
            .toList();
    Map<String, Object> view =
        Map.of("headline", bulletin.title(), "quiet", report.quiet(), "sections", sections);
    return ControlCharacters.strip(
        new DefaultMustacheFactory("reports")
            .compile("fleet.mustache")
            .execute(new StringWriter(), Json.MAPPER.convertValue(view, Map.class))
            .toString());
  }

  private Chart chart(Item item) {
    JobUsage usage = requireNonNull(jobs.get(item.job()));
    if (item instanceof Limit limit) {
      return chart(
          "limit", usage.days(), day -> limit.resource().percent(day.peaks(), usage.setup()), 100);
    }
    if (item instanceof Oversized oversized) {
      return chart("workers", usage.days(), day -> day.peaks().workers(), oversized.workers());
    }
    return item instanceof Loss
        ? chart("lost", usage.days(), Day::lostUsd, 0)
        : chart("cost", usage.days(), Day::usd, 0);
  }

  /** A bar for each day. The scale goes up to the limit, or else to the highest bar. */
  private Chart chart(String key, List<Day> days, ToDoubleFunction<Day> value, double limit) {
    LocalDate from = today.minusDays(JobUsage.DAYS_KEPT);
    Map<Long, Double> bars = new TreeMap<>();
    days.forEach(
        day -> bars.merge(day.day() - from.toEpochDay(), value.applyAsDouble(day), Double::sum));
    bars.keySet().removeIf(x -> x < 0);
    long top = (long) Math.ceil(bars.values().stream().reduce(Math.max(1, limit), Math::max));
    StringBuilder path = new StringBuilder();
    bars.forEach(
        (x, y) ->
            path.append(String.format(Locale.ROOT, "M%d 100v%.1fh.8V100z", x, -100 * y / top)));
    return new Chart(
        Words.of("fleet.chart." + key), top, path.toString(), from.toString(), today.toString());
  }
}
