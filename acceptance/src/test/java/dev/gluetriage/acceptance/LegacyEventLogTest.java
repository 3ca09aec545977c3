package dev.gluetriage.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.cli.Cli;
import dev.gluetriage.cli.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Event logs named spark-application-TIME, in a folder that other jobs share. */
class LegacyEventLogTest extends FunctionTest {
  private static final String SAMPLE = "executor-oom-behind-fetch-failed";
  private static final String FOUND = "Stage 3: one task got";
  private static final String MISSING = "none was found for this run";
  private static final String OTHER = Cloud.id("other");

  private String folder;
  private String events;
  private long start;

  @BeforeEach
  void serveWithNoLogs() throws IOException {
    aws.serve(Samples.path(SAMPLE));
    aws.logs.clear();
    folder = FakeS3.eventLogFolder(aws.job);
    events = new String(aws.s3.objects.remove(folder + aws.runId()), UTF_8);
    start = (long) (aws.run.get("StartedOn").asDouble() * 1000);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\"spark.glue.JOB_RUN_ID\":\"%s\"",
        "\"sun.java.command\":\"ProcessLauncher --JOB_ID j_1 --JOB_RUN_ID %s --JOB_NAME a\"",
        "\"App Name\":\"nativespark-visitor-journeys-%s\""
      })
  void aLogThatNamesTheRunIsFoundAmongOthers(String naming) {
    put(name(1_000), opening(naming.formatted(OTHER)));
    put(name(2_000) + ".inprogress", opening(naming.formatted(aws.runId())) + events);

    assertThat(alert()).contains(FOUND).doesNotContain(MISSING);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<html><body>Blocked</body></html>",
        "<ListBucketResult><IsTruncated>true</IsTruncated></ListBucketResult>"
      })
  void aReplyThatIsNoWholeListingDoesNotMeanThatThereIsNoLog(String body) {
    aws.faults.put("s3:ListBucket", call -> Reply.ok(body));

    assertThat(alert().replaceAll("\\s+", " "))
        .contains("event log: the reply could not be read")
        .doesNotContain(MISSING);
  }

  @Test
  void aRollingLogIsReadInOrder() {
    String log = "eventlog_v2_%1$s/events_%%d_%1$s".formatted(name(2_000));
    put(log.formatted(1), ownedBy(aws.runId()));
    put(log.formatted(2), events);

    assertThat(alert()).contains(FOUND);
  }

  @Test
  void noOtherRunsLogIsTakenThoughItRanAtTheSameTime() {
    put(name(1_000), events);
    put(name(2_000), ownedBy(aws.runId() + "_attempt_1") + events);
    put(name(3_000), opening("\"c\":\"x --upstream_JOB_RUN_ID " + aws.runId() + "\"") + events);
    put(name(4_000), ownedBy(OTHER) + events);
    driverNames(4_000);

    assertThat(alert()).contains(MISSING);
  }

  @Test
  void aDriverThatNamesTwoLogsVouchesForNeither() {
    put(name(1_000), events);
    put(name(2_000), events);
    driverNames(1_000, 2_000);

    assertThat(alert()).contains(MISSING);
  }

  @Test
  void theDriversApplicationIsFoundInAFolderOfVeryManyLogs() {
    crowd();
    put(name(20_000), events);
    driverNames(20_000);

    assertThat(alert()).doesNotContain("Not read");
    assertThat(aws.calls)
        .filteredOn(call -> call.action().equals("s3:GetObject"))
        .extracting(StandIn.Call::resource)
        .filteredOn(resource -> resource.contains("spark-application-"))
        .containsOnly("arn:aws:s3:::" + folder + name(20_000));
    assertThat(searchCalls()).isLessThanOrEqualTo(16);
  }

  @Test
  void aFruitlessSearchStopsAtThirtyCalls() {
    crowd();
    driverNames(20_000);

    assertThat(alert()).contains(MISSING);
    assertThat(searchCalls()).isBetween(20L, 30L);
  }

  @Test
  void aStandardNameNeedsNoSearch() {
    put(aws.runId(), events);
    put(name(1_000), ownedBy(aws.runId()));

    assertThat(alert()).contains(FOUND);
    assertThat(searchCalls()).isZero();
  }

  @Test
  void aRecordingWithSeveralLogsGivesOnlyTheRunsOwn(@TempDir Path scratch) throws IOException {
    Path recording = Samples.copy(SAMPLE, scratch);
    Path logs = recording.resolve("spark-events");
    PathUtils.cleanDirectory(logs);
    PathUtils.deleteDirectory(recording.resolve("logs"));
    Files.writeString(logs.resolve(name(1_000)), ownedBy(OTHER) + events);
    assertThat(summary(recording)).doesNotContain(FOUND);

    Files.writeString(logs.resolve(name(1_000)), ownedBy(OTHER));
    Files.writeString(logs.resolve(name(2_000)), ownedBy(aws.runId()) + events);
    assertThat(summary(recording)).contains(FOUND);
  }

  private static String summary(Path recording) {
    return Cli.run("replay", "--format", "json", recording).json().get("summary").asText();
  }

  /** Twenty thousand logs from before the run, and thousands that started during it. */
  private void crowd() {
    aws.s3.pageSize = 1_000;
    for (long offset = -30_000; offset < 6_000; offset++) {
      if (offset < -10_000 || offset > 0) {
        put(name(offset), ownedBy(OTHER));
      }
    }
  }

  private long searchCalls() {
    return aws.calls.stream()
        .filter(call -> call.action().startsWith("s3:"))
        .filter(call -> call.body().toString().contains("spark-application-"))
        .count();
  }

  private void driverNames(long... offsets) {
    for (long offset : offsets) {
      aws.logs.add(
          "/aws-glue/jobs/error",
          aws.runId(),
          secondsBeforeEnd(5),
          "26/12/01 03:00:31 INFO SingleEventLogFileWriter: Logging events to file:/tmp/spark-event-logs/"
              + name(offset)
              + ".inprogress\n");
    }
  }

  private String name(long millisAfterStart) {
    return "spark-application-" + (start + millisAfterStart);
  }

  private void put(String name, String text) {
    aws.s3.objects.put(folder + name, text.getBytes(UTF_8));
  }

  private static String ownedBy(String runId) {
    return opening("\"spark.glue.JOB_RUN_ID\":\"" + runId + "\"");
  }

  private static String opening(String property) {
    return "{\"Event\":\"SparkListenerEnvironmentUpdate\",\"Spark Properties\":{"
        + property
        + "}}\n";
  }
}
