package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.aws.Accounts;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.DynamoStore;
import dev.gluetriage.aws.RetryQueue;
import dev.gluetriage.collect.Collector;
import dev.gluetriage.config.Settings;
import dev.gluetriage.deliver.AwsSenders;
import dev.gluetriage.deliver.Courier;
import dev.gluetriage.deliver.Senders;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.incident.Fingerprint;
import dev.gluetriage.incident.Store;
import dev.gluetriage.lambda.Dispatcher;
import dev.gluetriage.lambda.Drill;
import dev.gluetriage.lambda.Responder;
import dev.gluetriage.lambda.Sweep;
import dev.gluetriage.lambda.Telemetry;
import dev.gluetriage.time.Deadline;
import dev.gluetriage.time.Time;
import dev.gluetriage.triage.Triage;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Plays EventBridge, Lambda's retries and the queue's poller around the function's own classes, for
 * many runs. The clock stands still while invocations run side by side, and then jumps to whatever
 * is due next, so a pause inside an invocation does not outlast a rate limit.
 */
final class Cloud implements AutoCloseable {
  static final Instant START = Instant.parse("2026-12-01T03:00:00Z");
  static final String DENIED =
      "User: arn:aws:sts::1:assumed-role/etl/s is not authorized to perform: glue:GetTable on resource: arn:aws:glue:us-east-1:1:table/t";

  private static final Pattern RUN_LINK = Pattern.compile("/run/(jr_\\w+)\\|");

  private record Arrival(String event, Instant due, int tries) {}

  final StandIn aws = new StandIn();
  final List<String> log = new CopyOnWriteArrayList<>();
  final Map<String, ObjectNode> runs = new ConcurrentHashMap<>();

  volatile Settings settings = Settings.DEFAULTS;
  volatile int maxRetries;
  volatile String command = "glueetl";

  /** Called for each invocation, to put faults between the function and its store and senders. */
  volatile BiFunction<Store, Senders, Map.Entry<Store, Senders>> interpose = Map::entry;

  private final AwsClients clients =
      new AwsClients(
          "us-east-1",
          aws.address(),
          new AwsClients.Patience(Duration.ofSeconds(4), Duration.ofMillis(80)));
  private final ExecutorService lambda = Executors.newFixedThreadPool(50);
  private final List<Arrival> arrivals = Collections.synchronizedList(new ArrayList<>());
  private final Time time =
      new Time() {
        @Override
        public Instant now() {
          return aws.now;
        }

        @Override
        public void pause(Duration duration) {}
      };

  Cloud() throws IOException {
    aws.now = START;
    aws.resetTable();
    aws.faults.put(
        "glue:GetJobRun",
        call -> Reply.ok("{\"JobRun\":" + runs.get(call.body().get("RunId").asText()) + "}"));
    aws.faults.put(
        "glue:GetJob",
        call ->
            Reply.ok(
                "{\"Job\":{\"Command\":{\"Name\":\"%s\"},\"MaxRetries\":%d}}"
                    .formatted(command, maxRetries)));
    aws.faults.put(
        "glue:GetJobRuns",
        call ->
            Reply.gluePage(
                call,
                "JobRuns",
                runs.values().stream()
                    .filter(run -> run.get("JobName").equals(call.body().get("JobName")))
                    .sorted(
                        Comparator.comparing((JsonNode run) -> -run.path("StartedOn").asLong())
                            .thenComparing(run -> run.get("Id").asText()))
                    .toList()));
    aws.faults.put(
        "glue:ListJobs",
        call ->
            Reply.gluePage(
                call,
                "JobNames",
                runs.values().stream()
                    .map(run -> run.get("JobName"))
                    .distinct()
                    .sorted(Comparator.comparing(JsonNode::asText))
                    .toList()));
  }

  static String id(Object name) {
    return "jr_" + Fingerprint.hash(name.toString()).repeat(4);
  }

  /** Records a run that took a minute and ended at this second, and returns its event. */
  GlueEvent run(String job, String runId, String state, String message, long second) {
    Instant end = START.plusSeconds(second);
    ObjectNode run =
        Samples.JSON
            .createObjectNode()
            .put("Id", runId)
            .put("JobName", job)
            .put("JobRunState", state)
            .put("ErrorMessage", message)
            .put("GlueVersion", "5.0")
            .put("MaxCapacity", 6)
            .put("ExecutionTime", 60);
    runs.put(
        runId,
        run.put("StartedOn", end.getEpochSecond() - 60).put("CompletedOn", end.getEpochSecond()));
    return new GlueEvent("111122223333", "us-east-1", end, job, runId, state, message);
  }

  void emit(GlueEvent event, long lateSeconds) {
    arrivals.add(new Arrival(event.toJson(), event.time().plusSeconds(lateSeconds), 0));
  }

  /** Emits each event in turn, and lets it be dealt with. */
  void play(GlueEvent... events) throws InterruptedException {
    for (GlueEvent event : events) {
      emit(event, 0);
      settle();
    }
  }

  void sweep() throws InterruptedException {
    assertThat(
            invoke(
                "{\"detail-type\":\"Scheduled Event\",\"account\":\"111122223333\",\"region\":\"us-east-1\"}"))
        .isTrue();
    settle();
  }

  void settle() throws InterruptedException {
    runUntil(aws.now.plus(Duration.ofDays(30)));
  }

  void runUntil(Instant end) throws InterruptedException {
    while (true) {
      Instant next =
          Stream.concat(
                  List.copyOf(arrivals).stream().map(Arrival::due),
                  aws.queues.in(FakeQueues.RETRIES).stream().map(FakeQueues.Message::due))
              .min(Comparator.naturalOrder())
              .orElse(Instant.MAX);
      if (next.isAfter(end)) {
        return;
      }
      aws.now = Collections.max(List.of(aws.now, next));
      List<Arrival> due =
          List.copyOf(arrivals).stream()
              .filter(arrival -> !arrival.due().isAfter(aws.now))
              .toList();
      arrivals.removeIf(arrival -> !arrival.due().isAfter(aws.now));
      Stream<Runnable> work =
          Stream.concat(
              due.stream().map(arrival -> () -> direct(arrival)),
              aws.queues.receive(FakeQueues.RETRIES, aws.now, 1_000).stream()
                  .map(message -> () -> queued(message)));
      lambda.invokeAll(work.map(Executors::callable).toList());
    }
  }

  /** How often each run is linked to from an accepted Slack message. */
  Map<String, Long> inSlack() {
    return aws.slack.stream()
        .flatMap(message -> runsIn(message.toString()))
        .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
  }

  Map<String, Long> onSns() {
    return aws.sns.stream()
        .collect(
            Collectors.groupingBy(
                message -> message.at("/MessageAttributes/runId/StringValue").asText(),
                Collectors.counting()));
  }

  static Stream<String> runsIn(String text) {
    return RUN_LINK.matcher(text).results().map(link -> link.group(1));
  }

  private void direct(Arrival arrival) {
    if (invoke(arrival.event())) {
      return;
    }
    if (arrival.tries() < 2) {
      arrivals.add(
          new Arrival(
              arrival.event(),
              aws.now.plusSeconds(60L * (arrival.tries() + 1)),
              arrival.tries() + 1));
    } else {
      aws.queues.add(FakeQueues.RETRIES, arrival.event(), aws.now);
    }
  }

  private void queued(FakeQueues.Message message) {
    ObjectNode batch = Samples.JSON.createObjectNode();
    batch
        .putArray("Records")
        .addObject()
        .put("messageId", message.id())
        .put("receiptHandle", message.id())
        .put("body", message.body())
        .putObject("attributes")
        .put("ApproximateReceiveCount", String.valueOf(message.receives()));
    if (invoke(batch.toString())) {
      aws.queues.delete(message.id());
    }
  }

  private boolean invoke(String input) {
    DynamoStore table = new DynamoStore(clients, StandIn.TABLE);
    Map.Entry<Store, Senders> parts =
        interpose.apply(table, new AwsSenders(clients, aws.slackApi()));
    Telemetry telemetry = new Telemetry(log::add, time);
    RetryQueue queue = new RetryQueue(clients, FakeQueues.RETRIES);
    Responder responder =
        new Responder(
            new Collector(clients, Duration.ZERO),
            new Triage(null, () -> settings),
            () -> settings.routing(),
            new Courier(parts.getValue(), time, StandIn.TOPIC, "slack"),
            parts.getKey(),
            telemetry);
    try {
      return new Dispatcher(
              responder,
              new Sweep(Accounts.only(clients), settings::spokes, table, queue, telemetry),
              new Drill(() -> settings, responder.courier()),
              queue,
              telemetry)
          .dispatch(Samples.json(input), Deadline.in(Duration.ofMinutes(2)))
          .get("batchItemFailures")
          .isEmpty();
    } catch (RuntimeException | Error e) {
      log.add(e.toString());
      return false;
    }
  }

  @Override
  public void close() {
    lambda.shutdownNow();
    aws.close();
  }
}
