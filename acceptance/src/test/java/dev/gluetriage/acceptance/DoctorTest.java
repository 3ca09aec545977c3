package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.cli.Cli;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.settings.Spokes;
import dev.gluetriage.stack.OutputNames;
import dev.gluetriage.stack.VariableNames;
import dev.gluetriage.store.DynamoStore;
import dev.gluetriage.store.IncidentStore;
import dev.gluetriage.store.Keys;
import dev.gluetriage.store.SeenSpokes;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Time;
import dev.gluetriage.sweep.Sweep;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code doctor}, through the packaged function of a hub, under the synthesized policy. */
class DoctorTest {
  private static final String HUB = "111122223333/us-east-1";
  private static final String SPOKE = "444455556666/eu-west-1";
  private static final String JOB = "support-transcripts";
  private static final String SETTINGS =
      """
      slackSecret: glue-triage/slack
      slackChannel: data
      buckets: [etl-assets]
      accounts: [{id: 444455556666, regions: eu-west-1}]
      routes:
        - {jobs: support-*, kinds: memory.*, mention: here}
        - {jobs: support-*, tags: {team: care}, topic: 'arn:aws:sns:us-east-1:111122223333:care'}
      """;

  /** Those that the command makes as its caller, and Slack's. */
  private static final String NOT_THE_ROLES =
      "(events|cloudformation|lambda):.*|sts:GetCallerIdentity|sqs:GetQueueAttributes|slack";

  @TempDir static Path scratch;
  private static Deployment deployment;
  private static StandIn aws;
  private static LambdaRuntime lambda;

  @BeforeAll
  static void deploy() throws IOException {
    deployment =
        new Deployment(
            Settings.read(Files.writeString(scratch.resolve("glue-triage.yaml"), SETTINGS)),
            scratch.resolve("cdk.out"));
    aws = new StandIn();
    aws.logs.pageSize = 700;
    lambda = new LambdaRuntime(deployment, aws.address(), scratch.resolve("lambda.log"));
  }

  @AfterAll
  static void stop() {
    lambda.close();
    aws.close();
  }

  @BeforeEach
  void serveASoundDeployment() throws IOException {
    aws.serve(Samples.path("executor-oom-behind-job-run-failed"));
    aws.history.removeAll().add(aws.run);
    aws.tags.put("team", "care");
    aws.secret = aws.webhook();
    aws.account.subscriptions = 1;
    aws.account.stackOutputs.putAll(deployment.outputs());
    aws.rules.targets.putAll(deployment.ruleTargets());
    aws.rules.disabled.clear();
    aws.metrics.alarming.clear();
    aws.calls.clear();
    aws.faults.clear();
    route(lambda);
  }

  @AfterEach
  void everyCallWasAllowedByThePolicy() {
    assertThat(List.copyOf(aws.calls))
        .filteredOn(
            call ->
                !call.action().matches(NOT_THE_ROLES + "|cloudwatch:DescribeAlarms")
                    && !call.resource().contains(":::other-"))
        .allMatch(call -> deployment.allows(call.action(), call.resource()));
  }

  @Test
  void aSoundDeploymentPassesAndNothingIsPostedOrWritten() throws Exception {
    sweep();
    aws.calls.clear();
    Cli result = run();

    assertThat(result.status()).as(result.toString()).isZero();
    assertThat(result.out().replaceAll("\\s+", " "))
        .contains(
            "ok The rule: It is enabled",
            "ok The spokes' rule: It is enabled",
            "ok The schedule: It is enabled",
            "ok " + SPOKE + ": The latest, ",
            "ok " + SPOKE + ": Its role can be assumed",
            "Slack knows the webhook",
            "ok " + JOB + " in " + SPOKE + ": The run " + aws.runId(),
            "was diagnosed as memory.executor",
            "2 jobs: " + JOB + " in " + HUB + " (some kinds)")
        .endsWith("No problem found. Nothing was posted. ");
    assertThat(aws.slack).isEmpty();
    assertThat(aws.calls)
        .extracting(StandIn.Call::action)
        .contains("logs:FilterLogEvents", "s3:GetObject")
        .doesNotContain("sns:Publish", "dynamodb:PutItem", "sqs:SendMessage");
  }

  @Test
  void theJsonHoldsNoSecretNoTagAndNoLogText() {
    aws.job.withObject("DefaultArguments").put("--password", "example-only-Tr0ub4dor");
    aws.tags.put("owner", "a-persons-name");
    aws.faults.put(StandIn.SLACK, call -> Reply.status(502, "no route to " + aws.webhook()));
    Cli result = run("--format", "json");

    assertThat(result.status()).isOne();
    assertThat(result.out())
        .contains("memory.executor", "it answered HTTP 502")
        .doesNotContain(
            "Tr0ub4dor",
            "a-persons-name",
            "notARealWebhookSecret",
            "127.0.0.1",
            "OutOfMemoryError",
            "org_id",
            "Job run failed");
  }

  @Test
  void aDeniedBucketGetsTheWholeLineThatMendsIt() {
    aws.job.withObject("Command").put("ScriptLocation", "s3://other-scripts/job.py");
    aws.job.withObject("DefaultArguments").put("--spark-event-logs-path", "s3://other-events/");
    for (String action : List.of("s3:GetObject", "s3:ListBucket")) {
      aws.faults.put(
          action,
          call ->
              deployment.allows(action, call.resource())
                  ? null
                  : Reply.s3Error(403, "AccessDenied"));
    }
    JsonNode report = report();

    assertThat(problems(report))
        .hasSize(4)
        .allMatch(problem -> problem.contains("access was denied"));
    assertThat(report.get("settings"))
        .singleElement()
        .asString()
        .startsWith("\"buckets: [etl-assets, other-")
        .contains("other-scripts", "other-events");
  }

  @Test
  void anInspectionThatIsOffIsOfferedAndIsNoProblem() throws IOException {
    aws.serve(Samples.path("late-upstream"));
    aws.history.removeAll().add(aws.run);
    JsonNode report = report();

    assertThat(problems(report)).noneMatch(problem -> problem.startsWith("reading"));
    assertThat(report.get("optionalSettings"))
        .singleElement()
        .asString()
        .startsWith("\"dataBuckets: [");
    assertThat(report.get("settings")).isEmpty();
  }

  @Test
  void aSuccessIsReadIfNothingHasFailed() throws IOException {
    aws.serve(Samples.path("healthy-run"));
    aws.history.removeAll().add(aws.run);
    assertThat(checks(report(), "ok"))
        .anyMatch(check -> check.matches("reading .*SUCCEEDED.* was read, from .*"));

    aws.logs.clear();
    aws.run.put("CompletedOn", Instant.now().getEpochSecond() - 3_600);
    assertThat(problems(report())).anyMatch(problem -> problem.contains("without its logs"));
    aws.run.put("CompletedOn", Instant.now().minus(Duration.ofDays(2)).getEpochSecond());
    assertThat(checks(report(), "unchecked")).anyMatch(check -> check.contains("may have expired"));
  }

  @Test
  void aBucketThatIsListedAlreadyIsNotOfferedAgain() {
    aws.job.withObject("Command").put("ScriptLocation", "s3://etl-assets/job.py");
    aws.faults.put(
        "s3:GetObject",
        call -> call.resource().contains("etl-assets") ? Reply.s3Error(403, "AccessDenied") : null);
    JsonNode report = report();

    assertThat(problems(report))
        .hasSize(2)
        .allMatch(problem -> problem.contains("have it already"));
    assertThat(report.get("settings")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "logs:FilterLogEvents, without its logs",
    "glue:GetJob, without its job",
    "glue:GetJobRuns, Its runs",
    "glue:GetJobs, could not be listed"
  })
  void aDeniedReadIsAProblem(String action, String problem) {
    aws.faults.put(action, call -> Reply.awsError("AccessDeniedException"));

    assertThat(problems(report()))
        .isNotEmpty()
        .allMatch(found -> found.startsWith("reading"))
        .anyMatch(found -> found.contains(problem));
  }

  @Test
  void aRuleThatIsOffAndEventsThatAreStuckAreProblems() {
    aws.rules.targets.keySet().stream()
        .filter(rule -> rule.startsWith("default/TriageRule"))
        .forEach(aws.rules.disabled::add);
    aws.rules.targets.keySet().removeIf(rule -> rule.contains("SpokesRule"));
    aws.rules.targets.replaceAll((rule, target) -> rule.contains("Sweep") ? "" : target);
    aws.queues.add(FakeQueues.DEAD_LETTERS, "{}", aws.now);
    aws.metrics.alarming.add(Spokes.QUEUE_ALARM);
    List<String> problems = problems(report("--sorts", "0"));
    aws.queues.in(FakeQueues.DEAD_LETTERS).forEach(message -> aws.queues.delete(message.id()));

    assertThat(problems).hasSize(5);
    assertThat(String.join("\n", problems))
        .containsSubsequence(
            "The rule",
            "is disabled",
            "has been deleted",
            "no longer has the function",
            SPOKE,
            "could not send",
            "gave up on 1 event.");
  }

  @Test
  void whatTheCallerMayNotReadIsNoFaultOfTheStack() {
    aws.faults.put("events:DescribeRule", call -> Reply.awsError("AccessDeniedException"));
    JsonNode report = report("--sorts", "0");

    assertThat(problems(report)).isEmpty();
    assertThat(checks(report, "unchecked"))
        .anyMatch(check -> check.contains("The rule: You could not read it"));
  }

  @Test
  void aSpokeWithNoRoleIsOneProblem() throws IOException {
    aws.faults.put("sts:AssumeRole", call -> FakeAccount.error(403, "AccessDenied"));
    // The other function has the spoke's credentials already.
    try (LambdaRuntime cold =
        new LambdaRuntime(deployment, aws.address(), scratch.resolve("cold.log"))) {
      route(cold);

      assertThat(problems(report("--sorts", "0")))
          .singleElement()
          .asString()
          .contains(SPOKE, "glue-triage-reader-eu-west-1", "SpokeCommand");
    }
  }

  @Test
  void aSweepThatHasStoppedOrSkipsJobsIsAProblem() throws Exception {
    assertThat(problems(report("--sorts", "0"))).isEmpty();
    deployedDaysAgo();
    assertThat(problems(report("--sorts", "0")))
        .singleElement()
        .asString()
        .contains("No sweep has finished");

    table()
        .put(
            Keys.sweep("444455556666", "eu-west-1") + "#since",
            Instant.now().minusSeconds(3_600).toEpochMilli());
    assertThat(problems(report("--sorts", "0")))
        .anyMatch(problem -> problem.contains(SPOKE + ": No sweep has finished"));

    aws.faults.put("glue:GetJobRuns", call -> Reply.awsError("AccessDeniedException"));
    sweep();
    assertThat(problems(report("--sorts", "0")))
        .hasSize(2)
        .allMatch(problem -> problem.contains("could not read the runs of 1"));

    table()
        .put(
            Keys.SWEEP + "#latest",
            new Sweep.Pass(Instant.now().minusSeconds(3_600).toEpochMilli(), 1, 1, 0, 0));
    assertThat(problems(report("--sorts", "0")))
        .anyMatch(problem -> problem.contains("One is due every 15 minutes"));
  }

  @Test
  void aSweepThatMayNotListCrawlersIsAProblem() throws Exception {
    aws.faults.put("glue:ListCrawlers", call -> Reply.awsError("AccessDeniedException"));
    sweep();

    assertThat(problems(report("--sorts", "0")))
        .hasSize(2)
        .allMatch(problem -> problem.contains("could not list the crawlers"))
        .anyMatch(problem -> problem.contains(SPOKE) && problem.contains("deploy it again"));
  }

  @Test
  void aFailureWhoseEventNeverCameIsAProblem() {
    deployedDaysAgo();
    aws.run.put("CompletedOn", Instant.now().getEpochSecond() - 3_600);
    Predicate<String> lost =
        problem -> problem.startsWith("events " + HUB) && problem.contains("did not arrive");
    assertThat(problems(report())).anyMatch(lost);

    table().put(Keys.alert(aws.runId()), true);
    assertThat(checks(report(), "ok"))
        .anyMatch(check -> check.startsWith("events " + HUB) && check.endsWith("arrived."));

    table().put(Keys.swept(aws.runId()), true);
    assertThat(problems(report())).anyMatch(lost);
  }

  @Test
  void aSpokeThatHasNotBeenHeardFromSinceARunSucceededIsAProblem() {
    Instant now = Instant.now();
    table()
        .put(
            Keys.sweep("444455556666", "eu-west-1") + "#since",
            now.minusSeconds(7_200).toEpochMilli());
    aws.run.put("JobRunState", "SUCCEEDED").put("CompletedOn", now.getEpochSecond() - 3_600);
    Predicate<String> silent = problem -> problem.startsWith("events " + SPOKE);
    assertThat(problems(report())).anyMatch(silent);

    table()
        .put(
            Keys.SPOKES,
            SeenSpokes.NONE.with(GlueEvent.ofRun("444455556666", "eu-west-1", JOB, aws.run), now));
    assertThat(problems(report())).noneMatch(silent);
  }

  @Test
  void destinationsAreTriedWithoutAMessage() {
    aws.account.subscriptions = 0;
    aws.secret = StandIn.BOT_TOKEN;
    assertThat(problems(report("--sorts", "0"))).isEmpty();
    aws.secret = StandIn.BOT_TOKEN + "-revoked";
    assertThat(problems(report("--sorts", "0")))
        .singleElement()
        .asString()
        .contains("Slack", "invalid_auth");
    aws.secret = aws.webhook();
    aws.faults.put(StandIn.SLACK, call -> Reply.status(404, "no_service"));
    assertThat(problems(report("--sorts", "0"))).singleElement().asString().contains("no_service");

    // A workflow's trigger might start on an empty message, so it gets none.
    aws.secret = aws.address() + "/api/triggers/T0/1";
    long asked = aws.count(StandIn.SLACK);
    assertThat(checks(report("--sorts", "0"), "unchecked"))
        .anyMatch(check -> check.contains("Only test-alert can try it"));
    assertThat(aws.count(StandIn.SLACK)).isEqualTo(asked);

    withFunction(
        Map.of(VariableNames.SLACK_SECRET, ""),
        () ->
            assertThat(problems(report("--sorts", "0")))
                .hasSize(2)
                .allMatch(problem -> problem.contains("no subscription")));
    assertThat(aws.slack).isEmpty();
    assertThat(aws.sns).isEmpty();
  }

  @Test
  void routesThatMatchNothingAreProblems() throws IOException {
    Path deployed = deployment.code().resolve(Settings.FILE_NAME);
    Files.writeString(
        deployed,
        """
        routes:
          - jobs: a-*, b-*
          - jobs: Support-*
          - {jobs: old, muteUntil: 2020-01-01}
          - accounts: 777788889999
          - {accounts: 111122223333, jobs: [support-*, suport-*]}
        """);
    try {
      withFunction(
          Map.of(),
          () -> {
            JsonNode report = report("--sorts", "0");
            assertThat(problems(report)).hasSize(3);
            assertThat(String.join("\n", problems(report)))
                .containsSubsequence(
                    ": glue-triage.yaml:2: jobs",
                    ": glue-triage.yaml:5: accounts",
                    "Support-*): It matches no job");
            assertThat(String.join("\n", checks(report, "note")))
                .contains("Its mute ended", "suport-* matches no job");
            assertThat(report.at("/jobs/0/routes").toString()).isEqualTo("[5]");
          });
      Files.writeString(deployed, "routes: [");
      withFunction(
          Map.of(),
          () ->
              assertThat(problems(report("--sorts", "0")))
                  .singleElement()
                  .asString()
                  .contains("could not read it"));
    } finally {
      Files.writeString(deployed, SETTINGS);
    }
  }

  @Test
  void thousandsOfJobsAreListedOverSeveralInvocations() {
    int total = 2_500;
    aws.faults.put(
        "glue:GetJobs",
        call -> {
          int from = call.body().path("NextToken").asInt();
          int to = Math.min(total, from + call.body().get("MaxResults").asInt());
          ObjectNode page = Samples.JSON.createObjectNode();
          IntStream.range(from, to)
              .forEach(
                  number ->
                      page.withArray("Jobs")
                          .addObject()
                          .put("Name", number == total - 1 ? JOB : "job-" + number)
                          .putObject("Command")
                          .put("Name", "glueetl")
                          .put("ScriptLocation", "s3://bucket-" + number % 40 + "/job.py"));
          return Reply.ok(to < total ? page.put("NextToken", String.valueOf(to)) : page);
        });
    aws.faults.put("glue:GetJobRuns", call -> Reply.ok("{\"JobRuns\":[]}"));
    JsonNode report = report("--sorts", "1");

    assertThat(problems(report)).isEmpty();
    assertThat(report.get("jobs")).hasSize(2 * total);
    assertThat(report.at("/jobs/" + (total - 1) + "/routes").toString()).isEqualTo("[1,2]");
    assertThat(checks(report, "unchecked"))
        .anyMatch(check -> check.contains("No run to try"))
        .anyMatch(check -> check.contains("39 of its 40 sorts"));
    assertThat(aws.calls)
        .filteredOn(call -> call.body().at("/detail/step").asText().equals("JOBS"))
        .hasSizeGreaterThanOrEqualTo(6);
    assertThat(aws.count("glue:GetTags")).as("only where a route could turn on them").isEqualTo(2);
  }

  @Test
  void aSpokesStackIsRefused() {
    aws.account.stackOutputs.remove(OutputNames.FUNCTION);

    Cli.assertRefused(run(), "of this release");
    assertThat(aws.count("lambda:InvokeFunction")).isZero();
  }

  @Test
  void aFunctionThatCannotStartIsAProblem() {
    withFunction(
        Map.of(VariableNames.TABLE, ""),
        () ->
            assertThat(problems(report()))
                .singleElement()
                .asString()
                .contains("The function failed with java.lang.IllegalStateException"));
  }

  private static void withFunction(Map<String, String> changed, Runnable test) {
    try (LambdaRuntime other =
        new LambdaRuntime(
            deployment,
            deployment.handler(),
            changed,
            aws.address(),
            scratch.resolve("other.log"))) {
      route(other);
      test.run();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** One runtime takes one invocation at a time. */
  private static void route(LambdaRuntime to) {
    aws.faults.put(
        "lambda:InvokeFunction",
        call -> {
          synchronized (to) {
            try {
              return Reply.ok(to.invoke(call.body()).body());
            } catch (IOException | InterruptedException e) {
              throw new IllegalStateException(e);
            }
          }
        });
  }

  private static void sweep() throws IOException, InterruptedException {
    lambda.invoke(
        Samples.json(
            "{\"detail-type\":\"Scheduled Event\",\"account\":\"111122223333\",\"region\":\"us-east-1\"}"));
  }

  private static void deployedDaysAgo() {
    long created = Instant.now().minus(Duration.ofDays(3)).getEpochSecond();
    aws.faults.put(
        "dynamodb:DescribeTable",
        call -> Reply.ok("{\"Table\":{\"CreationDateTime\":" + created + "}}"));
  }

  private static IncidentStore table() {
    return new IncidentStore(
        new DynamoStore(aws.clients(), StandIn.TABLE),
        Time.REAL,
        Deadline.in(Duration.ofMinutes(10)));
  }

  private static Cli run(String... options) {
    return Cli.run(
        Map.of("AWS_ENDPOINT_URL", aws.address().toString(), "AWS_REGION", "us-east-1"),
        Stream.concat(Stream.of("doctor"), Stream.of(options)).toArray());
  }

  private static JsonNode report(String... options) {
    Cli result =
        run(
            Stream.concat(Stream.of("--format", "json"), Stream.of(options))
                .toArray(String[]::new));
    assertThat(result.err()).isEmpty();
    JsonNode report = Samples.json(result.out());
    assertThat(result.status()).isEqualTo(problems(report).isEmpty() ? 0 : 1);
    return report;
  }

  private static List<String> problems(JsonNode report) {
    return checks(report, "problem");
  }

  private static List<String> checks(JsonNode report, String status) {
    return report
        .get("checks")
        .valueStream()
        .filter(check -> check.get("status").asText().equals(status))
        .map(
            check ->
                check.get("area").asText()
                    + " "
                    + check.get("subject").asText()
                    + ": "
                    + check.get("detail").asText())
        .toList();
  }
}
