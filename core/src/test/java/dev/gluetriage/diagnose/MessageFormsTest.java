package dev.gluetriage.diagnose;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.Run;
import dev.gluetriage.advice.Fix;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.TextReport;
import dev.gluetriage.rules.Kind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One failure, in the forms in which Glue and people pass it on. */
class MessageFormsTest {
  private static final String ANALYSIS =
      "ERROR GlueExceptionAnalysisListener: [Glue Exception Analysis] {\"Event\":\"%s\",\"Timestamp\":1,\"Failure Reason\":\"Traceback (most recent call last):\\n  File \\\"/tmp/job.py\\\", line 4\\nModuleNotFoundError: No module named 'yaml'";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Error Category: UNCLASSIFIED_ERROR; Failed Line Number: 3; An error occurred while calling o1.load. Login failed for user 'x'. | access.database likely
          JobName:x and JobRunId:jr_1 failed to execute with exception Internal service error | service.internal likely
          An error occurred while⏎calling o1.save. Please reduce your⏎   request rate. (Service: S3) | limit.throttled confirmed
          An error occurred while calling o1.save. Parquet column cannot be conv…             | data.schema likely
          An error occurred while calling o1.save. Parquet col...                             | unknown none
          An error occurred while calling o1.load. org/apache/poi/Workbook                    | dependency.jvm likely
          x.Wrapped: failed at a.b.C.d(C.java:1) Caused by: java.net.UnknownHostException: db | network.unreachable confirmed
          Error Category: THROTTLING_ERROR; An error occurred while calling o1.save. Nope     | limit.throttled likely
          ConnectionRefusedError: [Errno 111] Connection refused                              | network.unreachable likely
          Error Category: CONNECTION_ERROR; ConnectionRefusedError: [Errno 111] Connection refused | network.unreachable likely
          File "/usr/lib/python3.9/smtplib.py", line 9, in connect⏎ConnectionRefusedError: [Errno 111] Connection refused | network.unreachable confirmed
          Error Category: THROTTLING_ERROR; SyntaxError: invalid syntax                       | code.syntax confirmed
          Error Category: UNCLASSIFIED_ERROR; An error occurred while calling o1.save. Nope   | unknown none
          An error occurred while calling o1.save. com.acme.ThrottledByPeerException          | unknown none
          """)
  void classifies(String message, String verdict) {
    assertThat(new Run(message.replace('⏎', '\n')).verdict()).isEqualTo(verdict);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", " ", ""})
  void aTracebackIsReadWhateverStandsForItsLineBreaks(String lineBreak) {
    String traceback =
        """
        Traceback (most recent call last):
          File "/tmp/job.py", line 12, in <module>
            main()
          File "/tmp/job.py", line 8, in main
            log("no ValueError: yet", row["id"])
                                      ~~~^^^^^^
        KeyError: 'id'
        """;
    Finding found = new Run(traceback.replace("\n", lineBreak)).finding();

    assertThat(found.kind()).isEqualTo(Kind.CODE_EXCEPTION);
    assertThat(found.firstError().text()).isEqualTo("KeyError: 'id'");
    assertThat(found.script().line()).isEqualTo(8);
    assertThat(found.script().text()).isEqualTo("log(\"no ValueError: yet\", row[\"id\"])");
  }

  @Test
  void flattenedTracebacksKeepTheirChain() {
    String chain =
        Run.traceback(3, "psycopg2.errors.UniqueViolation: duplicate key")
            + "During handling of the above exception, another exception occurred: "
            + Run.traceback(9, "SystemExit: 1");
    Finding found = new Run(chain.replaceAll("\\s+", " ")).finding();

    assertThat(found.kind()).isEqualTo(Kind.DATA_REJECTED);
    assertThat(found.script().line()).isEqualTo(3);
  }

  @Test
  void aMessageThatNamesAFileAndALineIsNoTraceback() {
    String message = "ValueError: bad date in File \"/tmp/a.py\", line 3, in header";
    Finding found = new Run(message).finding();

    assertThat(found.firstError().text()).isEqualTo(message);
    assertThat(found.script()).isNull();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          User: arn:aws:sts::1:assumed-role/etl/s is not authorized to perform: s3:PutObject on resource: "arn:aws:s3:::lake/out/p.csv" | Allow s3:PutObject for the role etl | {"Effect":"Allow","Action":"s3:PutObject","Resource":"arn:aws:s3:::lake/out/*"}
          An error occurred (AccessDenied) when calling the ListObjectsV2 operation: Access Denied for s3://lake/in/ | Allow s3:ListBucket for the job's role | {"Effect":"Allow","Action":"s3:ListBucket","Resource":"arn:aws:s3:::lake"}
          ModuleNotFoundError: No module named 'sklearn.tree' | Add scikit-learn to --additional-python-modules | --additional-python-modules pg8000==1.31,s3://a/Open_Py-1.0-py3-none-any.whl,scikit-learn
          ModuleNotFoundError: No module named 'awsglue.transform' | Correct the import of awsglue.transform |
          is not authorized to perform: secretsmanager:GetSecretValue on resource: prod/db because | Allow secretsmanager:GetSecretValue for the job's role | {"Effect":"Allow","Action":"secretsmanager:GetSecretValue","Resource":"arn:aws:secretsmanager:us-east-1:111122223333:secret:prod/db-??????"}
          ModuleNotFoundError: No module named 'pg8000'       | Find out why pg8000 was not installed |
          ModuleNotFoundError: No module named 'open_py'      | Find out why open_py was not installed |
          Failed to find the data source: iceberg.            | Add iceberg to --datalake-formats | --datalake-formats hudi,iceberg
          GlueArgumentError: the following arguments are required: --day | Add --day to the job's parameters |
          The TCP/IP connection to the host db.internal, port 1433 has failed. | Open the path from the job to db.internal |
          """)
  void theFixNamesWhatIsAtFault(String message, String title, String snippet) {
    Run run =
        new Run(message)
            .argument(
                "--additional-python-modules", "pg8000==1.31, s3://a/Open_Py-1.0-py3-none-any.whl")
            .argument("--datalake-formats", "hudi");

    assertThat(run.alert().fixList().fixes().get(0))
        .extracting(Fix::title, Fix::snippet)
        .containsExactly(title, snippet);
  }

  @Test
  void saysWhetherARerunHelps() {
    assertThat(TextReport.of(new Run("Rate exceeded").alert(), 300, false))
        .contains("a rerun is likely to work.");
    assertThat(TextReport.of(new Run("Table or view not found: a.b").alert(), 300, false))
        .contains("a.b does not exist", "Fix this first, or expect the same failure.");
  }

  @Test
  void readsGluesExceptionAnalysisWholeOrCut() {
    String record = ANALYSIS.replace("%s", "GlueETLJobExceptionEvent");

    assertThat(new Run(Run.MUTE).driver(record).verdict()).isEqualTo("dependency.python confirmed");
    Finding finding =
        new Run(Run.MUTE)
            .insights(
                "rca",
                record.replace("File \\\"/tmp/job.py", "File \\\"<string>")
                    + "\",\"Last Executed Line number\":9}")
            .finding();
    assertThat(finding.firstError().text())
        .isEqualTo("ModuleNotFoundError: No module named 'yaml'");
    assertThat(finding.script().line()).isEqualTo(9);
  }

  @Test
  void anAnalysisOfAFailedSparkJobDoesNotProveThatTheRunEndedThere() {
    assertThat(
            new Run(Run.MUTE)
                .driver(ANALYSIS.replace("%s", "GlueExceptionAnalysisJobFailed") + "\"}")
                .verdict())
        .isEqualTo("dependency.python likely");
  }

  @Test
  void jobInsightsArePassedOnButDecideNothing() {
    Alert alert =
        new Run(Run.MUTE)
            .insights(
                "rule",
                "INFO [Glue Insights] {\"details\": {\"rootCauseAnalysis\": \"OutOfMemoryError is possible.\", \"action\": \"Repartition.\"}}")
            .alert();

    assertThat(alert.diagnosis().glueInsights())
        .isEqualTo("OutOfMemoryError is possible. Repartition.");
    assertThat(alert.finding().kind()).isEqualTo(Kind.UNKNOWN);
  }
}
