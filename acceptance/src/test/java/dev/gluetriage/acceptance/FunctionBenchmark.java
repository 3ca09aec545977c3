package dev.gluetriage.acceptance;

import static dev.gluetriage.acceptance.Benchmark.SAMPLE;
import static dev.gluetriage.acceptance.Benchmark.medians;
import static dev.gluetriage.acceptance.Benchmark.row;
import static dev.gluetriage.acceptance.Benchmark.seconds;
import static dev.gluetriage.acceptance.Benchmark.since;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.aws.LambdaEvents;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.collect.logs.LateLogs;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.support.Background;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Times the synthesized function under the runtime interface client, sending to SNS and Slack. */
final class FunctionBenchmark {

  private static final Duration DELAY = Duration.ofMillis(50);

  private final Path scratch;
  private final StandIn aws = new StandIn();
  private final Deployment deployment;
  private Path sample = SAMPLE;
  private double cpuSeconds;

  FunctionBenchmark(Path scratch) throws IOException {
    this.scratch = scratch;
    deployment =
        new Deployment(
            Settings.read(
                Files.writeString(scratch.resolve("glue-triage.yaml"), "slackSecret: slack\n")),
            scratch.resolve("cdk.out"));
    aws.logs.emptyPages = false;
    Path file = Path.of(BareHandler.class.getName().replace('.', '/') + ".class");
    Files.createDirectories(deployment.code().resolve(file).getParent());
    try (InputStream code = BareHandler.class.getResourceAsStream("/" + file)) {
      Files.copy(code, deployment.code().resolve(file));
    }
  }

  /** Each failed sample in turn, as a run that has just ended and whose logs are complete. */
  void cold() throws Exception {
    Callable<Double> ours = () -> coldStart(deployment.handler(), Map.of());
    Callable<Double> bare = () -> coldStart(BareHandler.class.getName(), Map.of());
    medians(4, List.of(ours, bare));
    List<ColdTime> conclusive = new ArrayList<>();
    List<ColdTime> waiting = new ArrayList<>();
    for (String name : Samples.endedJobRuns()) {
      sample = Samples.path(name);
      if (LambdaEvents.glueEvent(Samples.json(sample.resolve("event.json"))).failed()) {
        double[] times = medians(5, List.of(bare, ours));
        (times[1] > LateLogs.USUAL_INTERVAL.toSeconds() ? waiting : conclusive)
            .add(new ColdTime(name, times[0], times[1]));
      }
    }
    conclusive.sort(Comparator.comparingDouble(ColdTime::ratio));
    waiting.sort(Comparator.comparingDouble(ColdTime::ours));
    coldRow(
        "Fresh event to Slack, cold: median of " + conclusive.size() + " conclusive samples",
        conclusive.get(conclusive.size() / 2),
        "3");
    coldRow("The worst of those", conclusive.get(conclusive.size() - 1), "3");
    coldRow(
        "The worst of " + waiting.size() + " that wait for the logs to go quiet",
        waiting.get(waiting.size() - 1),
        "10 s");
  }

  private record ColdTime(String sample, double bare, double ours) {
    double ratio() {
      return ours / bare;
    }
  }

  private static void coldRow(String work, ColdTime time, String target) {
    row(
        work + " (" + time.sample() + ")",
        seconds(time.ours()),
        "bare handler: " + seconds(time.bare()),
        time.ratio(),
        target);
  }

  /** Where a cold start's time goes. */
  void profile() throws Exception {
    Path loaded = scratch.resolve("classes.log");
    Map<String, String> handlers = new LinkedHashMap<>();
    handlers.put("the bare handler", BareHandler.class.getName());

    handlers.put("the function", deployment.handler());
    for (Map.Entry<String, String> handler : handlers.entrySet()) {
      Callable<Double> processor =
          () -> {
            coldStart(handler.getValue(), Map.of());
            return cpuSeconds;
          };
      double time = medians(7, List.of(processor))[0];
      coldStart(
          handler.getValue(), Map.of("_JAVA_OPTIONS", "-Xlog:class+load:file=" + loaded + ":none"));
      Map<String, Long> classes =
          Files.readAllLines(loaded).stream()
              .filter(line -> !line.contains("shared objects file"))
              .collect(
                  Collectors.groupingBy(
                      line ->
                          line.startsWith("software.")
                              ? "SDK"
                              : line.startsWith("dev.")
                                  ? "ours"
                                  : line.matches(
                                          "(?:com\\.fasterxml|org\\.snakeyaml|com\\.google|org\\.joda).*")
                                      ? "parsers"
                                      : "JDK",
                      TreeMap::new,
                      Collectors.counting()));
      row(
          "Processor time of " + handler.getKey(),
          seconds(time),
          "classes loaded: " + classes,
          Double.NaN,
          "");
    }
  }

  void warm() throws Exception {
    try (LambdaRuntime lambda = start(deployment.handler(), Map.of())) {
      Callable<Double> invocation =
          () -> {
            serve();
            aws.delay = DELAY;
            long start = System.nanoTime();
            invoke(lambda, 1);
            return since(start);
          };
      Callable<Double> roundTrip =
          () -> {
            long start = System.nanoTime();
            HttpURLConnection http =
                (HttpURLConnection) URI.create(aws.webhook()).toURL().openConnection();
            http.setDoOutput(true);
            http.getOutputStream().write("{\"text\":\"x\"}".getBytes(UTF_8));
            http.getInputStream().readAllBytes();
            return since(start);
          };
      medians(15, List.of(invocation, roundTrip));
      double[] times = medians(15, List.of(invocation, roundTrip));
      row(
          "Warm, event to return, 50 ms added to each call",
          seconds(times[0]),
          "one round trip: " + seconds(times[1]),
          times[0] / times[1],
          "");
    }
  }

  /** A model that hangs holds a question in the other function all the while. */
  void model() throws Exception {
    sample = Samples.path(FakeBedrock.SAMPLE);
    Path file =
        Files.writeString(
            scratch.resolve("asking.yaml"), "slackSecret: slack\nmodel: " + FakeBedrock.PROFILE);
    Deployment asking = new Deployment(Settings.read(file), scratch.resolve("asking.out"));
    List<Callable<Double>> both = List.of(() -> coldAlert(deployment), () -> coldAlert(asking));
    medians(2, both);
    double[] on = medians(7, both);
    row("Cold, with a model", seconds(on[1]), "with none: " + seconds(on[0]), on[1] / on[0], "1");

    CountDownLatch asked = new CountDownLatch(1);
    aws.faults.put(
        FakeBedrock.ACTION,
        call -> {
          asked.countDown();
          return Reply.hang();
        });
    try (LambdaRuntime asker =
        new LambdaRuntime(asking.asker(), aws.address(), scratch.resolve("asker.log"))) {
      FakeQueues.Message question = aws.queues.in(FakeQueues.QUESTIONS).get(0);
      Background.start(() -> asker.invoke(question.asBatch()));
      assertThat(asked.await(1, TimeUnit.MINUTES)).as(asker.log()).isTrue();
      double[] hung = medians(7, both);
      row(
          "Cold, with a model that hangs",
          seconds(hung[1]),
          "with none: " + seconds(hung[0]),
          hung[1] / hung[0],
          "1");
    }
  }

  private double coldAlert(Deployment stack) throws Exception {
    serve();
    long start = System.nanoTime();
    try (LambdaRuntime lambda =
        new LambdaRuntime(stack, aws.address(), scratch.resolve("lambda.log"))) {
      invoke(lambda, 1);
      return (aws.lastAlertNanos - start) / 1e9;
    }
  }

  void huge() throws Exception {
    try (LambdaRuntime lambda = start(deployment.handler(), Map.of())) {
      serve();
      invoke(lambda, 1);
      row(
          "Logs calls for a usual run",
          String.valueOf(aws.count("logs:FilterLogEvents")),
          "",
          Double.NaN,
          "12");

      serve();
      aws.event.put("time", Cloud.START.toString());
      aws.logs.clear();
      aws.job.remove("DefaultArguments");
      aws.serveMessage("Command failed with exit code 1");
      GlueEvent event = LambdaEvents.glueEvent(aws.event);
      HugeRun run = new HugeRun(aws.runId(), event.time(), HugeRun.TEN_GB);
      HugeLogGroup group = new HugeLogGroup(run, aws);
      long start = System.nanoTime();
      invoke(lambda, 1);
      double ours = since(start);

      start = System.nanoTime();
      HugeRun.Reading all = run.readAll(event);
      double whole = since(start);
      assertThat(HugeRun.verdict(aws.storedDiagnosis()))
          .isEqualTo(HugeRun.verdict(all.diagnosis()));
      long calls = aws.count("logs:FilterLogEvents");
      row(
          "Logs calls for 300 executors and 10 GB, same diagnosis",
          String.valueOf(calls),
          "reading it all: %,d".formatted(all.bytes() / FakeLogs.PAGE_BYTES),
          (double) calls * FakeLogs.PAGE_BYTES / all.bytes(),
          "40 calls");
      row(
          "Bytes of their replies",
          "%.1f MB".formatted(group.sent.get() / 1e6),
          "%,d MB".formatted(all.bytes() / 1_000_000),
          (double) group.sent.get() / all.bytes(),
          "10 MB");
      row(
          "Time for them, to the alert",
          seconds(ours),
          "reading it all, with no HTTP: " + seconds(whole),
          ours / whole,
          "");
    }
  }

  /** The sample's script, followed by 1,000 functions that it calls. */
  void longScript() throws Exception {
    String function =
        "def step%1$d(rows):\n    other = spark.read.parquet(f\"{LAKE}/t%1$d\")\n    return rows.join(other, \"k%1$d\").withColumn(\"c%1$d\", F.lit(1))\n\nviews = step%1$d(views)\n";
    String script =
        Files.readString(SAMPLE.resolve("script.py"))
            + IntStream.range(0, 1_000).mapToObj(function::formatted).collect(Collectors.joining());
    Path events = scratch.resolve("events");
    HugeEventLog.save(SAMPLE, events, 1L << 30);
    byte[] log = Files.readAllBytes(events);
    Files.delete(events);
    serve();
    aws.s3.objects.keySet().removeIf(key -> key.contains(aws.runId()));
    aws.s3.objects.put(FakeS3.eventLogFolder(aws.job) + aws.runId(), log);
    aws.s3.objects.replaceAll((key, bytes) -> key.endsWith(".py") ? script.getBytes(UTF_8) : bytes);
    long start = System.nanoTime();
    try (LambdaRuntime lambda = start(deployment.handler(), Map.of())) {
      invoke(lambda, 1);
      assertThat(aws.slack.toString())
          .contains("Line 10 groups by visitor_id")
          .doesNotContain("Not read");
    }
    row(
        "Cold, with a script of 5,000 lines and an event log of 1 GB",
        seconds((aws.lastAlertNanos - start) / 1e9),
        "",
        Double.NaN,
        "60 s");
  }

  private double coldStart(String handler, Map<String, String> environment) throws Exception {
    serve();
    long start = System.nanoTime();
    try (LambdaRuntime lambda = start(handler, environment)) {
      invoke(lambda, handler.equals(BareHandler.class.getName()) ? 0 : 1);
      cpuSeconds = lambda.processorTime().toMillis() / 1e3;
      return (aws.lastAlertNanos - start) / 1e9;
    }
  }

  private LambdaRuntime start(String handler, Map<String, String> environment) throws IOException {
    return new LambdaRuntime(
        deployment, handler, environment, aws.address(), scratch.resolve("lambda.log"));
  }

  private void serve() throws IOException {
    aws.delay = Duration.ZERO;
    aws.serve(sample);
    aws.event.put("time", Instant.now().toString());
    aws.calls.clear();
  }

  private void invoke(LambdaRuntime lambda, int slackMessages) throws Exception {
    assertThat(lambda.invoke(aws.event).path()).as(lambda.log()).endsWith("/response");
    assertThat(aws.sns).hasSize(1);
    assertThat(aws.slack)
        .hasSize(slackMessages)
        .allMatch(
            message ->
                message.toString().contains("Fix: ") && !message.toString().contains("in time"));
  }
}
