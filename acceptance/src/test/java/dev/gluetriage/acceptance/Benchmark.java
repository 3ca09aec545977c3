package dev.gluetriage.acceptance;

import dev.gluetriage.cli.Samples;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** What {@code bin/benchmark} runs. It prints one table, with each figure beside its baseline. */
final class Benchmark {
  /** The sample with the most logs and a Spark event log. */
  static final Path SAMPLE = Samples.path("executor-oom-behind-fetch-failed");

  interface Part {
    void run(Path scratch) throws Exception;
  }

  private Benchmark() {}

  /** Takes a scratch folder, and the names of the parts to run if not all. */
  public static void main(String[] args) throws Exception {
    // The stand-in's threads would keep this process alive after a failure.
    Thread.currentThread()
        .setUncaughtExceptionHandler(
            (thread, error) -> {
              System.err.println("benchmark: " + error);
              System.exit(1);
            });
    Map<String, Part> parts = new LinkedHashMap<>();
    parts.put("cold", scratch -> new FunctionBenchmark(scratch).cold());

    parts.put("profile", scratch -> new FunctionBenchmark(scratch).profile());
    parts.put("warm", scratch -> new FunctionBenchmark(scratch).warm());
    parts.put("model", scratch -> new FunctionBenchmark(scratch).model());
    parts.put("huge", scratch -> new FunctionBenchmark(scratch).huge());
    parts.put("script", scratch -> new FunctionBenchmark(scratch).longScript());
    parts.put("cost", scratch -> new SweepBenchmark(scratch).cost());
    parts.put("scale", scratch -> new SweepBenchmark(scratch).scale());
    parts.put("hub", scratch -> new SweepBenchmark(scratch).largestHub());
    parts.put("report", ReportBenchmark::run);
    parts.put("log", scratch -> new CommandBenchmark(scratch).log());
    parts.put("exports", scratch -> new CommandBenchmark(scratch).exports());
    parts.put("events", scratch -> new CommandBenchmark(scratch).events());
    parts.put("commands", scratch -> new CommandBenchmark(scratch).commands());
    parts.put("comments", scratch -> new CommandBenchmark(scratch).comments());
    parts.put("limits", scratch -> new CommandBenchmark(scratch).limits());
    List<String> chosen =
        args.length > 1 ? List.of(args).subList(1, args.length) : List.copyOf(parts.keySet());
    if (!parts.keySet().containsAll(chosen)) {
      System.err.println("The parts are " + String.join(", ", parts.keySet()));
      System.exit(2);
    }
    System.out.printf(
        "Java %s, %s, %d cores%n%n| Work | Ours | Baseline | Ratio | Target |%n|---|---|---|---|---|%n",
        Runtime.version(),
        System.getProperty("os.arch"),
        Runtime.getRuntime().availableProcessors());
    for (String name : chosen) {
      parts.get(name).run(Files.createDirectory(Path.of(args[0], name)));
    }
    System.exit(0);
  }

  static void row(String work, String ours, String baseline, double ratio, String target) {
    System.out.printf(
        Locale.ROOT,
        "| %s | %s | %s | %s | %s |%n",
        work,
        ours,
        baseline,
        Double.isNaN(ratio)
            ? ""
            : ratio < 0.01 ? "1/" + Math.round(1 / ratio) : "%.2f".formatted(ratio),
        target);
  }

  static String seconds(double seconds) {
    return String.format(Locale.ROOT, seconds < 0.2 ? "%.3f s" : "%.2f s", seconds);
  }

  static double since(long nanos) {
    return (System.nanoTime() - nanos) / 1e9;
  }

  /** Each timing's median. They take turns, so that a busy machine slows all alike. */
  static double[] medians(int rounds, List<Callable<Double>> timings) throws Exception {
    double[][] times = new double[timings.size()][rounds];
    for (int round = 0; round < rounds; round++) {
      for (int i = 0; i < timings.size(); i++) {
        times[i][round] = timings.get(i).call();
      }
    }
    return Stream.of(times)
        .mapToDouble(each -> Arrays.stream(each).sorted().toArray()[rounds / 2])
        .toArray();
  }
}
