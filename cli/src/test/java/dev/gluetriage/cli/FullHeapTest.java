package dev.gluetriage.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each command runs in a process of its own, with a heap that its input does not fit. */
class FullHeapTest {
  @TempDir Path scratch;

  @Test
  void anExportThatFillsTheHeapIsNamed() throws Exception {
    Path export = scratch.resolve("newest-first.csv");
    try (Writer out = Files.newBufferedWriter(export)) {
      out.write("timestamp,message\n");
      for (long i = 0; i < 40_000; i++) {
        out.write((1_796_094_000_000L - i) + "," + "word ".repeat(200) + "\n");
      }
    }

    Cli.assertRefused(
        run("diagnose", export),
        "newest-first.csv: this command ran out of memory",
        "JAVA_OPTS=-Xmx");
  }

  @Test
  void anyOtherCommandSaysSoInOneLine() throws Exception {
    Path jobs =
        Files.writeString(
            scratch.resolve("jobs.json"),
            "{\"Jobs\": [" + "{\"a\":{}},".repeat(1_000_000) + "{}]}");

    Cli.assertRefused(run("check", jobs), "this command ran out of memory");
  }

  private Cli run(String command, Path file) throws IOException, InterruptedException {
    Path out = scratch.resolve("out");
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx24m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                command,
                file.toString())
            .redirectOutput(out.toFile())
            .start();
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    return new Cli(process.waitFor(), Files.readString(out), err);
  }
}
