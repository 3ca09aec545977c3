package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.aws.LambdaEvents;
import dev.gluetriage.cli.Cli;
import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.Http;
import dev.gluetriage.deliver.SendException;
import dev.gluetriage.deliver.sns.SnsDestination;
import dev.gluetriage.deliver.sns.SnsMessage;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.stack.MetricNames;
import dev.gluetriage.store.DocumentStore;
import dev.gluetriage.store.MemoryStore;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The delivery promise, on the real SDK. The table is dynalite's, but in memory for the longest
 * tests.
 */
class PromiseTest extends CloudTest {
  private static final class Crash extends Error {
    private static final long serialVersionUID = 1L;
  }

  @Test
  void manyCopiesAtOnceGiveOneMessageForEachDestination() throws InterruptedException {
    GlueEvent event = failure("orders", "a", Cloud.DENIED, 0);
    aws.failFirst(3, "dynamodb:PutItem", Reply.awsError("ThrottlingException"));
    IntStream.range(0, 20 * SCALE).forEach(copy -> cloud.emit(event, 0));

    cloud.settle();

    assertThat(cloud.log).noneMatch(line -> line.contains(MetricNames.TABLE_FAILURES));
    assertThat(aws.slack).hasSize(1);
    assertThat(aws.sns).hasSize(1);
  }

  @Test
  void manyFailuresSurviveEveryFault() throws Exception {
    Random random = new Random(5);
    useBot("");
    Set<String> failed = new HashSet<>();
    for (int i = 0; i < 400 * SCALE; i++) {
      // Each run has one of 120 jobs and one of 16 reasons: there are alerts, threads and lists.
      String message =
          "ModuleNotFoundError: No module named 'lib"
              + (char) ('a' + i % 8)
              + (i % 16 < 8 ? "x'" : "y'");
      GlueEvent event = failure("job" + i % 120, "run" + i, message, 30L * random.nextInt(60));
      failed.add(event.runId());
      IntStream.range(0, random.nextInt(5) == 0 ? 2 : 1)
          .forEach(copy -> cloud.emit(event, 30L * random.nextInt(8)));
    }
    AtomicInteger hung = new AtomicInteger();
    aws.faults.put(
        StandIn.SLACK,
        call ->
            pick(
                random,
                call,
                aws.slack,
                hung,
                new Reply(
                    429, "{\"ok\":false,\"error\":\"ratelimited\"}", Map.of("Retry-After", "3")),
                Reply.ok("{\"ok\":false,\"error\":\"internal_error\"}")));
    aws.faults.put(
        "sns:Publish",
        call ->
            pick(
                random,
                call,
                aws.sns,
                hung,
                Reply.status(
                    400, "<ErrorResponse><Error><Code>Throttling</Code></Error></ErrorResponse>"),
                Reply.status(500, "")));
    aws.faults.put(
        "logs:FilterLogEvents",
        call -> random.nextInt(10) == 0 ? Reply.awsError("ThrottlingException") : null);
    cloud.step = Duration.ofMinutes(1);
    Map<String, AtomicInteger> excused = new ConcurrentHashMap<>();
    Set<String> crashedAt = ConcurrentHashMap.newKeySet();
    DocumentStore table = new MemoryStore();
    cloud.interpose =
        outside ->
            new Doomed(
                    table,
                    outside,
                    random.nextInt(3) == 0 ? random.nextInt(40) : Integer.MAX_VALUE,
                    excused,
                    crashedAt)
                .parts();

    cloud.settle();

    assertThat(aws.queues.in(FakeQueues.DEAD_LETTERS)).isEmpty();
    Map.of("SNS", cloud.onSns(), "Slack", cloud.inSlack())
        .forEach(
            (destination, counts) -> {
              assertThat(counts.keySet()).as("runs on " + destination).isEqualTo(failed);
              assertThat(
                      counts.entrySet().stream()
                          .filter(
                              run ->
                                  run.getValue()
                                      > 1
                                          + excused
                                              .getOrDefault(
                                                  destination + run.getKey(), new AtomicInteger())
                                              .get()))
                  .as("duplicates on " + destination + " with no excuse")
                  .isEmpty();
            });
    assertThat(crashedAt).containsAll(Doomed.MUST_DIE_AT);
    assertThat(hung).hasPositiveValue();
    assertThat(cloud.onSns().values())
        .as("some crash fell between sending and recording")
        .anyMatch(count -> count > 1);
  }

  @ParameterizedTest
  @CsvSource({"300, false, true", "60, true, true", "60, false, false"})
  void fiveJobsASecondMakeAFewMessages(int jobs, boolean bot, boolean glueSaysWhy)
      throws Exception {
    if (bot) {
      useBot("");
    }
    Set<String> failed = new HashSet<>();
    for (int i = 0; i < jobs; i++) {
      GlueEvent event =
          failure(
              "job" + i,
              "run" + i,
              glueSaysWhy ? Cloud.DENIED + i : "Command failed with exit code 1",
              i / 5);
      aws.logs.add(
          "/aws-glue/jobs/error",
          event.runId(),
          event.time().toEpochMilli(),
          "ERROR ProcessLauncher: com.amazonaws.AmazonServiceException: " + Cloud.DENIED + i);
      failed.add(event.runId());
      cloud.emit(event, 0);
    }
    aws.logs.emptyPages = false;
    cloud.keepTableInMemory();
    limit(StandIn.SLACK, 1, new Reply(429, "rate_limited", Map.of("Retry-After", "1")));
    limit("logs:FilterLogEvents", 5, Reply.awsError("ThrottlingException"));

    cloud.settle();

    assertThat(cloud.inSlack().keySet()).isEqualTo(failed);
    assertThat(cloud.onSns().keySet()).isEqualTo(failed);
    assertThat(Stream.concat(cloud.inSlack().values().stream(), cloud.onSns().values().stream()))
        .containsOnly(1L);
    assertThat(aws.slack)
        .filteredOn(message -> !message.has("thread_ts"))
        .hasSizeLessThanOrEqualTo(10);
    assertThat(aws.slack)
        .allSatisfy(
            message ->
                assertThat(message.get("blocks"))
                    .hasSizeLessThanOrEqualTo(50)
                    .allMatch(block -> block.at("/text/text").asText().length() <= 3_000));
  }

  @Test
  void aRunThatItsJobHasLongForgottenIsStillNotRepeated() throws InterruptedException {
    cloud.keepTableInMemory();
    List<GlueEvent> events =
        IntStream.range(0, 25)
            .mapToObj(i -> failure("orders", "run" + i, Cloud.DENIED, 600L * i))
            .toList();
    cloud.play(events.toArray(GlueEvent[]::new));
    cloud.play(events.toArray(GlueEvent[]::new));
    assertThat(cloud.inSlack()).hasSize(25).allSatisfy((run, count) -> assertThat(count).isOne());
  }

  @Test
  void anOutageOfHoursHealsAndRepeatsNoEmail() throws InterruptedException {
    cloud.keepTableInMemory();
    aws.faults.put(
        StandIn.SLACK,
        call ->
            aws.now.isBefore(Cloud.START.plus(Duration.ofHours(6))) ? Reply.status(503, "") : null);

    cloud.play(failure("orders", "a", Cloud.DENIED, 0));

    assertThat(aws.slack).hasSize(1);
    assertThat(aws.sns).hasSize(1);
    assertThat(aws.now).isBefore(Cloud.START.plus(Duration.ofMinutes(6 * 60 + 16)));
    assertThat(cloud.log).filteredOn(line -> line.contains("\"diagnosed\"")).hasSize(1);
    assertThat(aws.count("logs:FilterLogEvents")).as("each group is read once").isEqualTo(2);
  }

  @Test
  void whatStillFailsIsKeptAndCanBeRedrivenWithARotatedSecret() throws Exception {
    cloud.keepTableInMemory();
    aws.faults.put(
        StandIn.SLACK, call -> call.resource().isEmpty() ? Reply.status(404, "no_service") : null);
    cloud.play(failure("orders", "a", Cloud.DENIED, 0));
    assertThat(aws.queues.in(FakeQueues.DEAD_LETTERS)).hasSize(1);
    aws.queues.add(
        FakeQueues.RULE_FAILURES,
        LambdaEvents.json(failure("stock", "b", "KeyError: 1", 0)).toString(),
        Cloud.START);

    useBot("");
    Cli result =
        Cli.run(
            Map.of("AWS_ENDPOINT_URL", aws.address().toString()),
            "redrive",
            "--region",
            "us-east-1");
    cloud.settle();

    assertThat(result.out()).startsWith("Sent 2 events");
    assertThat(aws.slack).hasSize(2);
    assertThat(aws.sns).hasSize(2);
    assertThat(aws.queues.in(FakeQueues.DEAD_LETTERS)).isEmpty();
    Cli.assertRefused(
        Cli.run(
            Map.of("AWS_ENDPOINT_URL", aws.address().toString()),
            "redrive",
            "--region",
            "us-east-1",
            "--stack",
            "Other"),
        "a stack named Other");
  }

  @ParameterizedTest
  @ValueSource(strings = {"dynamodb:GetItem", "dynamodb:PutItem"})
  void withTheTableDownTheAlertGoesOutAnyway(String action) throws InterruptedException {
    aws.faults.put(action, call -> Reply.status(500, "{}"));

    cloud.play(failure("orders", "a", Cloud.DENIED, 0));

    assertThat(aws.slack).hasSize(1);
    assertThat(aws.sns).hasSize(1);
    assertThat(cloud.log).anyMatch(line -> line.contains("\"TableFailures\":1"));
  }

  @Test
  void theSweepReportsOnlyWhatNoEventDidAndOnlySinceTheDeployment() throws InterruptedException {
    long deployed = Duration.between(Cloud.START, Instant.now()).toSeconds();
    cloud.play(failure("orders", "reported", Cloud.DENIED, deployed + 60));
    failure("orders", "before the deployment", "KeyError: 1", deployed - 600);
    GlueEvent lost = failure("stock", "lost", "KeyError: 2", deployed + 120);
    GlueEvent expired = cloud.run("flex", Cloud.id("expired"), "EXPIRED", "", deployed + 120);
    success("stock", "fine", deployed + 30);
    failure("stock", "its event may still come", "KeyError: 3", deployed + 3_500);
    aws.now = Cloud.START.plusSeconds(deployed + 3_600);
    success("denied", "unreadable", deployed + 30);
    Function<StandIn.Call, Reply> history = aws.faults.get("glue:GetJobRuns");
    aws.faults.put(
        "glue:GetJobRuns",
        call ->
            call.resource().endsWith("/denied")
                ? Reply.awsError("AccessDeniedException")
                : history.apply(call));

    cloud.sweep();
    cloud.sweep();

    assertThat(cloud.onSns())
        .isEqualTo(Map.of(Cloud.id("reported"), 1L, lost.runId(), 1L, expired.runId(), 1L));
  }

  private void limit(String action, int aSecond, Reply refusal) {
    Map<Long, AtomicInteger> calls = new ConcurrentHashMap<>();
    aws.faults.put(
        action,
        call ->
            calls
                        .computeIfAbsent(aws.now.getEpochSecond(), second -> new AtomicInteger())
                        .incrementAndGet()
                    > aSecond
                ? refusal
                : null);
  }

  /** Refuses one call in five. A few others get no reply, half of them after taking the message. */
  private static Reply pick(
      Random random,
      StandIn.Call call,
      List<JsonNode> inbox,
      AtomicInteger hung,
      Reply... refusals) {
    int draw = random.nextInt(500);
    if (draw < 2 || hung.get() == 0) {
      if (hung.incrementAndGet() % 2 == 1) {
        inbox.add(call.body());
      }
      return Reply.DROPPED;
    }
    return draw < 100 ? refusals[draw % refusals.length] : null;
  }

  /**
   * An invocation that dies just before or after one of its calls to the table. It notes each run
   * that may then be sent again: sent but not yet recorded, or sent with no reply.
   */
  private static final class Doomed implements DocumentStore, SnsDestination.Publisher, Http {
    /** The first invocation to reach each of these dies there. Others die at random. */
    static final List<String> MUST_DIE_AT =
        List.of(
            "after try",
            "before run",
            "after run",
            "before sent",
            "after sent",
            "before job",
            "after job",
            "before flood",
            "after flood");

    private final DocumentStore store;
    private final Cloud.Outside senders;
    private final AtomicInteger stepsLeft;
    private final Map<String, AtomicInteger> excused;
    private final Set<String> crashedAt;
    private final Set<String> unrecorded = ConcurrentHashMap.newKeySet();

    Doomed(
        DocumentStore store,
        Cloud.Outside senders,
        int steps,
        Map<String, AtomicInteger> excused,
        Set<String> crashedAt) {
      this.store = store;
      this.senders = senders;
      this.stepsLeft = new AtomicInteger(steps);
      this.excused = excused;
      this.crashedAt = crashedAt;
    }

    Cloud.Outside parts() {
      return new Cloud.Outside(this, this, this);
    }

    @Override
    public Optional<Item> get(String key) {
      step("reading", key);
      return store.get(key);
    }

    @Override
    public boolean put(String key, String expected, Item item, Instant expires) {
      step("before", key);
      boolean stored = store.put(key, expected, item, expires);
      if (stored && (key.endsWith("#SNS") || !key.matches("(?:sent|try)#.*"))) {
        unrecorded.removeIf(run -> run.startsWith("SNS") == key.endsWith("#SNS"));
      }
      step("after", key);
      return stored;
    }

    @Override
    public void publish(String topic, SnsMessage message) throws SendException {
      List<String> runs = List.of("SNS" + message.attributes().get("runId"));
      excusing(
          runs,
          () -> {
            senders.sns().publish(topic, message);
            return null;
          });
      unrecorded.addAll(runs);
    }

    @Override
    public Http.Reply post(URI uri, Map<String, String> headers, JsonNode json)
        throws SendException {
      List<String> runs = Cloud.runsIn(json.toString()).map(run -> "Slack" + run).toList();
      Http.Reply reply = excusing(runs, () -> senders.slack().post(uri, headers, json));
      if (uri.getPath().endsWith("postMessage") && reply.text().matches("(?s).*\"ok\": ?true.*")) {
        unrecorded.addAll(runs);
      }
      return reply;
    }

    private <T> T excusing(List<String> runs, Delivery.Call<T> sending) throws SendException {
      try {
        return sending.call();
      } catch (SendException e) {
        if (e.getMessage().contains("could not be reached")) {
          excuse(runs);
        }
        throw e;
      }
    }

    private void step(String when, String key) {
      String point = when + " " + key.replaceFirst("#.*", "");
      if (MUST_DIE_AT.contains(point) && !crashedAt.contains(point)) {
        stepsLeft.accumulateAndGet(0, Math::min);
      }
      int left = stepsLeft.getAndDecrement();
      if (left == 0) {
        crashedAt.add(point);
      }
      if (left <= 0) {
        excuse(List.copyOf(unrecorded).stream().filter(unrecorded::remove).toList());
        throw new Crash();
      }
    }

    private void excuse(List<String> runs) {
      runs.forEach(
          run -> excused.computeIfAbsent(run, unused -> new AtomicInteger()).incrementAndGet());
    }
  }
}
