package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.aws.Accounts;
import dev.gluetriage.aws.LambdaEvents;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.collect.Collector;
import dev.gluetriage.collect.ReplyListener;
import dev.gluetriage.collect.logs.LateLogs;
import dev.gluetriage.deliver.AlertSender;
import dev.gluetriage.deliver.DeliveryStatus;
import dev.gluetriage.deliver.Http;
import dev.gluetriage.deliver.Secrets;
import dev.gluetriage.deliver.slack.SlackClient;
import dev.gluetriage.deliver.slack.SlackDestination;
import dev.gluetriage.deliver.sns.SnsDestination;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.respond.Responder;
import dev.gluetriage.rooterror.RunErrors;
import dev.gluetriage.settings.DestinationType;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.store.DocumentStore;
import dev.gluetriage.store.IncidentStore;
import dev.gluetriage.store.MemoryStore;
import dev.gluetriage.support.Time;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.telemetry.LogLabel;
import dev.gluetriage.telemetry.Telemetry;
import dev.gluetriage.triage.Triage;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;

/** Runs the function's own classes in this process, on a simulated clock, against the stand-in. */
abstract class FunctionTest {
  static final String OOM = "java.lang.OutOfMemoryError: Java heap space";

  final StandIn aws = new StandIn();
  final List<String> log = new CopyOnWriteArrayList<>();
  boolean waitsForLogs;
  Duration timeLimit = Duration.ofHours(1);
  Supplier<DocumentStore> table = MemoryStore::new;
  Supplier<Settings> settings = () -> Settings.DEFAULTS;

  @AfterEach
  void stop() {
    aws.close();
  }

  /** Throws if a destination failed. */
  void respond() {
    Time time =
        new Time() {
          @Override
          public Instant now() {
            return aws.now;
          }

          @Override
          public void pause(Duration duration) {
            aws.now = aws.now.plus(duration);
          }
        };
    Triage triage = new Triage(null, settings);
    AlertSender sender =
        new AlertSender(
            List.of(
                new SnsDestination(
                    DestinationType.SNS, SnsDestination.publisher(aws.clients()), StandIn.TOPIC),
                new SlackDestination(
                    new SlackClient(
                        Secrets.of(aws.clients()),
                        Http.within(aws.clients().timeout()),
                        aws.slackApi()),
                    "slack")),
            time);
    LateLogs lateLogs =
        new LateLogs(
            time, waitsForLogs ? LateLogs.USUAL_INTERVAL : Duration.ZERO, triage::isConclusive);
    Telemetry telemetry = new Telemetry(log::add, time);
    GlueEvent event = LambdaEvents.glueEvent(aws.event);
    TimeBudget budget = TimeBudget.of(timeLimit);
    List<DeliveryStatus> statuses =
        new Responder(
                new Collector(
                    Accounts.only(aws.clients()), lateLogs, RunErrors::limit, ReplyListener.NONE),
                triage,
                Settings.DEFAULTS::routing,
                sender,
                telemetry)
            .respond(
                event,
                new IncidentStore(table.get(), time, budget.until(TimeBudget.Phase.END)),
                budget);
    statuses.forEach(status -> telemetry.delivered(LogLabel.of(event), status));
    String failures =
        statuses.stream()
            .filter(status -> !status.isDone())
            .map(status -> status.destination() + ": " + status.detail())
            .collect(Collectors.joining("; nor to "));
    if (!failures.isEmpty()) {
      throw new IllegalStateException("The alert was not delivered to " + failures);
    }
  }

  /**
   * For a call that hangs until the time limit. A slow machine gets longer limits, until the rest
   * of the work fits.
   */
  void untilTheTimeLimit(Runnable check) {
    for (timeLimit = Duration.ofSeconds(1); ; timeLimit = timeLimit.multipliedBy(2)) {
      try {
        aws.slack.clear();
        aws.sns.clear();
        check.run();
        return;
      } catch (AssertionError | IllegalStateException e) {
        if (timeLimit.toSeconds() > 100) {
          throw e;
        }
      }
    }
  }

  /** The text that SNS received, once both destinations have the alert. */
  String alert() {
    respond();
    assertThat(aws.slack).hasSize(1);
    assertThat(aws.sns).hasSize(1);
    return aws.sns.get(0).get("Message").asText();
  }

  /** A run that says only "exit code 1", with no logs yet. */
  void serveMuteRun() throws IOException {
    aws.serve(Samples.path("yarn-container-kill"));
    aws.run.put("GlueVersion", "5.0").put("WorkerType", "G.1X");
    aws.logs.clear();
  }

  long secondsBeforeEnd(int seconds) {
    return LambdaEvents.glueEvent(aws.event).time().minusSeconds(seconds).toEpochMilli();
  }
}
