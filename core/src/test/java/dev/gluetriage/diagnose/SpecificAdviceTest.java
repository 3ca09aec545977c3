package dev.gluetriage.diagnose;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What an alert names when the log has it, and leaves out when it does not. */
class SpecificAdviceTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          Failed merging schema | about the type of a column.
          Parquet column cannot be converted in file s3://b/p-1.parquet. Column: [total], Expected: double, Found: INT64 | of total: INT64 was found where double was expected, in s3://b/p-1.parquet.
          [TASK_WRITE_FAILED] Task failed while writing rows to s3://b/out.⏎Caused by: java.lang.RuntimeException: s3://b/in/p-3 is not a Parquet file | s3://b/in/p-3 is cut short
          [CAST_INVALID_INPUT] The value 'n/a' of the type "STRING" cannot be cast to "INT" | ("STRING" cannot be cast to "INT").
          AnalysisException: Cannot write to 't', too many data columns:⏎Table columns: 'id'⏎Data columns: 'id', 'colour' | colour is new.
          java.lang.NoSuchMethodError: org.apache.avro.Schema.name()V⏎ at a.B.c(B.java:1) ~[abris_2.12-6.4.jar:?] | abris_2.12-6.4.jar was built for another version of org.apache.avro.Schema
          HTTPError: 502 Server Error: Bad Gateway for url: https://api.example.com/v1 | at api.example.com was unavailable: it, or a proxy in front of it, answered 502.
          """)
  void theSummaryNames(String error, String words) {
    assertThat(new Run(error.replace('⏎', '\n')).finding().summary()).contains(words);
  }

  @Test
  void aBadFileThatTheErrorDoesNotNameIsTheOneThatItsTaskWasReading() {
    Run run =
        new Run(
                "Job aborted due to stage failure: Lost task 2.3 in stage 1.0 (TID 7): java.io.EOFException: Unexpected end of input stream")
            .executor(
                1,
                "INFO Executor: Running task 2.3 in stage 1.0 (TID 7)",
                "INFO FileScanRDD: Reading File path: s3://b/in/day-3.csv.gz, range: 0-99, partition values: []",
                "ERROR Executor: Exception in task 2.3 in stage 1.0 (TID 7)\njava.io.EOFException: Unexpected end of input stream");

    assertThat(run.finding().summary()).startsWith("s3://b/in/day-3.csv.gz is cut short");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          s3://b/ok_2.12-1.jar,s3://b/old_2.11-1.jar | Replace old_2.11-1.jar by its build for Scala 2.12
          s3://b/deequ-2.0.3-spark-3.3.jar           | Replace deequ-2.0.3-spark-3.3.jar by its build for Spark 3.5
          s3://b/hudi-utilities-0.15.jar             | Remove hudi-utilities-0.15.jar from --extra-jars
          s3://b/deequ-2.0.9-spark-3.5.jar           | Use jars built for Glue 5.0
          """)
  void theJarThatClashesIsNamed(String jars, String title) {
    Run run =
        new Run("java.lang.NoSuchMethodError: org.acme.A.b()V")
            .argument("--extra-jars", jars)
            .argument("--datalake-formats", "hudi");

    assertThat(run.alert().fixList().fixes().get(0).title()).isEqualTo(title);
  }

  @Test
  void aServerThatHadWorkedIsNoMatterOfRoutes() {
    Run run = new Run("org.postgresql.util.PSQLException: Connection to db.internal:5432 refused.");
    assertThat(run.alert().fixList().fixes().get(0).title())
        .startsWith("Check that db.internal:5432 is running");

    run.driver("INFO MicroBatchExecution: Streaming query made progress: {");

    assertThat(run.alert().fixList().fixes().get(0).title())
        .isEqualTo("Bring db.internal:5432 back up: it served earlier batches");
  }

  @Test
  void aModuleThatIsMissingIsLookedForInTheJobsZip() {
    Run run =
        new Run("ModuleNotFoundError: No module named 'utils'")
            .argument("--extra-py-files", "s3://b/libs.zip");

    assertThat(run.alert().fixList().fixes().get(0).title())
        .endsWith("check that libs.zip has it at its root");
  }
}
