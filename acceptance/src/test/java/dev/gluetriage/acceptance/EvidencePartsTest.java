package dev.gluetriage.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.aws.LambdaEvents;
import dev.gluetriage.cli.Samples;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The script, the event log, the metrics and the last success, read over HTTP. */
class EvidencePartsTest extends FunctionTest {
  private static final String SKEW = "one partition holds about 60% of the data";

  @Test
  void metricsAndTheLastSuccessAreShown() throws IOException {
    aws.serve(Samples.path("disk-full-in-spill"));

    assertThat(alert())
        .contains(
            "driver heap up to 21%",
            "disk up to 99%",
            "Since the last success: --period 2026-11 → 2026; data read 36 GB → 410 GB.",
            "Also since the last success: run time 7 min 10 s → 21 min 0 s.");
  }

  @Test
  void aDeniedBucketNamesTheSetting() throws IOException {
    aws.serve(Samples.path("executor-oom-behind-fetch-failed"));
    Stream.of("s3:GetObject", "s3:ListBucket")
        .forEach(action -> aws.faults.put(action, call -> Reply.s3Error(403, "AccessDenied")));

    assertThat(alert())
        .contains(
            "times the median",
            "The script: access was denied. Add aws-glue-assets-111122223333-us-east-1 to buckets in glue-triage.yaml.",
            "The Spark event log: access was denied.");
  }

  @Test
  void aScriptThatChangedIsNotQuoted() throws IOException {
    aws.serve(Samples.path("driver-oom-from-collect"));
    assertThat(alert()).contains("| report = orders.toPandas()").doesNotContain("was changed");

    aws.serve(Samples.path("driver-oom-from-collect"));
    aws.s3.lastModified = LambdaEvents.glueEvent(aws.event).time();

    assertThat(alert())
        .contains("Script line 11", "The script was changed after this run began")
        .doesNotContain("| report =");
  }

  @Test
  void aRollingEventLogThatIsCutShortIsEnoughByItself() throws IOException {
    aws.serve(Samples.path("executor-oom-behind-fetch-failed"));
    aws.logs.clear();
    String folder = FakeS3.eventLogFolder(aws.job);
    List<String> lines =
        new String(aws.s3.objects.remove(folder + aws.runId()), UTF_8).lines().toList();
    for (int part = 0; part < 11; part++) {
      String text =
          String.join("\n", lines.subList(lines.size() * part / 11, lines.size() * (part + 1) / 11))
              + "\n";
      aws.s3.objects.put(
          folder + "eventlog_v2_%1$s/events_%2$d_%1$s".formatted(aws.runId(), part + 1),
          text.substring(0, text.length() - (part == 10 ? 20 : 0)).getBytes(UTF_8));
    }
    aws.s3.objects.put(
        folder + aws.runId() + "_attempt_1.inprogress", "not this run's".getBytes(UTF_8));

    assertThat(alert())
        .contains(": an executor ran out of memory", "Stage 3: one partition holds")
        .doesNotContain("Not read: The Spark event log");
  }

  @Test
  void aZstdEventLogThatIsCutShortIsReadAsFarAsItGoes() throws IOException {
    aws.serve(Samples.path("skewed-join-on-glue-6"));
    aws.s3.objects.replaceAll(
        (key, bytes) -> key.endsWith(".zstd") ? Arrays.copyOf(bytes, bytes.length - 100) : bytes);

    assertThat(alert())
        .contains(
            "the stage runs SortMergeJoin", "The end of the Spark event log: it is cut short.");
  }

  @Test
  void aBrokenOrHangingEventLogCostsOnlyItself() throws IOException {
    aws.serve(Samples.path("executor-oom-behind-fetch-failed"));
    aws.s3.objects.put(FakeS3.eventLogFolder(aws.job) + aws.runId(), "<html>".getBytes(UTF_8));
    assertThat(alert()).contains(SKEW, "The Spark event log: it is not valid JSON.");

    aws.serve(Samples.path("executor-oom-behind-fetch-failed"));

    aws.faults.put("s3:ListBucket", call -> Reply.hang());
    untilTheTimeLimit(
        () ->
            assertThat(alert())
                .contains(SKEW, "The Spark event log: there was no answer in time."));
  }

  @Test
  void aBucketInAnotherRegionIsFollowed() throws IOException {
    aws.serve(Samples.path("executor-oom-behind-fetch-failed"));
    aws.s3.region = "eu-west-1";

    assertThat(alert()).contains("one partition holds").doesNotContain("Not read");
    assertThat(aws.keys)
        .anyMatch(
            call -> call.getKey().equals("s3:GetObject") && call.getValue().endsWith("eu-west-1"));
  }

  @Test
  void theJobsTagDeclaresARerunSafe() throws IOException {
    aws.serve(Samples.path("timeout"));
    aws.tags.put("glue-triage:rerun-safe", "true");

    assertThat(alert()).contains("Rerunning is safe");
  }
}
