package dev.gluetriage.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.cli.Cli;
import dev.gluetriage.cli.Main;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.cli.terminal.Console;
import dev.gluetriage.evidence.SavedLogs;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Large files give the diagnosis that small ones do, and those past a limit say which. */
class LargeInputTest {
  @TempDir Path scratch;

  /** The packaged command, so that its heap can be capped. */
  @ParameterizedTest
  @EnumSource(Oversized.class)
  void eachLimitHoldsInAHeapOf256Megabytes(Oversized input) throws Exception {
    Path output = scratch.resolve("output");
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-jar",
                Samples.REPOSITORY.resolve("cli/target/glue-triage-cli.jar").toString(),
                "diagnose",
                "--format",
                "json",
                input.save(scratch).toString())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    try {
      assertThat(process.waitFor(2, TimeUnit.MINUTES)).as("it ends").isTrue();
    } finally {
      process.destroyForcibly();
    }
    assertThat(Files.readString(output)).contains(input.expected);
    assertThat(process.exitValue()).isEqualTo(input.expected.contains("kind") ? 0 : 2);
  }

  @Test
  void aRecordingWithALogPastALimitStillGivesItsAlert() throws IOException {
    Path recording = Samples.copy("udf-exception", scratch);
    Files.writeString(
        recording.resolve(
            "logs/aws-glue/jobs/error/"
                + Samples.json(recording.resolve("event.json")).at("/detail/jobRunId").asText()
                + "_g-ff.jsonl"),
        "[".repeat(5_000));
    JsonNode diagnosis = Cli.run("replay", "--format", "json", recording).json();
    assertThat(diagnosis.get("kind").asText()).isEqualTo("code.exception");
    assertThat(diagnosis.get("gaps").toString())
        .contains("_g-ff.jsonl: it is nested more than 1,000 deep");
  }

  @ParameterizedTest
  @EnumSource(SavedForm.class)
  void aLargeLogGivesOneDiagnosisInEveryForm(SavedForm form) throws IOException {
    SavedLogs event = new SavedLogs("", Cloud.id("run"), "");
    // Events are scanned 8 MB at a time, and this makes more than one batch in every form.
    HugeRun run = form.save(event.runId(), 20_000_000, scratch.resolve("all.log"));
    ObjectNode saved =
        (ObjectNode) Cli.run("diagnose", "--format", "json", scratch.resolve("all.log")).json();
    JsonNode whole = run.readAll(event).diagnosis();
    Stream.of(saved, whole)
        .forEach(json -> json.withObject("firstError").remove(List.of("logGroup", "logStream")));
    assertThat(HugeRun.verdict(saved)).isEqualTo(HugeRun.verdict(whole));
    assertThat(saved.get("gaps")).isEmpty();
  }

  @Test
  void streamsSavedOneAfterAnotherAreNotTakenForNewestFirst() throws IOException {
    Path file =
        Files.writeString(
            scratch.resolve("streams.csv"),
            """
            timestamp,message,logStreamName
            1796093401000,26/12/01 02:50:01 INFO Job: reading,driver
            1796093402000,26/12/01 02:50:02 INFO Job: parsing,driver
            1796093409000,Traceback (most recent call last):,driver
            1796093409000,"  File ""/tmp/job.py"", line 7, in <module>",driver
            1796093409000,ValueError: bad date,driver
            1796093400000,26/12/01 02:50:00 INFO Executor: ready,executor
            """);

    assertThat(Cli.run("diagnose", "--format", "json", file).json().at("/script/line").asInt())
        .isEqualTo(7);
  }

  @Test
  void aLongEventLogGivesTheDiagnosisOfItsLastStages() throws IOException {
    HugeEventLog.save(Benchmark.SAMPLE, scratch.resolve("long"), 5_000_000);
    HugeEventLog.save(Benchmark.SAMPLE, scratch.resolve("short"), 0);
    JsonNode expected = Cli.run("diagnose", "--format", "json", scratch.resolve("short")).json();
    assertThat(Cli.run("diagnose", "--format", "json", scratch.resolve("long")).json())
        .isEqualTo(expected);
    assertThat(expected.get("cause").asText()).isEqualTo("skew");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void slowInputShowsProgressOnlyOnATerminal(boolean terminal) {
    InputStream slow =
        new ByteArrayInputStream("ValueError: bad date\n".getBytes(UTF_8)) {
          @Override
          public synchronized int read(byte[] buffer, int offset, int length) {
            LockSupport.parkNanos(300_000_000);
            return super.read(buffer, offset, Math.min(length, 8));
          }
        };
    StringWriter err = new StringWriter();
    Main.run(
        new Console(
            slow,
            new PrintWriter(new StringWriter()),
            new PrintWriter(err),
            Map.of(),
            false,
            terminal),
        "diagnose",
        "-");
    assertThat(err.toString())
        .matches(terminal ? "(?s).*21 B read: standard input\r\u001b\\[K" : "");
  }
}
