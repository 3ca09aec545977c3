package dev.gluetriage.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.aws.Accounts;
import dev.gluetriage.aws.LambdaEvents;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.collect.Collector;
import dev.gluetriage.collect.ReplyListener;
import dev.gluetriage.collect.logs.LateLogs;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.JobTags;
import dev.gluetriage.evidence.Logs;
import dev.gluetriage.log.LogEvent;
import dev.gluetriage.parts.EvidenceParts;
import dev.gluetriage.parts.EvidenceReader;
import dev.gluetriage.parts.EvidenceSource;
import dev.gluetriage.parts.ReadScope;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.rooterror.RunErrors;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.TimeBudget;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The parts of the evidence, read over HTTP. */
class EvidencePartsTest extends FunctionTest {
  private static final String SKEW = "one task got about 60% of the data";

  @ParameterizedTest
  @CsvSource({
    "TAGS, 0, 0, false",
    "RUN, 1, 0, false",
    "DEFINITION, 1, 1, false",
    "OUTPUT, 1, 1, true",
    "OUTPUT_AND_LIMITS, 1, 1, true",
    "TREND, 1, 1, false",
    "CAUGHT_ERRORS, 1, 1, true",
    "EVERYTHING, 1, 1, true"
  })
  void aScopeReadsOnlyItsOwnParts(String name, int runs, int jobs, boolean logs) throws Exception {
    ReadScope scope = (ReadScope) ReadScope.class.getField(name).get(null);
    aws.serve(Samples.path("success-with-failed-write"));

    Evidence evidence = read(scope);

    assertThat(aws.count("glue:GetJobRun")).isEqualTo(runs);
    assertThat(aws.count("glue:GetJob")).isEqualTo(jobs);
    assertThat(aws.count("logs:FilterLogEvents") > 0).isEqualTo(logs);
    assertThat(evidence.streams().isEmpty()).isNotEqualTo(logs);
  }

  @Test
  void aLaterReadAsksAgainOnlyForWhatWasThrottled() throws IOException {
    aws.serve(Samples.path("udf-exception"));
    aws.faults.put("glue:GetTags", call -> Reply.awsError("ThrottlingException"));
    EvidenceReader reader =
        new Collector(
                Accounts.only(aws.clients()), LateLogs.NONE, RunErrors::limit, ReplyListener.NONE)
            .open(LambdaEvents.glueEvent(aws.event), EvidenceSource.Memory.NONE);
    assertThat(reader.read(ReadScope.EVERYTHING, TimeBudget.of(timeLimit)).gaps()).isNotEmpty();
    aws.faults.clear();
    aws.calls.clear();

    assertThat(reader.read(ReadScope.EVERYTHING, TimeBudget.of(timeLimit)).part(JobTags.class))
        .isPresent();
    assertThat(aws.calls).extracting(StandIn.Call::action).containsExactly("glue:GetTags");
  }

  @Test
  void theGapsOfTheRunTheJobAndTheLogsComeFirst() throws IOException {
    aws.serve(Samples.path("udf-exception"));
    Stream.of("glue:GetJobRuns", "logs:FilterLogEvents", "glue:GetJob", "glue:GetJobRun")
        .forEach(action -> aws.faults.put(action, call -> Reply.awsError("AccessDeniedException")));

    assertThat(
            read(ReadScope.EVERYTHING).gaps().stream()
                .map(gap -> gap.text().split(" [(/]", -1)[0])
                .distinct())
        .startsWith("The run", "The job", "The log group", "Earlier runs");
  }

  @Test
  void logsThatAreStuckBecomeAGapThatMayHideAnError() throws IOException {
    serveMuteRun();
    CompletableFuture<Boolean> never = new CompletableFuture<>();
    // Unlike a call to AWS, this has no deadline of its own, and ignores an interrupt.
    ReplyListener stuck =
        new ReplyListener() {
          @Override
          public void stream(String group, String name, List<LogEvent> events) {
            never.join();
          }
        };
    aws.logs.add("/aws-glue/jobs/error", aws.runId(), secondsBeforeEnd(1), OOM);

    untilTheTimeLimit(
        () -> {
          Evidence evidence = read(ReadScope.EVERYTHING, stuck);
          assertThat(evidence.run().jobKnown()).isTrue();
          assertThat(evidence.gaps())
              .filteredOn(Gap::hidesLogs)
              .extracting(Gap::text)
              .containsExactly("The logs: there was no answer in time.");
        });
    never.complete(true);
  }

  @Test
  void redactedEvidenceHoldsNoRawLogEvent() throws IOException {
    aws.serve(Samples.path("udf-exception"));
    Evidence read = read(ReadScope.EVERYTHING);
    List<Logs.Event> events = List.of(new Logs.Event(1, "login with password=Tr0ub4dor\n"));
    Evidence raw =
        read.with(new Logs(read.streams(), List.of(new Logs.CapturedStream("/g", "s", events))));

    assertThat(read.part(Logs.class).orElseThrow().captured()).isEmpty();
    assertThat(EvidenceParts.redact(raw, Redactor.PLAIN).toString())
        .contains("login with password=[redacted]")
        .doesNotContain("Tr0ub4dor");
    assertThat(EvidenceParts.redactInspections(raw, Redactor.PLAIN).parts()).isEmpty();
  }

  private Evidence read(ReadScope scope) {
    return read(scope, ReplyListener.NONE);
  }

  private Evidence read(ReadScope scope, ReplyListener listener) {
    return new Collector(Accounts.only(aws.clients()), LateLogs.NONE, RunErrors::limit, listener)
        .open(LambdaEvents.glueEvent(aws.event), EvidenceSource.Memory.NONE)
        .read(scope, TimeBudget.of(timeLimit));
  }

  @Test
  void aDeniedBucketNamesTheSetting() throws IOException {
    aws.serve(Samples.path("executor-oom-behind-fetch-failed"));
    Stream.of("s3:GetObject", "s3:ListBucket")
        .forEach(action -> aws.faults.put(action, call -> Reply.s3Error(403, "AccessDenied")));

    assertThat(alert())
        .contains(
            "times as much as a typical task",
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
        .contains(": an executor ran out of memory", "Stage 3: one task got")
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

    assertThat(alert()).contains("one task got").doesNotContain("Not read");
    assertThat(aws.keys)
        .anyMatch(
            call -> call.getKey().equals("s3:GetObject") && call.getValue().endsWith("eu-west-1"));
  }

  @Test
  void theJobsTagDeclaresARerunSafe() throws IOException {
    aws.serve(Samples.path("timeout"));
    aws.tags.put("glue-triage:rerun-safe", "true");

    assertThat(alert()).contains("rerun is safe");
  }
}
