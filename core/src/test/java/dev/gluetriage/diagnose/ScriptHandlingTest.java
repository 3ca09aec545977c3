package dev.gluetriage.diagnose;

import static dev.gluetriage.Run.MUTE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.Run;
import dev.gluetriage.advice.Fix;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.TextReport;
import dev.gluetriage.rooterror.Reason;
import dev.gluetriage.rules.Kind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Scripts that catch, log and then give up, and the errors that they got past. */
class ScriptHandlingTest {
  private static final String EXIT = "SystemExit: 1";
  private static final String AT = "2026-12-01 03:00:00,000 ";
  private static final String LOGIN =
      "org.postgresql.util.PSQLException: FATAL: password authentication failed for user \"etl\"";
  private static final String CALL = "An error occurred while calling o50.jdbc.\n: " + LOGIN + "\n";
  private static final String CAUGHT =
      frames(42, "main", "load(table)")
          + frame("/tmp/job.py", 32, "load", "df.write.jdbc(URL, table)")
          + "py4j.protocol.Py4JJavaError: "
          + CALL;
  private static final String[] MORE_WORK = {
    "INFO SparkContext: Starting job: jdbc at X.java:0",
    "INFO DAGScheduler: Job 9 finished: jdbc at X.java:0"
  };

  @ParameterizedTest
  @ValueSource(
      strings = {
        AT + "ERROR etl - load failed: %s",
        AT + "WARNING etl - attempt 3 of 3 failed: %s",
        AT + "INFO etl - Error loading orders: %s",
        "Error loading orders: %s",
        "26/12/01 03:00:00 INFO GlueLogger: Exception: %s"
      })
  void theErrorThatWasLoggedBeforeAnExitIsTheFailure(String logged) {
    Alert alert = new Run(EXIT).driverOutput(logged.formatted(CALL)).alert();

    assertThat(alert.finding().kind()).isEqualTo(Kind.ACCESS_DATABASE);
    assertThat(alert.finding().firstError().text()).isEqualTo(LOGIN);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "RuntimeError: the load failed",
        "ConnectionError: gave up after 3 attempts",
        "acme.JobError: see the logs for the error"
      })
  void aVagueExceptionOfTheScriptsOwnIsAWrapper(String raised) {
    Finding finding =
        new Run(raised)
            .driverOutput(
                AT + "ERROR etl - orders failed\n" + CAUGHT,
                frames(60, "<module>", "raise Failure() from None") + raised + "\n")
            .finding();

    assertThat(finding.kind()).isEqualTo(Kind.ACCESS_DATABASE);
    assertThat(finding.script().line()).isEqualTo(32);
    assertThat(finding.reasons()).contains(Reason.CAUGHT_AND_LOGGED);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SystemExit: 1                   | orders failed, going on       | failed tables: orders       | access.database
          Command failed with exit code 1 | orders failed, going on       | 1 of 5 tables failed        | access.database
          SystemExit: 1                   | orders failed                 |                             | access.database
          SystemExit: 1                   | rates failed, using defaults  |                             | code.exception
          SystemExit: 1                   | rates failed                  | row counts differ: 5 and 7  | code.exception
          SystemExit: 1                   | attempt 1 failed, retrying    | 2 files failed              | code.exception
          Command failed with exit code 1 | orders failed                 |                             | unknown
          """)
  void anErrorBeforeOtherWorkCountsOnlyIfTheEndingPointsBackToIt(
      String message, String introduction, String closing, String kind) {
    Run run =
        new Run(message)
            .driverOutput(AT + "ERROR etl - " + introduction + "\n" + CAUGHT)
            .driver(MORE_WORK)
            .minutesPass(20);
    if (closing != null) {
      run.driverOutput(AT + "ERROR etl - " + closing + "\n");
    }

    assertThat(run.finding().kind().id()).isEqualTo(kind);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ValueError: validation failed: 3 ids are null",
        "AssertionError: expected 5 rows"
      })
  void anExceptionWithAReasonOfItsOwnStands(String raised) {
    Finding finding =
        new Run(raised)
            .driverOutput(
                AT + "WARNING etl - the read failed: " + CALL,
                frames(60, "<module>", "raise Failure()") + raised + "\n")
            .finding();

    assertThat(finding.firstError().text()).isEqualTo(raised);
    assertThat(finding.script().line()).isEqualTo(60);
  }

  @Test
  void aRetryThatWorkedIsNotBlamedForALaterFailure() {
    Run run =
        new Run("RuntimeError: the export failed")
            .driverOutput(AT + "WARNING etl - attempt 1 of 3 failed, retrying: " + CALL);

    assertThat(run.verdict()).isEqualTo("code.exception likely");
  }

  @Test
  void aHandlersOwnFailureDoesNotHideTheFirst() {
    Run run =
        new Run(EXIT)
            .driverOutput(
                AT + "ERROR etl - load failed: " + CALL,
                AT
                    + "ERROR etl - no mail sent: An error occurred (AuthorizationError) when calling the Publish operation\n");

    assertThat(run.finding().kind()).isEqualTo(Kind.ACCESS_DATABASE);
  }

  @Test
  void aScriptIsNeverToldToLogWhatItLogged() {
    Alert alert = new Run(EXIT).driverOutput(AT + "ERROR etl - the ledger is off by 12\n").alert();

    assertThat(alert.finding().firstError().text()).endsWith("the ledger is off by 12");
    assertThat(alert.fixList().fixes())
        .extracting(Fix::title)
        .containsExactly("Start from the script's message");
  }

  @ParameterizedTest
  @ValueSource(strings = {MUTE, EXIT})
  void aLoggedExceptionThatNoRuleKnowsIsQuotedWithItsType(String message) {
    Finding finding =
        new Run(message)
            .driverOutput(AT + "ERROR etl - failed: com.acme.LedgerException: off by 12\n")
            .finding();

    assertThat(finding.firstError().text()).isEqualTo("com.acme.LedgerException: off by 12");
    assertThat(finding.summary()).startsWith("No rule recognises the LedgerException");
  }

  @Test
  void theLineIsTheOneThatRaisedAndAModulesLineIsNamedAsSuch() {
    String chained =
        frames(49, "<module>", "main()")
            + frame("/tmp/job.py", 28, "main", "rating.charge(row)")
            + frame("/tmp/libs.zip/acme/rating.py", 196, "charge", "return RATES[code]")
            + frame(
                "/usr/lib/python3.11/site-packages/pandas/frame.py",
                7,
                "get",
                "raise KeyError(key)")
            + "acme.NoRate: SDY\nThe above exception was the direct cause of the following exception:\n"
            + frames(52, "<module>", "raise RuntimeError('no') from error")
            + "RuntimeError: no\n";
    Alert alert = new Run("RuntimeError: no").driverOutput(chained).alert();

    assertThat(alert.finding().script().line()).isEqualTo(28);
    assertThat(alert.finding().firstError().text()).isEqualTo("acme.NoRate: SDY");
    assertThat(TextReport.of(alert, 200, false))
        .contains("Raised in the module acme/rating.py, line 196\n  | return RATES[code]");
  }

  @Test
  void anotherFilesNumberIsNeverLookedUpInTheScript() {
    Run run = new Run("Failed Line Number: 196; KeyError: 1").script("a = 1\n".repeat(43), false);
    run.job.withObject("Command").put("ScriptLocation", "s3://b/job.py");
    run.driver("INFO SparkContext: Starting job: collect at /tmp/helpers.py:12");

    assertThat(run.finding().script()).isNull();
    assertThat(
            run.driver("INFO SparkContext: Starting job: collect at /tmp/job.py:12")
                .finding()
                .script()
                .line())
        .isEqualTo(12);
  }

  @ParameterizedTest
  @CsvSource({"DataFrameReader, 1", "DataFrameWriter, 4", "Other, 0"})
  void withOnlyTheErrorsTextTheCallThatItNamesGivesTheLine(String frame, int line) {
    Finding finding =
        new Run(EXIT)
            .script(
                "df = spark.read.jdbc(URL, 'a')\n(df.write\n  .mode('append')\n  .jdbc(URL, 'b'))\n",
                false)
            .driverOutput(
                AT
                    + "ERROR etl - failed: "
                    + CALL
                    + "\tat org.apache.spark.sql."
                    + frame
                    + ".jdbc(A.scala:1)\n")
            .finding();

    assertThat(finding.script() == null ? 0 : finding.script().line()).isEqualTo(line);
  }

  private static String frames(int line, String function, String source) {
    return "Traceback (most recent call last):\n" + frame("/tmp/job.py", line, function, source);
  }

  private static String frame(String file, int line, String function, String source) {
    return "  File \"%s\", line %d, in %s\n    %s\n".formatted(file, line, function, source);
  }
}
