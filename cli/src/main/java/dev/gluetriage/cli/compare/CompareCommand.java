package dev.gluetriage.cli.compare;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.cli.detail.RunDetail;
import dev.gluetriage.cli.live.LiveGlue;
import dev.gluetriage.cli.option.AwsOptions;
import dev.gluetriage.cli.option.FormatOption;
import dev.gluetriage.cli.option.RunName;
import dev.gluetriage.cli.option.SettingsOption;
import dev.gluetriage.cli.recording.Recording;
import dev.gluetriage.cli.terminal.Console;
import dev.gluetriage.cli.terminal.ExitStatus;
import dev.gluetriage.cli.terminal.Numbers;
import dev.gluetriage.cli.terminal.ProgressMeter;
import dev.gluetriage.cli.terminal.Table;
import dev.gluetriage.collect.ReplyListener;
import dev.gluetriage.config.Settings;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.JsonReport;
import dev.gluetriage.render.Wording;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Clip;
import dev.gluetriage.triage.Triage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code glue-triage compare}. */
@Command(
    name = "compare",
    description =
        "Show whether a fix worked: two runs' outcomes, settings, cost, heap, spill, skew and records.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  glue-triage compare before/ after/",
      "  glue-triage compare --job orders jr_0a1b... jr_9f8e...",
      "  glue-triage compare before/ jr_9f8e..."
    })
public final class CompareCommand implements Callable<Integer> {
  record Report(
      String verdict,
      String summary,
      JsonNode a,
      JsonNode b,
      List<Setting> changes,
      List<String> warnings,
      List<String> notes) {}

  record Setting(String setting, @Nullable String a, @Nullable String b) {}

  private final Console console;

  @Parameters(
      index = "0",
      paramLabel = "A",
      description = "The earlier run: a recording, a run's id or a console link.")
  private String first = "";

  @Parameters(index = "1", paramLabel = "B", description = "The later run, likewise.")
  private String second = "";

  @Option(
      names = "--job",
      paramLabel = "NAME",
      description = "The job of a run's id. Default: that of the other run.")
  private @Nullable String job;

  @Mixin private FormatOption format = new FormatOption();
  @Mixin private AwsOptions awsOptions = new AwsOptions();
  @Mixin private SettingsOption settingsOption = new SettingsOption();

  public CompareCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    Settings settings = settingsOption.read(console);
    Triage triage = new Triage(null, () -> settings);
    boolean swap = isRunId(first) && !isRunId(second);
    Evidence one = read(swap ? second : first, null);
    Evidence other = read(swap ? first : second, one.source().event().orElseThrow());
    Comparison comparison =
        new Comparison(
            RunDetail.of(swap ? other : one, triage, settings),
            RunDetail.of(swap ? one : other, triage, settings));
    format.print(console, () -> text(comparison), () -> json(comparison));
    return ExitStatus.ANSWERED;
  }

  private static boolean isRunId(String source) {
    return source.matches("jr_\\w+") && !Files.exists(Path.of(source));
  }

  private Evidence read(String source, @Nullable GlueEvent other) {
    ProgressMeter meter = new ProgressMeter(console);
    if (!isRunId(source) && !RunName.isLink(source)) {
      return Recording.read(Path.of(source), meter);
    }
    RunName name;
    if (RunName.isLink(source)) {
      name = RunName.ofLink(source);
    } else if (job != null) {
      name = RunName.of(job, source);
    } else if (other != null) {
      name = new RunName(other.jobName(), source, other.region());
    } else {
      throw new BadInputException(
          "a run's id needs --job too, since Glue finds a run only by its job");
    }
    LiveGlue glue = LiveGlue.at(name, awsOptions, console);
    return meter.during(
        "Reading " + name.job() + " from AWS",
        () -> glue.collect(glue.find(name), ReplyListener.NONE));
  }

  private String text(Comparison comparison) {
    Alert before = comparison.before().alert();
    Alert after = comparison.after().alert();
    Table table =
        new Table()
            .row("", "A", "B")
            .row("Run", Clip.to(16, before.source().runId()), Clip.to(16, after.source().runId()))
            .row("Outcome", outcome(before), outcome(after));
    comparison
        .changes()
        .forEach(
            change ->
                table.row(
                    change.name(),
                    requireNonNullElse(change.before(), "not set"),
                    requireNonNullElse(change.after(), "not set")));
    if (comparison.changes().isEmpty()) {
      table.row("Settings", "", "no change shows");
    }
    for (Measure measure : Measure.values()) {
      List<Optional<Double>> values =
          List.of(measure.of(comparison.before()), measure.of(comparison.after()));
      if (values.stream().anyMatch(Optional::isPresent)) {
        table.row(
            measure.label,
            values.get(0).map(measure::format).orElse("not known"),
            values.get(1).map(measure::format).orElse("not known"));
      }
    }
    String lead =
        Stream.concat(
                Stream.of(comparison.verdict().sentence),
                comparison.warnings().stream().map(warning -> "Warning: " + warning))
            .map(console::wrapped)
            .collect(Collectors.joining("\n"));
    return lead
        + "\n\n"
        + table
        + "\n\n"
        + comparison.notes().stream().map(console::wrapped).collect(Collectors.joining("\n"));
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
        comparison.changes().stream()
            .map(change -> new Setting(change.name(), change.before(), change.after()))
            .toList(),
        comparison.warnings(),
        comparison.notes());
  }

  private static JsonNode side(RunDetail run) {
    ObjectNode json = JsonReport.of(run.alert()).retain("job", "runId", "state", "kind", "cause");
    for (Measure measure : Measure.values()) {
      json.put(measure.field, measure.of(run).map(Numbers::rounded).orElse(null));
    }
    return json;
  }
}
