package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.incident.DocumentStore;
import dev.gluetriage.incident.MemoryStore;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PagingTest extends CloudTest {
  private static final String PAGES = "pagerDutySecret: pd\nteamsSecret: teams\n";

  private static final class Crash extends Error {
    private static final long serialVersionUID = 1L;
  }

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
  void aPageThatWasSentWithoutTheTableStillEnds() throws Exception {
    configure(PAGES + "pageAfter: 3");
    aws.faults.put("dynamodb:GetItem", call -> Reply.status(500, "{}"));
    cloud.emit(failure("orders", "a", Cloud.DENIED, 0), 0);
    cloud.emit(success("orders", "b", 120), 0);
    cloud.runUntil(Cloud.START.plusSeconds(130));
    assertThat(cloud.paging.open).hasSize(1);

    aws.faults.remove("dynamodb:GetItem");
    cloud.settle();
    assertThat(cloud.paging.open).isEmpty();
  }

  @Test
  void aThousandFailuresLeavePagesOpenOnlyForJobsThatAreStillBroken() throws Exception {
    configure(PAGES + "snsRecoveries: true\nroutes: [{jobs: '*', email: a@example.com}]");
    Random random = new Random(17);
    Set<String> failed = new HashSet<>();
    Set<String> broken = new HashSet<>();
    for (int i = 0; i < 1_300; i++) {
      String job = "job" + i % 260;
      // Each job has five runs. Most succeed once, in any place, and some at both ends.
      boolean succeeds = i / 260 == i % 260 % 5 || (i >= 1_040 && i % 260 < 50);
      long second = 120L * (i / 260);
      String message = "ModuleNotFoundError: No module named 'lib" + (char) ('a' + i % 26) + "'";
      GlueEvent event =
          succeeds ? success(job, "run" + i, second) : failure(job, "run" + i, message, second);
      if (succeeds) {
        broken.remove("111122223333/" + job);
      } else {
        broken.add("111122223333/" + job);
        failed.add(event.runId());
      }
      IntStream.range(0, random.nextInt(10) == 0 ? 2 : 1)
          .forEach(copy -> cloud.emit(event, 120L * random.nextInt(5)));
    }
    List<Reply> refusals = List.of(Reply.status(429, ""), Reply.status(503, ""), Reply.DROPPED);
    cloud.paging.fault = () -> random.nextInt(10) == 0 ? refusals.get(random.nextInt(3)) : null;
    aws.logs.emptyPages = false;
    DocumentStore table = new MemoryStore();
    cloud.interpose =
        outside ->
            new Cloud.Outside(
                dying(table, random.nextInt(25) == 0 ? random.nextInt(80) : Integer.MAX_VALUE),
                outside.sns(),
                outside.slack());

    cloud.settle();

    assertThat(failed).hasSize(1_000);
    assertThat(aws.queues.in(FakeQueues.DEAD_LETTERS)).isEmpty();
    assertThat(Set.copyOf(cloud.paging.open.values())).isEqualTo(broken);
    String cards = cloud.paging.cards.toString();
    assertThat(failed).allMatch(cards::contains);
    assertThat(
            aws.sns.stream()
                .filter(sent -> sent.get("MessageAttributes").has("recipients"))
                .map(sent -> sent.at("/MessageAttributes/runId/StringValue").asText())
                .collect(Collectors.toSet()))
        .containsAll(failed);
    assertThat(cloud.log).noneMatch(line -> line.contains(FakePaging.KEY));
  }

  private static DocumentStore dying(DocumentStore table, int steps) {
    AtomicInteger left = new AtomicInteger(steps);
    return new DocumentStore() {
      @Override
      public Optional<Item> get(String key) {
        step();
        return table.get(key);
      }

      @Override
      public boolean put(String key, String expected, Item item, Instant expires) {
        step();
        return table.put(key, expected, item, expires);
      }

      private void step() {
        if (left.getAndDecrement() <= 0) {
          throw new Crash();
        }
      }
    };
  }
}
