package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.amazonaws.services.lambda.runtime.events.SQSBatchResponse;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.ask.Questions;
import dev.gluetriage.aws.Accounts;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.LambdaEvents;
import dev.gluetriage.aws.RetryQueue;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.collect.Collector;
import dev.gluetriage.collect.ReplyListener;
import dev.gluetriage.collect.logs.LateLogs;
import dev.gluetriage.deliver.AlertSender;
import dev.gluetriage.deliver.Destination;
import dev.gluetriage.deliver.Http;
import dev.gluetriage.deliver.Secrets;
import dev.gluetriage.deliver.slack.SlackClient;
import dev.gluetriage.deliver.slack.SlackDestination;
import dev.gluetriage.deliver.sns.SnsDestination;
import dev.gluetriage.doctor.Doctor;
import dev.gluetriage.doctor.TestAlert;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.lambda.Dispatcher;
import dev.gluetriage.respond.Responder;
import dev.gluetriage.rooterror.RunErrors;
import dev.gluetriage.settings.DestinationType;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.store.DocumentStore;
import dev.gluetriage.store.DynamoStore;
import dev.gluetriage.store.MemoryStore;
import dev.gluetriage.support.Hash;
import dev.gluetriage.support.Time;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.sweep.Sweep;
import dev.gluetriage.telemetry.Telemetry;
import dev.gluetriage.triage.Triage;
import java.io.IOException;
import java.nio.file.Path;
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
import java.util.function.Function;
import java.util.function.UnaryOperator;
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

  private static final List<String> POLLED = List.of(FakeQueues.RETRIES, FakeQueues.QUESTIONS);
  private static final Pattern RUN_LINK = Pattern.compile("/run/(jr_\\w+)\\|");

  private record Arrival(String event, Instant due, int tries) {}

  final StandIn aws = new StandIn();
  final FakePaging paging = new FakePaging();
  final List<String> log = new CopyOnWriteArrayList<>();
  final Map<String, ObjectNode> runs = new ConcurrentHashMap<>();

  volatile Settings settings = Settings.DEFAULTS;
  Path settingsFile = Path.of(Settings.FILE_NAME);
  volatile int maxRetries;
  volatile String command = "glueetl";

  /** Between two looks at the logs. With zero, they are read once. */
  volatile Duration logInterval = Duration.ZERO;

  /**
   * What is due waits for the next multiple of this, as it may in a queue. After a crash, every
   * event that needs the dead one's lease comes back each ten seconds for ten minutes, so tests of
   * many crashes take longer steps.
   */
  volatile Duration step = Duration.ofNanos(1);

  /** What the function talks to. */
  record Outside(DocumentStore table, SnsDestination.Publisher sns, Http slack) {}

  /** Called for each invocation, to put faults between the function and the outside. */
  volatile UnaryOperator<Outside> interpose = outside -> outside;

  /** Beside the function's own. */
  final List<Destination> moreDestinations = new CopyOnWriteArrayList<>();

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
    aws.faults.put("secretsmanager:GetSecretValue", paging::secret);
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

  /** In place of dynalite, for a test that takes many turns and is not about the table. */
  void keepTableInMemory() {
    DocumentStore table = new MemoryStore();
    interpose = outside -> new Outside(table, outside.sns(), outside.slack());
  }

  static String id(Object name) {
    return "jr_" + Hash.of(name.toString()).repeat(4);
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
    arrivals.add(
        new Arrival(LambdaEvents.json(event).toString(), event.time().plusSeconds(lateSeconds), 0));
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
                  POLLED.stream()
                      .flatMap(queue -> aws.queues.in(queue).stream())
                      .map(FakeQueues.Message::due))
              .min(Comparator.naturalOrder())
              .map(this::atNextStep)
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
              POLLED.stream()
                  .flatMap(queue -> aws.queues.receive(queue, aws.now, 1_000).stream())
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

  private Instant atNextStep(Instant due) {
    return due.plusNanos(Math.floorMod(Duration.between(due, START).toNanos(), step.toNanos()));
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
    if (invoke(message.asBatch().toString())) {
      aws.queues.delete(message.id());
    }
  }

  private boolean invoke(String input) {
    Dispatcher function = function();
    try {
      Object reply = function.dispatch(Samples.json(input), TimeBudget.of(Duration.ofMinutes(10)));
      return ((SQSBatchResponse) reply).getBatchItemFailures().isEmpty();
    } catch (RuntimeException | Error e) {
      log.add(e.toString());
      return false;
    }
  }

  /** For one invocation. */
  Dispatcher function() {
    AwsClients clients = aws.clients();
    Accounts accounts = Accounts.only(clients);
    DynamoStore table = new DynamoStore(clients, StandIn.TABLE);
    Outside outside =
        interpose.apply(
            new Outside(table, SnsDestination.publisher(clients), Http.within(clients.timeout())));
    Telemetry telemetry = new Telemetry(log::add, time);
    RetryQueue queue = new RetryQueue(clients, FakeQueues.RETRIES);
    Triage triage = new Triage(null, () -> settings);
    AlertSender sender =
        new AlertSender(
            Stream.concat(
                    moreDestinations.stream(),
                    Stream.of(
                        new SnsDestination(DestinationType.SNS, outside.sns(), StandIn.TOPIC),
                        new SlackDestination(
                            new SlackClient(Secrets.of(clients), outside.slack(), aws.slackApi()),
                            "slack"),
                        paging.teams(clients),
                        paging.pagerDuty(clients),
                        new SnsDestination(
                            DestinationType.EMAIL, outside.sns(), StandIn.TOPIC + "-email")))
                .toList(),
            time);
    Responder responder =
        new Responder(
            new Collector(
                accounts,
                new LateLogs(time, logInterval, triage::isConclusive),
                RunErrors::limit,
                ReplyListener.NONE),
            triage,
            settings::routing,
            sender,
            telemetry);
    Sweep sweep = new Sweep(accounts, settings, table, queue, telemetry);
    return new Dispatcher(
        responder,
        accounts,
        outside.table(),
        sweep,
        new TestAlert(settings.routing(), sender),
        new Doctor(settings, settingsFile, responder, sweep),
        queue,
        telemetry,
        settings
            .modelToAsk()
            .map(
                model ->
                    new Questions(
                        model,
                        new RetryQueue(clients, FakeQueues.QUESTIONS),
                        responder,
                        outside.table(),
                        telemetry)));
  }

  @Override
  public void close() {
    lambda.shutdownNow();
    paging.close();
    aws.close();
  }
}
