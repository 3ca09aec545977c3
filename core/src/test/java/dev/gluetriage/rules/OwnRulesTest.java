package dev.gluetriage.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gluetriage.Run;
import dev.gluetriage.advice.Fix;
import dev.gluetriage.render.Alert;
import dev.gluetriage.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OwnRulesTest {
  private static final String LEDGER = "ValueError: ledger 12 is out of balance";

  /** Users have stored files like this one. It must open unchanged in every release. */
  private static final String FIRST_FORMAT =
      """
      rules:
        - id: ledger
          kind: data.rejected
          match: 'ledger (?P<ledger>\\d+) is out of balance'
          summary: Ledger {ledger} does not balance.
          fixes: Ask finance to repost it
          runbook: https://wiki.example.com/ledger?a=1&b=2
          examples: 'ValueError: ledger 7 is out of balance'
          nearMisses: 'ValueError: ledger 7 is closed'
        - id: disk-full
          summary: Our disks are small.
        - id: s3-slow-down
          silenced: true
      ignore: 'Auditor: '
      runbooks:
        disk.*: https://wiki.example.com/disk
        default: https://wiki.example.com/glue
      """;

  @TempDir Path scratch;

  @Test
  void aNewRuleWinsAndFillsItsBlanks() throws IOException {
    assertThat(new Run(LEDGER).verdict()).isEqualTo("code.exception likely");

    Alert alert = run(LEDGER).alert();

    assertThat(alert.finding().summary()).isEqualTo("Ledger 12 does not balance.");
    assertThat(alert.fixList().fixes())
        .extracting(Fix::title)
        .containsExactly("Ask finance to repost it");
    assertThat(alert.fixList().runbook()).isEqualTo("https://wiki.example.com/ledger?a=1&b=2");
  }

  @Test
  void anOverrideKeepsWhatItDoesNotName() throws IOException {
    Alert alert = run("No space left on device").alert();

    assertThat(alert.finding().summary()).startsWith("Our disks are small.");
    assertThat(alert.fixList().fixes().get(0).title()).isEqualTo("Write shuffle files to S3");
    assertThat(alert.fixList().runbook()).endsWith("/disk");
  }

  @Test
  void aUsersWordsConfirmWhereverTheyStand() throws IOException {
    assertThat(run("KeyError: 'ledger 12 is out of balance'").verdict())
        .isEqualTo("data.rejected confirmed");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          java.sql.SQLException: ORA-20001: closed          | data.rejected confirmed
          ValueError: the server said ORA-20001             | data.rejected likely
          java.sql.SQLException: ORA-30001: closed          | unknown none
          acme.errors.LedgerError: the period is closed     | data.rejected confirmed
          acme.errors.LedgerError: the period is open       | code.exception likely
          """)
  void aUsersRuleCanMatchFacts(String message, String verdict) throws IOException {
    Run run = new Run(message);
    run.settings =
        settings(
            """
            rules:
              - id: period-closed
                kind: data.rejected
                facts:
                  - vendorCode: ORA-200*
                  - {type: LedgerError, message: is closed}
                summary: The period is closed{? ({vendorCode})}.
            """);

    assertThat(run.verdict()).isEqualTo(verdict);
  }

  @Test
  void aChangedMatchReplacesTheBuiltInFactsToo() throws IOException {
    Run run = new Run("java.net.UnknownHostException: db");
    run.settings = settings("rules: [{id: unknown-host, match: no such host}]");

    assertThat(run.verdict()).isEqualTo("unknown none");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {errno: ENOSPC}      | errno must be a number
          {httpStatus: 5xx}    | httpStatus must be a status such as 503 or 5*
          {type: A.*Error}     | type must be a name, not a pattern
          {thrownBy: postgres} | thrownBy must be one of
          {status: 500}        | status is not a known key
          {message: closed}    | facts has an entry with no fact
          """)
  void aMistakeInTheFactsIsNamed(String facts, String complaint) {
    assertThatThrownBy(
            () -> settings("rules: [{id: a, kind: unknown, summary: b, facts: " + facts + "}]"))
        .hasMessageContaining(complaint);
  }

  @Test
  void aFileThatNamesARetiredOrSplitRuleStillOpens() throws IOException {
    Settings settings =
        settings(
            """
            rules:
              - {id: sounds-like-a-denial, silenced: true}
              - {id: connect-failed, summary: Ask the DBA., examples: 'java.net.ConnectException: Connection refused'}
            runbooks:
              sounds-like-bad-data: https://wiki.example.com/data
            """);

    assertThat(settings.rules().rules()).extracting(Rule::id).containsExactly("connect-failed");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{id: bad-argument, match: 'bad flag (?P<argument>--.+)'}",
        "{id: script-download, extract: 'bucket: (?P<bucket>.+)'}",
        "{id: calendar-change, summary: 'Set {setting}.'}",
        "{id: lake-format-off, examples: 'AnalysisException: Hive support is required'}",
        "{id: jvm-class-missing, match: No suitable, examples: 'java.sql.SQLException: No suitable driver'}"
      })
  void aChangeToARuleThatHasSinceGrownOrBeenSplitStillOpens(String rule) throws IOException {
    assertThat(settings("rules: [" + rule + "]").rules().rules()).hasSize(1);
  }

  @Test
  void aSilencedRuleStillLeavesAnAlert() throws IOException {
    Alert alert = run("Please reduce your request rate.").alert();

    assertThat(alert.finding().kind()).isEqualTo(Kind.UNKNOWN);
    assertThat(alert.fixList().runbook()).endsWith("/glue");
  }

  @Test
  void anIgnoredRecordIsNeverTheFailure() throws IOException {
    String noise = "ERROR Auditor: java.net.ConnectException: Connection refused";

    assertThat(new Run(Run.MUTE).driver(noise).verdict()).isEqualTo("network.unreachable likely");
    assertThat(run(Run.MUTE).driver(noise).verdict()).isEqualTo("unknown none");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          data.rejected           | data.refused            | :3: kind must be one of
          (?P<ledger>             | (?=                     | :4: match is not an RE2 pattern
          balance'                | ((b{99}){99}){99}'      | :4: match is too large a pattern
          {ledger}                | {book}                  | :2: id ledger uses {book}
          7 is out of             | 7 is in                 | :8: examples has one that goes to python-exception
          7 is closed             | 8 is out of balance     | :9: nearMisses has one that ledger matches
          id: disk-full           | id: disk-ful            | :10: kind is needed, since no built-in rule has this id
          id: disk-full           | id: ledger              | :10: id ledger is used twice
          id: s3-slow-down        | id: job-timeout         | :12: id job-timeout follows from the run's state
          disk.*                  | discs                   | :16: discs is not a rule's id
          https://wiki.example.com/disk | javascript:x      | :16: disk.* must be an http or https address
          """)
  void aMistakeNamesItsLine(String right, String wrong, String complaint) {
    assertThatThrownBy(
            () ->
                settings(
                    FIRST_FORMAT.replaceFirst(
                        Pattern.quote(right), Matcher.quoteReplacement(wrong))))
        .hasMessageContaining(complaint);
  }

  private Run run(String message) throws IOException {
    Run run = new Run(message);
    run.settings = settings(FIRST_FORMAT);
    return run;
  }

  private Settings settings(String text) throws IOException {
    return Settings.read(Files.writeString(scratch.resolve("s.yaml"), text));
  }
}
