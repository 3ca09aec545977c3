package dev.gluetriage.cli.compare;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.cli.detail.RunDetail;
import dev.gluetriage.cli.live.RunName;
import dev.gluetriage.cli.option.FormatOption;
import dev.gluetriage.cli.option.GlueCommand;
import dev.gluetriage.cli.recording.Recording;
import dev.gluetriage.cli.terminal.Table;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.JsonReport;
import dev.gluetriage.render.Wording;
import dev.gluetriage.support.Clip;
import dev.gluetriage.triage.Triage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code glue-triage compare}. */
@Command(name = "compare")
public final class CompareCommand extends GlueCommand {
  record Report(
      String verdict,
      String summary,
      JsonNode a,
      JsonNode b,
      List<Comparison.Change> changes,
      List<String> warnings,
      List<String> notes) {}

  @Parameters(index = "0", paramLabel = "A")
  private String first = "";

  @Parameters(index = "1", paramLabel = "B")
  private String second = "";

  @Option(names = "--job", paramLabel = "NAME")
  private @Nullable String job;

  @Mixin private FormatOption format = new FormatOption();

  @Override
  public Integer call() {
    Triage triage = newTriage();
    boolean swap = isRunId(first) && !isRunId(second);
    Evidence one = read(swap ? second : first, null);
    Evidence other = read(swap ? first : second, one.source().event().orElseThrow());
    Comparison comparison =
        new Comparison(
            RunDetail.of(swap ? other : one, triage), RunDetail.of(swap ? one : other, triage));
    format.print(console(), () -> text(comparison), () -> json(comparison));
    return ANSWERED;
  }

  private static boolean isRunId(String source) {
    return source.matches("jr_\\w+") && !Files.exists(Path.of(source));
  }

  private Evidence read(String source, @Nullable GlueEvent other) {
    if (RunName.isLink(source)) {
      return readLive(RunName.ofLink(source));
    }
    if (!isRunId(source)) {
      return Recording.read(Path.of(source), meter());
    }
    if (job != null) {
      return readLive(RunName.of(job, source));
    }
    if (other == null) {
      throw RunName.needsJob("a run's id");
    }
    return readLive(new RunName(other.jobName(), source, other.region()));
  }

  private String text(Comparison comparison) {
    Alert before = comparison.before().alert();
    Alert after = comparison.after().alert();
    Table table = new Table().row("", "A", "B");
    table.row("Run", Clip.to(16, before.source().runId()), Clip.to(16, after.source().runId()));
    table.row("Outcome", outcome(before), outcome(after));
    for (Comparison.Change change : comparison.changes()) {
      table.row(change.setting(), orNotSet(change.a()), orNotSet(change.b()));
    }
    if (comparison.changes().isEmpty()) {
      table.row("Settings", "", "no change shows");
    }
    for (Measure measure : Measure.values()) {
      Optional<String> a = measure.of(comparison.before()).map(measure::format);
      Optional<String> b = measure.of(comparison.after()).map(measure::format);
      if (a.isPresent() || b.isPresent()) {
        table.row(measure.label, a.orElse("not known"), b.orElse("not known"));
      }
    }
    List<String> lead = new ArrayList<>(List.of(comparison.verdict().sentence));
    comparison.warnings().forEach(warning -> lead.add("Warning: " + warning));
    String notes = console().paragraphs(comparison.notes());
    return String.join("\n\n", console().paragraphs(lead), table.toString(), notes);
  }

  private static String orNotSet(@Nullable String value) {
    return requireNonNullElse(value, "not set");
  }

  private static String outcome(Alert alert) {
    return alert.event().state()
        + (alert.finding() == null ? "" : ", " + alert.finding().kind().id());
  }

  private static Report json(Comparison comparison) {
    return new Report(
        Wording.name(comparison.verdict()),
        comparison.verdict().sentence,
        side(comparison.before()),
        side(comparison.after()),
        comparison.changes(),
        comparison.warnings(),
        comparison.notes());
  }

  private static JsonNode side(RunDetail run) {
    ObjectNode json = JsonReport.of(run.alert()).retain("job", "runId", "state", "kind", "cause");
    for (Measure measure : Measure.values()) {
      json.put(measure.field, measure.of(run).map(Measure::rounded).orElse(null));
    }
    return json;
  }
}
