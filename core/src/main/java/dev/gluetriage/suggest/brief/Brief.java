package dev.gluetriage.suggest.brief;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.cause.Culprit;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.inspect.Observation;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.CodeLine;
import dev.gluetriage.render.ScriptDiff;
import dev.gluetriage.render.Wording;
import dev.gluetriage.rules.Catalogue;
import dev.gluetriage.suggest.review.JobFiles;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.Sizes;
import dev.gluetriage.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Lays out the page. Each part has its share of the room, and the code gets all that is left. */
public final class Brief {
  public static final int MAX_BYTES = 40_000;

  /** For the code's headings and fences. */
  private static final int MARGIN = 600;

  private Brief() {}

  /** Takes redacted evidence. */
  public static String of(Alert alert, Evidence evidence, Catalogue catalogue, JobFiles files) {
    Finding finding = alert.finding();
    LogExcerpt logs = new LogExcerpt(evidence.errorSources(), catalogue);
    SparkWork work = new SparkWork(evidence);
    Page page =
        new Page()
            .words(Words.of("brief.opening"))
            .quote(Words.of("brief.heading.run"), run(alert), 2_500)
            .quote(Words.of("brief.heading.message"), message(alert), 2_000)
            .quote(Words.of("brief.heading.errors"), logs.errors(finding, 9_000), 9_000)
            .quote(Words.of("brief.heading.progress"), logs.progress(), 1_200)
            .quote(Words.of("brief.heading.stages"), work.stages(finding), 3_000)
            .quote(Words.of("brief.heading.plan"), work.plan(finding), 2_500)
            .quote(Words.of("brief.heading.account"), account(alert), 2_000)
            .quote(Words.of("brief.heading.gaps"), gaps(alert), 800)
            .quote(Words.of("brief.heading.guess"), guess(alert), 2_000);
    String closing = Words.of("brief.closing");
    int room = MAX_BYTES - page.size() - Page.bytes(closing) - MARGIN;
    if (files.texts().isEmpty()) {
      page.words(Words.of("brief.no-code"));
    }
    return page.quote(
            Words.of("brief.heading.code"), new CodeExcerpt(files, finding).lines(room), room)
        .words(closing)
        .toString();
  }

  private static List<String> run(Alert alert) {
    RunDetails run = alert.run();
    Integer seconds = run.executionSeconds();
    List<String> lines = new ArrayList<>();
    lines.add(
        Words.of(
            "brief.run",
            "job",
            Wording.oneLine(alert.source().jobName()),
            "state",
            alert.source().knownState().orElse(null),
            "type",
            run.command(),
            "version",
            run.glueVersion(),
            "capacity",
            run.capacity(),
            "ran",
            seconds == null ? null : Sizes.seconds(seconds),
            "timeout",
            run.timeoutMinutes(),
            "retries",
            run.maxRetries(),
            "role",
            run.role()));
    run.jobJson()
        .at("/Connections/Connections")
        .forEach(name -> lines.add(Words.of("brief.connection", "name", name.asText())));
    run.arguments()
        .forEach((name, value) -> lines.add(Clip.to(700, Wording.oneLine(name + " " + value))));
    return lines;
  }

  private static List<String> message(Alert alert) {
    return LogExcerpt.shortened(requireNonNullElse(alert.subject().glueMessage(), ""), 1_900);
  }

  /** What was measured or looked up outside Spark, and what may have been written. */
  private static List<String> account(Alert alert) {
    List<String> lines = new ArrayList<>();
    alert.observations().stream().map(Observation::text).forEach(lines::add);
    alert.risks().forEach(risk -> lines.add(risk.text()));
    if (alert.finding() != null) {
      lines.add(Words.of("brief.written", "reason", alert.diagnosis().rerunSafety().reason()));
    }
    alert.changes().forEach(change -> lines.add(Words.of("brief.change", "change", change)));
    ScriptDiff.of(alert, ScriptDiff.BRIEF).ifPresent(diff -> lines.add(diff.text()));
    return lines;
  }

  private static List<String> gaps(Alert alert) {
    return Stream.concat(
            Wording.scriptChanged(alert).stream(), alert.gaps().stream().map(Gap::text))
        .toList();
  }

  private static List<String> guess(Alert alert) {
    Finding finding = alert.finding();
    if (finding == null) {
      return List.of();
    }
    List<String> lines = new ArrayList<>();
    String sure = Words.id(finding.confidence());
    lines.add(
        Words.of(
            "brief.guess",
            "kind",
            finding.kind().id(),
            "sure",
            sure,
            "summary",
            finding.summary()));
    CodeLine.of(finding).forEach(line -> lines.add(line.label()));
    Optional.ofNullable(finding.culprit())
        .map(Culprit::keys)
        .filter(keys -> !keys.isEmpty())
        .ifPresent(keys -> lines.add(Words.of("brief.keys", "keys", String.join(", ", keys))));
    for (Fix fix : alert.fixList().fixes()) {
      String detail = Clip.to(450, fix.detail());
      lines.add(Words.of("brief.our-fix", "title", fix.title(), "detail", detail));
    }
    return lines;
  }
}
