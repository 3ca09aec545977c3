package dev.gluetriage.acceptance;

import static dev.gluetriage.acceptance.Benchmark.SAMPLE;
import static dev.gluetriage.acceptance.Benchmark.medians;
import static dev.gluetriage.acceptance.Benchmark.row;
import static dev.gluetriage.acceptance.Benchmark.seconds;
import static dev.gluetriage.acceptance.Benchmark.since;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.cli.Samples;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;

/** Times {@code ./glue-triage diagnose} as a user runs it, with a heap of 256 MB. */
final class CommandBenchmark {
  private static final long GB = 1_000_000_000;
  private static final String FOUND = "\"kind\":\"memory.executor\"";
  private static final String HEALTHY = "\"kind\":null";

  private final Path scratch;

  CommandBenchmark(Path scratch) {
    this.scratch = scratch;
  }

  void log() throws Exception {
    Path usual = scratch.resolve("usual.log");
    Path large = scratch.resolve("large.log");
    SavedForm.PLAIN.saveRealLines(GB / 10, usual);
    SavedForm.PLAIN.saveRealLines(GB, large);
    double[] times =
        medians(
            5,
            List.of(
                () -> diagnose(large, HEALTHY, ""),
                () -> grep(large),
                () -> diagnose(usual, HEALTHY, "")));
    row(
        "`diagnose` on a log of 1 GB",
        seconds(times[0]),
        "grep: " + seconds(times[1]),
        times[0] / times[1],
        "8");
    growth("log", HEALTHY, usual, times[2], large, times[0]);
  }

  /** The same log as CloudWatch hands it out. */
  void exports() throws Exception {
    Path file = scratch.resolve("export");
    for (SavedForm form : List.of(SavedForm.TAIL, SavedForm.JSON, SavedForm.CSV)) {
      form.saveRealLines(GB, file);
      boolean text = form == SavedForm.TAIL;
      double[] times =
          medians(
              5,
              List.of(
                  () -> diagnose(file, HEALTHY, ""), () -> text ? grep(file) : parse(form, file)));
      row(
          "`diagnose` on 1 GB of " + form.description,
          seconds(times[0]),
          (text ? "grep: " : "Jackson's parser: ") + seconds(times[1]),
          times[0] / times[1],
          text ? "8" : "4");
      Files.delete(file);
    }
  }

  void events() throws Exception {
    Path usual = scratch.resolve("usual");
    Path large = scratch.resolve("large");
    HugeEventLog.save(SAMPLE, usual, GB / 10);
    HugeEventLog.save(SAMPLE, large, GB);
    double[] times =
        medians(
            3,
            List.of(
                () -> diagnose(large, FOUND, ""),
                () -> parse(SavedForm.JSON, large),
                () -> diagnose(usual, FOUND, "")));
    row(
        "`diagnose` on an event log of 1 GB",
        seconds(times[0]),
        "Jackson's parser: " + seconds(times[1]),
        times[0] / times[1],
        "4");
    growth("event log", FOUND, usual, times[2], large, times[0]);
    HugeEventLog.save(SAMPLE, large, 2 * GB);
    row(
        "An event log of 2 GB, with Lambda's one compiler",
        seconds(diagnose(large, FOUND, " -XX:TieredStopAtLevel=1")),
        "",
        Double.NaN,
        "60 s");
    Files.delete(large);
  }

  void commands() throws Exception {
    String command = Samples.REPOSITORY.resolve("glue-triage").toString();
    String sample = SAMPLE.toString();
    for (List<String> words :
        List.of(
            List.of("replay"),
            List.of("replay", "--explain"),
            List.of("replay", "--format", "html"),
            List.of("check", "--fail-above", "error"),
            List.of("compare", sample))) {
      String[] line =
          Stream.of(List.of(command), words, List.of(sample))
              .flatMap(List::stream)
              .toArray(String[]::new);
      double[] times =
          medians(5, List.of(() -> run("", "", line), () -> run("", "", command, "--version")));
      row(
          "`" + String.join(" ", words).replace(" " + sample, "") + "` on the largest sample",
          seconds(times[0]),
          "--version: " + seconds(times[1]),
          times[0] / times[1],
          "");
    }
    String skewed =
        Samples.REPOSITORY
            .resolve("cli/src/test/resources/production/ad-impression-billing")
            .toString();
    double[] times =
        medians(
            5,
            List.of(
                () -> run("", "", command, "fix", skewed),
                () -> run("", "", command, "--version")));
    row(
        "`fix` on a skewed join",
        seconds(times[0]),
        "--version: " + seconds(times[1]),
        times[0] / times[1],
        "");
  }

  /** The whole command, on a script that is mostly code that was commented out. */
  void comments() throws Exception {
    String command = Samples.REPOSITORY.resolve("glue-triage").toString();
    String code = Files.readString(SAMPLE.resolve("script.py"));
    String comment = "# df = df.withColumn('amount', F.col('amount').cast('double'))\n";
    Path plain = Files.writeString(scratch.resolve("plain.py"), code);
    Path commented =
        Files.writeString(
            scratch.resolve("commented.py"), code + comment.repeat(5_000) + "x = 2\n");
    Path longer =
        Files.writeString(scratch.resolve("longer.py"), code + comment.repeat(15_000) + "x = 2\n");
    double[] times =
        medians(
            5,
            List.of(
                () -> run("", "", command, "check", "--fail-above", "error", commented.toString()),
                () -> run("", "", command, "check", "--fail-above", "error", plain.toString()),
                () -> run("", "", command, "check", "--fail-above", "error", longer.toString())));
    row(
        "`check` on a script with 5,000 commented-out lines",
        seconds(times[0]),
        "Without them: " + seconds(times[1]),
        times[0] / times[1],
        "2 s");
    row("With 15,000", seconds(times[2]), "5,000: " + seconds(times[0]), times[2] / times[0], "3");
  }

  void limits() throws Exception {
    for (Oversized input : Oversized.values()) {
      Path file = input.save(scratch);
      row(input.description, seconds(diagnose(file, input.expected, "")), "", Double.NaN, "");
      Files.delete(file);
    }
  }

  private void growth(
      String what, String expected, Path usual, double usualTime, Path large, double largeTime)
      throws Exception {
    row(
        "Time for ten times the " + what,
        seconds(largeTime),
        "100 MB: " + seconds(usualTime),
        largeTime / usualTime,
        "11");
    int before = heap(usual, expected);
    int after = heap(large, expected);
    row("Smallest heap for it", after + " MB", before + " MB", (double) after / before, "flat");
    Files.delete(usual);
    Files.delete(large);
  }

  /** The smallest heap, in steps of 8 MB, in which it gives its answer. */
  private int heap(Path file, String expected) throws Exception {
    int megabytes = 16;
    for (; megabytes < 256; megabytes += 8) {
      diagnose(file, "\n", " -Xmn4m -Xmx" + megabytes + "m");
      if (Files.readString(scratch.resolve("output")).contains(expected)) {
        break;
      }
    }
    return megabytes;
  }

  private double diagnose(Path file, String expected, String options) throws Exception {
    return run(
        expected,
        "-Xmx256m" + options,
        Samples.REPOSITORY.resolve("glue-triage").toString(),
        "diagnose",
        "--format",
        "json",
        file.toString());
  }

  private double grep(Path file) throws Exception {
    return run("", "", "grep", "-cE", "ERROR|Exception|Error", file.toString());
  }

  private double parse(SavedForm form, Path file) throws Exception {
    return run(
        " tokens",
        "",
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-Xmx256m",
        "-XX:+UseSerialGC",
        "-cp",
        System.getProperty("java.class.path"),
        BareParser.class.getName(),
        form.name(),
        file.toString());
  }

  /** Output goes to a file, since grep stops at its first match if that is thrown away. */
  private double run(String expected, String javaOptions, String... command) throws Exception {
    Path output = scratch.resolve("output");
    Files.deleteIfExists(output);
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(output.toFile());
    builder.environment().putAll(Map.of("JAVA_OPTS", javaOptions, "LC_ALL", "C"));
    long start = System.nanoTime();
    Process process = builder.start();
    if (!process.waitFor(3, TimeUnit.MINUTES)) {
      process.destroyForcibly();
      throw new TimeoutException(command[0]);
    }
    double seconds = since(start);
    if (expected.isEmpty()) {
      assertThat(process.exitValue()).as(command[0]).isZero();
    } else {
      assertThat(Files.readString(output)).contains(expected);
    }
    return seconds;
  }
}
