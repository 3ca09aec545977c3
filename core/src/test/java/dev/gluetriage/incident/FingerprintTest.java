package dev.gluetriage.incident;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.Run;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FingerprintTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Path does not exist: s3://a/dt=2026-12-01/p-0a1b2c3d-aaaa-4bbb-8ccc-0123456789ab | Path does not exist: s3://a/dt=2027-01-09/p-99ffee11-1234-4abc-9def-ba9876543210 | true
          Access Denied (Service: Amazon S3; Request ID: ABCDEF)                | Access Denied (Service: Amazon S3; Request ID: GHIJKL)                | true
          Lost task 1.3 in stage 2.0: java.lang.OutOfMemoryError: Java heap space | Lost task 7.3 in stage 9.1: java.lang.OutOfMemoryError: GC overhead limit exceeded | true
          ValueError: 12 rows differ at 03:00:01                                | ValueError: 4,120 rows differ at 17:45:59                             | true
          pyspark.sql.utils.AnalysisException: Table or view not found: orders  | Table or view not found: orders                                       | true
          Table or view not found: orders                                       | Table or view not found: stock                                        | false
          Path does not exist: s3://lake/ga4/                                   | Path does not exist: s3://lake/b2b/                                   | false
          Exception: API returned 401                                           | Exception: API returned 503                                           | false
          KeyError: 'day'                                                       | KeyError: 'month'                                                     | false
          No space left on device                                               | Java heap space                                                       | false
          """)
  void ignoresIdsTimesAndCountsAndNothingElse(String one, String other, boolean same) {
    assertThat(
            Run.rendered(new Run(one).alert())
                .fingerprint()
                .equals(Run.rendered(new Run(other).alert()).fingerprint()))
        .isEqualTo(same);
  }

  @ParameterizedTest
  @CsvSource({
    "Path does not exist: s3://a/x, Path does not exist: s3://a/y, true",
    "Path does not exist: s3://a/x, Path does not exist: s3://b/x, false",
    "Table or view not found: db.x, Table or view not found: db.y, true",
    "Invalid column name 'x', Invalid column name 'y', false",
    "ORA-28001: the password has expired, FATAL: password authentication failed for user \"etl\", false",
    "Login failed for user 'billing'., Login failed for user 'shop'., false",
    "ORA-01400: cannot insert, ORA-02291: cannot insert, false",
    "ERROR: value too long for type character varying(20), ERROR: numeric field overflow, false",
    "User: arn:aws:sts::1:assumed-role/a/s is not authorized to perform: s3:GetObject on resource: arn:aws:s3:::lake/a, User: arn:aws:sts::1:assumed-role/b/s is not authorized to perform: s3:GetObject on resource: arn:aws:s3:::lake/b, true"
  })
  void oneReasonIsOneThingAtFault(String one, String other, boolean same) {
    assertThat(
            Run.rendered(new Run(one).alert())
                .reason()
                .equals(Run.rendered(new Run(other).alert()).reason()))
        .isEqualTo(same);
  }
}
