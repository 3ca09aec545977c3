package dev.gluetriage.acceptance;

import static dev.gluetriage.acceptance.Benchmark.row;
import static dev.gluetriage.acceptance.Benchmark.seconds;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.LambdaEvents;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.incident.JobId;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.stack.Invocations;
import dev.gluetriage.stack.MetricNames;
import dev.gluetriage.store.DynamoStore;
import dev.gluetriage.store.IncidentStore;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Time;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** What a month costs, and how long the sweep takes to get round a large estate. */
final class SweepBenchmark {
  private static final JsonNode SCHEDULE =
      Samples.json(
          "{\"detail-type\":\"Scheduled Event\",\"account\":\"111122223333\",\"region\":\"us-east-1\"}");

  /** Assumed: what a call to Glue takes the sweep, one to the table, and any in the responder. */
  private static final Duration GLUE_CALL = Duration.ofMillis(150);

  private static final double TABLE_CALL_SECONDS = 0.01;
  private static final Duration RESPONDERS_CALL = Duration.ofMillis(50);

  private static final int MB_FOR_A_CORE = 1_769;
  private static final int DAYS = 30;

  /** Assumed: one success in ten is read again, since its event log had yet to arrive. */
  private static final double LOOKS = 1.1;

  /** One for a chat, and one for a pager. */
  private static final int SECRETS = 2;

  /** In summer time, in winter time and an hour later. Each is priced as the one that sends. */
  private static final int DIGEST_FIRINGS = 3;

  /** Those three hours on each of two days, if they lie around midnight in UTC. */
  private static final double REPORT_FIRINGS = 2 * DIGEST_FIRINGS * DAYS / 7.0;

  private final Instant tomorrow =
      Instant.now().truncatedTo(ChronoUnit.DAYS).plus(Duration.ofDays(1));
  private final Path scratch;
  private Settings settings = Settings.DEFAULTS;

  SweepBenchmark(Path scratch) {
    this.scratch = scratch;
  }

  /**
   * For 300 daily jobs with a deadline, of whose runs 2% fail. Every invocation is taken as cold.
   */
  void cost() throws Exception {
    Bill bill = new Bill();
    try (Estate estate = new Estate(List.of(300))) {
      Deployment stack = deploy(estate);
      bill.standing(stack, SECRETS);
      sweeps(bill, estate, stack.sweeper());
      int runs = DAYS * estate.jobs();
      events(bill, "Successes", Samples.path("healthy-run"), runs * 0.98 * LOOKS, stack);
      events(bill, "Failures", Benchmark.SAMPLE, runs * 0.02, stack);
      digests(bill, stack);
      reports(bill, stack, estate.jobs());
    }
    bill.items().forEach((item, usd) -> row(item, dollars(usd), "", Double.NaN, ""));
    row("A month of 300 daily jobs", dollars(bill.total()), "", Double.NaN, "$10");
  }

  private void sweeps(Bill bill, Estate estate, Deployment sweeper) throws Exception {
    double computing = computing(estate, sweeper);
    SimulatedSweeps sweeps = new SimulatedSweeps(estate, settings, GLUE_CALL);
    sweeps.sweepAt(tomorrow.minus(Duration.ofMinutes(Invocations.SWEEP_MINUTES)), timeout(sweeper));
    estate.aws.calls.clear();
    sweeps.log.clear();

    long aDay = Duration.ofDays(1).dividedBy(Duration.ofMinutes(Invocations.SWEEP_MINUTES));
    double waiting = 0;
    for (int turn = 0; turn < aDay; turn++) {
      Instant start =
          tomorrow.plus(Duration.ofMinutes(Invocations.SWEEP_MINUTES).multipliedBy(turn));
      waiting += sweeps.sweepAt(start, timeout(sweeper)).toMillis() / 1e3;
    }
    assertThat(sweeps.log).hasSize((int) aDay);
    double each = computing + (waiting + estate.aws.calls.size() * TABLE_CALL_SECONDS) / aDay;
    bill.invocations("Sweeps, of " + seconds(each), sweeper, DAYS * (double) aDay, each);
    bill.calls(estate.aws.calls, DAYS);
    bill.log(sweeps.log, DAYS);
  }

  /** An event takes a cold start's processor time, and then all that a warm invocation takes. */
  private void events(Bill bill, String item, Path sample, double count, Deployment stack)
      throws Exception {
    try (StandIn aws = new StandIn();
        LambdaRuntime lambda = new LambdaRuntime(stack, aws.address(), scratch.resolve("log"))) {
      aws.logs.emptyPages = false;
      aws.logs.pageSize = 10_000;
      respond(aws, lambda, sample);
      double cold = lambda.processorTime().toMillis() / 1e3;
      List<String> log = lambda.log().lines().toList();
      aws.delay = RESPONDERS_CALL;
      double each = cold + Benchmark.medians(5, List.of(() -> respond(aws, lambda, sample)))[0];
      assertThat(List.copyOf(aws.calls))
          .as("the run is added to its job's history")
          .anyMatch(call -> call.body().path("Item").toString().contains("usage#"));
      // An event that is queued would cost further invocations.
      assertThat(aws.count("sqs:SendMessage")).isZero();
      bill.invocations(item + ", of " + seconds(each), stack, count, each);
      bill.calls(aws.calls, count);
      bill.log(log, count);
    }
  }

  private void digests(Bill bill, Deployment stack) throws Exception {
    try (StandIn aws = new StandIn();
        LambdaRuntime lambda = new LambdaRuntime(stack, aws.address(), scratch.resolve("log"))) {
      aws.delay = RESPONDERS_CALL;
      respond(aws, lambda, Benchmark.SAMPLE);
      double each = fire(aws, lambda, Invocations.DAILY_DIGEST);
      bill.invocations("Digests, of " + seconds(each), stack, DAYS * DIGEST_FIRINGS, each);
      bill.calls(aws.calls, DAYS * DIGEST_FIRINGS);
    }
  }

  /** Every job has a full history, and one in fifty fails daily, so that a message is sent. */
  private void reports(Bill bill, Deployment stack, int jobs) throws Exception {
    try (StandIn aws = new StandIn();
        LambdaRuntime lambda = new LambdaRuntime(stack, aws.address(), scratch.resolve("log"))) {
      aws.serve(Benchmark.SAMPLE);
      AwsClients clients = aws.clients();
      IncidentStore table =
          new IncidentStore(
              new DynamoStore(clients, StandIn.TABLE),
              Time.REAL,
              Deadline.in(Duration.ofMinutes(5)));
      for (int number = 0; number < jobs; number++) {
        JobId job = new JobId(SCHEDULE.get("account").asText(), "us-east-1", "job" + number, false);
        table.statuses().change(job.key(), status -> status);
        SeededUsage.store(clients, job, Map.of(), number % 50 == 0 ? 1 : 0, Instant.now());
      }
      aws.delay = RESPONDERS_CALL;
      double each = fire(aws, lambda, Invocations.WEEKLY_REPORT);
      assertThat(aws.sns).as(lambda.log()).hasSize(1);
      bill.invocations("Reports, of " + seconds(each), stack, REPORT_FIRINGS, each);
      bill.calls(aws.calls, REPORT_FIRINGS);
    }
  }

  /** Returns the seconds that the firing takes, with all the processor time so far. */
  private static double fire(StandIn aws, LambdaRuntime lambda, String detailType)
      throws Exception {
    aws.calls.clear();
    long start = System.nanoTime();
    lambda.invoke(
        SCHEDULE
            .<ObjectNode>deepCopy()
            .put("detail-type", detailType)
            .put("time", Instant.now().toString()));
    double seconds = Benchmark.since(start) + lambda.processorTime().toMillis() / 1e3;
    assertThat(aws.count("dynamodb:Scan")).as(lambda.log()).isPositive();
    return seconds;
  }

  /** The run has just ended, and its job has a full history and every metric turned on. */
  private static double respond(StandIn aws, LambdaRuntime lambda, Path sample) throws Exception {
    aws.serve(sample);
    aws.job
        .withObject("DefaultArguments")
        .put("--enable-metrics", "true")
        .put("--enable-observability-metrics", "true");
    aws.event.put("time", Instant.now().toString());
    JobId job = JobId.of(LambdaEvents.glueEvent(LambdaEvents.envelope(aws.event)));
    SeededUsage.store(aws.clients(), job, Map.of(), 0, Instant.now());
    aws.calls.clear();
    long start = System.nanoTime();
    assertThat(lambda.invoke(aws.event).path()).as(lambda.log()).endsWith("/response");
    return Benchmark.since(start);
  }

  /** Each round starts just after a deadline that every job has, which is the most work. */
  void scale() throws Exception {
    List<Integer> even = Collections.nCopies(20, 150);
    List<Integer> uneven =
        Stream.concat(Collections.nCopies(19, 10).stream(), Stream.of(2_810)).toList();
    Deployment sweeper;
    double computing;
    try (Estate estate = new Estate(even)) {
      sweeper = deploy(estate).sweeper();
      computing = computing(estate, sweeper);
    }
    round("150 in each", even, GLUE_CALL, sweeper, computing);
    round("2,810 in one", uneven, GLUE_CALL, sweeper, computing);
    round("2,810 in one, at 350 ms a call", uneven, Duration.ofMillis(350), sweeper, computing);
  }

  /**
   * Each account has a thread and clients of its own, so the most accounts need the most memory.
   */
  void largestHub() throws Exception {
    try (Estate estate = new Estate(Collections.nCopies(250, 12))) {
      computing(estate, deploy(estate).sweeper());
    }
  }

  private void round(
      String spread, List<Integer> jobs, Duration aCall, Deployment sweeper, double computing)
      throws IOException {
    try (Estate estate = new Estate(jobs)) {
      SimulatedSweeps sweeps = new SimulatedSweeps(estate, settings, aCall);
      Instant afterSix = tomorrow.plus(Duration.ofMinutes(6 * 60 + 5));
      sweeps.sweepAt(
          afterSix.minus(Duration.ofMinutes(Invocations.SWEEP_MINUTES)), timeout(sweeper));
      estate.aws.calls.clear();
      double round =
          sweeps.roundFrom(afterSix, timeout(sweeper)).toSeconds()
              + computing
              + estate.aws.calls.size() * TABLE_CALL_SECONDS;
      assertThat(sweeps.log).noneMatch(line -> line.contains(MetricNames.SWEEP_GAPS));
      String minutes = String.format(Locale.ROOT, "%.1f min", round / 60);
      row("3,000 jobs in 20 accounts, " + spread, minutes, "", Double.NaN, "30 min");
    }
  }

  /** Runs the packaged function once, and returns the seconds that its share of a core needs. */
  private double computing(Estate estate, Deployment sweeper) throws Exception {
    int memory = sweeper.function().get("MemorySize").asInt();
    try (LambdaRuntime lambda =
        new LambdaRuntime(sweeper, estate.address(), scratch.resolve("log"))) {
      assertThat(lambda.invoke(SCHEDULE).path()).as(lambda.log()).endsWith("/response");
      assertThat(estate.isAllRead()).isTrue();
      assertThat(lambda.log()).doesNotContain(MetricNames.SWEEP_GAPS);
      double processor = lambda.processorTime().toMillis() / 1e3;
      row(
          "A cold sweep of %,d jobs in %d accounts: processor time and peak memory"
              .formatted(estate.jobs(), estate.accounts().size()),
          seconds(processor) + ", " + lambda.peakMegabytes() + " MB",
          "",
          Double.NaN,
          memory + " MB");
      return processor * MB_FOR_A_CORE / memory;
    }
  }

  private Deployment deploy(Estate estate) throws IOException {
    settings =
        Settings.read(
            Files.writeString(
                scratch.resolve(Settings.FILE_NAME),
                estate.spokes()
                    + String.format(
                        Locale.ENGLISH,
                        "slackSecret: slack\ndigest: %tR UTC\nreport: %<tA %<tR UTC\nroutes: [{jobs: '*', deadline: 06:00}]\n",
                        ZonedDateTime.now(ZoneOffset.UTC))));
    return new Deployment(settings, scratch.resolve("cdk.out"));
  }

  private static Duration timeout(Deployment function) {
    return Duration.ofSeconds(function.function().get("Timeout").asLong());
  }

  private static String dollars(double usd) {
    return String.format(Locale.ROOT, "$%.2f", usd);
  }
}
