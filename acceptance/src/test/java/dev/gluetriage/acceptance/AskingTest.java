package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.aws.LambdaEvents;
import dev.gluetriage.cli.Cli;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.doctor.Check;
import dev.gluetriage.doctor.Doctor;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.stack.OutputNames;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.TimeBudget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** When the function and the command line ask a model, and where its suggestion goes. */
class AskingTest {
  private static final String MODEL = "model: " + FakeBedrock.PROFILE + "\n";
  private static final String MARK = "Suggestion from a model";
  private static final String PATCHED = "+tiers = balances.withColumn";
  private static final Path SAMPLE = Samples.path(FakeBedrock.SAMPLE);

  @TempDir Path scratch;
  private final Cloud cloud = new Cloud();
  private final StandIn aws = cloud.aws;

  AskingTest() throws IOException {}

  @AfterEach
  void stop() {
    cloud.close();
  }

  @Test
  void aSuggestionFollowsInTheThreadAndAtEveryDestinationButThePager() throws Exception {
    configure(
        MODEL
            + "slackChannel: data\nmention: here\nteamsSecret: teams\npagerDutySecret: pd\nsnsFormat: json\n");
    aws.secret = StandIn.BOT_TOKEN;
    aws.bedrock.text =
        FakeBedrock.ANSWER.replace(
            "Use that name.", "Use that name <!channel> https://example.com/x");
    cloud.play(sample());

    assertThat(aws.bedrock.questions).singleElement().asString().contains("total_points");
    assertThat(aws.slack).hasSize(2);
    JsonNode reply = aws.slack.get(1);
    assertThat(reply.get("thread_ts").asText()).isEqualTo("1.0");
    assertThat(reply.get("unfurl_links").asBoolean()).isFalse();
    String command =
        "./glue-triage fix --job loyalty-tier-refresh --run "
            + aws.runId()
            + " --region us-east-1 --suggested";
    assertThat(reply.toString())
        .contains(MARK, "not tested", PATCHED, command)
        .doesNotContain("<!", "example.com");
    assertThat(cloud.paging.cards)
        .hasSize(2)
        .last()
        .asString()
        .contains(MARK, command)
        .doesNotContain(PATCHED);
    assertThat(cloud.paging.events).hasSize(1);
    assertThat(aws.sns).hasSize(2);
    JsonNode published = aws.sns.get(1);
    assertThat(published.get("MessageAttributes").fieldNames())
        .toIterable()
        .containsExactlyInAnyOrder("kind", "job", "account", "runId", "fingerprint");
    JsonNode json = Samples.json(published.get("Message").asText());
    assertThat(json.get("kind").asText()).isEqualTo("suggestion");
    assertThat(json.at("/suggestion/patch").asText()).contains(PATCHED);
    assertThat(metric("Suggestions")).hasSize(1);
    assertThat(metric("TimeToAlert")).hasSize(4);

    aws.account.stackOutputs.put(OutputNames.TABLE, StandIn.TABLE);
    Cli fix = cli("fix", "--job", "loyalty-tier-refresh", "--run", aws.runId(), "--suggested");
    assertThat(fix.out()).as(fix.err()).isEqualTo(json.at("/suggestion/patch").asText());
    assertThat(aws.bedrock.questions).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "amazon-q"})
  void aPatchIsShownWholeOrNotAtAll(String format) throws Exception {
    configure(MODEL + "snsFormat: " + format);
    String comment = "  # " + "so that it adds up ".repeat(160);
    aws.bedrock.text =
        FakeBedrock.ANSWER.replace(
            "\"total_points\", \"new\": \"points_total\"",
            "\"spark.stop()\", \"new\": \"spark.stop()" + comment + "\"");
    cloud.play(sample());

    assertThat(aws.slack.get(1).toString())
        .contains("cannot be shown here", "--suggested")
        .doesNotContain("adds up");
    String message = aws.sns.get(1).get("Message").asText();
    assertThat(message).contains(MARK, "--suggested");
    assertThat(message.contains(comment.strip())).isEqualTo(format.equals("text"));
    assertThat(message.contains("adds up")).isEqualTo(format.equals("text"));
  }

  @ParameterizedTest
  @CsvSource({
    "403, AccessDeniedException, denied",
    "429, ThrottlingException, throttl",
    "408, ModelTimeoutException, ModelTimeoutException",
    "503, ServiceUnavailableException, ServiceUnavailableException"
  })
  void aRefusalCostsOnlyTheSuggestion(int status, String code, String reason) throws Exception {
    configure(MODEL);
    aws.faults.put(FakeBedrock.ACTION, call -> FakeBedrock.error(status, code));
    cloud.play(failure("a", 1, "apples", 0));
    assertOnlyTheSuggestionIsLost(reason);
  }

  @ParameterizedTest
  @CsvSource({
    "max_tokens, , max_tokens",
    "guardrail_intervened, , guardrail_intervened",
    "end_turn, I cannot tell., no JSON object"
  })
  void aCutOrMalformedReplyCostsOnlyTheSuggestion(String stop, String text, String reason)
      throws Exception {
    configure(MODEL);
    aws.bedrock.stopReason = stop;
    aws.bedrock.text = text == null ? FakeBedrock.ANSWER : text;
    cloud.play(failure("a", 1, "apples", 0));
    assertOnlyTheSuggestionIsLost(reason);
  }

  @Test
  void aModelThatHangsIsGivenUpOn() throws Exception {
    configure(MODEL);
    cloud.play(failure("warm", 1, "pears", 0));
    aws.calls.clear();
    aws.faults.put(FakeBedrock.ACTION, call -> Reply.hang());
    JsonNode question = alertAlone(failure("a", 1, "apples", 600));

    assertThat(Json.text(cloud.function().dispatch(question, TimeBudget.of(Duration.ofSeconds(4)))))
        .doesNotContain("itemIdentifier");
    assertThat(metric("SuggestionFailures")).singleElement().asString().contains("in time");
    assertThat(suggestions()).isOne();
  }

  @Test
  void itAsksOnceForAnIncidentAndAgainForTheNext() throws Exception {
    configure(MODEL);
    GlueEvent first = failure("a", 1, "apples", 0);
    cloud.play(first, first, failure("a", 2, "apples", 3_600));
    assertThat(aws.bedrock.questions).hasSize(1);
    assertThat(suggestions()).isOne();

    cloud.play(cloud.run("a", Cloud.id("mended"), "SUCCEEDED", "", 7_200));
    cloud.play(failure("a", 3, "apples", 10_800));
    assertThat(suggestions()).isEqualTo(2);
  }

  @Test
  void itAsksOnceForAFloodButForEachOtherReason() throws Exception {
    configure(MODEL);
    for (int job = 0; job < 8; job++) {
      cloud.emit(failure("job" + job, 1, "apples", 100L * (job / 2)), 0);
    }
    cloud.emit(failure("other", 1, "pears", 5), 0);
    cloud.settle();
    assertThat(aws.bedrock.questions).hasSize(2);

    cloud.play(failure("later", 1, "apples", 3_600));
    assertThat(aws.bedrock.questions).hasSize(3);
  }

  @Test
  void aLateEventDoesNotStartItsFloodAgain() throws Exception {
    configure(MODEL + "slackChannel: data");
    aws.secret = StandIn.BOT_TOKEN;
    cloud.emit(failure("first", 1, "apples", 600), 0);
    cloud.emit(failure("late", 1, "apples", 200), 450);
    cloud.emit(failure("next", 1, "apples", 700), 0);
    cloud.settle();
    assertThat(cloud.inSlack()).hasSize(3);
    assertThat(aws.bedrock.questions).hasSize(1);
  }

  @Test
  void gluesRetriesShareOneQuestion() throws Exception {
    configure(MODEL + "teamsSecret: teams");
    cloud.maxRetries = 1;
    GlueEvent first = failure("a", 1, "apples", 0);
    cloud.emit(first, 0);
    cloud.play(cloud.run("a", first.runId() + "_attempt_1", "FAILED", first.message(), 400));
    assertThat(aws.bedrock.questions).hasSize(1);
    assertThat(suggestions()).isOne();
    assertThat(cloud.paging.cards).filteredOn(card -> card.toString().contains(MARK)).hasSize(1);
  }

  @Test
  void aSuggestionTakesTheRouteOfTagsThatWereReadLate() throws Exception {
    configure(MODEL + "routes: [{tags: {team: sales}, teamsSecret: teams}]");
    aws.faults.put(
        "glue:GetTags",
        call ->
            aws.now.equals(Cloud.START)
                ? Reply.awsError("ThrottlingException")
                : Reply.ok("{\"Tags\":{\"team\":\"sales\"}}"));
    cloud.play(failure("a", 1, "apples", 0));
    assertThat(cloud.paging.cards)
        .map(card -> card.toString().contains(MARK))
        .containsExactly(false, true);
  }

  @Test
  void aFloodsQuestionIsAboutARunThatSlackShowsWhole() throws Exception {
    configure(MODEL);
    for (int job = 0; job < 8; job++) {
      alertAlone(failure("job" + job, 1, "apples", job));
    }
    List<FakeQueues.Message> queued = aws.queues.in(FakeQueues.QUESTIONS);
    cloud.function().dispatch(queued.get(7).asBatch(), TimeBudget.of(Duration.ofMinutes(10)));
    assertThat(aws.bedrock.questions).isEmpty();

    cloud.settle();
    assertThat(suggestions()).isOne();
  }

  @Test
  void theDailyLimitHoldsUntilTheNextDay() throws Exception {
    configure(MODEL + "questionsPerDay: 2");
    for (String fruit : List.of("apples", "pears", "plums", "figs")) {
      cloud.emit(failure("job" + fruit.hashCode(), 1, fruit, 0), 0);
    }
    cloud.settle();
    assertThat(aws.bedrock.questions).hasSize(2);
    assertThat(metric("SuggestionFailures"))
        .hasSize(2)
        .allMatch(line -> line.contains("daily limit of 2"));

    cloud.play(failure("next", 1, "limes", 86_400));
    assertThat(aws.bedrock.questions).hasSize(3);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        MODEL + "quoteLogs: false",
        MODEL + "routes: [{jobs: a, muteUntil: 2099-01-01}]"
      })
  void someSettingsQueueNoQuestion(String settings) throws Exception {
    configure(settings);
    cloud.play(failure("a", 1, "apples", 0));
    assertThat(aws.calls).noneMatch(call -> call.resource().matches(".*(Questions|bedrock).*"));
  }

  @Test
  void aConfirmedFixNeedsNoQuestion() throws Exception {
    configure(MODEL);
    cloud.play(cloud.run("a", Cloud.id("a"), "FAILED", Cloud.DENIED, 0));
    assertThat(cloud.log).anyMatch(line -> line.contains("the alert has its fix"));
    assertThat(aws.count(FakeBedrock.ACTION)).isZero();
  }

  @Test
  void withNoTableItDoesNotAsk() throws Exception {
    configure(MODEL);
    alertAlone(failure("a", 1, "apples", 0));
    aws.faults.put("dynamodb:PutItem", call -> Reply.awsError("AccessDeniedException"));
    cloud.settle();
    assertThat(aws.count(FakeBedrock.ACTION)).isZero();
    assertThat(metric("SuggestionFailures")).isNotEmpty();
    assertThat(aws.queues.in(FakeQueues.DEAD_LETTERS)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"2, 1", "99, 0"})
  void aFailedDeliveryIsTriedAgainWithNoNewQuestionAndNoAlarm(int refusals, int posted)
      throws Exception {
    configure(MODEL);
    alertAlone(failure("a", 1, "apples", 0));
    aws.failFirst(refusals, StandIn.SLACK, Reply.status(404, "no_service"));
    cloud.settle();
    assertThat(suggestions()).isEqualTo(posted);
    assertThat(aws.sns).hasSize(2);
    assertThat(aws.bedrock.questions).hasSize(1);
    assertThat(metric("SuggestionFailures")).isNotEmpty();
    assertThat(metric("DeliveryFailures")).isEmpty();
    assertThat(aws.queues.in(FakeQueues.DEAD_LETTERS)).isEmpty();
  }

  @Test
  void aDestinationWhoseAlertIsLateGetsTheSuggestionAfterIt() throws Exception {
    configure(MODEL + "teamsSecret: teams");
    aws.faults.put(
        StandIn.SLACK,
        call ->
            aws.sns.size() < 2 && !call.body().toString().contains(MARK)
                ? Reply.status(404, "no_service")
                : null);
    cloud.play(failure("a", 1, "apples", 0));
    assertThat(aws.slack)
        .map(message -> message.toString().contains(MARK))
        .containsExactly(false, true);
    assertThat(aws.sns).hasSize(2);
    assertThat(aws.bedrock.questions).hasSize(1);
  }

  @Test
  void aQuestionThatCannotBeQueuedDoesNotRepeatTheAlert() throws Exception {
    configure(MODEL);
    aws.faults.put(
        "sqs:SendMessage",
        call -> call.resource().contains("Questions") ? Reply.awsError("AccessDenied") : null);
    cloud.play(failure("a", 1, "apples", 0));
    assertThat(aws.slack).hasSize(1);
    assertThat(metric("SuggestionFailures")).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({
    "us.example.sage-v1:0, true, OK",
    "example.sage-v1:0, true, PROBLEM",
    "us.example.sage-v1:0, false, NOTE"
  })
  void doctorTriesTheModel(String model, boolean quotes, Check.Status status) throws Exception {
    configure("model: " + model + "\nquoteLogs: " + quotes);
    Doctor.Request request =
        new Doctor.Request(Doctor.Step.OVERVIEW, "111122223333", "us-east-1", null, List.of());
    Doctor.Reply reply =
        cloud
            .function()
            .doctor()
            .answer(Json.MAPPER.valueToTree(request), TimeBudget.of(Duration.ofMinutes(10)));
    assertThat(reply.checks())
        .filteredOn(check -> check.subject().contains(model))
        .map(Check::status)
        .containsExactly(status);
    assertThat(aws.count(FakeBedrock.ACTION)).isEqualTo(quotes ? 1 : 0);
  }

  @Test
  void theCommandLineAsksOnlyWhenTold() throws Exception {
    configure(
        "model: arn:aws:bedrock:eu-west-1:111122223333:inference-profile/" + FakeBedrock.PROFILE);
    Cli plain = cli("replay", SAMPLE);
    assertThat(aws.calls).isEmpty();
    assertThat(cli("replay", "--ask", SAMPLE).out())
        .startsWith(plain.out())
        .contains(MARK, PATCHED)
        .doesNotContain("arn:aws:bedrock");
    assertThat(aws.bedrock.questions)
        .containsExactly(
            cli("replay", "--format", "brief", SAMPLE).out().replaceFirst("\n\\z", ""));
    assertThat(aws.keys).singleElement().asString().endsWith("eu-west-1");
    assertThat(
            cli("diagnose", "--ask", "--format", "json", SAMPLE)
                .json()
                .at("/suggestion/model")
                .asText())
        .isEqualTo(FakeBedrock.PROFILE);
    assertThat(cli("fix", "--suggested", "--ask", SAMPLE).out()).contains(PATCHED);

    aws.bedrock.stopReason = "max_tokens";
    Cli failed = cli("replay", "--ask", SAMPLE);
    assertThat(failed.out()).isEqualTo(plain.out());
    assertThat(failed.err()).contains("no suggestion", "max_tokens");
    assertThat(
            List.of(
                failed,
                cli("diagnose", "--ask", SAMPLE),
                cli("fix", "--suggested", "--ask", SAMPLE)))
        .allMatch(result -> result.status() == 1);
  }

  @Test
  void aReplaySendsTheSuggestionAfterTheAlert() throws Exception {
    configure(MODEL);
    Path reply = Files.writeString(scratch.resolve("reply.json"), FakeBedrock.ANSWER);
    assertThat(cli("replay", "--send", "--ask", SAMPLE).status()).isZero();
    assertThat(cli("replay", "--send", "--reply", reply, SAMPLE).err())
        .contains("suggestion: sent to Slack");
    assertThat(aws.slack)
        .map(message -> message.toString().contains(MARK))
        .containsExactly(false, true, false, true);
  }

  @Test
  void theCommandLineRefusesWhatCannotWork() throws Exception {
    configure("");
    Cli.assertRefused(cli("replay", "--ask", SAMPLE), "--ask needs model:");
    configure(MODEL + "quoteLogs: false");
    Cli.assertRefused(cli("replay", "--ask", SAMPLE), "quoteLogs: false");
    Cli.assertRefused(cli("diagnose", "--ask", "--job", "a"), "quoteLogs: false");
    configure(MODEL);
    Cli.assertRefused(cli("diagnose", "--ask", "--reply", "-", SAMPLE), "use one");
    Cli.assertRefused(cli("replay", "--ask", SAMPLE, SAMPLE), "one recording");
    Cli.assertRefused(cli("replay", "--ask", "--format", "brief", SAMPLE), "--format text");
    Cli.assertRefused(cli("fix", "--ask", SAMPLE), "--suggested");
    for (String bad :
        List.of("model: Claude Sonnet", "model: 'us.example.*'", "questionsPerDay: 0")) {
      Files.writeString(cloud.settingsFile, bad);
      Cli.assertRefused(cli("replay", SAMPLE), ":1: " + bad.split(":", -1)[0] + " must be");
    }
    assertThat(aws.calls).isEmpty();
  }

  private void assertOnlyTheSuggestionIsLost(String reason) {
    assertThat(aws.slack).hasSize(1);
    assertThat(aws.sns).hasSize(1);
    assertThat(aws.count(FakeBedrock.ACTION)).isOne();
    assertThat(metric("SuggestionFailures")).singleElement().asString().contains(reason);
    assertThat(metric("DeliveryFailures")).isEmpty();
  }

  private void configure(String settings) throws IOException {
    cloud.settingsFile = Files.writeString(scratch.resolve(Settings.FILE_NAME), settings);
    cloud.settings = Settings.read(cloud.settingsFile);
  }

  private GlueEvent sample() throws IOException {
    aws.serve(SAMPLE);
    List.of("glue:GetJob", "glue:GetJobRun", "glue:GetJobRuns").forEach(aws.faults::remove);
    GlueEvent event = LambdaEvents.glueEvent(aws.event);
    aws.now = event.time();
    return event;
  }

  private GlueEvent failure(String job, int run, String fruit, long second) {
    return cloud.run(
        job, Cloud.id(job + run), "FAILED", "RuntimeError: there are no " + fruit, second);
  }

  /** Returns the question that it leaves in the queue. */
  private JsonNode alertAlone(GlueEvent event) throws InterruptedException {
    cloud.emit(event, 0);
    cloud.runUntil(event.time());
    return aws.queues.in(FakeQueues.QUESTIONS).get(0).asBatch();
  }

  private long suggestions() {
    return aws.slack.stream().filter(message -> message.toString().contains(MARK)).count();
  }

  private List<String> metric(String name) {
    return cloud.log.stream().filter(line -> line.contains("\"" + name + "\":")).toList();
  }

  private Cli cli(Object... args) {
    Map<String, String> environment =
        Map.of(
            "AWS_ENDPOINT_URL",
            aws.address().toString(),
            "AWS_REGION",
            "us-east-1",
            "SLACK_WEBHOOK_URL",
            aws.webhook());
    return Cli.run(
        environment,
        Stream.concat(Stream.of(args), Stream.of("--config", cloud.settingsFile)).toArray());
  }
}
