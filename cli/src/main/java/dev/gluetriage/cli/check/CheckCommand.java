package dev.gluetriage.cli.check;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.gluetriage.cli.check.Problem.Severity;
import dev.gluetriage.cli.live.LiveGlue;
import dev.gluetriage.cli.option.AwsOptions;
import dev.gluetriage.cli.option.FormatOption;
import dev.gluetriage.cli.option.SettingsOption;
import dev.gluetriage.cli.option.Subcommand;
import dev.gluetriage.cli.recording.Recording;
import dev.gluetriage.cli.recording.RecordingFiles;
import dev.gluetriage.cli.savedlogs.TextFiles;
import dev.gluetriage.cli.terminal.ExitStatus;
import dev.gluetriage.cli.terminal.ProgressMeter;
import dev.gluetriage.collect.part.ScriptPart;
import dev.gluetriage.config.Settings;
import dev.gluetriage.evidence.Gap;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.Script;
import dev.gluetriage.render.Wording;
import dev.gluetriage.support.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code glue-triage check}. */
@Command(
    name = "check",
    description =
        "Find settings and script lines that will cause trouble. It exits 1 if any finding is above --fail-above.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  glue-triage check --all --profile prod",
      "  glue-triage check --job orders",
      "  glue-triage check job.json --script orders.py --fail-above info"
    })
public final class CheckCommand extends Subcommand {
  record Report(boolean passed, List<Checked> jobs) {}

  record Checked(String job, List<Problem> findings, List<String> gaps) {}

  @Parameters(
      paramLabel = "PATH",
      description = "A recording, or the output of aws glue get-job or get-jobs.")
  private List<Path> paths = new ArrayList<>();

  @Option(names = "--job", paramLabel = "NAME", description = "A live job. May be repeated.")
  private List<String> names = new ArrayList<>();

  @Option(names = "--all", description = "Every live job in the account and Region.")
  private boolean all;

  @Option(
      names = "--script",
      paramLabel = "FILE",
      description = "The script to check, in place of the one job's own.")
  private @Nullable Path scriptFile;

  @Option(
      names = "--fail-above",
      paramLabel = "SEVERITY",
      description = "none, info, warning or error: the most that still passes. Default: warning.")
  private Severity allowed = Severity.WARNING;

  @Mixin private FormatOption format = new FormatOption();
  @Mixin private AwsOptions awsOptions = new AwsOptions();
  @Mixin private SettingsOption settingsOption = new SettingsOption();

  /** A job, and how to get its script. */
  private record Subject(JsonNode job, Function<Consumer<Gap>, Optional<Script>> script) {}

  @Override
  public Integer call() {
    if (paths.isEmpty() && names.isEmpty() && !all) {
      throw new BadInputException(
          "name a file, a recording, --job or --all; see glue-triage check --help");
    }
    Settings settings = settingsOption.read(console());
    List<Subject> subjects = Stream.concat(paths.stream().flatMap(this::saved), live()).toList();
    if (scriptFile != null && subjects.size() != 1) {
      throw new BadInputException("--script goes with one job, and there are " + subjects.size());
    }
    ProgressMeter meter = new ProgressMeter(console());
    List<Checked> results =
        subjects.stream()
            .map(
                subject ->
                    meter.during(
                        "Checking " + subject.job().path("Name").asText(),
                        () -> check(subject, settings)))
            .toList();
    long failing =
        results.stream()
            .flatMap(result -> result.findings().stream())
            .filter(problem -> problem.severity().compareTo(allowed) > 0)
            .count();
    format.print(console(), () -> text(results, failing), () -> new Report(failing == 0, results));
    return failing > 0 ? ExitStatus.FAILED : ExitStatus.ANSWERED;
  }

  private Checked check(Subject subject, Settings settings) {
    List<Gap> gaps = new ArrayList<>();
    boolean spark = subject.job().at("/Command/Name").asText().matches("glueetl|gluestreaming");
    Optional<Script> script =
        scriptFile != null
            ? Script.withinLimit(
                TextFiles.start(scriptFile, Script.MAX_BYTES + 1), false, gaps::add)
            : spark ? subject.script().apply(gaps::add) : Optional.empty();
    return new Checked(
        Wording.oneLine(subject.job().path("Name").asText("unnamed job")),
        Problem.in(subject.job(), script.orElse(null), settings),
        gaps.stream().map(Gap::text).toList());
  }

  private Stream<Subject> saved(Path path) {
    boolean folder = Files.isDirectory(path);
    Path file = folder ? path.resolve("job.json") : path;
    JsonNode json = Recording.inFile(file, () -> Recording.json(file));
    List<JsonNode> jobs =
        json.has("Jobs")
            ? json.path("Jobs").valueStream().toList()
            : json.isArray()
                ? json.valueStream().toList()
                : List.of(json.has("Job") ? json.path("Job") : json);
    if (!jobs.stream().allMatch(job -> job.path("Command").hasNonNull("Name"))) {
      throw new BadInputException(
          file + ": holds no Glue job; save the whole output of aws glue get-job");
    }
    jobs.forEach(
        job -> Recording.inFile(file, () -> RunDetails.from(MissingNode.getInstance(), job)));
    RecordingFiles files = new RecordingFiles(path, new ProgressMeter(console()));
    List<Gap> unnamed = List.of(Gap.of("The script: name it with --script."));
    return jobs.stream()
        .map(job -> new Subject(job, gaps -> ScriptPart.load(files, gaps, unnamed)));
  }

  private Stream<Subject> live() {
    if (!all && names.isEmpty()) {
      return Stream.empty();
    }
    LiveGlue glue = new LiveGlue(awsOptions.connect(console()));
    return (all ? glue.jobs().stream() : names.stream().map(glue::job))
        .map(job -> new Subject(job, gaps -> glue.script(job, gaps)));
  }

  private String text(List<Checked> results, long failing) {
    List<String> lines = new ArrayList<>();
    for (Checked result : results) {
      lines.add(result.job() + (result.findings().isEmpty() ? ": nothing found" : ""));
      for (Problem problem : result.findings()) {
        String title = problem.severity().id() + ": " + problem.what() + " [" + problem.id() + "]";
        lines.add(console().wrapped("  ", title));
        lines.add(console().wrapped("    ", problem.reason()));
        lines.add(console().wrapped("    ", "Fix: " + problem.fix()));
      }
      result.gaps().forEach(gap -> lines.add(console().wrapped("  ", "Not read: " + gap)));
      lines.add("");
    }
    int findings = results.stream().mapToInt(result -> result.findings().size()).sum();
    String total = "Jobs checked: %s. Findings: %s, of which %s above %s.";
    lines.add(total.formatted(results.size(), findings, failing, allowed.id()));
    return String.join("\n", lines);
  }
}
