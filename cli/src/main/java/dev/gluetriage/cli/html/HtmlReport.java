package dev.gluetriage.cli.html;

import com.github.mustachejava.DefaultMustacheFactory;
import dev.gluetriage.activity.Place;
import dev.gluetriage.advice.Fix;
import dev.gluetriage.advice.FixList;
import dev.gluetriage.cli.detail.RunDetail;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.evidence.Metrics;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.CodeLine;
import dev.gluetriage.render.FixCode;
import dev.gluetriage.render.Links;
import dev.gluetriage.render.ScriptDiff;
import dev.gluetriage.render.Wording;
import dev.gluetriage.rooterror.TimelineEntry;
import dev.gluetriage.slowdown.Timing;
import dev.gluetriage.suggest.Suggestion;
import dev.gluetriage.support.ControlCharacters;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.Sizes;
import dev.gluetriage.support.Words;
import java.io.StringWriter;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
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
  private static final DateTimeFormatter CLOCK =
      DateTimeFormatter.ofPattern("HH:mm:ss", Locale.ROOT).withZone(ZoneOffset.UTC);

  record Labelled(String key, String value) {}

  record FixView(boolean first, String title, String detail, List<CodeView> code) {}

  /** Either {@code text} or {@code patch} is empty. */
  record CodeView(String text, boolean isPatch, List<PatchLine> patch) {}

  record SuggestionView(
      String title, List<String> paragraphs, boolean hasPatch, List<PatchLine> patch) {}

  record ReasonView(Timing.Reason reason, List<CodeView> code) {}

  record EditsView(String heading, List<PatchLine> lines) {}

  record ErrorView(
      TimelineEntry entry, String style, String time, String process, boolean repeated) {}

  private HtmlReport() {}

  public static String of(
      RunDetail detail, Optional<Timing> timing, Optional<Suggestion> suggestion) {
    Alert alert = detail.alert();
    Optional<Finding> finding = Optional.ofNullable(alert.finding());
    FixList fixList = alert.fixList();
    Map<String, @Nullable Object> page = new HashMap<>();
    page.put(
        "headline", Wording.slowerHeadline(alert, timing).orElse(Wording.headline(alert, 400)));
    page.put("failed", finding.isPresent());
    page.put(
        "outcome", finding.isPresent() ? "failed" : alert.risks().isEmpty() ? "fine" : "warned");
    page.put(
        "lead", timing.isPresent() && !alert.shouldSend() ? List.of() : Wording.opening(alert));
    List<Labelled> links = new ArrayList<>();
    Links.labelled(alert).forEach((label, link) -> links.add(new Labelled(label, link)));
    page.put("links", links);
    page.put("firstError", finding.flatMap(HtmlReport::firstError).orElse(null));
    page.put("helper", finding.flatMap(CodeLine::inModule).orElse(null));
    page.put("scriptChanged", Wording.scriptChanged(alert).orElse(null));
    page.put(
        "fixes",
        IntStream.range(0, fixList.fixes().size()).mapToObj(index -> fix(alert, index)).toList());
    page.put("timing", timing.orElse(null));
    page.put("lanes", timing.map(Charts::timelines).orElse(null));
    page.put(
        "reasons",
        timing.stream()
            .flatMap(known -> known.reasons().stream())
            .map(
                reason ->
                    new ReasonView(
                        reason,
                        FixCode.of(reason.fix()).stream().map(code -> code(code, alert)).toList()))
            .toList());
    page.put("wontHelp", fixList.wontHelp().isEmpty() ? null : Wording.wontHelp(fixList));
    page.put("check", Wording.check(alert).orElse(null));
    page.put("suggestion", suggestion.map(HtmlReport::suggestion).orElse(null));
    page.put("edits", ScriptDiff.of(alert, ScriptDiff.FULL).map(HtmlReport::edits).orElse(null));
    List<TimelineEntry> errors = detail.timeline();
    page.put("timeline", errors.stream().map(entry -> error(entry, errors.get(0).time())).toList());
    page.put("partitions", detail.stage() == null ? null : Charts.partitions(detail.stage()));
    Metrics metrics = alert.background().metrics();
    page.put("spark", !alert.run().pythonShell());
    page.put("heap", Charts.overTime("Heap", metrics::heapOverTime));
    page.put("disk", Charts.overTime("Disk", metrics::diskOverTime));
    page.put(
        "script", finding.flatMap(found -> ScriptExcerpt.of(found, detail.script())).orElse(null));
    page.put(
        "footer",
        Stream.of(Wording.background(alert), Wording.runLines(alert), Wording.notes(alert, true))
            .flatMap(List::stream)
            .toList());
    // The view is plain maps and lists, so that the template needs no reflection.
    return ControlCharacters.strip(
        new DefaultMustacheFactory("reports")
            .compile("page.mustache")
            .execute(new StringWriter(), Json.MAPPER.convertValue(page, Map.class))
            .toString());
  }

  private static Optional<Labelled> firstError(Finding finding) {
    return Optional.ofNullable(finding.firstError())
        .map(first -> new Labelled(Wording.errorOrigin(finding, first), first.text()));
  }

  private static SuggestionView suggestion(Suggestion given) {
    List<PatchLine> patch = given.patch() == null ? List.of() : PatchLine.of(given.patch(), false);
    return new SuggestionView(given.title(), given.paragraphs(), !patch.isEmpty(), patch);
  }

  private static EditsView edits(ScriptDiff diff) {
    return new EditsView(ScriptDiff.LABEL, PatchLine.of(diff.text(), true));
  }

  private static FixView fix(Alert alert, int index) {
    Fix fix = alert.fixList().fixes().get(index);
    return new FixView(
        index == 0,
        Wording.fixTitle(alert, index),
        fix.detail(),
        FixCode.of(fix).stream().map(code -> code(code, alert)).toList());
  }

  private static CodeView code(FixCode code, Alert alert) {
    if (!code.printable()) {
      return new CodeView(
          "# " + code.notShown() + "\n" + code.printedBy(alert.source()), false, List.of());
    }
    return code.patch()
        ? new CodeView("", true, PatchLine.of(code.text(), false))
        : new CodeView(code.overLines().text(), false, List.of());
  }

  private static ErrorView error(TimelineEntry entry, long start) {
    String since =
        entry.first()
            ? " UTC"
            : " (+" + Sizes.seconds(Math.max(0, entry.time() - start) / 1000) + ")";
    return new ErrorView(
        entry,
        Words.id(entry.process()) + (entry.first() || entry.last() ? " end" : ""),
        entry.time() > 0 ? CLOCK.format(Instant.ofEpochMilli(entry.time())) + since : "",
        entry.process() == Place.UNKNOWN ? "" : process(entry),
        entry.repeats() > 0);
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
}
