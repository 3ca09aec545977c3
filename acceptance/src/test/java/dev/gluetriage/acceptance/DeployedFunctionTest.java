package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.cli.Cli;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The packaged jar, run as the synthesized template says, against recordings served over HTTP. */
class DeployedFunctionTest {
  @TempDir static Path scratch;
  private static Path settings;
  private static Deployment deployment;
  private static StandIn aws;
  private static LambdaRuntime lambda;

  @BeforeAll
  static void deploy() throws IOException {
    settings =
        Files.writeString(
            scratch.resolve("glue-triage.yaml"),
            "accountName: prod\ndataBuckets: example-lake\nreadConnections: true\nslackSecret: glue-triage/slack\nrunbooks: {memory.*: 'https://wiki.example.com/memory'}\nroutes: [{jobs: finance-*, slackSecret: finance, mention: here}, {jobs: x, mention: here}, {jobs: y, slackSecret: muted, muteUntil: 2099-01-01}]\n");
    deployment = new Deployment(Settings.read(settings), scratch.resolve("cdk.out"));
    aws = new StandIn();
    aws.logs.pageSize = 700;
    lambda = new LambdaRuntime(deployment, aws.address(), scratch.resolve("lambda.log"));
  }

  @AfterAll
  static void stop() {
    lambda.close();
    aws.close();
  }

  @AfterEach
  void everyCallWasAllowedByThePolicy() {
    List<StandIn.Call> calls = List.copyOf(aws.calls);
    aws.calls.clear();
    aws.faults.clear();
    assertThat(
            calls.stream()
                .filter(
                    call ->
                        !call.action().equals(StandIn.SLACK)
                            && !deployment.allows(call.action(), call.resource())))
        .isEmpty();
  }

  @Test
  void aRecordedFailureBecomesTheRightRequests() throws Exception {
    aws.serve(Samples.path("executor-oom-behind-job-run-failed"));

    assertThat(lambda.invoke(aws.event).path()).endsWith("/response");

    String headline = "prod / support-transcripts: an executor ran out of memory";
    assertThat(aws.slack).hasSize(1);
    assertThat(aws.slack.get(0).at("/blocks/0/text/text").asText()).isEqualTo("🔴 " + headline);
    assertThat(aws.slack.get(0).toString())
        .contains(
            "java.lang.OutOfMemoryError: Java heap space",
            "line 14",
            "https://wiki.example.com/memory|Open the runbook",
            "#/job/support-transcripts/run/" + aws.runId(),
            "$252Faws-glue$252Fjobs$252Foutput/log-events/" + aws.runId() + "_g-")
        .doesNotContain("Glue said");
    assertThat(aws.sns).hasSize(1);
    assertThat(aws.sns.get(0).get("Subject").asText()).isEqualTo(headline);
    assertThat(aws.sns.get(0).get("MessageAttributes").findValuesAsText("StringValue"))
        .startsWith("support-transcripts", "FAILED", "memory.executor");
    assertThat(aws.calls)
        .extracting(StandIn.Call::action)
        .contains(
            "glue:GetJob",
            "glue:GetJobRun",
            "glue:GetJobRuns",
            "s3:GetObject",
            "s3:ListBucket",
            "logs:FilterLogEvents",
            "secretsmanager:GetSecretValue",
            "sns:Publish");
  }

  @ParameterizedTest
  @MethodSource("dev.gluetriage.cli.Samples#names")
  void agreesWithReplay(String sample) throws Exception {
    aws.serve(Samples.path(sample));

    assertThat(lambda.invoke(aws.event).path()).endsWith("/response");

    assertThat(aws.slack).isEqualTo(replayed(sample, "slack"));
    assertThat(aws.sns).isEqualTo(replayed(sample, "sns"));
  }

  @Test
  void aFunctionThatCannotStartSaysWhy() throws Exception {
    try (LambdaRuntime broken =
        new LambdaRuntime(
            deployment,
            deployment.handler(),
            Map.of("INCIDENT_TABLE", ""),
            aws.address(),
            scratch.resolve("broken.log"))) {
      LambdaRuntime.Outcome outcome = broken.invoke(Samples.json("{}"));

      assertThat(outcome.path()).endsWith("/init/error");
      assertThat(Samples.json(outcome.body()).get("errorMessage").asText())
          .contains("INCIDENT_TABLE is not set");
    }
  }

  @Test
  void aStoppedRunRaisesNoAlert() throws Exception {
    aws.serve(Samples.path("timeout"));
    aws.event.withObject("detail").put("state", "STOPPED");

    assertThat(lambda.invoke(aws.event).path()).endsWith("/response");
    assertThat(aws.calls).isEmpty();
  }

  @Test
  void aFailedDestinationIsQueuedWithoutGluesMessageAndLeaksNothing() throws Exception {
    aws.serve(Samples.path("python-shell-oom"));
    aws.event.withObject("detail").put("message", "login with example-only-Tr0ub4dor failed");
    aws.faults.put(StandIn.SLACK, call -> Reply.status(404, "no_service"));

    LambdaRuntime.Outcome outcome = lambda.invoke(aws.event);

    assertThat(outcome.path()).endsWith("/response");
    assertThat(aws.queues.in(FakeQueues.RETRIES))
        .anyMatch(message -> message.body().contains(aws.runId()));
    assertThat(aws.sns).hasSize(1);
    assertThat(lambda.log()).contains("\"outcome\":\"failed\"", "it answered HTTP 404 no_service");
    assertThat(lambda.log() + outcome.body() + aws.sns + aws.queues.in(FakeQueues.RETRIES))
        .doesNotContain("notARealWebhookSecret", "Tr0ub4dor");
  }

  @Test
  void aQueuedEventThatFailsIsReportedAndBackedOff() throws Exception {
    aws.serve(Samples.path("invalid-role"));
    aws.failFirst(1, StandIn.SLACK, Reply.status(404, "no_service"));
    aws.event.withObject("detail").put("message", "");
    ObjectNode batch = Samples.JSON.createObjectNode();
    batch
        .putArray("Records")
        .addObject()
        .put("messageId", "m1")
        .put("receiptHandle", "r1")
        .put("body", aws.event.toString());

    assertThat(Samples.json(lambda.invoke(batch).body()).findValuesAsText("itemIdentifier"))
        .containsExactly("m1");
    assertThat(Samples.json(lambda.invoke(batch).body()).get("batchItemFailures")).isEmpty();

    assertThat(aws.count("sqs:ChangeMessageVisibility")).isOne();
    assertThat(aws.slack).hasSize(1);
    assertThat(aws.sns).hasSize(1);
  }

  @Test
  void theRespondersOwnAlarmsReachSlackWithoutIt() throws Exception {
    aws.serve(Samples.path("invalid-role"));
    Deployment relay = deployment.alarmRelay();
    JsonNode alarm =
        Samples.json(
            """
      {"accountId": "111122223333", "region": "us-east-1",
       "alarmData": {"alarmName": "Failing", "configuration": {"description": "The function failed <!here>"}}}
      """);
    aws.failFirst(1, StandIn.SLACK, Reply.status(404, "no_service"));

    try (LambdaRuntime second =
        new LambdaRuntime(relay, aws.address(), scratch.resolve("relay.log"))) {
      assertThat(second.invoke(alarm).path()).endsWith("/response");
    }

    assertThat(aws.slack)
        .singleElement()
        .asString()
        .contains("prod: The function failed", "Open the alarm");
    assertThat(aws.calls)
        .filteredOn(call -> !call.action().equals(StandIn.SLACK))
        .isNotEmpty()
        .allMatch(
            call ->
                call.action().equals("secretsmanager:GetSecretValue")
                    && relay.allows(call.action(), call.resource()));
  }

  @Test
  void everyUserCanReadTheFunctionsFilesWhateverTheUmask() throws Exception {
    Path assembly = scratch.resolve("umask");
    Process synth = Deployment.synthesizeUnderUmask("027", settings, assembly);

    assertThat(synth.waitFor()).isZero();
    // The CDK's zip holds files alone, each with the mode that it has here.
    try (Stream<Path> files = Files.walk(assembly)) {
      assertThat(
              files.filter(
                  file ->
                      Files.isRegularFile(file) && file.getParent().toString().contains("asset.")))
          .hasSize(2)
          .allSatisfy(
              file ->
                  assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                      .isEqualTo("rw-r--r--"));
    }
  }

  @Test
  void theScheduleStartsASweep() throws Exception {
    aws.serve(Samples.path("invalid-role"));

    assertThat(
            lambda
                .invoke(
                    Samples.json(
                        "{\"detail-type\": \"Scheduled Event\", \"source\": \"aws.events\"}"))
                .path())
        .endsWith("/response");

    assertThat(aws.calls)
        .extracting(StandIn.Call::action)
        .contains("dynamodb:DescribeTable", "glue:ListJobs", "glue:GetJobRuns");
  }

  @Test
  void aTestAlertGoesThroughTheFunctionToEachDestinationOnce() throws Exception {
    aws.serve(Samples.path("invalid-role"));
    aws.account.stackOutputs.putAll(deployment.outputs());
    aws.faults.put(
        "lambda:InvokeFunction",
        call -> {
          assertThat(call.resource()).startsWith("TriageFunction");
          try {
            return Reply.ok(lambda.invoke(call.body()).body());
          } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
          }
        });
    Map<String, String> environment =
        Map.of("AWS_ENDPOINT_URL", aws.address().toString(), "AWS_REGION", "us-east-1");

    assertThat(Cli.run(environment, "test-alert"))
        .isEqualTo(
            new Cli(
                0,
                "Sent to SNS: "
                    + StandIn.TOPIC
                    + "\nSent to Slack: secret glue-triage/slack\nSent to Slack: secret finance\n",
                ""));
    assertThat(aws.slack)
        .hasSize(2)
        .allMatch(
            message ->
                message.get("text").asText().startsWith("🔴 TEST, no action needed / ")
                    && !message.toString().contains("<!here>"));
    assertThat(aws.sns)
        .singleElement()
        .matches(
            message -> message.at("/MessageAttributes/kind/StringValue").asText().equals("test"));
    assertThat(aws.count("dynamodb:PutItem")).isZero();

    aws.account.subscriptions = 0;
    aws.faults.put(StandIn.SLACK, call -> Reply.status(404, "no_service"));
    Cli failed = Cli.run(environment, "test-alert", "--format", "json");
    assertThat(failed.status()).isOne();
    assertThat(failed.out())
        .contains(
            "The topic has no subscription",
            "\"delivered\":false,\"problem\":\"it answered HTTP 404 no_service\"")
        .doesNotContain("notARealWebhookSecret");
    Cli.assertRefused(
        Cli.run(environment, "test-alert", "--stack", "Other"),
        "no stack named Other in us-east-1");
    // These calls were the command's own.
    aws.calls.removeIf(
        call -> call.action().matches("(?:sts|lambda|cloudformation):.*|sns:GetTopicAttributes"));
  }

  @Test
  void thePolicyReachesCustomPrefixesAndLittleElse() {
    String logs = "arn:aws:logs:" + StandIn.ARN_SCOPE + ":log-group:";
    assertThat(deployment.allows("logs:FilterLogEvents", logs + "/team/etl/error:log-stream:"))
        .isTrue();
    assertThat(deployment.allows("logs:FilterLogEvents", logs + "/aws/lambda/payments:log-stream:"))
        .isFalse();
    assertThat(deployment.allows("s3:GetObject", "arn:aws:s3:::customer-data/a")).isFalse();
    assertThat(
            deployment.allows("glue:StartJobRun", "arn:aws:glue:" + StandIn.ARN_SCOPE + ":job/x"))
        .isFalse();
    assertThat(
            deployment.allows(
                "secretsmanager:GetSecretValue",
                "arn:aws:secretsmanager:"
                    + StandIn.ARN_SCOPE
                    + ":secret:glue-triage/slack-admin-a1B2c3"))
        .isFalse();
  }

  private static List<JsonNode> replayed(String sample, String format) {
    JsonNode request =
        Cli.run("replay", "--config", settings, "--format", format, Samples.path(sample)).json();
    return request.isEmpty() ? List.of() : List.of(request);
  }
}
