package dev.gluetriage.cli.check;

import dev.gluetriage.cli.check.Problem.Severity;
import dev.gluetriage.cli.live.LiveGlue;
import dev.gluetriage.cli.option.GlueCommand;
import dev.gluetriage.cli.terminal.TextTemplate;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Json;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code glue-triage check}. */
@Command(name = "check")
public final class CheckCommand extends GlueCommand {
  record Report(int schema, boolean passed, List<CheckResult> jobs) {}

  record Total(int checked, int findingCount, long failing, String allowed) {}

  enum Format {
    TEXT,
    JSON,
    SARIF
  }

  @Parameters(paramLabel = "PATH")
  private List<Path> paths = new ArrayList<>();

  @Option(names = "--job", paramLabel = "NAME")
  private List<String> names = new ArrayList<>();

  @Option(names = "--all")
  private boolean all;

  @Option(names = "--script", paramLabel = "FILE")
  private @Nullable Path scriptFile;

  @Option(names = "--fail-above", paramLabel = "SEVERITY")
  private Severity allowed = Severity.WARNING;

  @Option(names = "--format", paramLabel = "FORMAT")
  private Format format = Format.TEXT;

  @Override
  public Integer call() {
    Settings settings = readSettings();
    List<CheckResult> results = new ArrayList<>();
    for (CheckInput subject : subjects()) {
      results.add(
          meter().during("Checking " + subject.name(), () -> CheckResult.of(subject, settings)));
    }
    List<Problem> found = results.stream().flatMap(result -> result.findings().stream()).toList();
    long failing =
        found.stream().filter(problem -> problem.severity().compareTo(allowed) > 0).count();
    Total total = new Total(results.size(), found.size(), failing, allowed.id());
    String template = results.size() == 1 ? "check-one" : "check-many";
    String output =
        switch (format) {
          case TEXT -> TextTemplate.fill(template, console(), new CheckText(results), total);
          case JSON -> Json.text(new Report(1, failing == 0, results));
          case SARIF -> Json.text(Sarif.of(results));
        };
    console().out().println(output);
    return failing > 0 ? FAILED : ANSWERED;
  }

  private List<CheckInput> subjects() {
    if (paths.isEmpty() && names.isEmpty() && !all) {
      if (scriptFile == null) {
        throw new BadInputException(
            "name a file, a recording, --job or --all; see glue-triage check --help");
      }
      return List.of(CheckInput.bare(scriptFile));
    }
    List<CheckInput> subjects =
        Stream.concat(paths.stream().flatMap(path -> CheckInput.saved(path, meter())), live())
            .toList();
    if (scriptFile == null) {
      return subjects;
    }
    if (subjects.size() != 1) {
      throw new BadInputException("--script goes with one job, and there are " + subjects.size());
    }
    if (subjects.get(0).job().isMissingNode()) {
      throw new BadInputException(
          "--script goes with a job, and " + subjects.get(0).name() + " is a script");
    }
    return List.of(subjects.get(0).withScript(scriptFile));
  }

  private Stream<CheckInput> live() {
    if (!all && names.isEmpty()) {
      return Stream.empty();
    }
    LiveGlue glue = glue();
    return (all ? glue.jobs().stream() : names.stream().map(glue::job))
        .map(job -> CheckInput.live(job, glue));
  }
}
