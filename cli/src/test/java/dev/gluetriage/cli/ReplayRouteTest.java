package dev.gluetriage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code replay} says of a run's route. */
class ReplayRouteTest {
  private static final String MUTE =
      "routes: [{jobs: other}, {jobs: partner-*, muteUntil: 2026-12-01}]";

  @TempDir Path scratch;

  @Test
  void itNamesTheRouteAndWhereThatLeads() throws IOException {
    String routes =
        "routes: [{jobs: partner-*, kinds: memory.*, slackChannel: C0DATA, mention: [S0123ABCD, here]}]";

    assertThat(replay(routes, "text").out())
        .containsIgnoringWhitespaces(
            "Route 1 (jobs: partner-*; kinds: memory.*) sends to Slack C0DATA and to the stack's topic, and mentions S0123ABCD, here.");
    JsonNode route = replay(routes, "json").json().get("route");
    assertThat(Stream.of("number", "slackChannel", "muted").map(field -> route.get(field).asText()))
        .containsExactly("1", "C0DATA", "false");
  }

  @Test
  void itNamesEveryRouteThatTheRunTakes() throws IOException {
    String routes =
        "routes: [{jobs: '*', continue: true, muteUntil: 2099-01-01}, {jobs: partner-*, slackChannel: C0DATA, mention: here}]";

    assertThat(replay(routes, "text").out())
        .containsIgnoringWhitespaces("(UTC). Route 2 (jobs: partner-*) sends to Slack C0DATA")
        .doesNotContain("nowhere");
    JsonNode route = replay(routes, "json").json().get("route");
    assertThat(
            Stream.of("/number", "/continue", "/muted", "/next/0/slackChannel")
                .map(field -> route.at(field).asText()))
        .containsExactly("1", "true", "false", "C0DATA");
    assertThat(replay(routes, "slack").out()).contains("<!here>");
  }

  @Test
  void aMuteIsShownUntilItEnds() throws IOException {
    assertThat(replay(MUTE, "text").out())
        .containsIgnoringWhitespaces(
            "Route 2 (jobs: partner-*) is muted until the end of 2026-12-01 (UTC), so this alert is sent nowhere.");
    assertThat(replay(MUTE, "json").json().at("/route/mutedUntil").asText())
        .isEqualTo("2026-12-01");
    assertThat(replay(MUTE.replace("12-01", "11-30"), "text").out())
        .contains("The default route sends")
        .doesNotContain("muted");
  }

  @ParameterizedTest
  @ValueSource(strings = {"slack", "sns"})
  void aRequestBodyStaysExact(String format) throws IOException {
    Cli muted = replay(MUTE, format);

    assertThat(muted.out()).isEqualTo(replay("", format).out());
    assertThat(muted.err()).contains("is muted");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          accountName: prod                                                                   | error    | ''
          routes: [{jobs: partner-*, slackChannel: c}]                                        | error    | ''
          routes: [{jobs: '*', continue: true}, {jobs: p*, pagerDutySecret: p, severity: info}] | info     | ''
          routes: [{jobs: partner-*, pagerDutySecret: p, pageAfter: 3}]                       | error    | only after 3 failures
          routes: [{jobs: other, pagerDutySecret: p}]                                         | ''       | no page would be sent
          routes: [{jobs: partner-*}, {jobs: '*', pagerDutySecret: p}]                        | ''       | no page would be sent
          routes: [{jobs: partner-*, pagerDutySecret: p, muteUntil: 2099-01-01}]              | ''       | is muted
          routes: [{jobs: partner-*, muteUntil: 2099-01-01}]                                  | ''       | is muted
          """)
  void aPageIsPrintedOnlyIfOneWouldGo(String settings, String severity, String remark)
      throws IOException {
    Cli result = replay(settings, "pagerduty");

    assertThat(result.out()).hasLineCount(1);
    assertThat(result.json().isEmpty()).isEqualTo(severity.isEmpty());
    assertThat(result.json().at("/payload/severity").asText()).isEqualTo(severity);
    assertThat(result.err()).contains(remark);
    assertThat(result.err().isEmpty()).isEqualTo(remark.isEmpty());
  }

  @Test
  void aRouteWithNoSlackHasNoRequestForIt() throws IOException {
    String settings = "slackSecret: s\nroutes: [{jobs: partner-*, slackSecret: none}]";

    assertThat(replay(settings, "slack").out().strip()).isEqualTo("{}");
    assertThat(replay(settings, "text").out())
        .containsIgnoringWhitespaces("(jobs: partner-*) sends to the stack's topic.");
  }

  @Test
  void itSaysWhenTagsCouldChooseAnother() throws IOException {
    assertThat(
            replay("routes: [{tags: {team: a}}]", "json")
                .json()
                .at("/route/tagsMissing")
                .asBoolean())
        .isTrue();
    assertThat(
            replay("routes: [{jobs: x, tags: {team: a}}]", "json")
                .json()
                .at("/route/tagsMissing")
                .asText())
        .isEqualTo("false");
  }

  @Test
  void aMistakeIsAWarningAndNoMore() throws IOException {
    Cli result =
        replay(
            "accounts: [{id: 444455556666, regions: [eu-west-1, eu-wset-1]}]\nroutes:\n  - jobs: a-*, b-*",
            "json");

    assertThat(result.json().at("/route/number").asText()).isEqualTo("0");
    assertThat(result.err())
        .hasLineCount(2)
        .contains("s.yaml:1: regions names eu-wset-1", "s.yaml:3: jobs");
  }

  @Test
  void eachRefusedSettingHasItsOwnLine() throws IOException {
    Cli result = replay("pageAfter: 0\nemial: a@example.com", "json");

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err())
        .hasLineCount(2)
        .containsSubsequence("s.yaml:1: pageAfter", "glue-triage: ", "s.yaml:2: emial");
  }

  private Cli replay(String settings, String format) throws IOException {
    return Cli.run(
        "replay",
        "--format",
        format,
        "--config",
        Files.writeString(scratch.resolve("s.yaml"), settings),
        Samples.path("python-shell-oom"));
  }
}
