package dev.gluetriage.deliver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.settings.DestinationType;
import dev.gluetriage.settings.Route;
import dev.gluetriage.settings.RouteSummary;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.stack.VariableNames;
import dev.gluetriage.support.Hash;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.Time;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the listed destinations add up to. */
class DestinationTypesTest {
  private static final Variables DEPLOYED =
      new Variables(
          Map.of(
              VariableNames.TOPIC,
              "topic",
              VariableNames.EMAIL_TOPIC,
              "emails",
              VariableNames.SLACK_SECRET,
              "s"));
  private static final AwsClients AWS =
      new AwsClients("us-east-1", URI.create("http://127.0.0.1:9"), AwsClients.Timeouts.USUAL);

  @TempDir Path scratch;

  @Test
  void eachHasASenderInTheLambda() {
    assertThat(Destinations.forLambda(DEPLOYED, AWS))
        .extracting(destination -> destination.type().title)
        .hasSameSizeAs(DestinationType.values())
        .containsExactly("SNS", "Slack", "Teams", "PagerDuty", "E-mail");
  }

  /** It is stored with each incident, so another would page again for those that are open. */
  @Test
  void aRoutesAudienceKeepsItsId() throws IOException {
    String yaml = "{slackChannel: C1, mention: here, pagerDutySecret: p, also: [{teamsSecret: t}]}";
    Route route =
        Settings.read(Files.writeString(scratch.resolve("s.yaml"), yaml)).routing().standard();
    AlertSender sender = new AlertSender(Destinations.forLambda(DEPLOYED, AWS), Time.REAL);
    assertThat(sender.audienceOf(route).id())
        .isEqualTo(
            Hash.of(
                "SNStopic[<!here>]",
                "SlackC1 with secret s[<!here>]",
                "PagerDutythe key in secret p[<!here>]",
                "Teamsthe address in secret t[]"));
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

  private RouteSummary summary(String yaml) throws IOException {
    Settings settings = Settings.read(Files.writeString(scratch.resolve("s.yaml"), yaml));
    return RouteSummary.all(settings.routing()).get(0);
  }
}
