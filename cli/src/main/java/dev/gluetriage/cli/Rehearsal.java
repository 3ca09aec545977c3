package dev.gluetriage.cli;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.config.Route;
import dev.gluetriage.config.Routing;
import dev.gluetriage.config.Settings;
import dev.gluetriage.deliver.AwsSenders;
import dev.gluetriage.deliver.Courier;
import dev.gluetriage.deliver.Progress;
import dev.gluetriage.deliver.SendException;
import dev.gluetriage.deliver.Senders;
import dev.gluetriage.deliver.Slack;
import dev.gluetriage.deliver.SlackClient;
import dev.gluetriage.evidence.BadInputException;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunInput;
import dev.gluetriage.incident.Keys;
import dev.gluetriage.incident.Ledger;
import dev.gluetriage.incident.MemoryStore;
import dev.gluetriage.incident.Notice;
import dev.gluetriage.incident.Store;
import dev.gluetriage.incident.Success;
import dev.gluetriage.lambda.Environment;
import dev.gluetriage.render.Notices;
import dev.gluetriage.render.SnsMessage;
import dev.gluetriage.time.Deadline;
import dev.gluetriage.time.Time;
import dev.gluetriage.triage.Alert;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * {@code replay --send}: plays the recordings through the Lambda's own delivery, with its state in
 * memory and its clock set by the events.
 */
final class Rehearsal implements Time {
  private static final String WEBHOOK = "SLACK_WEBHOOK_URL";
  private static final String BOT_TOKEN = "SLACK_BOT_TOKEN";
  private static final Duration SEND_TIME = Duration.ofSeconds(45);

  private record Waiting(Alert alert, Instant due) {}

  private final Console console;
  private final Routing routing;
  private final Courier courier;
  private final Store store = new MemoryStore();
  private final List<Waiting> waiting = new ArrayList<>();
  private volatile Instant now = Instant.EPOCH;
  private boolean failed;

  Rehearsal(Console console, Settings settings) {
    this.console = console;
    this.routing = settings.routing();
    Slack slack = slack(console);
    String topic = console.variable(Environment.TOPIC_ARN).orElse(settings.replayTopicArn());
    if (topic != null && !topic.matches(Settings.TOPIC_ARN)) {
      throw new BadInputException(Environment.TOPIC_ARN + " must be the ARN of an SNS topic");
    }
    if (slack == null && topic == null) {
      throw new BadInputException(
          "--send has nowhere to send: set "
              + WEBHOOK
              + " or "
              + BOT_TOKEN
              + ", or replayTopicArn in "
              + Settings.FILE_NAME);
    }
    Senders senders =
        new Senders() {
          @Override
          public void publish(String arn, SnsMessage message) throws SendException {
            new AwsSenders(
                    console.aws(arn.split(":", -1)[3], AwsClients.Patience.USUAL), SlackClient.API)
                .publish(arn, message);
          }

          @Override
          public Slack slack(String secret) {
            return requireNonNull(slack);
          }
        };
    this.courier = new Courier(senders, this, topic, slack == null ? null : "replay");
  }

  @Override
  public Instant now() {
    return now;
  }

  void play(Alert alert) {
    Instant time = alert.event().time();
    catchUp(time);
    now = time.isAfter(now) ? time : now;
    deliver(alert);
  }

  /** Posts what was waiting to be listed, and returns whether everything got through. */
  boolean finish() {
    catchUp(Instant.MAX);
    return !failed;
  }

  private void catchUp(Instant until) {
    while (true) {
      Optional<Waiting> next =
          waiting.stream()
              .filter(item -> !item.due().isAfter(until))
              .min(Comparator.comparing(Waiting::due));
      if (next.isEmpty()) {
        return;
      }
      waiting.remove(next.get());
      now = Collections.max(List.of(now, next.get().due()));
      deliver(next.get().alert());
    }
  }

  private void deliver(Alert alert) {
    GlueEvent event = alert.event();
    Deadline deadline = Deadline.in(SEND_TIME);
    Ledger ledger = new Ledger(store, this, deadline);
    List<Progress> progress = new ArrayList<>();
    Route named = alert.route(routing);
    // A replay never reaches the topics and secrets that the routes name.
    Route route =
        new Route(null, named.channel(), null, named.format(), named.mentions(), named.muted());
    if (alert.finding() != null) {
      Notice notice =
          ledger
              .update(
                  Keys.notice(event.runId()),
                  Notice.class,
                  Notices.of(alert),
                  UnaryOperator.identity())
              .orElseThrow();
      progress.addAll(courier.failure(notice, route, ledger, deadline));
    } else if (event.succeeded() && courier.slackSecret() != null) {
      progress.addAll(
          courier.success(
              Success.of(event, alert.accountName(), alert.run(), RunInput.of(alert.run())),
              ledger,
              deadline));
    }
    if (!alert.risks().isEmpty()) {
      progress.addAll(courier.warning(event, Notices.of(alert), route, ledger, deadline));
    }
    if (progress.stream().allMatch(step -> step.state() == Progress.State.SETTLED)) {
      console.complain(
          event.jobName()
              + ": nothing sent, since "
              + (!alert.speaks()
                  ? event.state() + " raises no alert"
                  : route.muted()
                      ? "it is muted"
                      : event.failed()
                          ? "this run was sent already"
                          : "the job has had this week's warning"));
    }
    for (Progress step : progress) {
      switch (step.state()) {
        case SENT -> console.complain(event.jobName() + ": sent to " + step.destination());
        case FAILED, RATE_LIMITED ->
            console.complain(
                event.jobName()
                    + ": not delivered to "
                    + step.destination()
                    + ": "
                    + step.detail());
        case PENDING -> waiting.add(new Waiting(alert, now.plus(step.waitFor())));
        case SETTLED -> {}
      }
      failed |= step.overdue().state() == Progress.State.FAILED;
    }
  }

  private static @Nullable Slack slack(Console console) {
    String name = console.variable(BOT_TOKEN).isPresent() ? BOT_TOKEN : WEBHOOK;
    URI api =
        console
            .variable(Environment.SLACK_API)
            .map(
                text ->
                    SlackClient.address(text)
                        .orElseThrow(
                            () ->
                                new BadInputException(
                                    Environment.SLACK_API
                                        + " must be an https address, or an http one on loopback")))
            .orElse(SlackClient.API);
    return console
        .variable(name)
        .map(
            text ->
                SlackClient.of(text, api, AwsClients.Patience.USUAL.timeout())
                    .orElseThrow(
                        () ->
                            new BadInputException(
                                name
                                    + (name.equals(WEBHOOK)
                                        ? " must be an https address, or an http one on loopback"
                                        : " must start with xoxb-"))))
        .orElse(null);
  }
}
