package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.aws.LambdaEvents;
import dev.gluetriage.cli.Samples;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How long the function waits for the logs of a run that has just ended, by a simulated clock. */
class LateLogsTest extends FunctionTest {
  private static final String INCOMPLETE = "its logs may be incomplete";

  @ParameterizedTest
  @CsvSource({
    "executor-oom-behind-fetch-failed, 0",
    "executor-oom-behind-job-run-failed, 0",
    "invalid-role, 0",
    "udf-exception, 0",
    "driver-oom-from-collect, 0",
    "python-shell-oom, 0",
    "missing-path-after-caught-error, 0",
    "timeout, 8",
    "metadata-fetch-failed, 8"
  })
  void completeLogsAreWaitedOnOnlyIfTheyAreNotConclusive(String sample, int seconds)
      throws IOException {
    serveFresh(sample);

    assertThat(alert().contains(INCOMPLETE)).isEqualTo(seconds > 0);
    assertThat(waited()).isEqualTo(seconds);
    assertThat(aws.count("logs:FilterLogEvents")).isLessThanOrEqualTo(12);
  }

  @Test
  void theDriversLastLineDoesNotMeanThatTheExecutorsLogsAreIn() throws IOException {
    serveFresh("yarn-container-kill");
    aws.logs.clear();
    aws.logs.add(
        HugeRun.GROUP,
        aws.runId(),
        secondsBeforeEnd(2),
        "26/12/01 02:50:30 INFO GlueBootstrap: Running autoDebugger shutdown hook.");
    arriveAfter(7, aws.runId() + "_g-1f");

    assertThat(alert()).contains("an executor ran out of memory");
  }

  @Test
  void logsThatHaveNotBegunToArriveAreWaitedForLonger() throws IOException {
    serveFresh("yarn-container-kill");
    aws.logs.clear();
    arriveAfter(15, aws.runId());

    assertThat(alert()).contains("the driver ran out of memory");
  }

  @Test
  void logsThatNeverComeAreGivenUpOn() throws IOException {
    serveFresh("yarn-container-kill");
    aws.logs.clear();

    assertThat(alert()).contains("No logs were found for this run.", INCOMPLETE);
    assertThat(waited()).isEqualTo(20);
  }

  @Test
  void aRunThatEndedAMinuteAgoIsReadOnce() throws IOException {
    serveFresh("timeout");
    aws.now = aws.now.plusSeconds(60);

    assertThat(alert()).doesNotContain(INCOMPLETE);
    assertThat(waited()).isEqualTo(60);
  }

  @ParameterizedTest
  @CsvSource({"true, 0, true", "false, 0, true", "true, 60, false"})
  void anUnfinishedEventLogIsListedAgainOnlyIfTheRunHasJustEnded(
      boolean logsAreIn, int age, boolean again) throws IOException {
    serveFresh("executor-oom-behind-fetch-failed");
    if (!logsAreIn) {
      aws.logs.clear();
    }
    aws.now = aws.now.plusSeconds(age);
    String finished = FakeS3.eventLogFolder(aws.job) + aws.runId();
    byte[] whole = aws.s3.objects.remove(finished);
    aws.s3.objects.put(finished + ".inprogress", Arrays.copyOf(whole, whole.length / 2));
    aws.s3.pageSize = 1_000;
    AtomicBoolean listed = new AtomicBoolean();
    aws.faults.put(
        "s3:ListBucket",
        call -> {
          if (finished.endsWith("/" + call.body().path("prefix").asText())
              && listed.getAndSet(true)) {
            aws.s3.objects.put(finished, whole);
          }
          return null;
        });

    respond();

    assertThat(aws.calls)
        .filteredOn(call -> call.action().equals("s3:GetObject"))
        .extracting(StandIn.Call::resource)
        .filteredOn(file -> file.contains(aws.runId()))
        .singleElement()
        .asString()
        .endsWith(again ? finished : finished + ".inprogress");
  }

  private void serveFresh(String sample) throws IOException {
    aws.serve(Samples.path(sample));
    aws.logs.emptyPages = false;
    aws.now = LambdaEvents.glueEvent(aws.event).time();
    waitsForLogs = true;
  }

  private void arriveAfter(int seconds, String stream) {
    AtomicBoolean arrived = new AtomicBoolean();
    aws.faults.put(
        "logs:FilterLogEvents",
        call -> {
          if (waited() >= seconds
              && call.body().get("logGroupName").asText().equals(HugeRun.GROUP)
              && !arrived.getAndSet(true)) {
            aws.logs.add(HugeRun.GROUP, stream, secondsBeforeEnd(9), "# " + OOM);
          }
          return null;
        });
  }

  private long waited() {
    return Duration.between(LambdaEvents.glueEvent(aws.event).time(), aws.now).toSeconds();
  }
}
