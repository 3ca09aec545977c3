package dev.gluetriage.cli;

import dev.gluetriage.config.Settings;
import dev.gluetriage.evidence.BadInputException;
import dev.gluetriage.triage.Alert;
import dev.gluetriage.triage.Triage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code glue-triage replay}. */
@Command(
    name = "replay",
    description = "Diagnose recorded runs, as the Lambda would. Needs no AWS account.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  glue-triage replay events-samples/executor-oom-behind-fetch-failed",
      "  glue-triage replay --format json events-samples/*/"
    })
final class ReplayCommand implements Callable<Integer> {

  private final Console console;

  @Parameters(
      arity = "1..*",
      paramLabel = "PATH",
      description = "A recording's folder, or a bare event file.")
  private List<Path> paths = new ArrayList<>();

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "${COMPLETION-CANDIDATES}. Default: text.")
  private Format format = Format.TEXT;

  @Option(
      names = "--send",
      description =
          "Also deliver them, in order, as the Lambda would: to SLACK_WEBHOOK_URL or with SLACK_BOT_TOKEN, and to SNS_TOPIC_ARN or replayTopicArn.")
  private boolean send;

  @Mixin private SettingsOption settingsOption = new SettingsOption();

  ReplayCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    Settings settings = settingsOption.read(console);
    Optional<Rehearsal> rehearsal =
        send ? Optional.of(new Rehearsal(console, settings)) : Optional.empty();
    Triage triage =
        new Triage(
            () -> settings,
            account -> settings.spokes().nameOf(account).orElse(settings.accountName()));
    Meter meter = new Meter(console);
    if (format == Format.HTML) {
      if (paths.size() > 1 || send) {
        throw new BadInputException(
            "--format html makes one page, so it takes one recording and no --send");
      }
      console
          .out()
          .println(
              format.render(
                  triage, Recording.read(paths.get(0), meter), settings.routing(), console));
      return Main.ANSWERED;
    }
    // Every path is read first, so that a bad one stops the command before anything is sent.
    List<Alert> alerts =
        paths.stream().map(path -> triage.assess(Recording.read(path, meter))).toList();
    String separator = "";
    for (Alert alert : alerts) {
      console.out().println(separator + format.render(alert, settings.routing(), console));
      separator = format == Format.TEXT ? "\n" + "─".repeat(console.width()) + "\n\n" : "";
      rehearsal.ifPresent(playing -> playing.play(alert));
    }
    return rehearsal.map(Rehearsal::finish).orElse(true) ? Main.ANSWERED : Main.FAILED;
  }
}
