package dev.gluetriage.advice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.Run;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FixListTest {
  private static final String EXECUTOR_OOM =
      "Lost task 1.3 in stage 2.0: java.lang.OutOfMemoryError: Java heap space";
  private static final String DISK = "No space left on device";

  @ParameterizedTest
  @CsvSource({
    "5.0, G.1X, STANDARD, Move from G.1X to R.1X workers",
    "3.0, G.1X, STANDARD, Move from G.1X to G.2X workers",
    "5.0, G.1X, FLEX, Move from G.1X to G.2X workers",
    "4.0, R.2X, STANDARD, Move from R.2X to R.4X workers",
    "4.0, G.025X, STANDARD, Move from G.025X to G.1X workers",
    "5.0, G.12X, STANDARD, Move from G.12X to G.16X workers",
    "2.0, G.2X, STANDARD, Make the largest task smaller",
    "5.0, R.8X, STANDARD, Make the largest task smaller"
  })
  void advisesOnlyAWorkerThatTheJobCanUse(
      String version, String worker, String executionClass, String fix) {
    Run run = new Run(EXECUTOR_OOM);
    run.job
        .put("GlueVersion", version)
        .put("WorkerType", worker)
        .put("ExecutionClass", executionClass);

    assertThat(titles(run))
        .anyMatch(fix::equals)
        .filteredOn(title -> title.startsWith("Move"))
        .hasSize(fix.startsWith("Move") ? 1 : 0);
  }

  @Test
  void neverAdvisesWhatIsAlreadySet() {
    assertThat(titles(new Run(DISK))).contains("Write shuffle files to S3");
    assertThat(titles(new Run(DISK).argument("--write-shuffle-files-to-s3", "false")))
        .doesNotContain("Write shuffle files to S3");
    Run shell = new Run("MemoryError").pythonShell();
    shell.job.put("MaxCapacity", 1.0);
    assertThat(titles(shell).get(0)).isEqualTo("Read the data in chunks");
  }

  @Test
  void theCheckWatchesWhatRanOut() {
    assertThat(new Run(DISK).alert().fixList().check()).contains("disk use under 80%");
    assertThat(new Run(EXECUTOR_OOM).alert().fixList().check()).contains("heap use under 80%");
  }

  @Test
  void aNewSettingJoinsTheJobsOwnConf() {
    Run run =
        new Run("Could not execute broadcast in 600 secs")
            .argument(
                "--conf",
                "a=1 --conf spark.sql.broadcastTimeout=600 --conf spark.sql.autoBroadcastJoinThreshold=-1");

    assertThat(run.alert().fixList().fixes())
        .extracting(Fix::snippet)
        .containsExactly(
            null,
            "--conf a=1 --conf spark.sql.broadcastTimeout=2400 --conf spark.sql.autoBroadcastJoinThreshold=-1");
  }

  @Test
  void unknownSaysWhatToTurnOn() {
    assertThat(new Run(Run.MUTE).alert().fixList().fixes().get(1).snippet())
        .contains("--enable-spark-ui true");
    Run withEventLog =
        new Run(Run.MUTE)
            .argument("--enable-spark-ui", "true")
            .argument("--spark-event-logs-path", "s3://a/b");
    assertThat(withEventLog.alert().fixList().fixes().get(1).snippet())
        .isEqualTo("--enable-metrics true");
  }

  @ParameterizedTest
  @CsvSource({
    "5.0, G.2X, 4, STANDARD, 1500, 1.47",
    "5.0, G.2X, 6, STANDARD, 1080, 1.58",
    "5.0, G.1X, 10, FLEX, 3600, 2.90",
    "5.0, R.1X, 10, STANDARD, 3600, 5.20",
    "6.0, G.1X, 10, STANDARD, 3600, 3.08",
    "5.0, G.8X, 30, STANDARD, 5, 1.76"
  })
  void costFollowsClassWorkerAndVersion(
      String version, String worker, int workers, String executionClass, int seconds, double usd) {
    Run run = new Run(DISK);
    run.run
        .put("GlueVersion", version)
        .put("WorkerType", worker)
        .put("NumberOfWorkers", workers)
        .put("ExecutionClass", executionClass)
        .put("ExecutionTime", seconds);

    assertThat(Math.round(run.alert().cost().usd() * 100) / 100.0).isEqualTo(usd);
  }

  private static List<String> titles(Run run) {
    return run.alert().fixList().fixes().stream().map(Fix::title).toList();
  }
}
