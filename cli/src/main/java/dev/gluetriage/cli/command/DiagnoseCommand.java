package dev.gluetriage.cli.command;

import dev.gluetriage.cli.live.LiveGlue;
import dev.gluetriage.cli.option.AwsOptions;
import dev.gluetriage.cli.option.RunName;
import dev.gluetriage.cli.option.RunOptions;
import dev.gluetriage.cli.option.SettingsOption;
import dev.gluetriage.cli.savedlogs.SavedLogReader;
import dev.gluetriage.cli.terminal.Console;
import dev.gluetriage.cli.terminal.ExitStatus;
import dev.gluetriage.cli.terminal.ProgressMeter;
import dev.gluetriage.collect.ReplyListener;
import dev.gluetriage.config.Settings;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.triage.Triage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code glue-triage diagnose}. */
@Command(
    name = "diagnose",
    description =
        "Diagnose one run, live or from its saved logs: text, CloudWatch's CSV or JSON, aws logs tail, exports to S3, or a Spark event log.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  glue-triage diagnose --job orders --profile prod",
      "  glue-triage diagnose --job orders --format html > orders.html",
      "  glue-triage diagnose 'https://console.aws.amazon.com/gluestudio/home?...'",
      "  glue-triage diagnose driver.log executors/",
      "  aws logs tail /aws-glue/jobs/error --since 1h | glue-triage diagnose -"
    })
public final class DiagnoseCommand implements Callable<Integer> {
  /** Saved logs have no run to link to, so they make no Slack or SNS message. */
  enum Output {
    TEXT,
    JSON,
    HTML
  }

  private final Console console;

  @Parameters(
      paramLabel = "FILE",
      description =
          "A file, a folder of them, - for standard input, or a link to a run in the console.")
  private List<String> sources = new ArrayList<>();

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text, json or html. Default: text.")
  private Output output = Output.TEXT;

  @Option(names = "--explain", description = "Also print how the finding was reached.")
  private boolean explain;

  @Mixin private RunOptions runOptions = new RunOptions();
  @Mixin private AwsOptions awsOptions = new AwsOptions();
  @Mixin private SettingsOption settingsOption = new SettingsOption();

  public DiagnoseCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    Settings settings = settingsOption.read(console);
    List<RunName> runs =
        Stream.concat(
                runOptions.name().stream(),
                sources.stream().filter(RunName::isLink).map(RunName::ofLink))
            .toList();
    List<Path> files =
        sources.stream().filter(source -> !RunName.isLink(source)).map(Path::of).toList();
    if (runs.size() + (files.isEmpty() ? 0 : 1) != 1) {
      throw new BadInputException(
          "name one run: by --job, by a console link, or by its saved logs; see glue-triage diagnose --help");
    }
    Evidence evidence = runs.isEmpty() ? SavedLogReader.read(files, console) : live(runs.get(0));
    Triage triage =
        new Triage(() -> settings, account -> settings.spokes().nameOf(account).orElse(null));
    console
        .out()
        .println(
            Format.valueOf(output.name()).render(evidence, triage, settings, console, explain));
    return ExitStatus.ANSWERED;
  }

  private Evidence live(RunName name) {
    LiveGlue glue = LiveGlue.at(name, awsOptions, console);
    return new ProgressMeter(console)
        .during(
            "Reading " + name.job() + " from AWS",
            () -> glue.collect(glue.find(name), ReplyListener.NONE));
  }
}
