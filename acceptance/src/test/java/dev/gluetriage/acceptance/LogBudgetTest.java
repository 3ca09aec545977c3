package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.aws.Accounts;
import dev.gluetriage.aws.LambdaEvents;
import dev.gluetriage.cli.Cli;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.collect.Collector;
import dev.gluetriage.collect.ReplyListener;
import dev.gluetriage.collect.logs.LateLogs;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.parts.EvidenceSource;
import dev.gluetriage.parts.ReadScope;
import dev.gluetriage.render.JsonReport;
import dev.gluetriage.rooterror.RunErrors;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.triage.Triage;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** However large a run's logs are, reading them takes at most 40 calls and 10 MB. */
class LogBudgetTest extends FunctionTest {
  private static final String FILTER = "logs:FilterLogEvents";

  private GlueEvent event;
  private HugeLogGroup group;

  @BeforeEach
  void serve() throws IOException {
    serveMuteRun();
    aws.logs.emptyPages = false;
    event = LambdaEvents.glueEvent(aws.event);
  }

  @ParameterizedTest
  @MethodSource("dev.gluetriage.cli.Samples#endedJobRuns")
  void aUsualRunTakesAtMostTwelveCalls(String sample) throws IOException {
    aws.serve(Samples.path(sample));
    respond();
    assertThat(aws.count(FILTER)).isLessThanOrEqualTo(12);
    assertThat(aws.sns.toString()).doesNotContain("which is large");
  }

  @Test
  void soDoesOneWhoseLastLineNeverComesAndThatHasEveryKindOfGroup() {
    waitsForLogs = true;
    aws.now = event.time();
    aws.run.put("SecurityConfiguration", "enc");
    aws.job.withObject("DefaultArguments").put("--enable-job-insights", "true");
    aws.logs.add(HugeRun.GROUP, aws.runId(), secondsBeforeEnd(9), "starting");
    assertThat(alert()).contains("may be incomplete");
    assertThat(aws.count(FILTER)).isBetween(8L, 12L);
  }

  @Test
  void oneExecutorAmongThreeHundredIsFoundInTenGigabytes() {
    HugeRun run = new HugeRun(aws.runId(), event.time(), HugeRun.TEN_GB);
    assertThat(alertFor(run))
        .contains(
            ": an executor ran out of memory",
            "Stage " + run.failingStage + ", line 14: one task got",
            "8.8 GB, 145 times as much as a typical task in the logs that were read",
            OOM,
            run.stream(HugeRun.CULPRIT),
            "before the failed work began")
        .doesNotContain("probably", "limit of 40 calls");
  }

  @Test
  void aSearchGivesTheDiagnosisThatReadingItAllDoes() {
    HugeRun run = new HugeRun(aws.runId(), event.time(), 20_000_000);
    group = new HugeLogGroup(run, aws);
    Evidence searched =
        new Collector(
                Accounts.only(aws.clients()), LateLogs.NONE, RunErrors::limit, ReplyListener.NONE)
            .open(event, EvidenceSource.Memory.NONE)
            .read(ReadScope.EVERYTHING, TimeBudget.of(timeLimit));
    JsonNode diagnosis = JsonReport.of(new Triage(null, settings).assess(searched));
    assertThat(diagnosis.get("gaps").toString()).contains("only searched");
    assertThat(HugeRun.verdict(diagnosis))
        .isEqualTo(HugeRun.verdict(run.readAll(event).diagnosis()));
    assertThat(diagnosis.get("cause").asText()).isEqualTo("skew");
  }

  @ParameterizedTest
  @ValueSource(strings = {"executor-oom-behind-fetch-failed", "executor-oom-behind-job-run-failed"})
  void threeLargeGroupsLeaveEnoughToSearchEach(String sample) throws IOException {
    aws.serve(Samples.path(sample));
    aws.s3.objects.keySet().removeIf(key -> !key.endsWith(".py"));
    aws.run.put("GlueVersion", "4.0");
    long end = LambdaEvents.glueEvent(aws.event).time().toEpochMilli();
    for (String name : List.of("error", "output", "logs-v2")) {
      IntStream.range(0, 8_000)
          .forEach(
              i ->
                  aws.logs.add(
                      "/aws-glue/jobs/" + name,
                      aws.runId() + "_g-ff",
                      end - 8_000 + i,
                      "26/12/01 02:49:50 INFO Job: " + "x".repeat(1_000)));
    }
    String firstError =
        Cli.run("replay", Samples.path(sample))
            .out()
            .lines()
            .filter(line -> line.startsWith("First error"))
            .findFirst()
            .orElseThrow();
    assertThat(alert())
        .contains(": an executor ran out of memory", firstError, "line 14", "one task got")
        .doesNotContain("limit of 40 calls");
    assertThat(aws.count(FILTER)).isLessThanOrEqualTo(40);
    assertThat(aws.logs.bytesSent).isBetween(3_000_000L, 10_000_000L);
  }

  @Test
  void aFloodOfFailedTasksDoesNotHideTheOneThatRanOut() {
    HugeRun run = new HugeRun(aws.runId(), event.time(), HugeRun.TEN_GB);
    for (int i = 0; i < 40_000; i++) {
      run.add(
          run.ticks - 100 - i / 20,
          i % 100,
          "ERROR [worker] executor.Executor (Logging.scala:logError(97)): Exception in task "
              + i
              + ".0 in stage 7.0 (TID "
              + i
              + "): "
              + "x".repeat(200));
    }
    assertThat(alertFor(run))
        .contains("an executor ran out of memory", run.stream(HugeRun.CULPRIT));
  }

  @Test
  void aCauseBeyondTheBudgetLeavesAHedgedAlertThatSaysWhatWasNotSearched() {
    assertThat(alertFor(new HugeRun(aws.runId(), event.time(), HugeRun.TEN_GB, 0.1)))
        .contains(
            "probably, an executor was lost",
            "of the run were not searched: the limit of 40 calls or 10 MB was reached")
        .doesNotContain(OOM);
  }

  @Test
  void anErrorFoundWhereTheSearchGaveUpMayNotBeTheFirst() {
    HugeRun run = new HugeRun(aws.runId(), event.time(), HugeRun.TEN_GB, 0.1);
    for (int tick = run.ticks / 2; tick < run.ticks; tick += 600) {
      run.add(
          tick,
          200,
          "ERROR [worker] executor.Executor (Logging.scala:logError(97)): Exception in task "
              + tick
              + ".0 in stage "
              + run.failingStage
              + ".0 (TID 1)\njava.io.IOException: No space left on device");
    }
    assertThat(alertFor(run)).contains("probably, a worker's disk filled up", "were not searched");
  }

  private String alertFor(HugeRun run) {
    group = new HugeLogGroup(run, aws);
    String alert = alert();
    assertThat(aws.count(FILTER)).isLessThanOrEqualTo(40);
    assertThat(group.sent).hasValueLessThanOrEqualTo(10_000_000);
    return alert;
  }
}
