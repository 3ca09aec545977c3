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
import dev.gluetriage.slowdown.Timing;
import dev.gluetriage.suggest.review.JobFiles;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.Sizes;
import dev.gluetriage.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Lays out the page. Each part has its share of the room, and the code gets all that is left. */
public final class Brief {
  public static final int MAX_BYTES = 40_000;

  /** For the code's last line, which may be wide, and the list of files that are left out. */
  private static final int MARGIN = 1_500;

  private Brief() {}

  /** Takes redacted evidence. */
  public static String of(
      Alert alert,
      Evidence evidence,
      Catalogue catalogue,
      JobFiles files,
      Optional<Timing> timing) {
    Finding finding = alert.finding();
    LogExcerpt logs = new LogExcerpt(evidence.errorSources(), catalogue);
    SparkWork work = new SparkWork(evidence);
    String message = requireNonNullElse(alert.subject().glueMessage(), "");
    List<String> gaps = new ArrayList<>(Wording.scriptChanged(alert).stream().toList());
    alert.gaps().forEach(gap -> gaps.add(gap.text()));
    boolean slow = !alert.shouldSend() && timing.map(Timing::slowdown).isPresent();
    List<String> time = timing.map(Timing::sentences).orElse(List.of());
    Page page =
        new Page()
            .words(Words.of(slow ? "brief.opening-slow" : "brief.opening"))
            .quote(Words.of("brief.heading.run"), run(alert), 2_500)
            .quote(Words.of("brief.heading.time"), time, 3_000)
            .quote(Words.of("brief.heading.message"), LogExcerpt.shortened(message, 1_900), 2_000)
            .quote(Words.of("brief.heading.errors"), logs.errors(finding, 9_000), 9_000)
            .quote(Words.of("brief.heading.progress"), logs.progress(), 1_200)
            .quote(Words.of("brief.heading.stages"), work.stages(finding), 3_000)
            .quote(Words.of("brief.heading.plan"), work.plan(finding), 2_500)
            .quote(Words.of("brief.heading.account"), account(alert), 2_000)
            .quote(Words.of("brief.heading.gaps"), gaps, 800)
            .quote(Words.of("brief.heading.guess"), guess(alert), 2_000);
    String closing = Words.of("brief.closing");
    if (files.texts().isEmpty()) {
      page.words(Words.of("brief.no-code"));
    }
    String heading = Words.of("brief.heading.code");
    int room = MAX_BYTES - Page.bytes(page + heading + closing) - Page.FRAME_BYTES;
    List<String> code = new CodeExcerpt(files, finding).lines(room - MARGIN);
    return page.quote(heading, code, room).words(closing).toString();
  }

  private static List<String> run(Alert alert) {
    RunDetails run = alert.run();
    String job = Wording.oneLine(alert.source().jobName());
    String state = alert.source().knownState().orElse(null);
    String ran = Optional.ofNullable(run.executionSeconds()).map(Sizes::seconds).orElse(null);
    List<String> lines = new ArrayList<>();
    lines.add(Words.of("brief.job", "job", job, "type", run.command(), "role", run.role()));
    lines.add(Words.of("brief.size", "version", run.glueVersion(), "capacity", run.capacity()));
    lines.add(Words.of("brief.retries", "count", run.maxRetries()));
    lines.add(Words.of("brief.end", "state", state, "ran", ran, "timeout", run.timeoutMinutes()));
    run.jobJson()
        .at("/Connections/Connections")
        .forEach(name -> lines.add(Words.of("brief.connection", "name", name.asText())));
    run.arguments()
        .forEach((name, value) -> lines.add(Clip.to(700, Wording.oneLine(name + " " + value))));
    return lines;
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

  private static List<String> guess(Alert alert) {
    Finding finding = alert.finding();
    if (finding == null) {
      return List.of();
    }
    List<String> lines = new ArrayList<>();
    String kind = finding.kind().id() + " (" + Words.id(finding.confidence()) + ")";
    lines.add(Words.of("brief.guess", "kind", kind, "summary", finding.summary()));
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
