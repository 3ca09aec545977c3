package dev.gluetriage.cli;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.config.Settings;
import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.Destination;
import dev.gluetriage.deliver.SlackWebhook;
import dev.gluetriage.deliver.SnsTopic;
import dev.gluetriage.deliver.WebhookAddress;
import dev.gluetriage.evidence.BadInputException;
import dev.gluetriage.lambda.Environment;
import dev.gluetriage.time.Deadline;
import dev.gluetriage.triage.Alert;
import dev.gluetriage.triage.Triage;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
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
      "  ./glue-triage replay events-samples/executor-oom-behind-fetch-failed",
      "  ./glue-triage replay --format json events-samples/*/"
    })
final class ReplayCommand implements Callable<Integer> {
  private static final String WEBHOOK = "SLACK_WEBHOOK_URL";
  private static final Duration SEND_TIME = Duration.ofSeconds(45);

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
          "Also post to the webhook in SLACK_WEBHOOK_URL, and to the topic in SNS_TOPIC_ARN or replayTopicArn.")
  private boolean send;

  @Mixin private SettingsOption settingsOption = new SettingsOption();

  ReplayCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    Settings settings = settingsOption.read(console);
    List<Destination> destinations = send ? destinations(settings) : List.of();
    Triage triage = new Triage(settings.accountName(), () -> settings);
    // Every path is read first, so that a bad one stops the command before anything is sent.
    List<Alert> alerts = paths.stream().map(path -> triage.assess(Recording.read(path))).toList();
    int status = Main.ANSWERED;
    String separator = "";
    for (Alert alert : alerts) {
      console.out().println(separator + format.render(alert, console));
      separator = format == Format.TEXT ? "\n" + "─".repeat(console.width()) + "\n\n" : "";
      if (send && !deliver(alert, destinations)) {
        status = Main.FAILED;
      }
    }
    return status;
  }

  private boolean deliver(Alert alert, List<Destination> destinations) {
    String job = alert.event().jobName();
    if (alert.finding() == null) {
      console.complain(job + ": nothing sent, since " + alert.event().state() + " raises no alert");
      return true;
    }
    List<String> failures = Delivery.send(alert, destinations, Deadline.in(SEND_TIME));
    failures.forEach(failure -> console.complain(job + ": not delivered to " + failure));
    destinations.stream()
        .map(Destination::name)
        .filter(name -> failures.stream().noneMatch(failure -> failure.startsWith(name)))
        .forEach(name -> console.complain(job + ": sent to " + name));
    return failures.isEmpty();
  }

  private List<Destination> destinations(Settings settings) {
    List<Destination> destinations = new ArrayList<>();
    console
        .variable(WEBHOOK)
        .map(
            text ->
                WebhookAddress.parse(text)
                    .orElseThrow(
                        () ->
                            new BadInputException(
                                WEBHOOK + " must be an https address, or an http one on loopback")))
        .ifPresent(uri -> destinations.add(new SlackWebhook(() -> uri)));
    String topic = console.variable(Environment.TOPIC_ARN).orElse(settings.replayTopicArn());
    if (topic != null) {
      if (!topic.matches(Settings.TOPIC_ARN)) {
        throw new BadInputException(Environment.TOPIC_ARN + " must be the ARN of an SNS topic");
      }
      destinations.add(
          new SnsTopic(
              new AwsClients(
                  topic.split(":", -1)[3],
                  console.variable("AWS_ENDPOINT_URL").map(URI::create).orElse(null)),
              topic));
    }
    if (destinations.isEmpty()) {
      throw new BadInputException(
          "--send has nowhere to send: set "
              + WEBHOOK
              + ", or replayTopicArn in "
              + Settings.FILE_NAME);
    }
    return destinations;
  }
}
