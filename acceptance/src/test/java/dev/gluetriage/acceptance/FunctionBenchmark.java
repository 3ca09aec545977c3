package dev.gluetriage.acceptance;

import static dev.gluetriage.acceptance.Benchmark.SAMPLE;
import static dev.gluetriage.acceptance.Benchmark.medians;
import static dev.gluetriage.acceptance.Benchmark.row;
import static dev.gluetriage.acceptance.Benchmark.seconds;
import static dev.gluetriage.acceptance.Benchmark.since;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.aws.LambdaEvents;
import dev.gluetriage.config.Settings;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.lambda.Handler;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;

/** Times the synthesized function under the runtime interface client, sending to SNS and Slack. */
final class FunctionBenchmark {
  private static final String OPTIONS = "JAVA_TOOL_OPTIONS";
  private static final Duration DELAY = Duration.ofMillis(50);
  private static final int ROUNDS = 9;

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

  /** One round for each sample of a failed run, and then as many for the largest alone. */
  void cold() throws Exception {
    List<Callable<Double>> timings =
        List.of(
            () -> coldStart(deployment.handler(), Map.of()),
            () -> coldStart(BareHandler.class.getName(), Map.of(OPTIONS, "")),
            () -> coldStart(BareHandler.class.getName(), Map.of()));
    medians(4, timings);
    double[] largest = medians(ROUNDS, timings);

    List<Path> failed =
        Samples.names().stream()
            .map(Samples::path)
            .filter(
                path -> LambdaEvents.glueEvent(Samples.json(path.resolve("event.json"))).failed())
            .toList();
    Iterator<Path> samples = failed.iterator();
    Callable<Double> next =
        () -> {
          sample = samples.next();
          return timings.get(0).call();
        };
    double[] usual = medians(failed.size(), List.of(next, timings.get(1)));
    row(
        "Cold start to alert sent, median of the " + failed.size() + " failed samples",
        seconds(usual[0]),
        "bare handler: " + seconds(usual[1]),
        usual[0] / usual[1],
        "1.5");
    row(
        "The same for the largest sample",
        seconds(largest[0]),
        "bare handler: " + seconds(largest[1]),
        largest[0] / largest[1],
        "1.5");
    row(
        "That against a bare handler with our JVM options",
        seconds(largest[0]),
        seconds(largest[2]),
        largest[0] / largest[2],
        "");
  }

  /** What the stack's memory size and JVM options are chosen from. */
  void options() throws Exception {

    String ours = deployment.handler();
    Map<String, Callable<Double>> variants = new LinkedHashMap<>();
    variants.put("the stack's options", () -> coldStart(ours, Map.of()));
    variants.put("no options", () -> coldStart(ours, Map.of(OPTIONS, "")));
    variants.put(
        "both compilers",
        () -> coldStart(ours, Map.of("_JAVA_OPTIONS", "-XX:TieredStopAtLevel=4")));
    variants.put("a heap of 128 MB", () -> coldStart(ours, Map.of("_JAVA_OPTIONS", "-Xmx128m")));
    variants.put("the runtime's class loader", () -> coldStart(Handler.class.getName(), Map.of()));
    medians(6, List.of(() -> coldStart(ours, Map.of())));
    double[] times = medians(ROUNDS, List.copyOf(variants.values()));
    int i = 0;
    for (String name : variants.keySet()) {
      row(
          "Cold start with " + name,
          seconds(times[i]),
          seconds(times[0]),
          times[i++] / times[0],
          "");
    }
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
                                          "(?:com\\.fasterxml|org\\.snakeyaml|com\\.google).*")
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
            http.getOutputStream().write("{}".getBytes(UTF_8));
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
          "10");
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
