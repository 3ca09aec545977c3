package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.aws.Accounts;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.LambdaEvents;
import dev.gluetriage.aws.RetryQueue;
import dev.gluetriage.cli.Cli;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.collect.Collector;
import dev.gluetriage.collect.ReplyListener;
import dev.gluetriage.collect.logs.LateLogs;
import dev.gluetriage.deliver.AlertSender;
import dev.gluetriage.deliver.Http;
import dev.gluetriage.deliver.Secrets;
import dev.gluetriage.deliver.slack.SlackClient;
import dev.gluetriage.deliver.slack.SlackDestination;
import dev.gluetriage.deliver.sns.SnsDestination;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.lambda.Dispatcher;
import dev.gluetriage.respond.Responder;
import dev.gluetriage.rooterror.RunErrors;
import dev.gluetriage.settings.DestinationType;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.stack.OutputNames;
import dev.gluetriage.store.DynamoStore;
import dev.gluetriage.store.IncidentStore;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.Time;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.telemetry.Telemetry;
import dev.gluetriage.triage.Triage;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;

/**
 * For the commands that read the deployed table. They go by the real clock, so each test starts at
 * the present.
 */
abstract class DeployedTableTest extends CloudTest {
  static final String HUB = "111122223333";
  static final String SPOKE = "444455556666";
  static final String MISSING = "Path does not exist: s3://lake/orders/";

  /** As STS names the caller. */
  volatile String user = "ana";

  final Time time =
      new Time() {
        @Override
        public Instant now() {
          return aws.now;
        }

        @Override
        public void pause(Duration duration) {}
      };

  @BeforeEach
  void deploy() throws IOException {
    aws.now = Instant.now();
    configure("");
    aws.account.stackOutputs.put(OutputNames.TABLE, StandIn.TABLE);
    aws.account.stackOutputs.put(OutputNames.FUNCTION, "responder");
    aws.faults.put(
        "lambda:InvokeFunction", call -> Reply.ok(Json.text(dispatch(call.body().toString()))));
    aws.faults.put("glue:ListCrawlers", call -> Reply.ok("{\"CrawlerNames\":[]}"));
    aws.faults.put(
        "sts:GetCallerIdentity",
        call ->
            Reply.ok(
                "<GetCallerIdentityResponse><GetCallerIdentityResult><Account>%s</Account><Arn>arn:aws:sts::%1$s:assumed-role/OnCall/%s</Arn></GetCallerIdentityResult></GetCallerIdentityResponse>"
                    .formatted(HUB, user)));
  }

  /** The function, less the parts that neither command nor any Glue event reaches. */
  @SuppressWarnings("NullAway")
  Object dispatch(String input) {
    AwsClients clients = aws.clients();
    Settings settings = cloud.settings;
    Accounts accounts = new Accounts(clients, HUB, Set.of(SPOKE));
    Telemetry telemetry = new Telemetry(cloud.log::add, time);
    Triage triage = new Triage(() -> settings, id -> settings.nameOf(id, id.equals(HUB)));
    AlertSender sender =
        new AlertSender(
            List.of(
                new SnsDestination(
                    DestinationType.SNS, SnsDestination.publisher(clients), StandIn.TOPIC),
                new SlackDestination(
                    new SlackClient(
                        Secrets.of(clients), Http.within(clients.timeout()), aws.slackApi()),
                    "glue-triage/slack"),
                cloud.paging.pagerDuty(clients)),
            time);
    Collector collector =
        new Collector(
            accounts,
            new LateLogs(time, Duration.ZERO, triage::isConclusive),
            RunErrors::limit,
            ReplyListener.NONE);
    return new Dispatcher(
            new Responder(collector, triage, settings::routing, sender, telemetry),
            accounts,
            new DynamoStore(clients, StandIn.TABLE),
            null,
            null,
            null,
            new RetryQueue(clients, FakeQueues.RETRIES),
            telemetry,
            Optional.empty())
        .dispatch(Samples.json(input), TimeBudget.of(Duration.ofMinutes(30)));
  }

  Cli cli(String... args) {
    Stream<String> config =
        args[0].equals("snooze")
            ? Stream.of("--config", scratch.resolve("glue-triage.yaml").toString())
            : Stream.empty();
    return Cli.run(
        Map.of("AWS_ENDPOINT_URL", aws.address().toString(), "AWS_REGION", "us-east-1"),
        Stream.concat(Stream.of(args), config).toArray());
  }

  /** Its output, on one line. */
  String said(String... args) {
    Cli result = cli(args);
    assertThat(result.status()).as(result.err()).isZero();
    return result.out().replaceAll("\\s+", " ");
  }

  /** A run of a minute on 6 DPUs, which ends two minutes from now and is known to Glue alone. */
  GlueEvent ran(String job, String state, String... arguments) {
    aws.now = aws.now.plusSeconds(120);
    String id = Cloud.id(job + aws.now);
    long second = Duration.between(Cloud.START, aws.now).toSeconds();
    GlueEvent event = cloud.run(job, id, state, state.equals("FAILED") ? MISSING : "", second);
    for (String argument : arguments) {
      String[] parts = argument.split(" ", 2);
      cloud.runs.get(id).withObject("Arguments").put(parts[0], parts[1]);
    }
    return event;
  }

  /** Delivers its event, and leaves Slack and SNS with only what that sent. */
  GlueEvent heard(GlueEvent event) {
    aws.sns.clear();
    aws.slack.clear();
    dispatch(LambdaEvents.json(event).toString());
    return event;
  }

  static GlueEvent in(String account, String region, GlueEvent run) {
    return new GlueEvent(
        account, region, run.time(), run.jobName(), run.runId(), run.state(), run.message());
  }

  GlueEvent crawled(String name, String state) {
    aws.now = aws.now.plusSeconds(120);
    aws.pipelines.crawlers.put(name, Samples.JSON.createObjectNode().put("Name", name));
    return GlueEvent.ofCrawler(HUB, "us-east-1", aws.now, name, state, Cloud.DENIED);
  }

  IncidentStore table() {
    return new IncidentStore(
        new DynamoStore(aws.clients(), StandIn.TABLE), time, Deadline.in(Duration.ofMinutes(1)));
  }
}
