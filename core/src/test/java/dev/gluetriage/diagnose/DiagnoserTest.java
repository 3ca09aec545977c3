package dev.gluetriage.diagnose;

import static dev.gluetriage.Run.MUTE;
import static dev.gluetriage.Run.traceback;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.Run;
import dev.gluetriage.activity.Place;
import dev.gluetriage.activity.TaskRef;
import dev.gluetriage.rooterror.ScriptLine;
import dev.gluetriage.rules.Kind;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Which error is shown, and which only look guilty. */
class DiagnoserTest {
  private static final String OOM = "java.lang.OutOfMemoryError: Java heap space";
  private static final String TASK_OOM =
      "ERROR Executor: Exception in task 5.0 in stage 3.0 (TID 22)\n" + OOM;
  private static final String FETCH_FAILED =
      "An error occurred while calling o68.parquet. Job aborted due to stage failure: ResultStage 3 (parquet at X.java:0) has failed the maximum allowable number of times: 4."
          + " Most recent failure reason: org.apache.spark.shuffle.FetchFailedException: Connection refused";
  private static final String LOST_137 =
      "Lost task 0.3 in stage 3.0 (TID 3) (10.0.0.1 executor 3): ExecutorLostFailure (executor 3 exited caused by one of the running tasks) Reason: Command exited with code 137";

  @Test
  void aFailedFetchIsFollowedBackToTheFirstExecutorThatRanOut() {
    Finding finding =
        new Run(FETCH_FAILED)
            .executor(1, "ERROR RetryingBlockTransferor: Exception while beginning fetch")
            .executor(2, TASK_OOM)
            .executor(3, TASK_OOM)
            .finding();

    assertThat(finding.kind()).isEqualTo(Kind.MEMORY_EXECUTOR);
    assertThat(finding.firstError().logStream()).endsWith("_g-2");
    assertThat(finding.firstError().task()).isEqualTo(new TaskRef(5, 0, 3, 0));
    assertThat(finding.stage()).isEqualTo(3);
  }

  @Test
  void anErrorInAStageThatLaterFinishedIsNotBlamed() {
    Run run =
        new Run(FETCH_FAILED)
            .executor(1, TASK_OOM.replace("stage 3", "stage 1"))
            .driver("INFO DAGScheduler: ShuffleMapStage 1 (parquet at X.java:0) finished in 9 s");

    assertThat(run.verdict()).isEqualTo("executor.lost confirmed");
  }

  @Test
  void anOldErrorInAnotherStageIsNotBlamedEvenWithInfoLoggingOff() {
    Run run =
        new Run(FETCH_FAILED)
            .executor(1, TASK_OOM.replace("stage 3", "stage 1"))
            .minutesPass(30)
            .driver(
                "WARN TaskSetManager: Lost task 1.0 in stage 3.0 (TID 9) (10.0.0.1 executor 2): FetchFailed(null)");

    assertThat(run.verdict()).isEqualTo("executor.lost confirmed");
  }

  @Test
  void aRefusedConnectionBetweenExecutorsIsNoNetworkFault() {
    String refused =
        "ERROR RetryingBlockTransferor: Exception while beginning fetch (task 1.0 in stage 3.0)\njava.net.ConnectException: Connection refused";

    assertThat(new Run(MUTE).executor(1, TASK_OOM).executor(2, refused).verdict())
        .isEqualTo("memory.executor likely");
  }

  @Test
  void aTaskThatSucceededOnRetryIsNotTheFailure() {
    Run run = new Run(MUTE).executor(1, TASK_OOM);
    assertThat(run.verdict()).isEqualTo("memory.executor likely");

    assertThat(
            run.driver("INFO TaskSetManager: Finished task 5.1 in stage 3.0 (TID 30) in 579 ms")
                .verdict())
        .isEqualTo("unknown none");
  }

  @Test
  void exit137IsTheContainerUnlessTheJvmSaidWhyOnItsStdout() {
    Run run =
        new Run(
            "Job aborted due to stage failure: Task 0 in stage 3.0 failed 4 times, most recent failure: "
                + LOST_137);
    assertThat(run.verdict()).isEqualTo("memory.container likely");

    assertThat(
            run.executorOutput(3, "#", "# " + OOM, "# -XX:OnOutOfMemoryError=\"kill -9 %p\"")
                .verdict())
        .isEqualTo("memory.executor confirmed");
  }

  @Test
  void aKilledDriverIsNotBlamedOnAnExecutorOrACaughtError() {
    Run run =
        new Run("Command failed with exit code 137")
            .driverOutput(traceback(3, "KeyError: 'x'"))
            .executor(1, TASK_OOM);

    assertThat(run.verdict()).isEqualTo("memory.driver likely");
  }

  @Test
  void theDriverRepeatingATasksErrorDoesNotMakeItTheDrivers() {
    Finding finding =
        new Run(MUTE)
            .driver(
                "WARN TaskSetManager: Lost task 5.0 in stage 3.0 (TID 22) (10.0.0.1 executor 1): "
                    + OOM)
            .finding();

    assertThat(finding.kind()).isEqualTo(Kind.MEMORY_EXECUTOR);
    assertThat(finding.firstError().process()).isEqualTo(Place.DRIVER);
  }

  @Test
  void aCaughtErrorThatTheScriptWentOnFromIsNotTheFailure() {
    Run run =
        new Run(MUTE)
            .driverOutput(traceback(3, "AnalysisException: Path does not exist: s3://a/b"));
    assertThat(run.verdict()).isEqualTo("missing.path confirmed");

    assertThat(run.driver("INFO SparkContext: Starting job: count at X.java:0").verdict())
        .isEqualTo("unknown none");
  }

  @Test
  void aTracebackThatTheRunLongOutlivedWasCaught() {
    Run run =
        new Run(MUTE)
            .driverOutput(traceback(3, "botocore.errorfactory.NoSuchKey: no checkpoint"))
            .minutesPass(50)
            .executor(1, TASK_OOM);

    assertThat(run.verdict()).isEqualTo("memory.executor likely");
  }

  @Test
  void anErrorInAHandlerIsShownWithTheOneItHandled() {
    String chained =
        traceback(3, "botocore.errorfactory.NoSuchKey: gone")
            + "During handling of the above exception, another exception occurred:\n"
            + traceback(9, "NameError: name 'loger' is not defined");

    assertThat(new Run(MUTE).driverOutput(chained).finding().firstError().text())
        .contains("NoSuchKey: gone", "Then, while handling it: NameError: name 'loger'");
  }

  @Test
  void anErrorLoggedJustBeforeSysExitIsTheLikelyReason() {
    Run run =
        new Run("SystemExit: 1")
            .driverOutput(
                "ERROR job: load failed\n"
                    + traceback(3, "AnalysisException: Path does not exist: s3://a/b"));

    assertThat(run.verdict()).isEqualTo("missing.path likely");
    assertThat(new Run("SystemExit: 1").verdict()).isEqualTo("code.exception likely");
  }

  @Test
  void aCleanUpErrorDoesNotHideTheCause() {
    String chained =
        traceback(3, "OSError: [Errno 28] No space left on device")
            + "\nDuring handling of the above exception, another exception occurred:\n\n"
            + traceback(9, "NameError: name 'log' is not defined");

    assertThat(new Run("NameError: name 'log' is not defined").driverOutput(chained).verdict())
        .isEqualTo("disk.full confirmed");
  }

  @Test
  void gluesMessageStandsAgainstAnUnrelatedTraceback() {
    Run run =
        new Run("AnalysisException: Path does not exist: s3://a/b")
            .driverOutput(traceback(3, "MemoryError"));

    assertThat(run.verdict()).isEqualTo("missing.path confirmed");
  }

  @Test
  void anUnknownExceptionIsQuotedAndNotExplainedAway() {
    String unknown =
        "py4j.protocol.Py4JJavaError: An error occurred while calling o1.close.\n: com.acme.LedgerException: off by 12";
    Finding finding =
        new Run(MUTE).executor(1, TASK_OOM).driverOutput(traceback(7, unknown)).finding();

    assertThat(finding.kind()).isEqualTo(Kind.UNKNOWN);
    assertThat(finding.firstError().text()).startsWith("com.acme.LedgerException: off by 12");
    assertThat(finding.script()).isEqualTo(new ScriptLine(7, "step()", 7));
  }

  @Test
  void harmlessLinesGiveNoDiagnosis() {
    Run run =
        new Run(MUTE)
            .driver(
                "/usr/bin/java -Xmx10g -XX:OnOutOfMemoryError=kill -9 %p -Dspark.app.name=x",
                "INFO GlueExceptionAnalysisListener: registered",
                "ERROR TaskSchedulerImpl: Lost executor 4 on 10.0.0.1: Remote RPC client disassociated. Likely due to containers exceeding thresholds",
                "ERROR ScheduledReporter: Exception thrown from AWSDILyraMetricsReporter#report\njava.util.ConcurrentModificationException",
                "WARN TaskSetManager: Lost task 8.0 in stage 4.0 (TID 22) (10.0.0.1 executor 0): TaskKilled (Stage cancelled)")
            .executor(1, "ERROR CoarseGrainedExecutorBackend: RECEIVED SIGNAL TERM");

    assertThat(run.verdict()).isEqualTo("unknown none");
    assertThat(run.finding().firstError()).isNull();
  }

  @Test
  void gluesCategoryAloneDecidesNothing() {
    Finding finding =
        new Run(
                "Error Category: OUT_OF_MEMORY_ERROR; Failed Line Number: 12; An error occurred while calling o9.save. No space left on device")
            .finding();

    assertThat(finding.kind()).isEqualTo(Kind.DISK_FULL);
    assertThat(finding.script().line()).isEqualTo(12);
  }

  @Test
  void outOfMemoryWithNoPlaceIsPlacedByTheLogs() {
    Run run = new Run("An error occurred while calling o9.save. Java heap space");
    assertThat(run.verdict()).isEqualTo("memory.unplaced likely");

    assertThat(run.executor(1, TASK_OOM).verdict()).isEqualTo("memory.executor confirmed");
  }

  @Test
  void aTimeOutStaysATimeOutAndShowsOnlyUnrecoveredTrouble() {
    Run run = new Run("Job run timed out").executor(1, TASK_OOM);
    run.state = "TIMEOUT";
    assertThat(run.verdict()).isEqualTo("timeout.job confirmed");
    assertThat(run.finding().firstError().text()).contains(OOM);

    assertThat(
            run.driver("INFO DAGScheduler: ResultStage 3 (count at X.java:0) finished in 9 s")
                .finding()
                .firstError())
        .isNull();
  }

  @Test
  void aFloodOfOneErrorPushesOutNoOther() {
    Run run = new Run(FETCH_FAILED).executor(1, TASK_OOM);
    IntStream.range(0, 5_000)
        .forEach(i -> run.executor(1, "ERROR Uploader: part " + i + " will be retried"));

    assertThat(run.verdict()).isEqualTo("memory.executor confirmed");
  }

  @Test
  void aScalaScriptsLineIsFound() {
    String log =
        "ERROR ProcessLauncher: Exception in User Class\norg.apache.spark.sql.AnalysisException: Path does not exist: s3://a/b\n\tat GlueApp$.main(job.scala:31)";

    assertThat(new Run(MUTE).driver(log).finding().script().line()).isEqualTo(31);
  }
}
