package dev.gluetriage.rerun;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.Run;
import dev.gluetriage.evidence.JobTags;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.JsonReport;
import dev.gluetriage.render.TextReport;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RerunSafetyTest {
  private static final String LOST =
      "org.apache.spark.shuffle.MetadataFetchFailedException: Missing an output location for shuffle 2";

  /** "¶" is a line break. The run fails at its last line. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          df.write.mode("append").parquet(p)                                   | NO
          (df.write¶  .partitionBy("d")¶  .mode('append')¶  .parquet(p))       | NO
          df.write.parquet(p, mode="append")                                   | NO
          df.write.mode("overwrite").jdbc(url, "t")                            | NO
          df.writeTo("c.d.t").append()                                         | NO
          df.write.insertInto("t")                                             | NO
          spark.sql("insert into t select 1")                                  | NO
          glueContext.write_dynamic_frame.from_options(frame=f)                | NO
          pdf.to_sql("t", engine)                                              | NO
          df.write.mode(SaveMode.Append).parquet(p)                            | NO
          a.write.mode("overwrite").csv(p)¶b.write.mode("overwrite").csv(q)    | YES
          df.write.mode(how).parquet(p)                                        | UNKNOWN
          spark.sql("MERGE INTO t USING s ON 1 = 1")                           | NO
          spark.sql(statement)                                                 | UNKNOWN
          import etl_helpers¶df.write.mode("overwrite").parquet(p)             | UNKNOWN
          import boto3¶boto3.client("sns").publish()¶df.count()               | UNKNOWN
          df.write.mode("overwrite").parquet(p)                                | YES
          df.write.insertInto("t", overwrite=True)                             | YES
          df.writeTo("c.d.t").overwritePartitions()                            | YES
          from pyspark.sql import functions as F¶[].append(1)¶df.count()       | YES
          `# df.write.mode("append").parquet(p)¶df.count()`                    | YES
          """)
  void goesByWhatTheScriptWrites(String lines, RerunSafety.Verdict verdict) {
    String script = lines.replace('¶', '\n');
    Alert alert = failingAt((int) script.lines().count(), script).alert();

    assertThat(alert.diagnosis().rerunSafety().verdict()).isEqualTo(verdict);
    assertThat(alert.fixList().fixes().get(0).title().contains("Run it again"))
        .isEqualTo(verdict == RerunSafety.Verdict.YES);
    assertThat(alert.fixList().fixes().stream().allMatch(fix -> fix.command() == null))
        .isEqualTo(verdict != RerunSafety.Verdict.YES);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1 | df.count()¶df.write.mode("append").csv(p)                           | YES
          2 | for d in days:¶  df.count()¶  df.write.mode("append").csv(p)        | NO
          3 | def load():¶  df.write.mode("append").csv(p)¶load()                 | NO
          2 | try:¶  df.count()¶except E:¶  pass¶df.write.mode("append").csv(p)   | NO
          """)
  void anAppendCountsUnlessTheScriptCannotHaveGotThere(
      int line, String script, RerunSafety.Verdict verdict) {
    assertThat(
            failingAt(line, script.replace('¶', '\n')).alert().diagnosis().rerunSafety().verdict())
        .isEqualTo(verdict);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "org.apache.iceberg.exceptions.CommitStateUnknownException: Read timed out",
        "VersionMismatchException: Continuation update failed due to version mismatch",
        "An error occurred while calling z:com.amazonaws.services.glue.util.Job.commit. Connection reset"
      })
  void aCommitOfUnknownStateIsUnsafeWhateverTheTagSays(String error) {
    Alert alert = tagged(new Run(error), "true").alert();

    assertThat(JsonReport.of(alert).get("rerunSafe").asText()).isEqualTo("no");
    assertThat(TextReport.of(alert, 500, false))
        .contains("Rerunning is not safe")
        .doesNotContain("Run it again", "Rerun it", "likely to work", "start-job-run");
  }

  @ParameterizedTest
  @CsvSource({
    "An error occurred while calling o9.pyWriteDynamicFrame. Connection reset, NO",
    "An error occurred while calling o9.count. Connection reset, UNKNOWN"
  })
  void withNoScriptOnlyTheErrorCanTell(String error, RerunSafety.Verdict verdict) {
    assertThat(new Run(error).alert().diagnosis().rerunSafety().verdict()).isEqualTo(verdict);
  }

  @ParameterizedTest
  @CsvSource({"append, true, YES", "overwrite, False, NO", "append, maybe, NO"})
  void theJobsTagOverrulesItsScript(String mode, String tag, RerunSafety.Verdict verdict) {
    assertThat(
            tagged(failingAt(1, "df.write.mode('" + mode + "').csv(p)"), tag)
                .alert()
                .diagnosis()
                .rerunSafety()
                .verdict())
        .isEqualTo(verdict);
  }

  @Test
  void aScriptThatHasChangedOrTagsThatAreUnreadProveNoSafety() {
    Run unread = failingAt(1, "df.count()");
    unread.parts.remove(JobTags.class);

    assertThat(Stream.of(unread, new Run(LOST).script("df.count()", true)))
        .allMatch(
            run -> run.alert().diagnosis().rerunSafety().verdict() == RerunSafety.Verdict.UNKNOWN);
  }

  @Test
  void nothingIsStartedBesideGluesOwnRetry() {
    Run run = failingAt(1, "df.write.mode('overwrite').csv(p)");
    run.job.put("MaxRetries", 1);

    assertThat(TextReport.of(run.alert(), 500, false))
        .contains("Fix: Wait for Glue's retry")
        .doesNotContain("start-job-run", "Run it again", "rerun");
  }

  @Test
  void aRunThatSucceededIsNotStartedAgain() {
    Run run = new Run("");
    run.state = "SUCCEEDED";
    run.run.put("Timeout", 60).put("ExecutionTime", 3_500);

    assertThat(run.alert().fixList().fixes()).isNotEmpty().allMatch(fix -> fix.command() == null);
  }

  private static Run failingAt(int line, String script) {
    String frames =
        "import sys; df = a = b = spark.table('in'); p, q = 's3://lake/p', 's3://lake/q'; days = sys.argv\n";
    return new Run(LOST).script(frames + script, false).driverOutput(Run.traceback(line + 1, LOST));
  }

  private static Run tagged(Run run, String value) {
    run.parts.put(JobTags.class, new JobTags(Map.of(RerunSafety.TAG, value)));
    return run;
  }
}
