package dev.gluetriage.deliver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.config.RouteSummary;
import dev.gluetriage.config.Settings;
import dev.gluetriage.deliver.sns.EmailType;
import dev.gluetriage.deliver.sns.SnsType;
import dev.gluetriage.support.Json;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the listed destinations add up to. */
class DestinationTypesTest {
  private static final Variables DEPLOYED =
      new Variables(Map.of(SnsType.TOPIC_VARIABLE, "topic", EmailType.TOPIC_VARIABLE, "emails"));
  private static final AwsClients AWS =
      new AwsClients("us-east-1", URI.create("http://127.0.0.1:9"), AwsClients.Timeouts.USUAL);

  @TempDir Path scratch;

  @Test
  void eachIsBuiltForTheLambdaAndAgreesWithItsType() {
    List<String> names = new ArrayList<>();
    for (DestinationType type : DestinationType.all()) {
      Destination destination = type.forLambda(DEPLOYED, AWS).orElseThrow();
      assertThat(destination.pages()).as(destination.name()).isEqualTo(type.pages());
      assertThat(destination.name()).isEqualTo(type.name());
      names.add(destination.name());
    }
    assertThat(names)
        .doesNotHaveDuplicates()
        .containsSubsequence("SNS", "Slack", "Teams", "PagerDuty", "E-mail");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          topic: x                                         | topic
          warningsTo: {teamsSecret: t, mention: here}      | mention
          warningsTo: {pagerDutySecret: p}                 | pagerDutySecret
          warningsTo: {teamsSecret: t, snsRecoveries: yes} | snsRecoveries
          also: [{teamsSecret: t, pageAfter: 2}]           | pageAfter
          """)
  void aKeyOutsideItsScopeIsRefused(String yaml, String key) {
    assertThatThrownBy(() -> summary(yaml))
        .hasMessageContaining("s.yaml:1: " + key + " is not a known key");
  }

  @Test
  void aSummaryKeepsItsJsonAndReadsBackTheSame() throws IOException {
    RouteSummary summary =
        summary(
            "{slackChannel: C1, snsFormat: amazon-q, snsRecoveries: yes, teamsSecret: t, pagerDutySecret: p, pagerDutyRegion: eu}");
    String json =
        """
        {"number": 0, "conditions": {}, "slackChannel": "C1", "slackSecret": null, "topic": null,
         "snsFormat": "amazon-q", "mentions": [], "mutedUntil": null, "hasDeadline": false,
         "slack": true, "sns": true, "teamsSecret": "t", "emails": [], "pagerDutySecret": "p",
         "severity": "error", "pageAfter": 1, "snsRecoveries": true, "also": [], "warningsTo": null}
        """;

    assertThat(Json.object(Json.text(summary)).properties())
        .containsAll(Json.object(json).properties());
    assertThat(Json.MAPPER.readValue(json, RouteSummary.class).effect())
        .isEqualTo(summary.effect())
        .isEqualTo(
            "sends to Slack C1 and to the stack's topic as amazon-q (with recoveries) and to Teams with the secret t, and pages PagerDuty as error with the secret p");
  }

  @Test
  void anEarlierReleasesSummaryLeadsToSlackAndSns() throws IOException {
    String json = "{\"number\": 0, \"conditions\": {}, \"snsFormat\": \"text\", \"mentions\": []}";

    assertThat(Json.MAPPER.readValue(json, RouteSummary.class).effect())
        .isEqualTo("sends to the usual Slack, if any, and to the stack's topic");
  }

  private RouteSummary summary(String yaml) throws IOException {
    Settings settings = Settings.read(Files.writeString(scratch.resolve("s.yaml"), yaml));
    return RouteSummary.all(settings.routing()).get(0);
  }
}
