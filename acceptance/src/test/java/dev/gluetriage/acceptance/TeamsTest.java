package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.amazonaws.services.lambda.runtime.events.CloudWatchMetricAlarmEvent;
import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.lambda.AlarmHandler;
import dev.gluetriage.render.Bulletin;
import dev.gluetriage.settings.DestinationType;
import dev.gluetriage.settings.Target;
import dev.gluetriage.stack.Invocations;
import dev.gluetriage.store.DocumentStore;
import dev.gluetriage.support.TimeBudget;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** What Teams gets besides a failure's card, and what a card makes of a run's text. */
class TeamsTest extends CloudTest {
  private static TimeBudget budget() {
    return TimeBudget.of(Duration.ofMinutes(10));
  }

  @Test
  void aWarningGoesOnlyWhereWarningsToSays() throws Exception {
    configure(
        "pagerDutySecret: pd\nteamsSecret: teams\nwarningsTo: {teamsSecret: teams2}\nroutes: [{jobs: stock, warningsTo: none}]");

    cloud.play(slow("orders"));
    assertThat(cloud.paging.flows).containsExactly("second");
    assertThat(cloud.paging.texts().get(0)).contains("orders: succeeded, but it used 90%");
    assertThat(List.of(aws.slack, aws.sns)).allMatch(List::isEmpty);

    cloud.play(slow("stock"));
    assertThat(cloud.paging.events).isEmpty();
    cloud.play(failure("orders", "a", Cloud.DENIED, 600));
    assertThat(cloud.paging.flows).containsExactly("second", "main", "main");
    assertThat(List.of(aws.slack, aws.sns)).allMatch(sent -> sent.size() == 2);
  }

  private GlueEvent slow(String job) {
    GlueEvent event = success(job, job, 0);
    cloud.runs.get(event.runId()).put("Timeout", 10).put("ExecutionTime", 540);
    return event;
  }

  @Test
  void repeatsAreListedOnceAtTheNextSuccess() throws Exception {
    configure("teamsSecret: teams");
    GlueEvent second = failure("orders", "b", Cloud.DENIED, 600);
    GlueEvent third = failure("orders", "c", Cloud.DENIED, 1200);

    cloud.play(failure("orders", "a", Cloud.DENIED, 0), second, third, third);
    assertThat(cloud.paging.cards).hasSize(1);

    GlueEvent success = success("orders", "d", 1800);
    cloud.play(success, success);
    assertThat(cloud.paging.cards).hasSize(3);
    assertThat(cloud.paging.texts().get(1)).contains("orders: 2 more runs had failed");
    assertThat(cloud.paging.cards.get(1).toString()).contains(second.runId(), third.runId());
    assertThat(cloud.paging.texts().get(2)).contains("Recovered");
  }

  @Test
  void aRunsTextStaysText() throws Exception {
    configure("teamsSecret: teams");
    String markup = "[pay](https://example.com/x) **now** <at>all</at> \"}]";

    cloud.play(
        failure(
            "_a_ {{TIME(2027-01-01T00:00:00Z)}}",
            "a",
            "ValueError: " + markup + " {{DATE(2027-01-01T00:00:00Z)}}",
            0),
        success("_a_ {{TIME(2027-01-01T00:00:00Z)}}", "b", 600));

    assertThat(cloud.paging.texts().get(0)).contains(markup);
    assertThat(cloud.paging.texts())
        .hasSize(2)
        .allSatisfy(text -> assertThat(text).contains("_a_ ").doesNotContain("{{"));
    for (JsonNode card : cloud.paging.cards) {
      assertThat(card.findParents("text"))
          .allMatch(node -> node.get("type").asText().equals("TextRun"));
      assertThat(card.findValuesAsText("url"))
          .isNotEmpty()
          .allMatch(url -> URI.create(url).getHost().endsWith("console.aws.amazon.com"));
    }
  }

  @Test
  void theDigestOfAThousandBrokenJobsIsOneCardAndNoPage() throws Exception {
    configure("pagerDutySecret: pd\nteamsSecret: teams\ndigest: 08:00");

    cloud.play(failure("job0", "a", Cloud.DENIED, 0));
    cloud.interpose =
        outside ->
            new Cloud.Outside(new Thousandfold(outside.table()), outside.sns(), outside.slack());
    aws.now = Instant.parse("2026-12-01T08:00:00Z");
    JsonNode firing =
        Samples.JSON.valueToTree(
            Map.of(
                "detail-type",
                Invocations.DAILY_DIGEST,
                "account",
                "111122223333",
                "region",
                "us-east-1",
                "time",
                aws.now.toString()));

    cloud.function().dispatch(firing, budget());
    cloud.function().dispatch(firing, budget());

    assertThat(cloud.paging.events).hasSize(1);
    assertThat(cloud.paging.texts())
        .hasSize(2)
        .last()
        .asString()
        .contains("1,000 broken", "Still broken (the first 15)", "job0: a policy denied access");
  }

  @Test
  void aLongBulletinIsCutToFitAndSaysSo() throws Exception {
    configure("teamsSecret: teams");
    Bulletin.Line line = new Bulletin.Line("語".repeat(400), "https://example.com/run");
    Bulletin bulletin =
        new Bulletin(
            "digest", "Long", List.of(new Bulletin.Section("", Collections.nCopies(1_000, line))));

    Target teams =
        cloud
            .settings
            .routing()
            .targets()
            .filter(to -> to.type() == DestinationType.TEAMS)
            .findAny()
            .orElseThrow();
    cloud.paging.teams(aws.clients()).send(bulletin, teams);

    assertThat(cloud.paging.texts()).singleElement().asString().contains("語", "do not fit here");
  }

  /** Lists the status of job0 under a thousand names. */
  private record Thousandfold(DocumentStore table) implements DocumentStore {
    @Override
    public Optional<Item> get(String key) {
      return table.get(key);
    }

    @Override
    public boolean put(String key, @Nullable String expected, Item item, Instant expires) {
      return table.put(key, expected, item, expires);
    }

    @Override
    public Map<String, Item> listed() {
      Map.Entry<String, Item> only = table.listed().entrySet().iterator().next();
      return IntStream.range(0, 1_000)
          .boxed()
          .collect(
              Collectors.toMap(
                  i -> only.getKey().replace("job0", "job" + i), i -> only.getValue()));
    }
  }

  @Test
  void anAlarmGoesToTheFirstChannelThatTakesIt() throws Exception {
    configure("pagerDutySecret: pd\nteamsSecret: teams\nroutes: [{jobs: a, teamsSecret: teams2}]");
    cloud.paging.secrets.put("teams", cloud.paging.webhook("main") + "Expired");
    CloudWatchMetricAlarmEvent alarm =
        Samples.JSON.readValue(
            """
            {"accountId": "111122223333", "region": "us-east-1",
             "alarmData": {"alarmName": "Failing", "configuration": {"description": "The function failed"}}}
            """,
            CloudWatchMetricAlarmEvent.class);
    AlarmHandler handler =
        new AlarmHandler(cloud.settings, aws.clients(), cloud.paging.variables());

    assertThat(handler.relay(alarm, budget())).isEqualTo("the address in secret teams2");
    assertThat(cloud.paging.texts())
        .singleElement()
        .asString()
        .contains("glue-triage needs attention", "111122223333: The function failed");
    assertThat(cloud.paging.events).isEmpty();

    cloud.paging.secrets.put("teams2", "not an address: " + FakePaging.SIGNATURE);
    assertThatThrownBy(() -> handler.relay(alarm, budget()))
        .hasMessageContainingAll("HTTP 401", "exactly one https address")
        .hasMessageNotContaining(FakePaging.SIGNATURE);
  }
}
