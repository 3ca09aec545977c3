package dev.gluetriage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.activity.Activity.Tally;
import dev.gluetriage.activity.ActivityBuilder;
import dev.gluetriage.activity.Plans;
import dev.gluetriage.activity.StageInfo;
import dev.gluetriage.activity.TaskLoad;
import dev.gluetriage.activity.TaskSample;
import dev.gluetriage.advice.capacity.FewestWorkers;
import dev.gluetriage.evidence.Metrics;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.fleet.Day;
import dev.gluetriage.fleet.JobUsage;
import dev.gluetriage.fleet.Oversized;
import dev.gluetriage.fleet.Peaks;
import dev.gluetriage.fleet.Report;
import dev.gluetriage.fleet.Setup;
import dev.gluetriage.incident.JobId;
import dev.gluetriage.support.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The report's rules, each with its near misses. */
class FleetTest {
  private static final Path SAMPLE = Samples.path("fleet.json");
  private static final Instant NOW = Instant.parse("2026-12-14T08:00:00Z");
  private static final long TODAY = Day.of(NOW);
  private static final Setup SETUP = new Setup("G.1X", 20, 100, true, 0.34);

  /** A daily run, whose peaks depend on how many days ago it was. */
  private static JobUsage job(int days, Function<Integer, Peaks> peaks) {
    JobUsage usage = JobUsage.none(new JobId("111122223333", "us-east-1", "orders", false));
    for (int ago = days; ago > 0; ago--) {
      Day day = new Day(TODAY - ago, 1, 10, 0, 0, peaks.apply(ago), false);
      usage = usage.with(SETUP, day.day()).with("run" + ago, day);
    }
    return usage;
  }

  private static Peaks minutes(double minutes) {
    return new Peaks((int) (60 * minutes), 20, 20, 20, 20, 0);
  }

  private static Peaks needing(int workers) {
    return new Peaks(600, 20, 20, 20, workers, 0);
  }

  private static Report report(JobUsage job) {
    return Report.of(List.of(job), NOW);
  }

  @Test
  void theSampleReplays() {
    Approved.verify("commands/report.txt", Cli.run(Map.of(), "report", SAMPLE, "--all").out());
    assertThat(
            Cli.run(Map.of(), "report", SAMPLE, "--format", "json")
                .json()
                .at("/oversized/0/advised")
                .asInt())
        .isEqualTo(5);
  }

  @Test
  void thePageHasAChartForEachJobAndEscapesNames(@TempDir Path scratch) throws IOException {
    Path file =
        Files.writeString(
            scratch.resolve("f.json"),
            Files.readString(SAMPLE).replace("orders-nightly", "<b>orders"));
    String page = Cli.run(Map.of(), "report", file, "--format", "html").out();
    assertThat(page).contains("&lt;b&gt;orders").doesNotContain("<b>orders");
    assertThat(page.split("<svg", -1)).hasSize(1 + 6);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "null",
        "[]",
        "{}",
        "{'savedAt':9,'jobs':[{}]}",
        "{'savedAt':9,'jobs':[null]}"
      })
  void anotherFileIsRefused(String text, @TempDir Path scratch) throws IOException {
    Cli result =
        Cli.run(
            Map.of(), "report", Files.writeString(scratch.resolve("f"), text.replace('\'', '"')));
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("--save");
  }

  @Test
  void growthGetsItsDateButAStepASpikeOrAMendedJobDoesNot() {
    // 90 minutes today and half a minute more each day: 100 on 3 January.
    assertThat(report(job(90, ago -> minutes(90 - ago / 2.0))).limits().get(0).date())
        .isBetween("2026-12-24", "2027-01-03");
    assertThat(report(job(90, ago -> minutes(60 - ago / 2.0))).quiet()).isTrue();
    assertThat(report(job(90, ago -> minutes(ago == 2 ? 99 : 60 - ago / 2.0))).quiet()).isTrue();
    assertThat(report(job(90, ago -> minutes(ago < 7 ? 30 : 95 - ago / 2.0))).quiet()).isTrue();
    assertThat(report(job(60, ago -> minutes(ago < 28 ? 95 : 50))).quiet()).isTrue();
  }

  @Test
  void aShortHistoryGivesASentenceAndNoGuess() {
    Report report = report(job(30, ago -> new Peaks(5400 - 60 * ago, 20, 20, 20, 3, 0)));
    assertThat(report.quiet()).isTrue();
    assertThat(report.bulletin().toString()).contains("Too little history for 1 job.");
  }

  @Test
  void fewerWorkersNeedHeadroomOnTheHeaviestRun() {
    JobUsage idle = job(60, ago -> needing(ago == 14 ? 8 : 3));
    assertThat(report(idle).oversized()).extracting(Oversized::advised).containsExactly(8);

    Day strained = new Day(TODAY - 50, 0, 0, 1, 1, Peaks.NONE, true);
    assertThat(report(idle.with("failed", strained)).quiet()).isTrue();
    assertThat(report(idle.with(new Setup("G.2X", 20, 100, true, 0), TODAY)).quiet()).isTrue();
    assertThat(report(job(60, ago -> needing(ago == 14 ? 11 : 3))).quiet()).isTrue();
    Report unmeasured =
        report(job(60, ago -> ago == 14 ? new Peaks(900, 0, 0, 0, 0, 900) : needing(3)));
    assertThat(unmeasured.quiet()).isTrue();
    assertThat(unmeasured.bulletin().toString()).contains("--enable-spark-ui");
  }

  @Test
  void theHistoryIsBoundedAndCountsARunOnce() {
    JobUsage year = job(365, ago -> needing(3));
    assertThat(Json.text(year).length()).isLessThan(6_000);
    assertThat(year.with("run1", year.days().get(year.days().size() - 1))).isEqualTo(year);
  }

  @Test
  void aRepeatCountsOnceAfterManyRunsOfTheSameDay() {
    Day run = new Day(TODAY, 0, 0, 1, 1, Peaks.NONE, false);
    JobUsage busy = job(0, ago -> Peaks.NONE);
    for (int i = 0; i < 150; i++) {
      busy = busy.with("table" + i, run);
    }
    assertThat(busy.with("table0", run)).isEqualTo(busy);
    assertThat(report(busy.with("table150", run)).lostUsd()).isEqualTo(151);
  }

  @Test
  void aJobThatWasJustGivenLargerWorkersGetsNoDate() {
    Setup larger = new Setup("G.2X", 20, 100, true, 0);
    JobUsage growing = job(90, ago -> new Peaks(600, 20, 92 - ago / 2, 20, 20, 0));
    Function<Integer, Report> afterResize =
        heap ->
            report(
                growing
                    .with(larger, TODAY)
                    .with(
                        "new",
                        new Day(TODAY, 1, 10, 0, 0, new Peaks(600, 20, heap, 20, 20, 0), false)));
    assertThat(afterResize.apply(46).limits()).isEmpty();
    assertThat(afterResize.apply(92).limits()).hasSize(1);
  }

  @Test
  void flexNeedsAMonthOfHistoryAndRoom() {
    assertThat(report(job(40, ago -> minutes(60))).hints()).hasSize(1);
    assertThat(report(job(10, ago -> minutes(60))).hints()).isEmpty();
    assertThat(report(job(40, ago -> minutes(90))).hints()).isEmpty();
    Report growing = report(job(90, ago -> new Peaks(600, 92 - ago / 2, 20, 20, 20, 0)));
    assertThat(growing.limits()).hasSize(1);
    assertThat(growing.hints()).isEmpty();
  }

  @Test
  void theTotalSaysHowManyDaysItCovers() {
    assertThat(report(job(3, ago -> minutes(60))).bulletin().toString())
        .contains("In the last 4 days, 1 job cost about $30.");
  }

  @Test
  void aJobHasItsAccountIfAnyOtherJobIsElsewhere() {
    JobUsage idle = job(60, ago -> needing(3));
    JobUsage twin =
        JobUsage.none(new JobId("444455556666", "us-east-1", "orders", false))
            .with("run", new Day(TODAY, 1, 1, 0, 0, Peaks.NONE, false));
    assertThat(Report.of(List.of(idle, twin), NOW).bulletin().toString())
        .contains("orders (111122223333 us-east-1): has 20");
    assertThat(report(idle).bulletin().toString()).contains("orders: has 20");
  }

  @Test
  void aSavedFileWithAHoleIsRefused(@TempDir Path scratch) throws IOException {
    String saved = "{\"savedAt\":9,\"jobs\":[" + Json.text(job(0, ago -> Peaks.NONE)) + "]}";
    Path file = Files.writeString(scratch.resolve("f"), saved);
    assertThat(Cli.run(Map.of(), "report", file).status()).isZero();
    Files.writeString(file, saved.replace("\"days\":[]", "\"days\":[null]"));
    assertThat(Cli.run(Map.of(), "report", file).err()).contains("--save");
  }

  @Test
  void aNameCannotActInTheTerminal(@TempDir Path scratch) throws IOException {
    String saved = Files.readString(SAMPLE).replace("orders-nightly", "\\u001b[2Jorders");
    assertThat(Cli.run(Map.of(), "report", Files.writeString(scratch.resolve("f"), saved)).out())
        .contains("orders")
        .doesNotContain("\033");
  }

  /** A run of 100 s on 20 workers of 4 cores and 1,000 bytes, whose tasks all start at once. */
  private static Optional<Integer> fewest(
      int tasks, int seconds, Map<Tally, Long> others, String operator) {
    ActivityBuilder activity = new ActivityBuilder();
    activity.stage(StageInfo.of(0, tasks, Set.of(operator), "", true));
    for (int id = 0; id < tasks; id++) {
      activity.task(
          new TaskSample(
              id, 0, id, "", TaskSample.Outcome.FINISHED, 1, 1 + 1000L * seconds, TaskLoad.NONE));
    }
    Map.of(Tally.WHOLE_EVENT_LOG, 1L, Tally.EXECUTOR_CORES, 4L, Tally.MANAGED_MEMORY, 1000L)
        .forEach(activity::set);
    others.forEach(activity::set);
    RunDetails run =
        RunDetails.ofRun(
            Json.object("{\"WorkerType\":\"G.1X\",\"NumberOfWorkers\":20,\"ExecutionTime\":100}"));
    return FewestWorkers.of(run, activity.build(Plans.NONE), new Metrics(Map.of()));
  }

  @Test
  void theWorkersNeededAllowForTimeAndMemory() {
    assertThat(fewest(8, 80, Map.of(), "Sort")).contains(4);
    assertThat(fewest(76, 80, Map.of(), "Sort")).contains(20);
    assertThat(fewest(76, 1, Map.of(), "Sort")).contains(4);
    assertThat(fewest(8, 80, Map.of(Tally.PEAK_TASK_MEMORY, 600L), "Sort")).contains(9);
    assertThat(fewest(8, 80, Map.of(), "BatchEvalPython")).contains(9);
    assertThat(fewest(8, 80, Map.of(), StageInfo.CACHE)).contains(20);
    assertThat(fewest(8, 80, Map.of(Tally.WHOLE_EVENT_LOG, 0L), "Sort")).isEmpty();
  }
}
