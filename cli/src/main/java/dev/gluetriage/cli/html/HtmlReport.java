package dev.gluetriage.cli.html;

import static java.util.Objects.requireNonNullElse;

import com.github.mustachejava.DefaultMustacheFactory;
import dev.gluetriage.advise.Fix;
import dev.gluetriage.advise.FixList;
import dev.gluetriage.cli.detail.RunDetail;
import dev.gluetriage.cli.detail.TimelineEntry;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.diagnose.ScriptLine;
import dev.gluetriage.evidence.Place;
import dev.gluetriage.evidence.Script;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.Links;
import dev.gluetriage.render.Wording;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.ControlCharacters;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.Sizes;
import java.io.StringWriter;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The diagnosis as one page that loads nothing. The template escapes all text. */
public final class HtmlReport {
  private static final int LINES_AROUND = 8;
  private static final DateTimeFormatter CLOCK =
      DateTimeFormatter.ofPattern("HH:mm:ss", Locale.ROOT).withZone(ZoneOffset.UTC);

  record Labelled(String key, String value) {}

  record FixView(boolean first, String title, String detail, String code) {}

  record ErrorView(
      String style, String time, String process, String stream, List<String> labels, String text) {}

  record ScriptView(int at, List<LineView> lines, boolean whole) {}

  record LineView(int number, String text, boolean here) {}

  private HtmlReport() {}

  public static String of(RunDetail detail) {
    Alert alert = detail.alert();
    Optional<Finding> finding = Optional.ofNullable(alert.finding());
    FixList fixList = alert.fixList();
    Map<String, @Nullable Object> page = new HashMap<>();
    page.put("headline", Wording.headline(alert, 400));
    page.put("failed", finding.isPresent());
    page.put(
        "outcome", finding.isPresent() ? "failed" : alert.risks().isEmpty() ? "fine" : "warned");
    page.put("lead", Wording.lead(alert));
    page.put(
        "links",
        Links.labelled(alert).entrySet().stream()
            .map(link -> new Labelled(link.getKey(), link.getValue()))
            .toList());
    finding.ifPresent(
        found ->
            Optional.ofNullable(found.firstError())
                .ifPresent(
                    first ->
                        page.put(
                            "firstError",
                            new Labelled(Wording.errorOrigin(found, first), first.text()))));
    finding
        .map(Finding::helper)
        .ifPresent(
            helper ->
                page.put(
                    "helper",
                    new Labelled(
                        Wording.helperLabel(helper), requireNonNullElse(helper.text(), ""))));
    page.put(
        "fixes",
        IntStream.range(0, fixList.fixes().size()).mapToObj(index -> fix(alert, index)).toList());
    page.put("wontHelp", fixList.wontHelp().isEmpty() ? null : Wording.wontHelp(fixList));
    page.put("check", fixList.check());
    page.put(
        "timeline",
        detail.timeline().stream()
            .map(entry -> error(entry, detail.timeline().get(0).time()))
            .toList());
    page.put("partitions", detail.stage() == null ? null : Charts.partitions(detail.stage()));
    page.put("charts", alert.run().pythonShell() ? null : Charts.heapAndDisk(alert.metrics()));
    page.put(
        "script",
        finding.map(Finding::script).map(line -> script(line, detail.script())).orElse(null));
    page.put(
        "footer",
        Stream.of(
                Wording.background(alert),
                alert.source().fromSavedLogs()
                    ? List.<String>of()
                    : List.of(Wording.runLine(alert), alert.source().runId()),
                Wording.notes(alert))
            .flatMap(List::stream)
            .toList());
    // The view is plain maps and lists, so that the template needs no reflection.
    return ControlCharacters.strip(
        new DefaultMustacheFactory()
            .compile("report.mustache")
            .execute(new StringWriter(), Json.MAPPER.convertValue(page, Map.class))
            .toString());
  }

  private static FixView fix(Alert alert, int index) {
    Fix fix = alert.fixList().fixes().get(index);
    return new FixView(
        index == 0, Wording.fixLabel(alert, index) + fix.title(), fix.detail(), Wording.code(fix));
  }

  private static ErrorView error(TimelineEntry entry, long start) {
    String since =
        entry.first()
            ? " UTC"
            : " (+" + Sizes.seconds(Math.max(0, entry.time() - start) / 1000) + ")";
    return new ErrorView(
        Wording.name(entry.process()) + (entry.first() || entry.last() ? " end" : ""),
        entry.time() > 0 ? CLOCK.format(Instant.ofEpochMilli(entry.time())) + since : "",
        entry.process() == Place.UNKNOWN ? "" : process(entry),
        entry.stream(),
        Stream.of(
                entry.first() ? "first error" : "",
                entry.last() ? "final error" : "",
                entry.repeats() > 0 ? entry.repeats() + " more like it" : "")
            .filter(label -> !label.isEmpty())
            .toList(),
        entry.text());
  }

  /** An executor goes by the start of its stream's own part. */
  private static String process(TimelineEntry entry) {
    String own = entry.stream().replaceFirst(".*(?:_g-|-(?=\\d+$))", "");
    return entry.process() != Place.EXECUTOR
        ? "driver"
        : own.equals(entry.stream())
            ? "executor"
            : "executor " + own.substring(0, Math.min(own.length(), 6));
  }

  private static ScriptView script(ScriptLine at, @Nullable Script script) {
    List<String> lines = script == null ? List.of() : script.text().lines().toList();
    // A traceback that quotes other words shows that this is not the script that ran.
    if (at.line() < 1
        || at.line() > lines.size()
        || (at.text() != null
            && !lines.get(at.line() - 1).strip().startsWith(at.text().replace("…", "")))) {
      return new ScriptView(
          at.line(),
          Stream.ofNullable(at.text()).map(text -> new LineView(at.line(), text, true)).toList(),
          false);
    }
    return new ScriptView(
        at.line(),
        IntStream.rangeClosed(
                Math.max(1, at.line() - LINES_AROUND),
                Math.min(lines.size(), at.line() + LINES_AROUND))
            .mapToObj(
                number ->
                    new LineView(number, Clip.to(500, lines.get(number - 1)), number == at.line()))
            .toList(),
        true);
  }
}
