package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.DeliveryStatus;
import dev.gluetriage.deliver.Destination;
import dev.gluetriage.deliver.Readiness;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.incident.Decision;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.Bulletin;
import dev.gluetriage.settings.DestinationType;
import dev.gluetriage.settings.Target;
import dev.gluetriage.snooze.Snooze;
import dev.gluetriage.snooze.Snoozes;
import dev.gluetriage.store.DynamoStore;
import dev.gluetriage.store.IncidentStore;
import dev.gluetriage.store.Keys;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Time;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PagingTest extends CloudTest {
  private static final String PAGES = "pagerDutySecret: pd\nteamsSecret: teams\n";

  /** One that the SDK does not try again. */
  private static final Reply TABLE_DOWN = Reply.awsError("ResourceNotFoundException");

  @Test
  void aPageEndsWithItsOwnInputThoughTheRouteIsMutedMeanwhile() throws Exception {
    configure(
        PAGES
            + "routes: [{jobs: orders, severity: critical, snsRecoveries: true, email: a@example.com, also: [{slackSecret: other}]}]");
    cloud.play(failure("orders", "a", Cloud.DENIED, 0));
    GlueEvent other = success("orders", "b", 600);
    cloud.runs.get(other.runId()).putObject("Arguments").put("--day", "2");
    cloud.play(other);
    assertThat(cloud.paging.open).hasSize(1);
    assertThat(cloud.inSlack()).containsEntry(Cloud.id("a"), 2L);
    assertThat(cloud.paging.events.get(0).at("/payload/severity").asText()).isEqualTo("critical");

    configure(PAGES + "snsRecoveries: true\nroutes: [{jobs: orders, muteUntil: 2030-01-01}]");
    cloud.play(success("orders", "c", 1_200));

    assertThat(cloud.paging.open).isEmpty();
    assertThat(cloud.paging.cards).hasSize(2).last().asString().contains("Recovered: orders");
    assertThat(aws.sns).hasSize(3).last().asString().contains("Recovered: orders");
    assertThat(aws.sns).filteredOn(sent -> sent.toString().contains("String.Array")).hasSize(1);
  }

  @Test
  void aNightOfFailuresIsOnePageOneMentionAndOneCard() throws Exception {
    useBot(PAGES + "mention: here");
    for (int window = 0; window < 4; window++) {
      cloud.play(
          with(
              failure("orders", "f" + window, Cloud.DENIED, 900L * window),
              "--from",
              "2027-02-01T0" + window));
    }

    assertThat(cloud.paging.triggers()).hasSize(1);
    assertThat(cloud.paging.cards).hasSize(1);
    assertThat(aws.slack)
        .hasSize(4)
        .filteredOn(post -> post.toString().contains("<!here>"))
        .hasSize(1);
    assertThat(aws.slack)
        .last()
        .asString()
        .contains("4 failed runs in a row", "--from 2027-02-01T03");

    cloud.play(with(success("orders", "s", 3_600), "--from", "2027-02-01T04"));

    assertThat(cloud.paging.open).isEmpty();
    assertThat(cloud.paging.texts())
        .last()
        .asString()
        .contains("4 times", "Not rerun: --from 2027-02-01T00");
  }

  @Test
  void aRunThatTakesTwoRoutesPagesBothServices() throws Exception {
    configure(
        "routes: [{jobs: '*', pagerDutySecret: pd, continue: true}, {jobs: orders, pagerDutySecret: pd2}]");
    cloud.play(failure("orders", "a", Cloud.DENIED, 0));

    assertThat(cloud.paging.triggers()).hasSize(2);
  }

  @Test
  void slackSaysRecoveredOnlyWhenTheLastOfManyTablesIsRerun() throws Exception {
    cloud.keepTableInMemory();
    useBot("");
    for (int table = 0; table < 7; table++) {
      cloud.play(with(failure("orders", "f" + table, Cloud.DENIED, table), "--table", "t" + table));
    }
    for (int table = 6; table >= 0; table--) {
      assertThat(channel()).noneMatch(text -> text.contains("Recovered"));
      cloud.play(with(success("orders", "s" + table, 4_000 - table), "--table", "t" + table));
    }

    assertThat(channel()).last().asString().contains("Recovered");
  }

  @Test
  void aHiddenValueTellsTwoInputsApart() throws Exception {
    configure(PAGES);
    cloud.play(with(failure("orders", "a", Cloud.DENIED, 0), "--api_token", "Plum7river1"));
    cloud.play(with(success("orders", "b", 3_600), "--api_token", "Plum7river2"));
    assertThat(cloud.paging.open).hasSize(1);

    cloud.play(with(success("orders", "c", 7_200), "--api_token", "Plum7river1"));
    assertThat(cloud.paging.open).isEmpty();
  }

  @Test
  void aFloodSharesAPageUntilItsLastJobIsWell() throws Exception {
    cloud.keepTableInMemory();
    configure(PAGES);
    List<String> jobs = IntStream.range(0, 8).mapToObj(job -> "job" + job).toList();
    jobs.forEach(job -> cloud.emit(failure(job, "f" + job, Cloud.DENIED, 0), 0));
    cloud.settle();
    assertThat(cloud.paging.open).hasSize(4);

    for (String job : jobs) {
      assertThat(cloud.paging.open).isNotEmpty();
      cloud.play(success(job, "s" + job, 3_600));
    }
    assertThat(cloud.paging.open).isEmpty();
  }

  @Test
  void aSnoozeDoesNotTakeBackAPageThatIsOnItsWay() throws Exception {
    configure(PAGES);
    cloud.paging.fault = () -> Reply.status(503, "");
    cloud.emit(failure("orders", "a", Cloud.DENIED, 0), 0);
    cloud.runUntil(Cloud.START.plusSeconds(10));
    snoozeAll();
    cloud.paging.fault = () -> null;
    cloud.settle();

    assertThat(cloud.paging.open).hasSize(1);
    assertThat(cloud.paging.cards).hasSize(1);
  }

  /** The items are as release 0.3 wrote them. */
  @Test
  void anOpenPageOfTheLastReleaseEndsWithItsOwnInput() throws Exception {
    configure(PAGES);
    String job = "job#111122223333/us-east-1/orders";
    long started = Cloud.START.toEpochMilli() - 60_000;
    store(
        "status#" + job,
        """
        {"failures":[{"runId":"jr_old","state":"FAILED","started":%1$d,"time":%1$d,"last":true,
         "input":{"arguments":{"--table":"a"}},"usd":0.1,"seen":%1$d,"passedOver":0,"mended":0}],
         "successStarted":0,"successes":[],"latest":{"kind":"unknown","what":"it failed","tags":{}},
         "firstSeen":%1$d,"deleted":0}"""
            .formatted(started));
    for (String place : List.of("PagerDuty#pd#US", "Teams#teams#")) {
      String[] parts = place.split("#", -1);
      store(
          "open#" + parts[0] + "#" + job,
          """
          {"entries":[{"address":{"name":"%s","option":"%s"},"key":"glue-triage/1/failed/2",
           "input":"2","started":%d,"state":"FAILED","headline":"orders: it failed"}]}"""
              .formatted(parts[1], parts[2], started));
    }

    cloud.play(with(success("orders", "b", 3_600), "--table", "b"));
    assertThat(cloud.paging.events).isEmpty();

    cloud.play(
        with(success("orders", "c", 7_200), "--table", "a"),
        with(success("orders", "d", 9_000), "--table", "a"));
    assertThat(cloud.paging.events)
        .singleElement()
        .asString()
        .contains("resolve", "glue-triage/1/failed/2");
    assertThat(cloud.paging.texts()).singleElement().asString().contains("Recovered", "it failed");
  }

  private GlueEvent with(GlueEvent run, String argument, String value) {
    cloud.runs.get(run.runId()).putObject("Arguments").put(argument, value);
    return run;
  }

  private void snoozeAll() {
    Snooze snooze =
        new Snooze(new Snooze.Target("*", null, null, null), 0, Long.MAX_VALUE, "ana", "", null);
    store(Keys.SNOOZES, Samples.JSON.valueToTree(new Snoozes(List.of(snooze))).toString());
  }

  private void store(String key, String json) {
    new IncidentStore(
            new DynamoStore(aws.clients(), StandIn.TABLE),
            Time.REAL,
            Deadline.in(Duration.ofMinutes(10)))
        .put(key, Samples.json(json));
  }

  @Test
  void theMentionAndThePageWaitForTheNthFailure() throws Exception {
    configure(PAGES + "pageAfter: 2\nmention: here");
    cloud.play(failure("orders", "a", Cloud.DENIED, 0));
    assertThat(cloud.paging.events).isEmpty();
    assertThat(aws.slack).singleElement().asString().doesNotContain("<!here>");

    cloud.play(failure("orders", "b", Cloud.DENIED, 600));
    assertThat(cloud.paging.open).hasSize(1);
    assertThat(aws.slack).last().asString().contains("<!here>");
  }

  @Test
  void aPageWithoutTheTableIsNotRepeatedAndStillEnds() throws Exception {
    configure(PAGES + "pageAfter: 3");
    aws.faults.put(
        "dynamodb:DescribeTable", call -> Reply.ok("{\"Table\":{\"CreationDateTime\":0}}"));
    aws.faults.put("dynamodb:GetItem", call -> TABLE_DOWN);
    cloud.emit(failure("orders", "a", Cloud.DENIED, 0), 0);
    cloud.emit(success("orders", "b", 10_000), 0);
    cloud.runUntil(Cloud.START.plusSeconds(10_010));
    assertThat(List.of(cloud.paging.events, cloud.paging.cards, aws.slack, aws.sns))
        .allMatch(sent -> sent.size() == 1);
    assertThat(cloud.paging.open).hasSize(1);

    aws.faults.remove("dynamodb:GetItem");
    cloud.sweep();

    assertThat(cloud.paging.open).isEmpty();
    assertThat(cloud.paging.triggers()).hasSize(1);
    assertThat(aws.sns).hasSize(2);
  }

  @Test
  void aPageThatTheSweepWouldNotFindComesBackToBeNoted() throws Exception {
    configure(PAGES);
    aws.faults.put(
        "dynamodb:PutItem", call -> call.body().toString().contains("turn#") ? TABLE_DOWN : null);
    cloud.emit(failure("orders", "a", Cloud.DENIED, 0), 0);
    cloud.runUntil(Cloud.START.plusSeconds(60));
    assertThat(cloud.paging.open).hasSize(1);

    aws.faults.remove("dynamodb:PutItem");
    cloud.play(success("orders", "b", 120));

    assertThat(cloud.paging.open).isEmpty();
  }

  @Test
  void itComesBackForAnHourAtMost() throws Exception {
    configure(PAGES);
    aws.faults.put("dynamodb:GetItem", call -> TABLE_DOWN);

    cloud.play(
        GlueEvent.withNoRun("111122223333", "us-east-1", Cloud.START, "orders", GlueEvent.MISSED));

    assertThat(aws.sns).hasSize(5);
    assertThat(cloud.paging.open).hasSize(1);
  }

  @Test
  void aSnoozeHoldsBackNewPagesButNotTheEndOfAnOpenOne() throws Exception {
    configure(PAGES);
    cloud.play(failure("orders", "a", Cloud.DENIED, 0));
    snoozeAll();

    cloud.play(failure("orders", "b", Cloud.DENIED, 600), failure("stock", "c", Cloud.DENIED, 600));
    assertThat(cloud.paging.triggers()).hasSize(1);
    assertThat(cloud.paging.open).hasSize(1);
    cloud.play(success("orders", "d", 1_200));

    assertThat(cloud.paging.open).isEmpty();
    assertThat(cloud.paging.texts()).hasSize(2).last().asString().startsWith("Recovered: orders");
  }

  @Test
  void aPageEndsAtTheServiceThatGotIt() throws Exception {
    configure(PAGES);
    cloud.play(failure("orders", "a", Cloud.DENIED, 0));
    configure("pagerDutySecret: pd2\nroutes: [{jobs: other, pagerDutySecret: pd}]");
    cloud.play(failure("orders", "b", Cloud.DENIED, 600));
    assertThat(cloud.paging.open).hasSize(2);

    cloud.play(success("orders", "c", 1_200));

    assertThat(cloud.paging.open).isEmpty();
  }

  @Test
  void aPageWhoseSecretIsNoLongerAllowedRaisesOneAlarm() throws Exception {
    configure(PAGES);
    cloud.play(failure("orders", "a", Cloud.DENIED, 0));
    configure("pagerDutySecret: pd2");
    aws.faults.put(
        "secretsmanager:GetSecretValue",
        call ->
            call.resource().contains("secret:pd-")
                ? Reply.awsError("AccessDeniedException")
                : cloud.paging.secret(call));

    cloud.play(success("orders", "b", 600), success("orders", "c", 1_200));

    assertThat(cloud.paging.open).hasSize(1);
    assertThat(cloud.log)
        .filteredOn(line -> line.contains("DeliveryFailures"))
        .singleElement()
        .asString()
        .contains("resolve this job's page by hand", "any more: pd", "orders");
    assertThat(aws.queues.in(FakeQueues.DEAD_LETTERS)).isEmpty();
  }

  @Test
  void anAlertOfAnEarlierReleaseIsPagedPostedAndEnded() throws Exception {
    JsonNode state =
        Samples.json(
            Samples.REPOSITORY.resolve("acceptance/src/test/resources/release-0.2.1-state.json"));
    for (JsonNode item : state.get("table")) {
      aws.putItem(item);
    }
    aws.now = Cloud.START.plusSeconds(120);
    state.get("queue").forEach(body -> aws.queues.add(FakeQueues.RETRIES, body.asText(), aws.now));
    useBot(PAGES + "routes: [{jobs: '*', email: a@example.com}]");

    cloud.settle();

    assertThat(aws.count("logs:FilterLogEvents")).as("nothing is diagnosed again").isZero();
    List<String> waiting = List.of(Cloud.id("b"), Cloud.id("f3"), Cloud.id("f4"));
    assertThat(cloud.paging.cards.toString()).contains(waiting).doesNotContain("null");
    assertThat(cloud.paging.triggers().toString()).contains(waiting).doesNotContain("null");
    assertThat(cloud.onSns()).as("by e-mail").containsOnlyKeys(waiting);

    for (String source : List.copyOf(cloud.paging.open.values())) {
      cloud.play(success(source.replaceFirst(".*/", ""), source, 1_800));
    }
    assertThat(cloud.paging.open).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"300000, true", "395000, false"})
  void anAlertTooLargeForTheTableGoesOutInBrief(int otherBodies, boolean whole) throws Exception {
    configure(PAGES);
    cloud.moreDestinations.add(new Bulky(otherBodies));

    cloud.play(failure("orders", "a", Cloud.DENIED, 0));

    assertThat(cloud.log).noneMatch(line -> line.contains("TableFailures"));
    assertThat(cloud.paging.cards).singleElement().asString().contains("orders: ", Cloud.id("a"));
    assertThat(cloud.paging.texts().get(0).contains("Fix: ")).isEqualTo(whole);
    JsonNode page = cloud.paging.triggers().get(0);
    assertThat(page.at("/payload/custom_details").has("alert")).isEqualTo(whole);
    assertThat(page.at("/links/0/href").asText()).contains(Cloud.id("a"));
  }

  /** It only takes up room in the stored alert. */
  private record Bulky(int bytes) implements Destination {
    @Override
    public DestinationType type() {
      return DestinationType.SNS;
    }

    @Override
    public boolean needsBodies() {
      return true;
    }

    @Override
    public Map<String, String> render(Alert alert, String kind) {
      return Map.of("bulky", "x".repeat(bytes));
    }

    @Override
    public Optional<String> where(Target target) {
      return Optional.empty();
    }

    @Override
    public void send(RenderedAlert alert, Target target) {}

    @Override
    public void send(Bulletin bulletin, Target target) {}

    @Override
    public Readiness check(Target target) {
      return Readiness.unknown("");
    }

    @Override
    public DeliveryStatus failure(
        RenderedAlert alert, Decision decision, Target target, Delivery delivery) {
      return DeliveryStatus.SETTLED;
    }
  }
}
