package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.collect.Collector;
import dev.gluetriage.config.Settings;
import dev.gluetriage.deliver.AwsSenders;
import dev.gluetriage.deliver.Courier;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.incident.MemoryStore;
import dev.gluetriage.lambda.Responder;
import dev.gluetriage.lambda.Telemetry;
import dev.gluetriage.time.Deadline;
import dev.gluetriage.time.Time;
import dev.gluetriage.triage.Triage;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;

/** Runs the function's own classes in this process, with short waits, against the stand-in. */
abstract class FunctionTest {
  static final String OOM = "java.lang.OutOfMemoryError: Java heap space";

  final StandIn aws = new StandIn();
  final List<String> log = new CopyOnWriteArrayList<>();
  Duration lateLogWait = Duration.ZERO;
  Duration timeLimit = Duration.ofMinutes(2);
  Supplier<Settings> settings = () -> Settings.DEFAULTS;

  @AfterEach
  void stop() {
    aws.close();
  }

  void respond() {
    AwsClients clients = new AwsClients("us-east-1", aws.address(), AwsClients.Patience.USUAL);
    Courier courier =
        new Courier(new AwsSenders(clients, aws.slackApi()), Time.REAL, StandIn.TOPIC, "slack");
    Responder responder =
        new Responder(
            new Collector(clients, lateLogWait),
            new Triage(null, settings),
            Settings.DEFAULTS::routing,
            courier,
            new MemoryStore(),
            new Telemetry(log::add, Time.REAL));
    assertThat(responder.respond(GlueEvent.from(aws.event), false, Deadline.in(timeLimit)))
        .isEmpty();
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
    return GlueEvent.from(aws.event).time().minusSeconds(seconds).toEpochMilli();
  }
}
