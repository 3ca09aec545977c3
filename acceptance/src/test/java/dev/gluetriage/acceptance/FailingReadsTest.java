package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.aws.LambdaEvents;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.fleet.Item;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.store.DocumentStore;
import dev.gluetriage.store.Keys;
import dev.gluetriage.store.MemoryStore;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.TimeBudget;
import java.io.IOException;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever goes wrong before delivery, the alert goes out and says what was missed. */
class FailingReadsTest extends FunctionTest {
  @BeforeEach
  void serve() throws IOException {
    aws.serve(Samples.path("executor-oom-behind-job-run-failed"));
  }

  @ParameterizedTest
  @CsvSource({
    "glue:GetJobRun, AccessDeniedException, The run (glue:GetJobRun): access was denied.",
    "glue:GetJob, EntityNotFoundException, The job (glue:GetJob): AWS answered EntityNotFoundException.",
    "glue:GetJob, ThrottlingException, The job (glue:GetJob): the calls were throttled."
  })
  void theLogsStillExplainItWithoutGlue(String action, String code, String gap) {
    aws.faults.put(action, call -> Reply.awsError(code));

    assertThat(alert()).contains(": an executor ran out of memory", "Not read: " + gap);
  }

  @Test
  void aDeniedLogGroupNamesTheSettingAndLowersConfidence() {
    aws.s3.objects.clear();
    aws.serveMessage(
        "org.apache.spark.shuffle.MetadataFetchFailedException: Missing an output location for shuffle 0");
    aws.faults.put("logs:FilterLogEvents", call -> Reply.awsError("AccessDeniedException"));

    assertThat(alert())
        .contains(
            "probably, an executor was lost",
            "/aws-glue/jobs/error: access was denied",
            "logGroups in glue-triage.yaml");
  }

  @Test
  void briefThrottlingCostsNothing() {
    aws.failFirst(2, "logs:FilterLogEvents", Reply.awsError("ThrottlingException"));

    assertThat(alert()).contains(": an executor ran out of memory").doesNotContain("Not read");
  }

  @Test
  void whatWasReadBeforeAGroupHungIsUsed() {

    aws.faults.put(
        "logs:FilterLogEvents",
        call -> call.body().get("logGroupName").asText().endsWith("/error") ? Reply.hang() : null);

    untilTheTimeLimit(
        () ->
            assertThat(alert())
                .contains(
                    "an executor ran out of memory",
                    "/aws-glue/jobs/error: there was no answer in time"));
  }

  @Test
  void earlierRunsThatHangDoNotCostTheMetricsEvenIfGlueAnswersBeforeTheTable() {
    aws.now = LambdaEvents.glueEvent(aws.event).time();
    aws.faults.put("glue:GetJobRuns", call -> Reply.hang());
    table =
        () ->
            new DocumentStore() {
              private final DocumentStore items = new MemoryStore();

              @Override
              public Optional<Item> get(String key) {
                LockSupport.parkNanos(
                    key.equals(Keys.alert(aws.runId())) ? timeLimit.toNanos() / 10 : 0);
                return items.get(key);
              }

              @Override
              public boolean put(String key, String expected, Item item, Instant expires) {
                return items.put(key, expected, item, expires);
              }
            };

    untilTheTimeLimit(
        () ->
            assertThat(alert())
                .contains("(glue:GetJobRuns): there was no answer in time")
                .doesNotContain("cloudwatch:GetMetricData"));
  }

  @Test
  void theEventAloneIsEnoughWhenEveryReadHangs() {

    Stream.of("glue:GetJob", "glue:GetJobRun", "glue:GetJobRuns", "logs:FilterLogEvents")
        .forEach(action -> aws.faults.put(action, call -> Reply.hang()));

    untilTheTimeLimit(
        () ->
            assertThat(alert())
                .contains(
                    "support-transcripts: the run failed",
                    "/run/" + aws.runId(),
                    "111122223333",
                    "Glue said: Job run failed",
                    "(glue:GetJobRun): there was no answer in time"));
  }

  @Test
  void aDiagnosisThatThrowsIsReportedWithoutItsMessage() {
    aws.serveMessage("failed for password=hunter2");
    settings =
        () -> {
          throw new StackOverflowError("hunter2");
        };

    assertThat(alert() + log)
        .contains(
            "could not be diagnosed",
            "The diagnosis failed with StackOverflowError",
            "/run/" + aws.runId())
        .doesNotContain("hunter2");
  }

  @Test
  void aDiagnosisThatHangsIsAbandoned() {
    untilTheTimeLimit(
        () -> {
          // The alert that takes its place asks for the settings too, and gets them.
          Deadline abandoned = TimeBudget.of(timeLimit).until(TimeBudget.Phase.DIAGNOSIS);
          settings =
              () -> {
                if (abandoned.left().toNanos() > 0) {
                  Reply.hang();
                }
                return Settings.DEFAULTS;
              };
          assertThat(alert()).contains("The diagnosis ran out of time.");
        });
  }
}
