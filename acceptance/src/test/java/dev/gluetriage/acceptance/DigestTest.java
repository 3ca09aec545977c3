package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.amazonaws.services.lambda.runtime.events.SQSBatchResponse;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.cli.Approved;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.incident.JobId;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.stack.MetricNames;
import dev.gluetriage.stack.TableNames;
import dev.gluetriage.store.Keys;
import dev.gluetriage.support.TimeBudget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DigestTest extends DeployedTableTest {
  private static final String SETTINGS =
      """
      digest: 08:00 Europe/Berlin
      report: Monday 01:00 Europe/Berlin
      slackSecret: glue-triage/slack
      accountName: prod
      accounts: [{id: 444455556666, name: dev}]
      routes:
        - {jobs: bill*, continue: true}
        - {jobs: billing, slackChannel: '#finance'}
        - {jobs: monthly, mention: S0123ABCD}
      """;

  @TempDir static Path assembly;
  private static Deployment deployment;
  private static JsonNode resources;

  @BeforeAll
  static void synthesize() throws IOException {
    Path settings = Files.writeString(assembly.resolve("glue-triage.yaml"), SETTINGS);
    deployment = new Deployment(Settings.read(settings), assembly.resolve("out"));
    resources = Samples.json(assembly.resolve("out/GlueTriage.template.json")).get("Resources");
  }

  @BeforeEach
  void setTheTime() throws IOException {
    configure(SETTINGS);
    aws.now = Instant.parse("2027-03-25T12:00:00Z");
  }

  private static JsonNode resource(String id) {
    return resources
        .propertyStream()
        .filter(resource -> resource.getKey().matches("Triage" + id + "[0-9A-F]{8}"))
        .findFirst()
        .orElseThrow()
        .getValue()
        .get("Properties");
  }

  /** What the synthesized rule sends now. */
  private String firing(String rule) {
    JsonNode transformer = resource(rule).at("/Targets/0/InputTransformer");
    JsonNode event =
        Samples.JSON
            .createObjectNode()
            .put("account", HUB)
            .put("region", "us-east-1")
            .put("time", aws.now.toString());
    String input = transformer.get("InputTemplate").asText();
    for (Map.Entry<String, JsonNode> path : transformer.get("InputPathsMap").properties()) {
      String value = event.get(path.getValue().asText().substring("$.".length())).toString();
      input = input.replace("<" + path.getKey() + ">", value);
    }
    return input;
  }

  /** Fires the rule by its expression for so long, and returns SNS's messages by their times. */
  private Map<Instant, String> pass(int hours) {
    String cron = resource("Digest").get("ScheduleExpression").asText();
    assertThat(cron).matches("cron\\(0 [\\d,]+ \\* \\* \\? \\*\\)");
    List<String> firingHours = List.of(cron.split(" ", -1)[1].split(",", -1));
    Map<Instant, String> sent = new TreeMap<>();
    for (int i = 0; i < hours; i++) {
      aws.now = aws.now.truncatedTo(ChronoUnit.HOURS).plus(Duration.ofHours(1));
      if (firingHours.contains(String.valueOf(aws.now.atZone(ZoneOffset.UTC).getHour()))) {
        aws.sns.clear();
        dispatch(firing("Digest"));
        aws.sns.forEach(message -> sent.put(aws.now, message.get("Message").asText()));
      }
    }
    return sent;
  }

  private String nextDay() {
    return String.join("\n", pass(24).values());
  }

  private JsonNode asked() {
    return cli("digest", "--format", "json").json();
  }

  private void drainQueue() {
    for (FakeQueues.Message message : aws.queues.in(FakeQueues.RETRIES)) {
      ObjectNode batch = Samples.JSON.createObjectNode();
      ObjectNode record = batch.putArray("Records").addObject().put("body", message.body());
      record.put("messageId", message.id()).put("receiptHandle", message.id());
      if (((SQSBatchResponse) dispatch(batch.toString())).getBatchItemFailures().isEmpty()) {
        aws.queues.delete(message.id());
      }
    }
  }

  @Test
  void itSaysWhatIsBrokenSinceWhenAndWhoseWithCallsThatThePolicyAllows() {
    heard(ran("billing", "SUCCEEDED"));
    GlueEvent billing = heard(ran("billing", "FAILED"));
    heard(billing);
    heard(ran("billing", "TIMEOUT"));
    heard(ran("orders", "FAILED"));
    heard(ran("orders", "SUCCEEDED"));
    heard(ran("monthly", "FAILED", "--period 2027-01"));
    heard(ran("monthly", "SUCCEEDED", "--period 2027-02"));
    heard(crawled("raw", "FAILED"));
    heard(GlueEvent.withNoRun(HUB, "us-east-1", aws.now, "late", GlueEvent.MISSED));
    aws.tags.put("Owner", "<!channel> team");
    heard(in(SPOKE, "eu-west-1", ran("clicks", "FAILED")));
    Approved.verify("commands/digest.txt", cli("digest").out());
    aws.calls.clear();
    aws.slack.clear();

    Approved.verify("sns/digest.txt", nextDay());

    assertThat(aws.slack)
        .hasSize(2)
        .anyMatch(post -> post.toString().contains("4 broken"))
        .noneMatch(post -> post.toString().contains("<!channel>"));
    assertThat(List.copyOf(aws.calls))
        .filteredOn(call -> !call.action().equals(StandIn.SLACK))
        .anyMatch(call -> call.action().equals("dynamodb:Scan"))
        .allMatch(call -> deployment.allows(call.action(), call.resource()));
    assertThat(resource("Incidents").get("GlobalSecondaryIndexes").toString())
        .isEqualTo(
            "[{'IndexName':'listed','KeySchema':[{'AttributeName':'listed','KeyType':'HASH'}],'Projection':{'ProjectionType':'ALL'}}]"
                .replace('\'', '"'));

    assertThat(nextDay()).contains("4 broken, 1 not rerun\n", "no failed runs.");
    heard(ran("monthly", "SUCCEEDED", "--period 2027-01"));
    assertThat(nextDay()).contains("4 broken, 1 recovered\n");
  }

  /** Fires the weekly rule by its expression, and returns the hours at which Slack got a post. */
  private List<Instant> passWeeks(int weeks) {
    assertThat(resource("Report").get("ScheduleExpression").asText())
        .isEqualTo("cron(0 0,1,23 ? * MON,SUN *)");
    aws.slack.clear();
    List<Instant> sent = new ArrayList<>();
    for (int i = 0; i < weeks * 7 * 24; i++) {
      aws.now = aws.now.truncatedTo(ChronoUnit.HOURS).plus(Duration.ofHours(1));
      ZonedDateTime utc = aws.now.atZone(ZoneOffset.UTC);
      if (List.of(0, 1, 23).contains(utc.getHour())
          && List.of(DayOfWeek.SUNDAY, DayOfWeek.MONDAY).contains(utc.getDayOfWeek())) {
        int before = aws.slack.size();
        dispatch(firing("Report"));
        sent.addAll(Collections.nCopies(aws.slack.size() - before, aws.now));
      }
    }
    return sent;
  }

  private void used(String job, Map<String, String> tags, int failuresADay) {
    JobId id = JobId.of(heard(ran(job, "SUCCEEDED")));
    SeededUsage.store(aws.clients(), id, tags, failuresADay, aws.now);
  }

  @Test
  void theReportComesOnceAWeekAndOnlyToRoutesWhoseJobsItNames() throws IOException {
    aws.secret = StandIn.BOT_TOKEN;
    aws.now = Instant.parse("2027-03-18T12:00:00Z");
    configure(
        """
        report: Monday 01:00 Europe/Berlin
        slackSecret: glue-triage/slack
        slackChannel: all
        pagerDutySecret: pd
        routes:
          - {kinds: memory.*, slackChannel: memory}
          - {tags: {team: growth}, slackChannel: growth}
        """);
    used("steady", Map.of(), 0);
    used("wasteful", Map.of("team", "growth"), 1);

    assertThat(passWeeks(2))
        .containsExactly(
            Instant.parse("2027-03-22T00:00:00Z"), Instant.parse("2027-03-28T23:00:00Z"));

    assertThat(aws.slack)
        .allMatch(post -> post.get("channel").asText().equals("growth"))
        .allMatch(post -> post.toString().contains("wasteful"));
    assertThat(cloud.paging.events).isEmpty();
  }

  @Test
  void noReportIsSentForASteadyFleetOrWithNoTime() throws IOException {
    used("steady", Map.of(), 0);
    assertThat(passWeeks(1)).isEmpty();
    used("wasteful", Map.of(), 1);
    configure("digest: 01:00 Europe/Berlin\nslackSecret: glue-triage/slack");
    assertThat(passWeeks(1)).isEmpty();
    assertThat(aws.sns).isEmpty();
  }

  @Test
  void aReportThatCannotBeReadIsSentLater() {
    used("wasteful", Map.of(), 1);
    aws.faults.put("dynamodb:Scan", call -> Reply.awsError("AccessDeniedException"));
    assertThat(passWeeks(1)).isEmpty();
    aws.faults.remove("dynamodb:Scan");

    drainQueue();

    assertThat(aws.slack).singleElement().asString().contains("wasteful");
    assertThat(aws.sns).hasSize(1);
  }

  /** The next day's posts, by channel. */
  private Map<String, String> nextPosts() {
    aws.slack.clear();
    nextDay();
    return aws.slack.stream()
        .collect(Collectors.toMap(post -> post.get("channel").asText(), JsonNode::toString));
  }

  @Test
  void eachDestinationGetsOneMessageWithOnlyTheJobsOfItsRoutes() throws IOException {
    aws.secret = StandIn.BOT_TOKEN;
    configure(
        """
        digest: 08:00 Europe/Berlin
        slackSecret: glue-triage/slack
        slackChannel: all
        routes:
          - {jobs: pay-muted, muteUntil: 2027-12-31}
          - {jobs: pay-*, slackChannel: finance}
          - {jobs: ledger, slackChannel: audit, also: [{slackChannel: finance}]}
          - {jobs: paged, slackSecret: none, pagerDutySecret: pd}
          - {jobs: private, slackSecret: none}
          - {jobs: healthy, slackChannel: quiet}
          - {tags: {team: growth}, slackChannel: growth}
        """);
    for (String job : List.of("pay-muted", "pay-out", "ledger", "paged", "private", "orders")) {
      heard(ran(job, "FAILED"));
    }
    heard(ran("healthy", "SUCCEEDED"));
    aws.tags.put("team", "growth");
    heard(ran("clicks", "FAILED"));
    heard(ran("clicks", "SUCCEEDED"));
    Function<StandIn.Call, Reply> job = aws.faults.get("glue:GetJob");
    aws.faults.put(
        "glue:GetJob",
        call ->
            call.resource().endsWith("/private")
                ? Reply.awsError("AccessDeniedException")
                : job.apply(call));

    Map<String, String> posts = nextPosts();

    assertThat(posts).containsOnlyKeys("all", "finance", "audit", "growth");
    assertThat(posts.get("all")).contains("2 broken", "paged:", "orders:", "2 failed runs");
    assertThat(posts.get("finance")).contains("3 broken", "pay-muted:", "Muted.", "ledger:");
    assertThat(posts.get("audit")).contains("1 broken", "ledger:").doesNotContain("pay-");
    assertThat(posts.get("growth"))
        .contains("nothing broken, 1 recovered", "clicks:")
        .doesNotContain("could not be checked");
    assertThat(cloud.paging.events).hasSize(1);
    assertThat(said("digest")).contains("6 broken, 1 recovered", "could not be checked");
  }

  @Test
  void anAddressThatTwoRoutesNameGetsOneMessage() throws Exception {
    configure(
        """
        digest: 08:00
        routes:
          - {jobs: orders, email: [both@example.com, sales@example.com]}
          - {jobs: ledger, email: both@example.com}
        """);
    heard(ran("orders", "FAILED"));
    heard(ran("ledger", "FAILED"));
    aws.sns.clear();
    aws.now = Instant.parse("2027-03-26T08:00:00Z");

    cloud
        .function()
        .dispatch(Samples.json(firing("Digest")), TimeBudget.of(Duration.ofMinutes(30)));

    assertThat(aws.sns)
        .filteredOn(sent -> sent.toString().contains("String.Array"))
        .extracting(sent -> sent.get("Message").asText().lines().findFirst().orElseThrow())
        .containsExactlyInAnyOrder("Glue digest: 2 broken", "Glue digest: 1 broken");
  }

  @Test
  void aFirstRouteThatContinuesListsEveryJob() throws IOException {
    aws.secret = StandIn.BOT_TOKEN;
    configure(
        """
        digest: 08:00 Europe/Berlin
        slackSecret: glue-triage/slack
        slackChannel: rest
        routes:
          - {jobs: "*", slackChannel: all, pagerDutySecret: none, mention: [], continue: true}
          - {jobs: ledger, slackChannel: finance}
          - {jobs: "*"}
        """);
    heard(ran("orders", "FAILED"));
    heard(ran("ledger", "FAILED"));

    Map<String, String> posts = nextPosts();

    assertThat(posts.get("all")).contains("2 broken");
    assertThat(posts.get("finance")).contains("1 broken", "ledger:");
    assertThat(posts.get("rest")).contains("1 broken", "orders:");
  }

  @Test
  void aChannelThatIsCorrectedGetsTheDigestAtTheNextTry() throws IOException {
    aws.secret = StandIn.BOT_TOKEN;
    configure(SETTINGS + "slackChannel: wrong\n");
    heard(ran("orders", "FAILED"));
    aws.faults.put(StandIn.SLACK, call -> Reply.status(500, ""));
    assertThat(pass(24)).hasSize(1);
    aws.faults.remove(StandIn.SLACK);
    configure(SETTINGS + "slackChannel: right\n");
    aws.slack.clear();

    drainQueue();

    assertThat(aws.sns).isEmpty();
    assertThat(aws.slack).singleElement().asString().contains("right", "1 failed run,");
  }

  @Test
  void aDigestThatAnOlderReleaseStoredGoesOnlyWhereItHasNotBeenSent() {
    heard(ran("billing", "FAILED"));
    long until = Instant.parse("2027-03-26T07:00:00Z").toEpochMilli();
    String stored = "{'until':%d,'bulletin':{'kind':'digest','title':'Older','sections':[]}}";
    table().put("digest#2027-03-26", Samples.json(stored.formatted(until).replace('\'', '"')));
    table().put("sent#digest#2027-03-26#SNS", true);
    aws.slack.clear();

    assertThat(nextDay()).isEmpty();

    assertThat(aws.slack).singleElement().asString().contains("Older");
    assertThat(nextDay()).contains("From Fri 26 Mar 08:00", "1 broken");
  }

  @ParameterizedTest
  @ValueSource(strings = {"2027-03-26T12:00:00Z", "2027-10-29T12:00:00Z"})
  void itComesOnceADayAtItsLocalTimeAcrossAChangeOfClock(Instant start) {
    aws.now = start;
    heard(ran("orders", "FAILED"));
    assertThat(pass(3 * 24).keySet())
        .extracting(sent -> LocalTime.ofInstant(sent, ZoneId.of("Europe/Berlin")).toString())
        .containsExactly("08:00", "08:00", "08:00");
  }

  @Test
  void itIsSilentOnAQuietDayAndWithNoTime() throws IOException {
    assertThat(said("digest")).contains("nothing broken", "No run has been recorded yet");
    heard(ran("orders", "SUCCEEDED"));
    assertThat(nextDay()).isEmpty();

    heard(ran("orders", "FAILED", "--day 1"));
    heard(ran("orders", "SUCCEEDED", "--day 2"));
    assertThat(pass(9 * 24)).as("one that is never rerun is listed for a week").hasSize(7);

    heard(ran("orders", "FAILED"));
    configure("");
    assertThat(nextDay()).isEmpty();
    assertThat(aws.queues.in(FakeQueues.RETRIES)).isEmpty();
  }

  @Test
  void aDestinationThatFailsGetsTheSameDigestLaterAndNoOtherGetsItTwice() {
    heard(ran("orders", "FAILED"));
    aws.faults.put(StandIn.SLACK, call -> Reply.status(500, ""));
    assertThat(pass(24)).hasSize(1);
    aws.faults.remove(StandIn.SLACK);
    heard(ran("orders", "SUCCEEDED"));
    aws.slack.clear();

    drainQueue();

    assertThat(aws.sns).isEmpty();
    assertThat(aws.slack).singleElement().asString().contains("1 broken");
    assertThat(aws.queues.in(FakeQueues.RETRIES)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"dynamodb:Scan", "dynamodb:GetItem"})
  void aTableThatIsDownIsNoQuietDay(String action) {
    heard(ran("orders", "FAILED"));
    aws.faults.put(action, call -> Reply.awsError("AccessDeniedException"));
    assertThat(cli("digest").status()).isOne();
    assertThat(nextDay()).isEmpty();
    drainQueue();
    assertThat(cloud.log).anyMatch(line -> line.contains(MetricNames.DELIVERY_FAILURES));

    aws.faults.remove(action);
    drainQueue();
    assertThat(aws.sns).singleElement().asString().contains("1 broken", "1 failed run,");
  }

  @Test
  void aLateEventAndAMissedDayAreCountedInTheNextDigest() {
    GlueEvent late = ran("orders", "FAILED");
    assertThat(nextDay()).isEmpty();
    heard(late);
    aws.now = aws.now.plus(Duration.ofDays(1));
    assertThat(nextDay()).contains("From Fri 26 Mar 08:00 to Sun 28 Mar 08:00", "1 failed run,");
    heard(late);
    assertThat(nextDay()).contains("no failed runs");
  }

  @Test
  void glueTellsOfADeletedJobALostSuccessAndFailuresFromBeforeTheRecord() {
    ran("old", "SUCCEEDED");
    GlueEvent first = ran("old", "FAILED");
    aws.now = aws.now.plus(Duration.ofDays(45));
    for (String job : List.of("old", "gone", "mended")) {
      heard(ran(job, "FAILED"));
    }
    ran("mended", "SUCCEEDED");
    Function<StandIn.Call, Reply> job = aws.faults.get("glue:GetJob");
    aws.faults.put("glue:GetJob", call -> Reply.awsError("AccessDeniedException"));
    assertThat(said("digest"))
        .contains("3 broken", "3 of these could not be checked", "access was denied");

    aws.faults.put(
        "glue:GetJob",
        call ->
            call.resource().endsWith("/gone")
                ? Reply.awsError("EntityNotFoundException")
                : job.apply(call));
    assertThat(nextDay())
        .contains("1 broken, 1 recovered, 1 deleted", "3 failed runs")
        .contains("Since Thu 25 Mar 13:04 (45 days).");
    assertThat(nextDay()).contains("1 broken\n");
    assertThat(asked().at("/broken/0/since").asText()).isEqualTo(first.time().toString());
  }

  @Test
  void aLostSuccessIsListedAndTheNextSweepEndsItsPage() throws Exception {
    configure(SETTINGS + "pagerDutySecret: pd\n");
    heard(ran("mended", "FAILED"));
    heard(ran("broken", "FAILED"));
    ran("mended", "SUCCEEDED");

    assertThat(nextDay()).contains("1 broken, 1 recovered");
    cloud.settle();
    assertThat(cloud.paging.events).hasSize(2);
    long created = aws.now.getEpochSecond();
    aws.faults.put(
        "dynamodb:DescribeTable",
        call -> Reply.ok("{\"Table\":{\"CreationDateTime\":" + created + "}}"));
    cloud.sweep();

    assertThat(cloud.paging.events)
        .extracting(event -> event.get("event_action").asText())
        .containsExactly("trigger", "trigger", "resolve");
    assertThat(cloud.paging.events.get(2).get("dedup_key"))
        .isEqualTo(cloud.paging.events.get(0).get("dedup_key"));
  }

  @Test
  void aStreamingJobThatRunsAgainHasRecovered() {
    heard(ran("stream", "FAILED"));
    ran("stream", "RUNNING");
    aws.now = aws.now.plus(Duration.ofMinutes(31));
    assertThat(asked().get("broken")).hasSize(1);
    cloud.command = "gluestreaming";
    assertThat(asked().get("recovered")).hasSize(1);
  }

  @Test
  void aStatusOutlivesTheTablesOtherItems() {
    heard(ran("yearly", "FAILED"));
    assertThat(List.copyOf(aws.calls))
        .filteredOn(call -> call.body().at("/Item/listed").isObject())
        .singleElement()
        .satisfies(
            put ->
                assertThat(Instant.ofEpochSecond(put.body().at("/Item/expires/N").asLong()))
                    .isAfter(aws.now.plus(Duration.ofDays(366))));
  }

  @Test
  void aThousandBrokenJobsFitEveryDestinationAndTheCommandListsThemAll() throws IOException {
    GlueEvent first = heard(ran("first", "FAILED"));
    JsonNode alert = table().read(Keys.alert(first.runId()), ObjectNode.class).orElseThrow();
    ObjectNode status =
        List.copyOf(aws.calls).stream()
            .map(call -> call.body().path("Item"))
            .filter(item -> item.has(TableNames.LISTED))
            .findFirst()
            .orElseThrow()
            .deepCopy();
    for (int number = 1; number < 1_000; number++) {
      String key = Keys.status(Keys.job(first) + "-of-many".repeat(25) + number);
      status.putObject(TableNames.KEY).put("S", key);
      status.putObject(TableNames.LISTED).put("S", key);
      aws.putItem(status);
    }
    aws.slack.clear();
    aws.calls.clear();

    assertThat(nextDay())
        .contains("1,000 broken", "1,000 failed runs, and an estimated $44.00 lost")
        .contains(
            "1,000 in all",
            alert.get("kind").asText() + " (1,000)",
            "950 of these could not be checked");
    assertThat(aws.count("glue:GetJobRuns")).isEqualTo(50);
    assertThat(aws.slack).singleElement().asString().contains("1,000 in all", "950 of these");
    assertThat(asked().get("broken")).hasSize(1_000);
  }
}
