package dev.gluetriage.diagnose;

import static dev.gluetriage.Run.MUTE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.Run;
import dev.gluetriage.activity.Place;
import dev.gluetriage.render.Alert;
import dev.gluetriage.rules.Kind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Endings that only follow from something else. */
class AfterEffectsTest {
  private static final String CANCELLED =
      "An error occurred while calling o9.save. Job 7 cancelled because SparkContext was shut down";
  private static final String LOST =
      "Job aborted due to stage failure: Task 0 in stage 3.0 failed 4 times, most recent failure: Lost task 0.3 in stage 3.0 (TID 3): ";

  @Test
  void aCancelledJobIsFollowedToTheOneThatFailedBesideIt() {
    Run run = new Run(CANCELLED);
    assertThat(run.finding().summary()).startsWith("Spark was stopped");

    run.driver(
        "ERROR FileFormatWriter: Aborting job\norg.apache.spark.SparkException: "
            + LOST
            + "java.sql.SQLException: ORA-00001: unique",
        "INFO SparkContext: Starting job: save at X.java:0");

    assertThat(run.finding().kind()).isEqualTo(Kind.DATA_REJECTED);
    assertThat(run.finding().stage()).isEqualTo(3);
  }

  @Test
  void aCrashBannerInAnExecutorsOutputIsTheReason() {
    Alert alert =
        new Run(
                LOST
                    + "ExecutorLostFailure (executor 1 exited) Reason: Command exited with code 134")
            .executorOutput(
                1,
                "#\n# A fatal error has been detected by the Java Runtime Environment:\n#\n#  SIGBUS (0x7) at pc=0x1\n# Problematic frame:\n# C  [libsnappy.so+0x1]\n")
            .alert();

    assertThat(alert.finding().summary())
        .startsWith("An executor's JVM crashed with SIGBUS in libsnappy.so.");
    assertThat(alert.finding().firstError().process()).isEqualTo(Place.EXECUTOR);
    assertThat(alert.fixList().fixes().get(0).title()).endsWith("starting with libsnappy.so");
  }

  @ParameterizedTest
  @CsvSource({
    "90000, false, memory.driver likely",
    "900, false, unknown none",
    "90000, true, unknown none"
  })
  void aDriverThatDiesAfterALongListingHadTooManyFiles(int millis, boolean wentOn, String verdict) {
    Run run =
        new Run(MUTE)
            .driver(
                "INFO InMemoryFileIndex: It took "
                    + millis
                    + " ms to list leaf files for 1 paths.");
    if (wentOn) {
      run.driver(
          "INFO DAGScheduler: Submitting 4 missing tasks from ResultStage 2 (MapPartitionsRDD[1] at count at X.java:0)");
    }

    assertThat(run.verdict()).isEqualTo(verdict);
  }

  @Test
  void pipsReasonIsQuotedAndNotTheInstallersWrapper() {
    Finding finding =
        new Run(
                "LAUNCH ERROR | Installation of Additional Python Modules failed, please see the logs")
            .driver(
                "INFO PythonModuleInstaller: STDError Stream ERROR: No matching distribution found for pandas==9.9",
                "LAUNCH ERROR | Installation of Additional Python Modules failed, please see the logs")
            .finding();

    assertThat(finding.summary()).startsWith("pip found no pandas==9.9");
    assertThat(finding.firstError().text()).contains("No matching distribution");
  }
}
