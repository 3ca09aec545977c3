package dev.gluetriage.cli;

import dev.gluetriage.config.Settings;
import dev.gluetriage.triage.Alert;
import dev.gluetriage.triage.Triage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code glue-triage diagnose}. */
@Command(
    name = "diagnose",
    description =
        "Diagnose one run from its saved logs: text, CloudWatch's CSV or JSON, aws logs tail, exports to S3, or a Spark event log.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  ./glue-triage diagnose log-events-viewer-result.csv",
      "  ./glue-triage diagnose driver.log executors/",
      "  aws logs tail /aws-glue/jobs/error --since 1h | ./glue-triage diagnose -"
    })
final class DiagnoseCommand implements Callable<Integer> {
  /** Saved logs have no run to link to, so they make no Slack or SNS message. */
  enum Output {
    TEXT,
    JSON
  }

  private final Console console;

  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "A file, a folder of them, or - for standard input.")
  private List<Path> paths = new ArrayList<>();

  @Option(names = "--format", paramLabel = "FORMAT", description = "text or json. Default: text.")
  private Output output = Output.TEXT;

  @Mixin private SettingsOption settingsOption = new SettingsOption();

  DiagnoseCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    Settings settings = settingsOption.read(console);
    Alert alert = new Triage(null, () -> settings).assess(SavedLogs.read(paths, console));
    console
        .out()
        .println(
            (output == Output.JSON ? Format.JSON : Format.TEXT)
                .render(alert, settings.routing(), console));
    return Main.ANSWERED;
  }
}
