package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.cli.Approved;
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
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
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
import org.junit.jupiter.params.provider.ValueSource;

/**
 * {@code doctor}, against a hub's function, under the synthesized policy. The assertions hold what
 * is a problem, and {@code approved/doctor} holds the words.
 */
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

  /** It starts afresh for each test. */
  private LocalFunction function;

  @BeforeAll
  static void deploy() throws IOException {
    deployment =
        new Deployment(
            Settings.read(Files.writeString(scratch.resolve("glue-triage.yaml"), SETTINGS)),
            scratch.resolve("cdk.out"));
    aws = new StandIn();
    aws.logs.pageSize = 700;
  }

  @AfterAll
  static void stop() {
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
    start(Map.of());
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
  void aSoundDeploymentPassesAndNothingIsPostedOrWritten() throws IOException {
    sweep();
    aws.calls.clear();
    Cli result = runPackaged(Map.of());

    assertThat(result.status()).as(result.toString()).isZero();
    approve("sound", List.of(result.out().stripTrailing()));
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

    assertThat(problems(report)).hasSize(4);
    approve("denied-bucket", problems(report));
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
    List<String> read = in("reading", checks(report(), "ok"));

    aws.logs.clear();
    aws.run.put("CompletedOn", Instant.now().getEpochSecond() - 3_600);
    List<String> withoutLogs = in("reading", problems(report()));
    aws.run.put("CompletedOn", Instant.now().minus(Duration.ofDays(2)).getEpochSecond());
    List<String> expired = in("reading", checks(report(), "unchecked"));

    assertThat(List.of(read, withoutLogs, expired)).noneMatch(List::isEmpty);
    approve("only-a-success", Stream.of(read, withoutLogs, expired).flatMap(List::stream).toList());
  }

  @Test
  void aBucketThatIsListedAlreadyIsNotOfferedAgain() {
    aws.job.withObject("Command").put("ScriptLocation", "s3://etl-assets/job.py");
    aws.faults.put(
        "s3:GetObject",
        call -> call.resource().contains("etl-assets") ? Reply.s3Error(403, "AccessDenied") : null);
    JsonNode report = report();

    assertThat(problems(report)).hasSize(2);
    approve("denied-bucket-that-is-listed", problems(report));
    assertThat(report.get("settings")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"logs:FilterLogEvents", "glue:GetJob", "glue:GetJobRuns", "glue:GetJobs"})
  void aDeniedReadIsAProblem(String action) {
    aws.faults.put(action, call -> Reply.awsError("AccessDeniedException"));
    List<String> problems = problems(report());

    assertThat(problems).isNotEmpty().allMatch(found -> found.startsWith("reading"));
    approve("denied-" + action.replace(':', '-'), problems);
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
    approve("rules-off-and-events-stuck", problems);
  }

  @Test
  void whatTheCallerMayNotReadIsNoFaultOfTheStack() {
    aws.faults.put("events:DescribeRule", call -> Reply.awsError("AccessDeniedException"));
    JsonNode report = report("--sorts", "0");

    assertThat(problems(report)).isEmpty();
    assertThat(checks(report, "unchecked")).anyMatch(check -> check.contains("The rule: "));
    approve("caller-may-not-read", checks(report, "unchecked"));
  }

  @Test
  void aSpokeWithNoRoleIsOneProblem() {
    aws.faults.put("sts:AssumeRole", call -> FakeAccount.error(403, "AccessDenied"));
    List<String> problems = problems(report("--sorts", "0"));

    assertThat(problems).singleElement().asString().contains(SPOKE);
    approve("spoke-with-no-role", problems);
  }

  @Test
  void aSweepThatHasStoppedOrSkipsJobsIsAProblem() {
    assertThat(problems(report("--sorts", "0"))).isEmpty();
    deployedDaysAgo();
    approve("no-sweep", problemsNumbering(1));

    table()
        .put(
            Keys.sweep("444455556666", "eu-west-1") + "#since",
            Instant.now().minusSeconds(3_600).toEpochMilli());
    approve("no-sweep-of-a-spoke", problemsNumbering(2));

    aws.faults.put("glue:GetJobRuns", call -> Reply.awsError("AccessDeniedException"));
    sweep();
    approve("sweep-skips-jobs", problemsNumbering(2));

    table()
        .put(
            Keys.SWEEP + "#latest",
            new Sweep.Pass(Instant.now().minusSeconds(3_600).toEpochMilli(), 1, 1, 0, 0));
    approve("sweep-has-stopped", problemsNumbering(2));
  }

  @Test
  void aSweepThatMayNotListCrawlersIsAProblem() {
    aws.faults.put("glue:ListCrawlers", call -> Reply.awsError("AccessDeniedException"));
    sweep();

    approve("sweep-may-not-list-crawlers", problemsNumbering(2));
  }

  @Test
  void aFailureWhoseEventNeverCameIsAProblem() {
    deployedDaysAgo();
    aws.run.put("CompletedOn", Instant.now().getEpochSecond() - 3_600);
    String events = "events " + HUB;
    List<String> lost = in(events, problems(report()));
    assertThat(lost).hasSize(1);
    approve("event-never-came", lost);

    table().put(Keys.alert(aws.runId()), true);
    JsonNode arrived = report();
    assertThat(in(events, problems(arrived))).isEmpty();
    approve("event-came", in(events, checks(arrived, "ok")));

    table().put(Keys.swept(aws.runId()), true);
    assertThat(in(events, problems(report()))).isEqualTo(lost);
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
    approve("slack-token-revoked", problemsNumbering(1));
    aws.secret = aws.webhook();
    aws.faults.put(StandIn.SLACK, call -> Reply.status(404, "no_service"));
    approve("slack-webhook-gone", problemsNumbering(1));

    // A workflow's trigger might start on an empty message, so it gets none.
    aws.secret = aws.address() + "/api/triggers/T0/1";
    long asked = aws.count(StandIn.SLACK);
    approve("slack-workflow", in("destinations", checks(report("--sorts", "0"), "unchecked")));
    assertThat(aws.count(StandIn.SLACK)).isEqualTo(asked);

    start(Map.of(VariableNames.SLACK_SECRET, ""));
    approve("topics-with-no-subscription", problemsNumbering(2));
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
      start(Map.of());
      JsonNode report = report("--sorts", "0");
      assertThat(problems(report)).hasSize(3);
      assertThat(report.at("/jobs/0/routes").toString()).isEqualTo("[5]");
      approve("routes-that-match-nothing", problems(report));
      approve("notes-on-routes", checks(report, "note"));

      Files.writeString(deployed, "routes: [");
      List<String> problems =
          problems(parsed(runPackaged(Map.of(), "--format", "json", "--sorts", "0")));
      assertThat(problems).hasSize(1);
      approve("unreadable-settings", problems);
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
    approve("thousands-of-jobs", in("reading", checks(report, "unchecked")));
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
  void aFunctionThatCannotStartIsAProblem() throws IOException {
    List<String> problems =
        problems(parsed(runPackaged(Map.of(VariableNames.TABLE, ""), "--format", "json")));

    assertThat(problems).hasSize(1);
    approve("function-cannot-start", problems);
  }

  private void start(Map<String, String> changed) {
    function = new LocalFunction(deployment, changed, aws);
    route(function::invoke);
  }

  /** Against the packaged function, whose runtime takes one invocation at a time. */
  private static Cli runPackaged(Map<String, String> changed, String... options)
      throws IOException {
    try (LambdaRuntime lambda =
        new LambdaRuntime(
            deployment,
            deployment.handler(),
            changed,
            aws.address(),
            scratch.resolve("lambda.log"))) {
      route(
          event -> {
            synchronized (lambda) {
              try {
                return lambda.invoke(event).body();
              } catch (IOException | InterruptedException e) {
                throw new IllegalStateException(e);
              }
            }
          });
      return run(options);
    }
  }

  private static void route(Function<JsonNode, String> to) {
    aws.faults.put("lambda:InvokeFunction", call -> Reply.ok(to.apply(call.body())));
  }

  private void sweep() {
    function.invoke(
        Samples.json(
            "{\"detail-type\":\"Scheduled Event\",\"account\":\"111122223333\",\"region\":\"us-east-1\"}"));
  }

  /** The command goes by the real clock, so times are left out. */
  private static void approve(String name, List<String> lines) {
    String text =
        String.join("\n", lines)
            .replaceAll("\\d{4}-\\d\\d-\\d\\d(T[\\d:]+Z)?", "DATE")
            .replaceAll("\\d+ min ago", "N min ago");
    Approved.verify("doctor/" + name + ".txt", text + "\n");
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
    return parsed(
        run(
            Stream.concat(Stream.of("--format", "json"), Stream.of(options))
                .toArray(String[]::new)));
  }

  private static JsonNode parsed(Cli result) {
    assertThat(result.err()).isEmpty();
    JsonNode report = Samples.json(result.out());
    assertThat(result.status()).isEqualTo(problems(report).isEmpty() ? 0 : 1);
    return report;
  }

  /** With no run tried. */
  private static List<String> problemsNumbering(int count) {
    List<String> problems = problems(report("--sorts", "0"));
    assertThat(problems).hasSize(count);
    return problems;
  }

  private static List<String> in(String area, List<String> checks) {
    return checks.stream().filter(check -> check.startsWith(area)).toList();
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
