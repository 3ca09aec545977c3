package dev.gluetriage.diagnose;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.Run;
import dev.gluetriage.activity.Activity;
import dev.gluetriage.activity.LogStream;
import dev.gluetriage.activity.Place;
import dev.gluetriage.activity.PlanNode;
import dev.gluetriage.activity.Plans;
import dev.gluetriage.advice.Fix;
import dev.gluetriage.evidence.EventLog;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.script.Script;
import dev.gluetriage.support.Gap;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where the time went: a loop, a Python function or a growing plan, and what only looks so. */
class TimeOutCausesTest {
  private static final String READ = "df = spark.read.parquet('s3://b/in')\n";
  private static final String LOOP =
      READ + "for day in days:\n    df.where(df.day == day).count()\n";
  private static final String UDF =
      READ
          + "slow = F.udf(lambda text: text)\n"
          + "df.withColumn('b', slow('a')).write.parquet('s3://b/out')\n";
  private static final String WORKER_DIED =
      "ERROR Executor: Exception in task 0.0 in stage 0.0 (TID 0): Python worker exited unexpectedly (crashed)";

  private static Run timedOut(String script) {
    Run run = new Run("Job run timed out").script(script, false);
    run.state = "TIMEOUT";
    return run.driver("INFO MemoryStore: MemoryStore started with capacity 5.8 GiB");
  }

  private static String submitted(int stage, int tasks, String action) {
    return "INFO DAGScheduler: Submitting %d missing tasks from ResultStage %d (MapPartitionsRDD[9] at %s at X.java:0)"
        .formatted(tasks, stage, action);
  }

  private static String task(int stage, int index) {
    return "task %d.0 in stage %d.0 (TID %d)".formatted(index, stage, 100 * stage + index);
  }

  /** Stages of one task, and of 10 seconds if each is a job. */
  private static Run stages(Run run, int from, int to, String action, boolean eachAJob) {
    for (int stage = from; stage < to; stage++) {
      run.driver(
          eachAJob ? "INFO SparkContext: Starting job: " + action + " at X.java:0" : "INFO A: b",
          submitted(stage, 1, action),
          "INFO TaskSetManager: Starting " + task(stage, 0),
          "INFO TaskSetManager: Finished " + task(stage, 0),
          "INFO DAGScheduler: ResultStage " + stage + " (a at X.java:0) finished in 1 s");
    }
    return run;
  }

  private static Run jobs(String script, int count, String action) {
    return stages(timedOut(script), 0, count, action, true);
  }

  /** A stage of 40 tasks, of which these have begun and all but the last have finished. */
  private static Run longStage(Run run, int stage, boolean python, int... megabytes) {
    run.driver(submitted(stage, 40, "parquet"));
    for (int i = 0; i < megabytes.length; i++) {
      run.executor(
              1,
              "INFO Executor: Running " + task(stage, i),
              "INFO ShuffleBlockFetcherIterator: Getting 9 ("
                  + megabytes[i]
                  + ".0 MiB) non-empty blocks")
          .minutesPass(10);
      if (i < megabytes.length - 1) {
        run.executor(
            1,
            python ? "INFO PythonUDFRunner: Times: total = 600000, boot = 5" : "INFO A: b",
            "INFO Executor: Finished " + task(stage, i));
      }
    }
    return run;
  }

  @Test
  void aLoopOfShortJobsIsBlamedAtItsFirstLine() {
    Run run = jobs(LOOP + "for name in names:\n    spark.table(name).show()\n", 60, "count");

    assertThat(run.finding().cause()).isEqualTo(Cause.LOOP);
    assertThat(run.finding().explanation().confidence()).isEqualTo(Confidence.CONFIRMED);
    assertThat(run.finding().culprit().line()).isEqualTo(2);
    assertThat(run.finding().culprit().otherLines()).isEmpty();
    assertThat(run.alert().fixList().wontHelp()).hasSize(1);
  }

  @Test
  void aLoopOfUnknownLengthIsNotGivenTwiceTheTime() {
    Run run = jobs(LOOP, 60, "count").safeToRerun();
    run.job.put("Timeout", 10);

    assertThat(run.alert().fixList().fixes())
        .noneMatch(fix -> fix.command() != null)
        .extracting(Fix::title)
        .contains("Raise the time-out only to what all the rounds need");
  }

  @ParameterizedTest
  @CsvSource({"6, false", "30, true"})
  void twiceTheTimeIsOfferedOnlyIfTheWaitingTasksFitIntoIt(int begun, boolean offered) {
    Run run = longStage(timedOut(READ), 0, false, IntStream.range(0, begun).map(i -> 9).toArray());
    run.job.put("Timeout", 10 * begun);

    assertThat(run.finding().cause()).isEqualTo(Cause.UNDERSIZED);
    assertThat(run.alert().fixList().fixes())
        .filteredOn(fix -> fix.title().startsWith("Raise the time-out"))
        .hasSize(offered ? 1 : 0);
  }

  @ParameterizedTest
  @CsvSource({"200, false, LARGE_PLAN", "3, false, BLOCKED", "200, true, BLOCKED"})
  void withNoScriptManyScansThatNeverRanShowALargePlan(int scans, boolean ran, Cause cause) {
    Run run = jobs("", 1, "parquet");
    run.parts.remove(Script.class);
    IntStream.range(0, scans).forEach(i -> run.driver("INFO FileSourceStrategy: Pushed Filters: "));
    stages(run, 1, ran ? 2 : 1, "parquet", true).minutesPass(60);

    assertThat(run.finding().cause()).isEqualTo(cause);
    assertThat(run.finding().summary().contains("Or the driver was planning"))
        .isEqualTo(cause == Cause.BLOCKED);
  }

  @ParameterizedTest
  @CsvSource({"200, LARGE_PLAN", "3, BLOCKED"})
  void withNoScriptTheRunningPlanShowsItsUnions(int parts, Cause cause) {
    PlanNode union = node("Union", Collections.nCopies(parts, node("Project", List.of())));
    Activity planned =
        new Activity(
            Map.of(), Map.of(), Map.of(Activity.Tally.EVENT_LOG, 1L), new Plans(union, Map.of()));
    Run run = jobs("", 1, "parquet").minutesPass(60);
    run.parts.remove(Script.class);
    run.parts.put(
        EventLog.class,
        new EventLog(new LogStream(null, "events", Place.DRIVER, List.of(), planned, 0)));

    assertThat(run.finding().cause()).isEqualTo(cause);
  }

  private static PlanNode node(String operator, List<PlanNode> children) {
    PlanNode.Size size = new PlanNode.Size(0, 0, 0);
    return new PlanNode(
        operator, List.of(), List.of(), null, null, 0, "", List.of(), size, children);
  }

  @Test
  void ofTwoFunctionsThatFitNeitherIsBlamed() {
    String script =
        READ
            + "df = df.withColumn('b', F.udf(match)('a'))\n"
            + "df = df.withColumn('c', F.udf(trim)('b'))\ndf.count()";
    Run run = longStage(timedOut(script), 0, true, 9, 9, 9);

    assertThat(run.finding().culprit()).isNull();
    assertThat(run.finding().summary()).contains("line 3 or 2", "does not show which");
    assertThat(run.alert().fixList().fixes().get(0).title()).doesNotContain("line");
  }

  @ParameterizedTest
  @CsvSource({"df.distinct(), false", "df.orderBy('a'), false", "df, true"})
  void onlyAFunctionBeforeEveryShuffleIsRuledOutOfALaterStage(String input, boolean ruledOut) {
    String script =
        READ
            + ("df = " + input + ".withColumn('b', F.udf(match)('a'))\n")
            + "df.join(other, 'b').withColumn('c', F.udf(trim)('b')).count()";
    Run run = longStage(timedOut(script), 0, true, 9, 9, 9);

    assertThat(run.finding().cause()).isEqualTo(Cause.UDF);
    assertThat(run.finding().culprit() != null).isEqualTo(ruledOut);
  }

  @Test
  void moreWorkersAreNotRuledOutForALoopOfLongJobs() {
    Run run = timedOut(LOOP);
    IntStream.range(0, 30).forEach(i -> stages(run, i, i + 1, "count", true).minutesPass(5));

    assertThat(run.finding().cause()).isEqualTo(Cause.LOOP);
    assertThat(run.alert().fixList().wontHelp()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"9000, LOOP", "90000, UNDETERMINED"})
  void theEndOfALargeLogStandsForTheRestIfItsPaceFillsTheRun(int seconds, Cause cause) {
    Run run = stages(timedOut(LOOP), 890, 900, "count", true).gap(Gap.inLogs("Most of the log."));
    run.run.put("ExecutionTime", seconds);

    assertThat(run.finding().cause()).isEqualTo(cause);
    assertThat(run.finding().summary()).doesNotContain("at least");
  }

  @Test
  void manyJobsFromDifferentLinesAreNoLoop() {
    assertThat(jobs(LOOP + "df.count()\n".repeat(60), 62, "count").finding().cause())
        .isEqualTo(Cause.UNDETERMINED);
  }

  @Test
  void norIsALoopThatWaitsForRows() {
    String polls = "import time\nwhile spark.table('t').count() == 0:\n    time.sleep(5)\n";

    assertThat(jobs(polls, 60, "count").finding().cause()).isEqualTo(Cause.UNDETERMINED);
  }

  @Test
  void aShortLoopBesideOneLongStageIsNotTheCause() {
    Run before = longStage(jobs(LOOP, 60, "count"), 60, false, 9, 9, 9, 9, 9, 9);
    Run after = stages(longStage(timedOut(LOOP), 0, false, 9, 9, 9), 1, 61, "count", true);

    assertThat(before.finding().cause()).isEqualTo(Cause.UNDERSIZED);
    assertThat(after.finding().cause()).isNotEqualTo(Cause.LOOP);
  }

  @ParameterizedTest
  @CsvSource({"all.count(), LARGE_PLAN", "part.count(), LOOP"})
  void aLoopIsALargePlanIfItsJobsRunWhatItGrows(String action, Cause cause) {
    String script =
        READ
            + "all = df\nfor day in days:\n    part = df.where(df.day == day)\n    all = all.union(part)\n    "
            + action;

    assertThat(jobs(script, 60, "count").finding().cause()).isEqualTo(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          reduce(DataFrame.union, [df.where(df.a == a) for a in values])              | LARGE_PLAN
          reduce(lambda a, b: a.unionByName(b), [df.where(df.a == a) for a in values]) | LARGE_PLAN
          reduce(DataFrame.union, [df.where(df.a == a) for a in [1, 2, 3]])           | BLOCKED
          reduce(lambda a, b: a.union(b), [df, df.limit(1), df.limit(2)])             | BLOCKED
          """)
  void manyUnionsGrowAPlan(String stacked, Cause cause) {
    String script =
        "from functools import reduce\nfrom pyspark.sql import DataFrame\n"
            + READ
            + "all = "
            + stacked
            + "\nall.write.parquet('s3://b/out')\n";
    Run idle = jobs(script, 1, "parquet").minutesPass(60);
    Run busy = stages(timedOut(script), 0, 80, "parquet", false);

    assertThat(idle.finding().cause()).isEqualTo(cause);
    if (cause == Cause.LARGE_PLAN) {
      assertThat(idle.finding().culprit().line()).isEqualTo(4);
      assertThat(idle.alert().fixList().fixes().get(0).title()).startsWith("Replace the unions");
    }
    assertThat(busy.finding().cause())
        .isEqualTo(cause == Cause.BLOCKED ? Cause.UNDETERMINED : cause);
  }

  @Test
  void aPlanThatWasWrittenBeforeTheLastMessageIsNotTheCause() {
    String script =
        READ
            + "for day in days:\n    df = df.union(spark.table(day))\ndf.write.parquet('s3://b/out')\n"
            + "print('telling the warehouse')\ncursor.execute('call load()')\n";
    Run run = jobs(script, 1, "parquet").driverOutput("telling the warehouse").minutesPass(60);

    assertThat(run.finding().cause()).isEqualTo(Cause.BLOCKED);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          df.withColumn('b', F.udf(clean)('a')).write.parquet('s3://b/out')                  | 4
          df.rdd.mapPartitions(clean).toDF().write.parquet('s3://b/out')                     | 4
          Map.apply(frame=DynamicFrame.fromDF(df, glue, 'a'), f=clean).toDF().count()        | 4
          df.foreachPartition(clean)                                                         | 4
          spark.udf.register('tidy', clean); spark.sql('select tidy(a) from t').count()      | 4
          """)
  void evenTasksInPythonAreBlamedOnItsFunction(String call, int line) {
    String script = READ + "def clean(a):\n    return a\n" + call;
    Run run = longStage(timedOut(script), 0, true, 9, 9, 9);

    assertThat(run.finding().cause()).isEqualTo(Cause.UDF);
    assertThat(run.finding().culprit().line()).isEqualTo(line);
    assertThat(run.alert().fixList().fixes())
        .extracting(Fix::title)
        .contains("Go from 4 to 7 workers");
  }

  @Test
  void aFirstStageThatNeverFinishedATaskIsTakenToBeInItsFunction() {
    Run run =
        timedOut(UDF)
            .driver(submitted(0, 8, "parquet"), "INFO TaskSetManager: Starting " + task(0, 0))
            .minutesPass(60);

    assertThat(run.finding().cause()).isEqualTo(Cause.UDF);
    assertThat(run.script(READ + "df.count()", false).finding().cause())
        .isEqualTo(Cause.UNDETERMINED);
  }

  @Test
  void aFunctionInAnotherStageIsNotTheCause() {
    Run run = longStage(longStage(timedOut(UDF), 0, true, 9, 9), 1, false, 9, 9, 9, 9, 9, 9);

    assertThat(run.finding().cause()).isEqualTo(Cause.UNDERSIZED);
  }

  @Test
  void norIsOneInASkewedStage() {
    assertThat(longStage(timedOut(UDF), 0, true, 9, 9, 9, 9, 9, 900).finding().cause())
        .isEqualTo(Cause.SKEW);
  }

  @Test
  void whatTheStopKilledIsNotTheReason() {
    assertThat(timedOut(UDF).executor(1, WORKER_DIED).finding().firstError()).isNull();
    assertThat(
            timedOut(UDF)
                .driver("INFO SparkContext: Invoking stop() from shutdown hook")
                .driver(
                    "ERROR TaskSchedulerImpl: Lost executor 1 on h: Command exited with code 137")
                .minutesPass(3)
                .finding()
                .firstError())
        .as("though Glue records the end much later")
        .isNull();

    assertThat(timedOut(UDF).executor(1, WORKER_DIED).minutesPass(3).finding().cause())
        .as("a worker that died well before")
        .isEqualTo(Cause.PYTHON_MEMORY);
  }
}
