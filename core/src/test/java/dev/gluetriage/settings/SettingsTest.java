package dev.gluetriage.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gluetriage.support.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
  /** Users have stored files like this one. It must open unchanged in every release. */
  private static final String FIRST_FORMAT =
      """
      accountName: 007
      email: [a@example.com, b@example.com]
      slackSecret: glue-triage/slack
      logGroups:
        - etl/*
      buckets: [etl-assets]
      prices: {standard: 0.50}
      replayTopicArn: arn:aws:sns:eu-west-1:111122223333:trial
      """;

  @TempDir Path scratch;

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE"})
  void readsEverySettingHoweverItWasSaved(String charset) throws IOException {
    Settings settings =
        Settings.read(
            Files.write(
                scratch.resolve("s.yaml"),
                ("\uFEFF" + FIRST_FORMAT.replace("\n", "\r\n")).getBytes(charset)));

    assertThat(settings.accountName()).isEqualTo("007");
    assertThat(settings.emails()).containsExactly("a@example.com", "b@example.com");
    assertThat(settings.slackSecret()).isEqualTo("glue-triage/slack");
    assertThat(settings.logGroups()).containsExactly("etl/*");
    assertThat(settings.buckets()).containsExactly("etl-assets");
    assertThat(
            List.of(
                settings.prices().rate(false, false, false),
                settings.prices().rate(true, false, false)))
        .containsExactly(0.5, 0.29);
    assertThat(settings.replayTopicArn()).endsWith(":trial");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "# nothing\n", "---\n", "email:\nslackSecret: ~\n"})
  void nothingSetMeansTheDefaults(String text) throws IOException {
    assertThat(read(text))
        .usingRecursiveComparison()
        .ignoringFields("file")
        .isEqualTo(Settings.DEFAULTS);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          emial: a@example.com                      | :3: emial is not a known key
          email: a.example.com                      | :3: email must be an e-mail address
          email: a@example.com, b@example.com       | :3: email must be an e-mail address, or a list
          accountName: again                        | :3: accountName is set twice
          slackSecret: https://127.0.0.1/T1/hunter2 | :3: slackSecret must be the name or ARN
          slackSecret: {name: x}                    | :3: slackSecret must be a single value
          logGroups: ["*"]                          | :3: logGroups must be a log group's name
          slackChannel: #data                       | :3: slackChannel is empty; put a name that starts with # in quotes
          mention: ann                              | :3: mention must be a member's id
          routes: [{slackChannel: data}]            | :3: routes has an entry with no jobs, tags, kinds or accounts
          routes: [{kinds: memory}]                 | :3: kinds matches no kind
          routes: [{jobs: a, muteUntil: 1/2/2027}]  | :3: muteUntil must be a date
          buckets: s3://a-bucket/scripts            | :3: buckets must be a bucket's name
          prices: {standard: $0.44}                 | :3: standard must be dollars
          email: a: b                               | :3: not valid YAML
          email:a@example.com                       | line 3
          """)
  void aMistakeNamesItsLine(String line, String complaint) {
    assertThatThrownBy(() -> read("# settings\naccountName: prod\n" + line + "\n"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(complaint)
        .hasMessageNotContaining("hunter2");
  }

  @Test
  void noneIsNoSecretsName() throws IOException {
    Settings settings =
        read(
            "slackSecret: none\nroutes: [{jobs: a, slackSecret: own}, {jobs: b, slackSecret: None}]");

    assertThat(settings.slackSecret()).isNull();
    assertThat(settings.routing().named(DestinationType.Grant.SECRET, type -> true))
        .containsExactly("own");
  }

  /** Each line that ends in "#" has a mistake, and no other may be blamed. */
  @Test
  void everyMistakeIsReportedOnceInTheFilesOrder() {
    String file =
        """
        digest: soon #
        mention: ann #
        emial: a@example.com #
        buckets:
          - a/b #
          - fine-bucket
          - c/d #
        routes:
          - job: a #
            severity: loud #
            pageAfter: 0 #
          - jobs: b
            also:
              - slackChanel: c #
            deadline:
              by: 25:00 #
            continue: maybe #
          - slackChannel: c #
          - jobs: c
            jobs: d #
        accounts:
          - id: 12 #
        rules:
          - id: mine
            knid: unknown #
        runbooks:
          mine: https://example.com/mine
          default: nowhere #
        """;
    List<String> lines = file.lines().toList();

    assertThatThrownBy(() -> read(file))
        .isInstanceOfSatisfying(
            BadInputException.class,
            e ->
                assertThat(e.problems())
                    .map(
                        problem ->
                            lines.get(
                                Integer.parseInt(problem.replaceFirst(".*s.yaml:(\\d+):.*", "$1"))
                                    - 1))
                    .isEqualTo(lines.stream().filter(line -> line.endsWith("#")).toList()));
  }

  private Settings read(String text) throws IOException {
    return Settings.read(Files.writeString(scratch.resolve("s.yaml"), text));
  }
}
