package dev.gluetriage.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.gluetriage.advise.Fix;
import dev.gluetriage.advise.Remedy;
import dev.gluetriage.cause.StageProfile;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.diagnose.FirstError;
import dev.gluetriage.diagnose.Moment;
import dev.gluetriage.diagnose.ScriptLine;
import dev.gluetriage.evidence.Clip;
import dev.gluetriage.evidence.Metrics;
import dev.gluetriage.evidence.Place;
import dev.gluetriage.evidence.Sizes;
import dev.gluetriage.render.Links;
import dev.gluetriage.render.Wording;
import dev.gluetriage.triage.Alert;
import dev.gluetriage.triage.Dossier;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The diagnosis as one page, which loads nothing and runs no script. */
public final class HtmlReport {
  private static final int LINES_AROUND = 8;
  private static final DateTimeFormatter CLOCK =
      DateTimeFormatter.ofPattern("HH:mm:ss", Locale.ROOT).withZone(ZoneOffset.UTC);

  private final Html page = new Html();
  private final Dossier dossier;
  private final Alert alert;

  private HtmlReport(Dossier dossier) {
    this.dossier = dossier;
    this.alert = dossier.alert();
  }

  public static String of(Dossier dossier) {
    HtmlReport report = new HtmlReport(dossier);
    report.head();
    Optional<Finding> finding = Optional.ofNullable(report.alert.finding());
    finding.ifPresent(report::firstError);
    report.fixes();
    finding.ifPresent(unused -> report.timeline());
    finding.ifPresent(report::stage);
    report.resources();
    finding.map(Finding::script).ifPresent(report::script);
    report.footer();
    return report.page.toString();
  }

  private void head() {
    String headline = Wording.headline(alert, 400);
    page.markup("<!doctype html>\n")
        .open("html", "lang", "en")
        .open("meta", "charset", "utf-8")
        .open("meta", "name", "viewport", "content", "width=device-width, initial-scale=1")
        .open(
            "meta",
            "http-equiv",
            "Content-Security-Policy",
            "content",
            "default-src 'none'; style-src 'unsafe-inline'")
        .element("title", headline)
        .open("style")
        .markup(style())
        .close("style")
        .open("main")
        .open(
            "header",
            "class",
            alert.finding() != null ? "failed" : alert.risks().isEmpty() ? "fine" : "warned")
        .element("h1", headline);
    Wording.lead(alert).forEach(line -> page.element("p", line));
    page.open("nav");
    link(alert.event().fromSavedLogs() ? null : Links.run(alert.event()), "Open the run");
    link(Links.log(alert), "Open the log at the error");
    link(alert.remedy().runbook(), "Open the runbook");
    page.close("nav").close("header");
  }

  private void link(@Nullable String address, String label) {
    if (address != null) {
      page.element("a", label, "href", address, "rel", "noreferrer");
    }
  }

  private void firstError(Finding finding) {
    FirstError first = finding.firstError();
    if (first != null) {
      page.element("h2", "First error")
          .element(
              "p",
              Wording.errorLabel(finding, first).replaceAll("^First error ?\\(?|\\)$", ""),
              "class",
              "quiet")
          .element("pre", first.text(), "class", "error");
    }
  }

  private void fixes() {
    Remedy remedy = alert.remedy();
    for (int i = 0; i < remedy.fixes().size(); i++) {
      Fix fix = remedy.fixes().get(i);
      page.element(i == 0 ? "h2" : "h3", Wording.fixLabel(alert, i) + fix.title())
          .element("p", fix.detail());
      if (!Wording.code(fix).isEmpty()) {
        page.element("pre", Wording.code(fix));
      }
    }
    if (!remedy.wontHelp().isEmpty()) {
      page.element("p", Wording.wontHelp(remedy));
    }
    if (remedy.check() != null) {
      page.element("p", "Check: " + remedy.check(), "class", "quiet");
    }
  }

  private void timeline() {
    page.element("h2", "From the first error to the final one");
    if (dossier.timeline().isEmpty()) {
      missing("The logs that were read hold no error that leads to this ending.");
      return;
    }
    long start = dossier.timeline().get(0).time();
    page.open("ol", "class", "timeline");
    for (Moment moment : dossier.timeline()) {
      page.open(
              "li",
              "class",
              Wording.name(moment.process()) + (moment.first() || moment.last() ? " end" : ""))
          .open("div", "class", "when");
      if (moment.time() > 0) {
        page.element(
            "span",
            CLOCK.format(Instant.ofEpochMilli(moment.time()))
                + (moment.first()
                    ? " UTC"
                    : " (+" + Sizes.seconds(Math.max(0, moment.time() - start) / 1000) + ")"));
      }
      if (moment.process() != Place.UNKNOWN) {
        page.element("span", process(moment), "class", "who", "title", moment.stream());
      }
      Stream.of(
              moment.first() ? "first error" : "",
              moment.last() ? "final error" : "",
              moment.repeats() > 0 ? moment.repeats() + " more like it" : "")
          .filter(label -> !label.isEmpty())
          .forEach(label -> page.element("b", label));
      page.close("div").element("code", moment.text()).close("li");
    }
    page.close("ol");
  }

  /** An executor goes by the start of its stream's own part. */
  private static String process(Moment moment) {
    String own = moment.stream().replaceFirst(".*(?:_g-|-(?=\\d+$))", "");
    return moment.process() != Place.EXECUTOR
        ? "driver"
        : own.equals(moment.stream())
            ? "executor"
            : "executor " + own.substring(0, Math.min(own.length(), 6));
  }

  private void stage(Finding finding) {
    StageProfile stage = dossier.stage();
    if (stage != null) {
      page.element("h2", "Partition sizes in stage " + finding.stage());
      if (stage.measured().isEmpty()) {
        missing("No source gave its tasks' sizes. The Spark event log would (--enable-spark-ui).");
      } else {
        Charts.partitions(page, stage);
      }
    }
  }

  private void resources() {
    if (alert.run().pythonShell()) {
      return;
    }
    Metrics metrics = alert.metrics();
    page.element("h2", "Heap and disk");
    Charts.overTime(page, "Heap", metrics::heapOverTime);
    Charts.overTime(page, "Disk", metrics::diskOverTime);
    if (metrics.heap(Place.DRIVER).or(() -> metrics.heap(Place.EXECUTOR)).isEmpty()) {
      missing("There are no heap metrics for this run. They need --enable-metrics.");
    }
    if (metrics.disk(Place.DRIVER).or(() -> metrics.disk(Place.EXECUTOR)).isEmpty()) {
      missing(
          "There are no disk metrics for this run. They need --enable-observability-metrics true, on Glue 4.0 or later.");
    }
  }

  private void script(ScriptLine at) {
    page.element("h2", "The script at line " + at.line());
    List<String> lines =
        dossier.script() == null ? List.of() : dossier.script().text().lines().toList();
    // A traceback that quotes other words shows that this is not the script that ran.
    boolean whole =
        at.line() >= 1
            && at.line() <= lines.size()
            && (at.text() == null
                || lines.get(at.line() - 1).strip().startsWith(at.text().replace("…", "")));
    page.open("div", "class", "script");
    if (whole) {
      IntStream.rangeClosed(
              Math.max(1, at.line() - LINES_AROUND),
              Math.min(lines.size(), at.line() + LINES_AROUND))
          .forEach(
              number -> line(number, Clip.to(500, lines.get(number - 1)), number == at.line()));
    } else if (at.text() != null) {
      line(at.line(), at.text(), true);
    }
    page.close("div");
    if (!whole) {
      missing("The rest of the script was not read, or has changed since the run.");
    }
  }

  private void line(int number, String text, boolean failing) {
    page.open("div", "class", failing ? "here" : "")
        .element("span", String.valueOf(number))
        .element("code", text)
        .close("div");
  }

  private void footer() {
    page.open("footer");
    Stream.of(
            Wording.background(alert),
            alert.event().fromSavedLogs()
                ? List.<String>of()
                : List.of(Wording.runLine(alert), alert.event().runId()),
            Wording.notes(alert))
        .flatMap(List::stream)
        .forEach(line -> page.element("p", line));
    page.close("footer").close("main").close("html");
  }

  private void missing(String why) {
    page.element("p", why, "class", "quiet");
  }

  private static String style() {
    try (InputStream css = requireNonNull(HtmlReport.class.getResourceAsStream("/report.css"))) {
      return new String(css.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
