package dev.gluetriage.cli.command;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.cli.terminal.Console;
import dev.gluetriage.collect.EvidenceSource;
import dev.gluetriage.config.Routing;
import dev.gluetriage.config.Settings;
import dev.gluetriage.deliver.AlertSender;
import dev.gluetriage.deliver.DeliveryStatus;
import dev.gluetriage.deliver.Destination;
import dev.gluetriage.deliver.slack.Slack;
import dev.gluetriage.deliver.slack.SlackClient;
import dev.gluetriage.deliver.slack.SlackDestination;
import dev.gluetriage.deliver.sns.SnsDestination;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.incident.DocumentStore;
import dev.gluetriage.incident.IncidentStore;
import dev.gluetriage.incident.MemoryStore;
import dev.gluetriage.lambda.Environment;
import dev.gluetriage.render.Alert;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Time;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.triage.Responder;
import dev.gluetriage.triage.Triage;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** {@code replay --send}: the Lambda's {@link Responder}, on a clock set by the events. */
final class ReplaySender implements Time {
  private static final String WEBHOOK = "SLACK_WEBHOOK_URL";
  private static final String BOT_TOKEN = "SLACK_BOT_TOKEN";
  private static final Duration BUDGET = Duration.ofSeconds(50);

  private record Waiting(Evidence run, Instant due) {}

  private final Console console;
  private final Routing routing;
  private final Triage triage;
  private final AlertSender sender;
  private final DocumentStore store = new MemoryStore();
  private final Queue<Waiting> waiting = new PriorityQueue<>(Comparator.comparing(Waiting::due));
  private volatile Instant now = Instant.EPOCH;
  private boolean failed;

  ReplaySender(Console console, Settings settings, Triage triage) {
    this.triage = triage;
    this.console = console;
    this.routing = settings.routing();
    Slack slack = slack(console);
    String topic = console.variable(Environment.TOPIC_ARN).orElse(settings.replayTopicArn());
    if (topic != null && !topic.matches(Settings.TOPIC_ARN)) {
      throw new BadInputException(Environment.TOPIC_ARN + " must be the ARN of an SNS topic");
    }
    if (slack == null && topic == null) {
      String problem = "--send has nowhere to send: set %s or %s, or replayTopicArn in %s";
      throw new BadInputException(problem.formatted(WEBHOOK, BOT_TOKEN, Settings.FILE_NAME));
    }
    // A replay never reaches the topics and secrets that the routes name.
    List<Destination> destinations = new ArrayList<>();
    if (topic != null) {
      SnsDestination.Publisher sns =
          SnsDestination.publisher(console.aws(topic.split(":", -1)[3], AwsClients.Timeouts.USUAL));
      destinations.add(new SnsDestination((named, message) -> sns.publish(topic, message), topic));
    }
    if (slack != null) {
      destinations.add(new SlackDestination(named -> slack, "replay"));
    }
    this.sender = new AlertSender(destinations, this);
  }

  @Override
  public Instant now() {
    return now;
  }

  void play(Evidence run) {
    Instant time = run.source().event().orElseThrow().time();
    catchUp(time);
    now = time.isAfter(now) ? time : now;
    deliver(run);
  }

  /** Posts what was waiting to be listed, and returns whether everything got through. */
  boolean finish() {
    catchUp(Instant.MAX);
    return !failed;
  }

  private void catchUp(Instant until) {
    while (!waiting.isEmpty() && !waiting.element().due().isAfter(until)) {
      now = Collections.max(List.of(now, waiting.element().due()));
      deliver(waiting.remove().run());
    }
  }

  private void deliver(Evidence run) {
    GlueEvent event = run.source().event().orElseThrow();
    TimeBudget budget = TimeBudget.of(BUDGET);
    EvidenceSource recording = (asked, scope, time) -> run;
    Responder responder =
        new Responder(recording, triage, () -> routing, sender, new Responder.Listener() {});
    IncidentStore incidents = new IncidentStore(store, this, budget.until(TimeBudget.Phase.END));
    List<DeliveryStatus> progress = responder.respond(event, incidents, budget);
    if (progress.stream().allMatch(step -> step.state() == DeliveryStatus.State.SETTLED)) {
      Alert alert = triage.assess(run);
      String repeat =
          event.failed() ? "this run was sent already" : "the job has had this week's warning";
      String unsent = alert.route(routing).muted() ? "it is muted" : repeat;
      String why = alert.speaks() ? unsent : event.state() + " raises no alert";
      console.complain(event.jobName() + ": nothing sent, since " + why);
    }
    for (DeliveryStatus step : progress) {
      String to = step.destination();
      switch (step.state()) {
        case SENT -> console.complain(event.jobName() + ": sent to " + to);
        case FAILED, RATE_LIMITED ->
            console.complain(event.jobName() + ": not delivered to " + to + ": " + step.detail());
        case PENDING -> waiting.add(new Waiting(run, now.plus(step.waitFor())));
        case SETTLED -> {}
      }
      failed |= step.overdue().state() == DeliveryStatus.State.FAILED;
    }
  }

  private static @Nullable Slack slack(Console console) {
    String name = console.variable(BOT_TOKEN).isPresent() ? BOT_TOKEN : WEBHOOK;
    String https = " must be an https address, or an http one on loopback";
    String given = console.variable(Environment.SLACK_API).orElse(SlackClient.API.toString());
    URI api =
        SlackClient.address(given)
            .orElseThrow(() -> new BadInputException(Environment.SLACK_API + https));
    Optional<String> credential = console.variable(name);
    Optional<Slack> slack =
        credential.flatMap(text -> SlackClient.of(text, api, AwsClients.Timeouts.USUAL.timeout()));
    if (credential.isPresent() && slack.isEmpty()) {
      throw new BadInputException(name + (name.equals(WEBHOOK) ? https : " must start with xoxb-"));
    }
    return slack.orElse(null);
  }
}
