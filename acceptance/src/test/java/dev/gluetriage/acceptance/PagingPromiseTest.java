package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.fleet.Item;
import dev.gluetriage.store.DocumentStore;
import dev.gluetriage.store.MemoryStore;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The promise of delivery, for PagerDuty, Teams and e-mail. */
class PagingPromiseTest extends CloudTest {
  private static final Pattern RUN = Pattern.compile("jr_\\w+");

  /** The key of each step at which an invocation died. */
  private final List<String> diedAt = new CopyOnWriteArrayList<>();

  private static final class Crash extends Error {
    private static final long serialVersionUID = 1L;
  }

  @Test
  void manyFailuresLeavePagesOpenOnlyForJobsThatAreStillBroken() throws Exception {
    configure(
        "pagerDutySecret: pd\nteamsSecret: teams\n"
            + "snsRecoveries: true\nroutes: [{jobs: '*', email: a@example.com}]");
    Random random = new Random(17);
    Set<String> failed = new HashSet<>();
    Set<String> broken = new HashSet<>();
    int jobs = 50 * SCALE;
    for (int i = 0; i < 5 * jobs; i++) {
      int number = i % jobs;
      int turn = i / jobs;
      String job = "job" + number;
      // Each job has five runs. Most succeed once, in any place, and some at the end too.
      boolean succeeds = turn == number % 5 || (turn == 4 && number % 25 < 5);
      long second = 120L * turn;
      // Ten jobs share each reason, which makes a flood.
      String message =
          "ModuleNotFoundError: No module named 'lib" + (char) ('a' + number / 10 % 26) + "'";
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
    cloud.step = Duration.ofMinutes(2);
    DocumentStore table = new MemoryStore();
    cloud.interpose =
        outside ->
            new Cloud.Outside(
                dying(table, random.nextInt(8) == 0 ? random.nextInt(80) : Integer.MAX_VALUE),
                outside.sns(),
                outside.slack());

    cloud.settle();

    assertThat(failed).hasSize(192 * SCALE);
    assertThat(aws.queues.in(FakeQueues.DEAD_LETTERS)).isEmpty();
    // A page that jobs share has the name of one of them, who may be well by now.
    Set<String> paged = new HashSet<>();
    for (JsonNode page : cloud.paging.triggers()) {
      if (cloud.paging.open.keySet().stream()
          .anyMatch(key -> key.endsWith(page.get("dedup_key").asText()))) {
        paged.add(page.at("/payload/source").asText());
      }
    }
    assertThat(paged).containsAll(broken);
    cloud.paging.open.forEach(
        (key, job) ->
            assertThat(key.contains("/shared/") || broken.contains(job)).as(job).isTrue());
    String cards = cloud.paging.cards.toString();
    assertThat(IntStream.range(0, jobs))
        .allMatch(job -> Pattern.compile("\\bjob" + job + "\\b").matcher(cards).find());
    assertThat(
            aws.sns.stream()
                .filter(sent -> sent.get("MessageAttributes").has("recipients"))
                .map(sent -> sent.at("/MessageAttributes/runId/StringValue").asText())
                .collect(Collectors.toSet()))
        .containsAll(failed);
    assertThat(cloud.log).noneMatch(line -> line.contains(FakePaging.KEY));

    // Only a crash at the record of a message repeats it.
    Stream<List<String>> pages =
        cloud.paging.triggers().stream().map(page -> List.of(page.at("/links/0/href").asText()));
    Stream<List<String>> posts =
        cloud.paging.cards.stream()
            .map(JsonNode::toString)
            .filter(card -> !card.contains("Recovered: "))
            .map(card -> RUN.matcher(card).results().map(MatchResult::group).distinct().toList());
    Stream<List<String>> mails =
        aws.sns.stream()
            .map(sent -> sent.get("MessageAttributes"))
            .filter(of -> of.has("recipients"))
            .filter(of -> !of.at("/kind/StringValue").asText().equals("recovery"))
            .map(of -> List.of(of.at("/runId/StringValue").asText()));
    assertThat(diedAt).isNotEmpty();
    assertThat(repeats(pages)).isLessThanOrEqualTo(crashesAt("sent#.*#PagerDuty"));
    assertThat(repeats(posts)).isLessThanOrEqualTo(crashesAt("sent#.*#Teams|flood#.*"));
    assertThat(repeats(mails)).isLessThanOrEqualTo(crashesAt("sent#.*#E-mail"));

    broken.forEach(
        job ->
            cloud.emit(success(job.replaceFirst(".*/", ""), "last" + job.hashCode(), 90_000), 0));
    cloud.settle();
    assertThat(cloud.paging.open).isEmpty();
  }

  private long crashesAt(String keys) {
    return diedAt.stream().filter(key -> key.matches(keys)).count();
  }

  /** How many messages tell of a run that an earlier one told of. */
  private static long repeats(Stream<List<String>> runsOfEach) {
    Set<String> seen = new HashSet<>();
    long repeats = 0;
    for (List<String> runs : runsOfEach.toList()) {
      repeats += Collections.disjoint(seen, runs) ? 0 : 1;
      seen.addAll(runs);
    }
    return repeats;
  }

  private DocumentStore dying(DocumentStore table, int steps) {
    AtomicInteger left = new AtomicInteger(steps);
    return new DocumentStore() {
      @Override
      public Optional<Item> get(String key) {
        step(key);
        return table.get(key);
      }

      @Override
      public boolean put(String key, String expected, Item item, Instant expires) {
        step(key);
        return table.put(key, expected, item, expires);
      }

      private void step(String key) {
        if (left.getAndDecrement() <= 0) {
          diedAt.add(key);
          throw new Crash();
        }
      }
    };
  }
}
