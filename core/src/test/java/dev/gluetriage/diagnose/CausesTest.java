package dev.gluetriage.diagnose;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.Run;
import dev.gluetriage.advice.Fix;
import dev.gluetriage.cause.Explanation;
import dev.gluetriage.render.TextReport;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.support.Gap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The near misses of each cause. */
class CausesTest {
  private static final String OOM = "java.lang.OutOfMemoryError: Java heap space";
  private static final String DRIVER_KILLED = "Command failed with exit code 137";

  /** A stage whose tasks read these many MB. The first {@code failing} of them fail twice. */
  private static Run stage(int failing, int... megabytes) {
    Run run =
        new Run(
            "Job aborted due to stage failure: Task 0 in stage 3.0 failed 4 times, most recent failure: Lost task 0.3 in stage 3.0: "
                + OOM);
    run.driver(
        "INFO MemoryStore: MemoryStore started with capacity 5.8 GiB",
        "INFO DAGScheduler: Submitting "
            + megabytes.length
            + " missing tasks from ResultStage 3 (MapPartitionsRDD[9] at save at X.java:0)");
    for (int i = 0; i < megabytes.length; i++) {
      for (int attempt = 0; attempt < (i < failing ? 2 : 1); attempt++) {
        String task =
            "task " + i + "." + attempt + " in stage 3.0 (TID " + (10 * i + attempt) + ")";
        run.executor(
            1,
            "INFO Executor: Running " + task,
            "INFO ShuffleBlockFetcherIterator: Getting 9 ("
                + megabytes[i]
                + ".0 MiB) non-empty blocks",
            i < failing
                ? "ERROR Executor: Exception in " + task + "\n" + OOM
                : "INFO Executor: Finished " + task);
      }
    }
    return run;
  }

  private static String cause(Run run) {
    Explanation why = run.finding().explanation();
    return why.cause().id() + " " + why.confidence().name().toLowerCase(Locale.ROOT);
  }

  @Test
  void skewIsConfirmedOnlyFromSizesThatMatterToTheExecutor() {
    assertThat(cause(stage(1, 900, 50, 50, 50, 50, 50))).isEqualTo("skew confirmed");
    assertThat(cause(stage(1, 90, 5, 5, 5, 5, 5)))
        .as("far above the median, but small")
        .isEqualTo("skew likely");
    assertThat(cause(stage(1, 500, 500, 500, 500, 500, 500)))
        .as("only a repeating failure")
        .isEqualTo("skew likely");
  }

  @Property(seed = "51", tries = 40)
  void aBalancedStageIsNeverCalledSkewed(@ForAll Random random) {
    int base = 1 + random.nextInt(2_000);
    int[] sizes = random.ints(5 + random.nextInt(30), base, 2 * base + 1).toArray();

    assertThat(cause(stage(2 + random.nextInt(3), sizes))).isEqualTo("undersized likely");
  }

  @Test
  void tasksThatRunSideBySideDoNotAddUpToSkew() {
    Run run = stage(2, 300, 300, 300, 300, 300);
    IntStream.range(5, 13)
        .forEach(
            i ->
                run.executor(
                    2,
                    "INFO Executor: Running task " + i + ".0 in stage 3.0 (TID " + 10 * i + ")"));
    IntStream.range(5, 13)
        .forEach(
            i ->
                run.executor(
                    2, "INFO ShuffleBlockFetcherIterator: Getting 9 (300.0 MiB) non-empty blocks"));

    assertThat(run.finding().explanation().stage().measured())
        .hasSize(13)
        .allMatch(partition -> partition.bytes() == 300 << 20);
  }

  /** Of a log too large to read, only the latest tasks are seen. */
  @ParameterizedTest
  @CsvSource({
    "0, true, undersized likely",
    "90, false, undersized likely",
    "90, true, undetermined none"
  })
  void finishedTasksAreNotCountedFromASample(int first, boolean unread, String expected) {
    Run run = new Run("");
    run.state = "TIMEOUT";
    run.driver(
        "INFO DAGScheduler: Submitting 100 missing tasks from ResultStage 3 (MapPartitionsRDD[9] at save at X.java:0)");
    for (int i = first; i < first + 10; i++) {
      String task = "task " + i + ".0 in stage 3.0 (TID " + i + ")";
      run.executor(
          1,
          "INFO Executor: Running " + task,
          "INFO ShuffleBlockFetcherIterator: Getting 9 (50.0 MiB) non-empty blocks",
          "INFO Executor: Finished " + task);
    }

    assertThat(cause(unread ? run.gap(Gap.inLogs("Most of the log group.")) : run))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"1, join-explosion likely", "0, skew likely"})
  void aTaskWhoseSizeIsUnknownIsNotTakenForSmall(int megabytes, String expected) {
    Run run = stage(1, megabytes, 1, 1, 1, 1, 1);
    run.executor(
        1,
        "INFO Executor: Running task 6.0 in stage 3.0 (TID 60)",
        "INFO ShuffleBlockFetcherIterator: Getting 9 (1.0 KiB) non-empty blocks",
        "INFO ShuffleBlockFetcherIterator: Getting 9 (1.0 KiB) non-empty blocks",
        "INFO Executor: Finished task 6.0 in stage 3.0 (TID 60)");

    assertThat(cause(run)).isEqualTo(expected);
  }

  /** A size of 0 is one whose line was not read. */
  @ParameterizedTest
  @CsvSource({
    "500, skew likely, 'got 500 MB, 25 times as much as a typical task in the logs that were read'",
    "9000, skew confirmed, 'got 8.8 GB, 450 times as much as a typical task in the logs that were read'",
    "20, undersized likely, 'tasks of similar size (about 20 MB each) in the logs that were read,'",
    "0, undetermined none, ''"
  })
  void aSampleOfSizesProvesLessThanAllOfThem(int failing, String expected, String text) {
    Run run =
        stage(2, failing, failing, 0, 0, 20, 20, 20, 20, 20)
            .gap(Gap.inLogs("Most of the log group."));

    assertThat(cause(run)).isEqualTo(expected);
    assertThat(run.finding().explanation().text()).contains(text);
  }

  @ParameterizedTest
  @CsvSource({"true, Measured: at least 30 MB spilled", "false, Measured: 30 MB spilled"})
  void aSampledSpillIsOnlyALowerBound(boolean unread, String expected) {
    Run run = stage(1, 900, 0, 50, 50, 50, 50);
    run.executor(
        1,
        "INFO Executor: Running task 6.0 in stage 3.0 (TID 60)",
        "INFO UnsafeExternalSorter: Thread 5 spilling sort data of 30.0 MiB to disk");
    Run read = unread ? run.gap(Gap.inLogs("Most of the log group.")) : run;

    assertThat(TextReport.of(read.alert(), Integer.MAX_VALUE, false)).contains(expected);
  }

  @Test
  void aShareThatRoundsToNothingIsLeftOut() {
    int[] sizes = IntStream.range(0, 1_000).map(i -> i == 0 ? 300 : 50).toArray();

    assertThat(stage(1, sizes).finding().explanation().text())
        .startsWith("one task got 300 MB, 6 times");
  }

  @Test
  void thePartitionCountFollowsTheStagesSize() {
    Fix fix =
        stage(2, 8_000, 8_000)
            .argument("--conf", "spark.sql.shuffle.partitions=2")
            .alert()
            .fixList()
            .fixes()
            .get(0);

    assertThat(fix.title()).isEqualTo("Shuffle into 126 partitions instead of 2");
    assertThat(fix.snippet()).isEqualTo("--conf spark.sql.shuffle.partitions=126");
  }

  @Test
  void aCollectOrABroadcastInTheScriptProvesNothing() {
    Run run =
        new Run(DRIVER_KILLED)
            .script("rows = small.collect()\nbig.join(broadcast(small)).write.parquet(p)\n", false);

    assertThat(cause(run)).isEqualTo("undetermined none");
    assertThat(run.alert().fixList().fixes())
        .extracting(Fix::title)
        .anyMatch(title -> title.contains("--enable-spark-ui"));
  }

  @Test
  void aSmallCollectThatFinishedIsNotTheCause() {
    Run run =
        new Run(DRIVER_KILLED)
            .driver(
                "INFO DAGScheduler: Submitting 1 missing tasks from ResultStage 3 (MapPartitionsRDD[9] at collect at /tmp/job.py:7)");
    assertThat(cause(run)).isEqualTo("collect likely");

    assertThat(
            cause(
                run.driver(
                    "INFO DAGScheduler: ResultStage 3 (collect at /tmp/job.py:7) finished in 1 s")))
        .isEqualTo("undetermined none");
  }

  @ParameterizedTest
  @CsvSource({
    "glue.driver.jvm.heap.usage, 0.97, memory.driver likely",
    "glue.ALL.memory.heap.used.percentage, 96, memory.executor likely",
    "glue.ALL.disk.used.percentage, 0.99, disk.full likely",
    "glue.driver.jvm.heap.usage, 0.7, unknown none"
  })
  void aMetricNearItsCeilingSpeaksWhenTheLogsDoNot(String name, double peak, String verdict) {
    assertThat(new Run(Run.MUTE).metric(name, peak, 0).verdict()).isEqualTo(verdict);
    assertThat(new Run("SyntaxError: invalid syntax").metric(name, peak, 0).verdict())
        .isEqualTo("code.syntax confirmed");
  }

  @Test
  void aSecretOfSeveralLinesDoesNotMoveTheScriptsLines() {
    String script =
        "key = '''-----BEGIN "
            + "PRIVATE KEY-----\nabc\n-----END "
            + "PRIVATE KEY-----'''\nload(password='hunter2')\n";

    assertThat(
            new Run("Failed Line Number: 4; KeyError: 1")
                .script(script, false)
                .finding()
                .script()
                .text())
        .isEqualTo("load(password='[redacted]')");
  }

  @Test
  void aPeakThatTheRunWentOnFromSaysNothing() {
    assertThat(new Run(Run.MUTE).metric("glue.driver.jvm.heap.usage", 0.97, 48).verdict())
        .isEqualTo("unknown none");
    for (int minutesBefore : List.of(0, 48)) {
      Run run = new Run("Job run timed out").metric("glue.driver.skewness.stage", 2, minutesBefore);
      assertThat(cause(run)).isEqualTo(minutesBefore == 0 ? "skew likely" : "undetermined none");
    }
  }

  @Test
  void aMetricDoesNotSpeakForASilencedRule(@TempDir Path folder) throws IOException {
    Run run = new Run(Run.MUTE).metric("glue.driver.jvm.heap.usage", 0.97, 0);
    run.settings =
        Settings.read(
            Files.writeString(
                folder.resolve("s.yaml"), "rules: [{id: driver-heap, silenced: true}]"));

    assertThat(run.verdict()).isEqualTo("unknown none");
  }
}
