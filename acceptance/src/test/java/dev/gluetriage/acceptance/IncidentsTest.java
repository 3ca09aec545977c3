package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.LambdaEvents;
import dev.gluetriage.cli.Cli;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.store.DocumentStore;
import dev.gluetriage.store.DynamoStore;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a channel sees of retries, repeats and recoveries, and who gets which alert. */
class IncidentsTest extends CloudTest {
  private static final String MISSING =
      "AnalysisException: Path does not exist: s3://lake/orders/dt=2026-12-0";
  private static final String ALERT = "orders: a path does not exist";
  private static final String OWNER = "<@U0123ABCD>";

  @Test
  void retriesShareAThreadAndOnlyTheLastMentionsTheOwner() throws Exception {
    useBot("mention: U0123ABCD");
    cloud.maxRetries = 2;

    cloud.play(
        failure("orders", "a", MISSING + 1, 0),
        failure("orders", "a_attempt_1", MISSING + 1, 100),
        failure("orders", "a_attempt_2", MISSING + 2, 200),
        success("orders", "b", 900));

    assertThat(channel())
        .satisfiesExactly(
            first -> assertThat(first).isEqualTo(ALERT),
            second -> assertThat(second).startsWith("↳ Again").contains("attempt 2 of 3"),
            third -> assertThat(third).startsWith("↳ Again").contains("Glue will not retry."),
            last -> assertThat(last).startsWith("↳ Recovered: orders"));
    assertThat(aws.slack)
        .extracting(message -> message.toString().contains(OWNER))
        .containsExactly(false, false, true, false);
    assertThat(aws.slack.get(0).toString()).contains("Glue is retrying: this was attempt 1 of 3.");
    assertThat(aws.slack.get(3).get("thread_ts").asText())
        .isEqualTo(aws.updates.get(0).get("ts").asText())
        .isEqualTo("1.0");
    assertThat(aws.updates.get(0).toString()).contains("Attempt 3 has failed too.", ALERT);
    assertThat(aws.updates.get(1).toString()).contains("*Recovered*", ALERT);
    assertThat(aws.sns)
        .extracting(message -> message.at("/MessageAttributes/finalAttempt/StringValue").asText())
        .containsExactly("false", "false", "true");
  }

  @Test
  void aWebhookGetsShortLinesAndADifferentFailureANewAlert() throws InterruptedException {
    cloud.play(
        failure("orders", "a", MISSING + 1, 0),
        failure("orders", "b", MISSING + 2, 900),
        failure("orders", "c", "KeyError: 'x'", 1_800),
        success("orders", "d", 2_700),
        success("orders", "e", 3_600),
        failure("orders", "f", MISSING + 3, 4_500));

    assertThat(channel())
        .extracting(text -> text.replaceFirst("[.:].*", ""))
        .containsExactly("orders", "Again", "orders", "Recovered", "orders");
  }

  @Test
  void aTimeOutIsFinalWhateverTheRetries() throws Exception {
    configure("mention: U0123ABCD");
    cloud.maxRetries = 2;

    cloud.play(cloud.run("orders", Cloud.id("a"), "TIMEOUT", "Job run timed out", 0));

    assertThat(aws.slack.get(0).toString()).contains(OWNER, "Glue will not retry.");
  }

  @Test
  void aSuccessThatStartedBeforeTheFailureRecoversNothing() throws InterruptedException {
    GlueEvent overlapping = success("orders", "long", 900);
    cloud.runs.get(overlapping.runId()).put("StartedOn", Cloud.START.getEpochSecond() - 3_600);

    cloud.play(failure("orders", "a", MISSING + 1, 0), overlapping);

    assertThat(channel()).containsExactly(ALERT);
  }

  @Test
  void aFailureThatArrivesAfterItsRecoveryWakesNoOne() throws Exception {
    configure("mention: here");

    cloud.play(
        success("orders", "b", 900),
        failure("orders", "a", MISSING + 1, 0),
        success("orders", "c", 1_800));

    assertThat(channel()).containsExactly(ALERT);
    assertThat(aws.slack.get(0).toString())
        .contains("has already succeeded")
        .doesNotContain("<!here>");
  }

  @Test
  void onlyASuccessWithTheFailedInputIsARecovery() throws Exception {
    useBot("");
    GlueEvent failed = failure("orders", "a", MISSING + 1, 0);
    GlueEvent next = success("orders", "b", 900);
    GlueEvent rerun = success("orders", "c", 1_800);
    cloud.runs.get(failed.runId()).putObject("Arguments").put("--period", "2026-11");
    cloud.runs.get(next.runId()).putObject("Arguments").put("--period", "2026-12");
    cloud
        .runs
        .get(rerun.runId())
        .putObject("Arguments")
        .put("--period", "2026-11")
        .put("--conf", "a=b");

    cloud.play(failed, next);
    assertThat(channel().get(1))
        .contains("--period 2026-11 → 2026-12", "has not been rerun")
        .doesNotContain("Recovered");
    assertThat(aws.updates).isEmpty();

    cloud.play(rerun);
    assertThat(channel().get(2)).startsWith("↳ Recovered: orders");
  }

  @Test
  void manyRecoveriesAreListedToo() throws InterruptedException {
    cloud.keepTableInMemory();
    for (int i = 0; i < 20; i++) {
      cloud.emit(failure("job" + i, "a" + i, Cloud.DENIED, 0), 0);
      cloud.emit(success("job" + i, "b" + i, 3_600), 0);
    }

    cloud.settle();

    assertThat(cloud.inSlack()).hasSize(40);
    assertThat(channel())
        .hasSize(8)
        .contains(
            "17 more runs failed for one reason: a policy denied access",
            "Recovered: 17 more runs succeeded");
  }

  /** Slack's 404 and Teams' 404 are for good, and a 503 passes. */
  @ParameterizedTest
  @CsvSource({"404, 0", "503, 6"})
  void aListOfRecoveriesIsGivenUpOnlyIfItsChannelIsGone(int status, int stillQueued)
      throws Exception {
    configure("teamsSecret: teams");
    cloud.keepTableInMemory();
    for (int i = 0; i < 6; i++) {
      cloud.emit(failure("job" + i, "a" + i, Cloud.DENIED, 0), 0);
    }
    cloud.settle();
    aws.faults.put(StandIn.SLACK, call -> Reply.status(status, "no_service"));
    cloud.paging.fault = () -> Reply.status(status, "");

    for (int i = 0; i < 6; i++) {
      cloud.emit(success("job" + i, "b" + i, 3_600), 0);
    }
    cloud.runUntil(Cloud.START.plusSeconds(4_200));

    assertThat(aws.queues.in(FakeQueues.RETRIES)).hasSize(stillQueued);
  }

  @Test
  void jobsThatFailForDifferentReasonsAreNotListedTogether() throws InterruptedException {
    List.of("alpha", "beta", "gamma", "delta", "omega")
        .forEach(name -> cloud.emit(failure(name, name, "No module named '" + name + "'", 0), 0));

    cloud.settle();

    assertThat(channel()).hasSize(5).noneMatch(text -> text.contains("one reason"));
  }

  @Test
  void routesGoByNameTagAndKindAndAMuteEnds() throws Exception {
    useBot(
        """
        routes:
          - {jobs: sandbox-*, muteUntil: 2026-12-01}
          - {jobs: finance-*, kinds: access.*, slackChannel: C0FINANCE, mention: S0123ABCD, topic: 'arn:aws:sns:us-east-1:111122223333:finance', snsFormat: json}
          - {tags: {team: growth*}, snsFormat: amazon-q, mention: U0123ABCD}
        """);

    cloud.play(
        failure("sandbox-1", "muted", Cloud.DENIED, 0),
        failure("finance-close", "a", Cloud.DENIED, 1_000),
        failure("finance-close", "b", "KeyError: 1", 2_000));
    aws.tags.put("team", "growth-eu");
    cloud.play(failure("sandbox-1", "after the mute", "KeyError: '<!channel>'", 86_400));

    assertThat(aws.slack)
        .extracting(message -> message.get("channel").asText())
        .containsExactly("C0FINANCE", "#data", "#data");
    assertThat(aws.slack.get(0).toString()).contains("<!subteam^S0123ABCD>");
    assertThat(aws.calls)
        .filteredOn(call -> call.action().equals("sns:Publish"))
        .extracting(call -> call.resource().replaceFirst(".*:", ""))
        .containsExactly("finance", "alerts", "alerts");
    assertThat(Samples.json(aws.sns.get(0).get("Message").asText()).get("kind").asText())
        .isEqualTo("access.iam");
    assertThat(aws.sns.get(1).get("Message").asText()).startsWith("🔴 finance-close: ");
    JsonNode chat = Samples.json(aws.sns.get(2).get("Message").asText());
    assertThat(chat.get("source").asText()).isEqualTo("custom");
    assertThat(chat.at("/content/description").asText())
        .startsWith(OWNER)
        .contains("&lt;!channel&gt;")
        .doesNotContain("<!channel>");
  }

  @Test
  void aTagIsStoredWholeOnlyIfARouteAsksForItOrItNamesTheOwner() throws Exception {
    useBot("routes: [{tags: {contact: '*@example.com'}, slackChannel: growth}]");
    aws.tags.putAll(
        Map.of(
            "contact",
            "growth@example.com",
            "Owner",
            "data@example.org",
            "db_password",
            "plum-Tree-4471",
            "source",
            "jdbc:mysql://etl:fig-Leaf-9020@db/x",
            "stage",
            "prod"));
    List<String> stored = new CopyOnWriteArrayList<>();
    aws.faults.put(
        "dynamodb:PutItem",
        call -> {
          stored.add(call.body().toString());
          return null;
        });

    cloud.play(failure("orders", "a", Cloud.DENIED, 0));

    assertThat(aws.slack.get(0).get("channel").asText()).contains("growth");
    assertThat(stored.toString())
        .contains("growth@example.com", "data@example.org", "prod")
        .doesNotContain("plum-Tree", "fig-Leaf");
  }

  @Test
  void tagsThatCannotBeReadAreThoseLastSeen() throws Exception {
    useBot("routes: [{tags: {team: growth}, slackChannel: growth}]");
    aws.tags.put("team", "growth");
    cloud.play(failure("orders", "a", "KeyError: 'a'", 0));
    aws.faults.put("glue:GetTags", call -> Reply.awsError("ThrottlingException"));

    cloud.play(failure("orders", "b", "KeyError: 'b'", 900));

    assertThat(aws.slack)
        .extracting(message -> message.get("channel").asText())
        .containsExactly("growth", "growth");
  }

  @Test
  void aDeadThreadLosesNoRepeatAndHoldsUpNoSuccess() throws Exception {
    useBot("");
    cloud.play(failure("orders", "a", MISSING + 1, 0));
    aws.faults.put(
        StandIn.SLACK,
        call ->
            call.body().get("channel").asText().equals("C1")
                ? Reply.ok("{\"ok\":false,\"error\":\"channel_not_found\"}")
                : null);

    cloud.play(failure("orders", "b", MISSING + 2, 900), success("orders", "c", 1_800));

    assertThat(channel()).containsExactly(ALERT, ALERT);
    assertThat(aws.queues.in(FakeQueues.DEAD_LETTERS)).isEmpty();
  }

  @Test
  void theBotsRefusalsAreReadFromTheBody() throws Exception {
    useBot("");
    aws.faults.put(
        StandIn.SLACK,
        call ->
            call.body().has("blocks")
                ? Reply.ok("{\"ok\":false,\"error\":\"invalid_blocks\"}")
                : null);
    cloud.play(failure("orders", "a", MISSING + 1, 0));
    assertThat(channel()).singleElement().asString().contains(ALERT, "|Open the run>");

    aws.faults.put(StandIn.SLACK, call -> Reply.ok("{\"ok\":false,\"error\":\"not_in_channel\"}"));
    cloud.emit(failure("stock", "b", MISSING + 1, 0), 0);
    cloud.runUntil(aws.now);
    assertThat(cloud.log)
        .anyMatch(
            line -> line.contains("not_in_channel") && line.contains("\"DeliveryFailures\":1"));
  }

  @Test
  void metricsAreInTheEmbeddedFormat() throws InterruptedException {
    GlueEvent event = failure("orders", "a", "Command failed with exit code 1", 0);
    cloud.emit(event, 30);
    cloud.emit(event, 90);
    cloud.settle();

    List<JsonNode> lines =
        cloud.log.stream().map(Samples::json).filter(line -> line.has("_aws")).toList();
    assertThat(lines)
        .allSatisfy(
            line ->
                assertThat(line.at("/_aws/CloudWatchMetrics/0/Metrics").findValuesAsText("Name"))
                    .isNotEmpty()
                    .allMatch(name -> line.path(name).isNumber()));
    assertThat(lines)
        .filteredOn(line -> line.has("Failures"))
        .singleElement()
        .satisfies(
            line ->
                assertThat(
                        List.of(
                            line.get("Kind").asText(),
                            line.get("Unknown").asText(),
                            line.get("DpuHoursLost").asText()))
                    .containsExactly("unknown", "1.0", "0.1"));
    assertThat(lines)
        .filteredOn(line -> line.has("TimeToAlert"))
        .extracting(line -> line.get("TimeToAlert").asInt())
        .containsExactly(30, 30);
  }

  /** Users' tables hold documents like these. They must open in every later release. */
  @Test
  void theFirstFormatOfIncidentRecordsOpens() throws Exception {
    useBot("");
    DocumentStore table =
        new DynamoStore(
            new AwsClients("us-east-1", aws.address(), AwsClients.Timeouts.USUAL), StandIn.TABLE);
    Samples.json(
            Samples.REPOSITORY.resolve("acceptance/src/test/resources/incidents-format-1.json"))
        .properties()
        .forEach(
            item ->
                table.put(
                    item.getKey(),
                    null,
                    new DocumentStore.Item("v", item.getValue().toString()),
                    Instant.MAX));

    cloud.play(
        cloud.run("orders", "jr_1", "FAILED", "", 0),
        cloud.run("stock", "jr_2", "FAILED", "", 0),
        success("orders", "b", 900));

    assertThat(aws.sns)
        .extracting(message -> message.get("Message").asText())
        .containsExactly("stored text");
    assertThat(channel())
        .satisfiesExactly(
            list -> assertThat(list).startsWith("1 more run failed"),
            recovery -> assertThat(recovery).startsWith("↳ Recovered: orders"));
    assertThat(aws.updates.get(0).get("text").asText()).isEqualTo("Recovered. stored alert");
  }

  @Test
  void replayPlaysTheSameStory() throws IOException {
    List<Object> command =
        new ArrayList<>(
            List.of(
                "replay",
                "--send",
                "--config",
                Files.writeString(scratch.resolve("s.yaml"), "slackChannel: data")));
    List<GlueEvent> events =
        new ArrayList<>(
            List.of(
                failure("orders", "a", MISSING + 1, 0),
                failure("orders", "a", MISSING + 1, 0),
                failure("orders", "b", MISSING + 2, 100),
                success("orders", "c", 200)));
    IntStream.range(0, 6).forEach(i -> events.add(failure("job" + i, "d" + i, Cloud.DENIED, 300)));
    for (GlueEvent event : events) {
      command.add(
          Files.writeString(
              scratch.resolve(command.size() + ".json"), LambdaEvents.json(event).toString()));
    }

    Cli result =
        Cli.run(
            Map.of(
                "SLACK_BOT_TOKEN", StandIn.BOT_TOKEN, "SLACK_API_URL", aws.slackApi().toString()),
            command.toArray());

    assertThat(result.status()).isZero();
    assertThat(channel())
        .extracting(text -> text.replaceFirst(":.*", ""))
        .containsExactly(
            "orders",
            "↳ Again",
            "↳ Recovered",
            "job0",
            "job1",
            "job2",
            "3 more runs failed for one reason");
  }
}
