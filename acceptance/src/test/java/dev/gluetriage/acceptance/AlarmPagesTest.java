package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.amazonaws.services.lambda.runtime.events.CloudWatchMetricAlarmEvent;
import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.lambda.AlarmHandler;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.TimeBudget;
import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The responder's own alarms page, if the settings ask for that. */
class AlarmPagesTest extends CloudTest {
  private static final String PAGES = "alarmsTo: {pagerDutySecret: pd2, severity: critical}\n";

  private void alarm(String name, String region, String state) throws IOException {
    String event =
        """
        {"accountId": "111122223333", "region": "%s", "alarmData": {"alarmName": "%s",
         "state": {"value": "%s"}, "configuration": {"description": "The function failed"}}}
        """
            .formatted(region, name, state);
    new AlarmHandler(cloud.settings, aws.clients(), cloud.paging.variables())
        .relay(
            Samples.JSON.readValue(event, CloudWatchMetricAlarmEvent.class),
            TimeBudget.of(Duration.ofMinutes(10)));
  }

  @Test
  void eachAlarmHasOnePageWhichEndsWhenItClears() throws IOException {
    configure(PAGES + "pagerDutySecret: pd\naccountName: prod");
    alarm("Failing", "us-east-1", "ALARM");
    alarm("Failing", "us-east-1", "ALARM");
    assertThat(cloud.paging.open.keySet())
        .singleElement()
        .asString()
        .startsWith(FakePaging.OTHER_KEY);
    JsonNode page = cloud.paging.triggers().get(0);
    assertThat(page.at("/payload/summary").asText()).isEqualTo("prod: The function failed");
    assertThat(page.at("/payload/severity").asText()).isEqualTo("critical");
    assertThat(page.at("/links/0/href").asText()).contains("Failing");

    alarm("x".repeat(255), "us-east-1", "OK");
    alarm("Failing", "eu-west-1", "OK");
    assertThat(cloud.paging.open).hasSize(1);

    alarm("Failing", "us-east-1", "OK");
    assertThat(cloud.paging.open).isEmpty();
  }

  @Test
  void chatHearsOfTheAlarmButNotOfItsEnd() throws IOException {
    configure(PAGES + "teamsSecret: teams");
    alarm("Failing", "us-east-1", "ALARM");
    alarm("Failing", "us-east-1", "OK");

    assertThat(cloud.paging.events).hasSize(2);
    assertThat(cloud.paging.cards).hasSize(1);
  }

  @Test
  void aRefusedPageIsStillPostedAndFailsSoThatLambdaTriesAgain() throws IOException {
    configure(PAGES + "teamsSecret: teams");
    String wrongKey = "a".repeat(32);
    cloud.paging.secrets.put("pd2", wrongKey);

    assertThatThrownBy(() -> alarm("Failing", "us-east-1", "ALARM"))
        .hasMessageContaining("not delivered to the pager")
        .hasMessageNotContaining(wrongKey);
    assertThat(cloud.paging.cards).hasSize(1);
  }

  @Test
  void aRefusedPostDoesNotStopOrRepeatThePage() throws IOException {
    configure(PAGES + "teamsSecret: teams");
    cloud.paging.secrets.put("teams", cloud.paging.webhook("main") + "Expired");
    alarm("Failing", "us-east-1", "ALARM");

    assertThat(cloud.paging.triggers()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      true                   | must name a service
      {severity: critical}   | leads nowhere
      {teamsSecret: teams}   | not a known key
      """)
  void aSettingThatWouldPageNoOneIsRefused(String value, String complaint) {
    assertThatThrownBy(() -> configure("pagerDutySecret: pd\nalarmsTo: " + value))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(complaint);
  }
}
