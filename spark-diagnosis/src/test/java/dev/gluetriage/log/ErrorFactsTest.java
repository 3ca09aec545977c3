package dev.gluetriage.log;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ErrorFactsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          org.postgresql.util.PSQLException: x                                           | TYPE          | PSQLException
          org.postgresql.util.PSQLException: x                                           | THROWN_BY     | database
          java.net.SocketException: x⏎ at java.net.A.b(A.java:1)⏎ at com.mysql.A.b(A.java:1) | THROWN_BY | database
          AnalysisException: [UNRESOLVED_COLUMN.WITH_SUGGESTION] x                       | ERROR_CLASS   | UNRESOLVED_COLUMN
          pyodbc.IntegrityError: ('23000', 'x (2627) (SQLExecDirectW)')                  | SQL_STATE     | 23000
          pyodbc.IntegrityError: ('23000', 'x (2627) (SQLExecDirectW)')                  | VENDOR_CODE   | MSSQL-2627
          pg8000.exceptions.DatabaseError: {'S': 'FEHLER', 'C': '23502'}                 | SQL_STATE     | 23502
          pymysql.err.IntegrityError: (1062, "Doppelter Eintrag")                        | VENDOR_CODE   | MYSQL-1062
          java.sql.SQLException: ORA-00942: Tabelle oder View nicht vorhanden            | VENDOR_CODE   | ORA-00942
          ClientError: An error occurred (403) when calling the HeadObject operation: No | AWS_SERVICE   | s3
          ClientError: An error occurred (403) when calling the HeadObject operation: No | HTTP_STATUS   | 403
          ThrottlingException: An error occurred (ThrottlingException) when calling the GetTable operation | AWS_CODE | Throttling
          software.amazon.awssdk.services.glue.model.EntityNotFoundException: x          | AWS_SERVICE   | glue
          No (Service: AWSGlue; Status Code: 400; Error Code: InvalidInputException)     | AWS_CODE      | InvalidInput
          urllib.error.HTTPError: HTTP Error 429: Too Many Requests                      | HTTP_STATUS   | 429
          OSError: [Errno 28] Auf dem Gerät ist kein Speicherplatz mehr verfügbar        | ERRNO         | 28
          java.io.FileNotFoundException: /tmp/a (No space left on device)                | ERRNO         | 28
          """)
  void statesItsFacts(String error, Fact fact, String value) {
    assertThat(Trace.parse(error.replace('⏎', '\n')).root().facts().stated(fact)).contains(value);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          ValueError: it said ORA-00942                                      | VENDOR_CODE
          RuntimeError: [Errno 28] No space left on device                   | ERRNO
          OSError: upload failed: [Errno 28] No space left on device         | ERRNO
          ValueError: failed: java.io.IOException: No space left on device   | TYPE
          requests.HTTPError: 500 Server Error: [PATH_NOT_FOUND] x           | ERROR_CLASS
          org.apache.spark.SparkException: [DUPLICATED_MAP_KEY] SQLSTATE: 23505 | SQL_STATE
          """)
  void statesNoneThatItOnlyQuotes(String error, Fact fact) {
    assertThat(Trace.parse(error).root().facts().stated(fact)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          requests.exceptions.HTTPError: 500 Server Error: x⏎java.lang.OutOfMemoryError: Java heap space | true
          org.apache.hive.service.cli.HiveSQLException: java.io.IOException: No space left on device | true
          RuntimeError: Child job load ended FAILED: Container killed by YARN for exceeding memory limits | true
          RuntimeError: remote command on etl-host failed: No space left on device | true
          RuntimeError: the load failed: No space left on device | false
          RuntimeError: the API returned 500: java.lang.OutOfMemoryError: Java heap space | true
          java.sql.SQLException: Query failed: java.lang.OutOfMemoryError: Java heap space | true
          OSError: sftp upload failed: No space left on device                       | true
          com.jcraft.jsch.SftpException: No space left on device                     | true
          ClientError: An error occurred (X) when calling the Invoke operation: out of memory | true
          org.postgresql.util.PSQLException: x⏎Caused by: java.lang.OutOfMemoryError | false
          psycopg2.DatabaseError: out of memory for query result                     | false
          OSError: [Errno 28] No space left on device: '/tmp/sftp/a'                 | false
          File "/x/site-packages/requests/models.py", line 1, in content⏎MemoryError | false
          """)
  void tellsAServersTroubleFromThisJobs(String error, boolean remote) {
    assertThat(Trace.parse(error.replace('⏎', '\n')).root().facts().remote()).isEqualTo(remote);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          ValueError: could not convert string to float: 'timed out' | false
          KeyError: 'timed out'                                      | false
          ValueError: the note "timed out" isn't a date              | false
          ValueError: it's timed out, and hasn't ended               | true
          AnalysisException: 'timed out'                             | true
          OperationalError: (2003, "timed out")                      | true
          RuntimeError: {"message": "timed out"}                     | true
          failed with TimeoutError('timed out')                      | true
          """)
  void aQuotedValueIsNoWording(String error, boolean wording) {
    int start = error.indexOf("timed out");

    assertThat(Trace.parse(error).links().get(0).facts().isWording(start, start + 9))
        .isEqualTo(wording);
  }

  @Property(seed = "14", tries = 500)
  void whateverAValueErrorHoldsItStatesOnlyItsType(@ForAll Random random) {
    List<String> pieces =
        List.of(
            "'",
            "\"",
            " ",
            ": ",
            "\n",
            "Caused by: ",
            "java.lang.OutOfMemoryError",
            "[Errno 28]",
            "ORA-00001",
            "[PATH_NOT_FOUND]",
            "(Service: S3; Status Code: 403; Error Code: AccessDenied)",
            "SQLSTATE: 23505",
            "\n\tat a.B.c(B.java:1)\n",
            "500 Server Error");
    String text =
        random
            .ints(random.nextInt(10), 0, pieces.size())
            .mapToObj(pieces::get)
            .collect(Collectors.joining("", "ValueError: x ", ""));
    List<Trace.Link> links = Trace.parse(text).links();

    assertThat(links.get(0).facts().stated()).as(text).containsOnlyKeys(Fact.TYPE);
    assertThat(links.subList(1, links.size()))
        .as(text)
        .allMatch(link -> link.facts().stated().isEmpty());
  }
}
