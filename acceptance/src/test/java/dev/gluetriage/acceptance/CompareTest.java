package dev.gluetriage.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.cli.Approved;
import dev.gluetriage.cli.Cli;
import dev.gluetriage.cli.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompareTest extends LiveTest {
  private static final String FAILED = "executor-oom-behind-fetch-failed";

  @Test
  void aRecordedFailureAndALiveSuccessShowThatTheFixWorked() throws IOException {
    serve(FAILED);
    succeed("fixed", 0, 900_000)
        .put("WorkerType", "R.1X")
        .putObject("Arguments")
        .put("--conf", "spark.sql.shuffle.partitions=400")
        .put("--password", "example-only-Tr0ub4dor");

    JsonNode json =
        live("compare", Samples.path(FAILED), Cloud.id("fixed"), "--format", "json").json();
    String text = live("compare", Samples.path(FAILED), Cloud.id("fixed")).out();

    assertThat(json.get("verdict").asText()).isEqualTo("fixed");
    assertThat(json.at("/a/skew").asDouble()).isGreaterThan(50);
    assertThat(json.get("b").toString())
        .contains(
            "\"seconds\":3600,\"dpuHours\":3,\"usd\":1.56",
            "\"peakHeapBytes\":1600,\"spillBytes\":60,\"skew\":2,\"recordsRead\":12000000,\"recordsWritten\":5400000");
    Approved.verify("commands/compare.txt", text);
    assertThat(text + json).doesNotContain("Tr0ub4dor", "fewer");

    succeed("lossy", 0, 900);
    assertThat(live("compare", Samples.path(FAILED), Cloud.id("lossy")).out())
        .startsWith("B succeeded where A failed, but it wrote fewer records");
  }

  @ParameterizedTest
  @CsvSource({"899, true", "900, false"})
  void fewerRecordsWrittenAreWarnedOf(int written, boolean warns) throws IOException {
    String job = serve(FAILED);
    succeed("before", 2, 900);
    succeed("after", 1, written);
    Cli result = live("compare", "--job", job, Cloud.id("before"), Cloud.id("after"));
    assertThat(result.out()).startsWith("Both runs succeeded");
    assertThat(result.out().contains("Warning: B wrote fewer records than A: 5,394 against 5,400"))
        .isEqualTo(warns);
  }

  @ParameterizedTest
  @CsvSource({
    "udf-exception, udf-exception, same-failure",
    "udf-exception, timeout, different-failure",
    "healthy-run, timeout, broke",
    "invalid-role, healthy-run, other-job"
  })
  void twoRecordingsGetAVerdictWithNoCallToAws(String a, String b, String verdict) {
    assertThat(
            live("compare", Samples.path(a), Samples.path(b), "--format", "json")
                .json()
                .get("verdict")
                .asText())
        .isEqualTo(verdict);
    assertThat(aws.calls).isEmpty();
  }

  @Test
  void aSuccessWithOtherArgumentsHasNotRerunWhatFailed() throws IOException {
    String job = serve(FAILED);
    aws.run.putObject("Arguments").put("--period", "2026-11");
    succeed("next", 0, 900_000).putObject("Arguments").put("--period", "2026-12");

    assertThat(live("compare", "--job", job, aws.runId(), Cloud.id("next")).out())
        .contains("--period 2026-11 → 2026-12", "has not been rerun")
        .doesNotContain("The fix worked");
  }

  @Test
  void aNewRoleIsAChangeAndAnUnreadSettingIsNot() throws IOException {
    Path after = Samples.copy("healthy-run", scratch);
    Files.writeString(
        after.resolve("job.json"),
        Files.readString(after.resolve("job.json")).replace("example-glue-role", "other"));
    assertThat(Cli.run("compare", Samples.path("healthy-run"), after).out())
        .containsPattern("Role +example-glue-role +other");
    assertThat(
            Cli.run("compare", Samples.path("timeout/event.json"), after, "--format", "json")
                .json()
                .get("changes"))
        .isEmpty();
  }

  @Test
  void whatWasNotMeasuredIsNotZero() {
    JsonNode json =
        Cli.run(
                "compare",
                Samples.path("healthy-run"),
                Samples.path("success-near-its-limits"),
                "--format",
                "json")
            .json();
    assertThat(json.at("/b/recordsWritten").isNull()).isTrue();
    assertThat(json.at("/b/peakExecutorHeap").asDouble()).isEqualTo(0.97);
    assertThat(json.toString())
        .contains("Records were not compared", "B came close to failing", "different jobs")
        .doesNotContain("fewer");
  }

  /** Six tasks succeed, and one more fails after it has written. */
  private ObjectNode succeed(String name, int hoursAgo, int writtenEach) {
    String task =
        "{'Event':'SparkListenerTaskEnd','Stage ID':1,'Task End Reason':{'Reason':'%s'},'Task Info':{'Task ID':%d,'Accumulables':[]},'Task Executor Metrics':{'JVMHeapMemory':1%2$d00,'JVMOffHeapMemory':7},'Task Metrics':{'Disk Bytes Spilled':%d,'Input Metrics':{'Bytes Read':%d,'Records Read':2000000},'Output Metrics':{'Records Written':%d}}}\n";
    String log =
        IntStream.rangeClosed(0, 6)
            .mapToObj(
                id ->
                    task.formatted(
                        id == 0 ? "TaskKilled" : "Success",
                        id,
                        id == 0 ? 0 : 10,
                        id == 6 ? 200 : 100,
                        writtenEach))
            .collect(Collectors.joining("", "{'Event':'SparkListenerLogStart'}\n", ""));
    aws.s3.objects.put(
        FakeS3.eventLogFolder(aws.job) + Cloud.id(name), log.replace('\'', '"').getBytes(UTF_8));
    ObjectNode run = addRun(name, "SUCCEEDED", "", hoursAgo).put("Timeout", 120);
    return run.put("CompletedOn", run.get("CompletedOn").asLong() - 60);
  }
}
