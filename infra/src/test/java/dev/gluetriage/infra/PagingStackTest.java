package dev.gluetriage.infra;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.stack.EmailFilter;
import dev.gluetriage.support.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import software.amazon.awscdk.App;
import software.amazon.awscdk.Stack;
import software.amazon.awscdk.assertions.Template;

class PagingStackTest {
  private static JsonNode hub(Path scratch, String yaml) throws IOException {
    Settings settings = Settings.read(Files.writeString(scratch.resolve("s.yaml"), yaml));
    return Synthesized.hub(
        new GlueTriageProps(settings, Files.writeString(scratch.resolve("f.jar"), "never run")));
  }

  @Test
  void alarmsThatPageCallTheirFunctionWhenTheyFireAndClear(@TempDir Path scratch)
      throws IOException {
    JsonNode hub = hub(scratch, "pagerDutySecret: jobs\nalarmsTo: {pagerDutySecret: platform}");

    assertThat(HubAndSpokeTest.all(hub, "AWS::CloudWatch::Alarm"))
        .isNotEmpty()
        .allSatisfy(
            alarm -> {
              assertThat(alarm.get("OKActions"))
                  .singleElement()
                  .asString()
                  .contains("AlarmsToSlack");
              assertThat(alarm.get("AlarmActions")).hasSize(2).contains(alarm.at("/OKActions/0"));
            });
    assertThat(HubAndSpokeTest.all(hub, "AWS::IAM::Policy"))
        .map(JsonNode::toString)
        .filteredOn(policy -> policy.contains(":secret:platform-??????"))
        .singleElement()
        .asString()
        .contains("AlarmsToSlack")
        .doesNotContain(":secret:jobs");
  }

  @Test
  void alarmsDoNotPageJustBecauseJobsDo(@TempDir Path scratch) throws IOException {
    assertThat(hub(scratch, "pagerDutySecret: jobs\nslackSecret: s").findValues("OKActions"))
        .isEmpty();
  }

  @Test
  void namedSecretsAreGrantedAndARoutesAddressIsFiltered(@TempDir Path scratch) throws IOException {
    String yaml =
        "teamsSecret: t\nroutes: [{jobs: a, email: a@example.com, also: [{pagerDutySecret: p}]}]";
    Settings settings = Settings.read(Files.writeString(scratch.resolve("s.yaml"), yaml));
    Stack stack = new Stack(new App(), "Test");
    new GlueTriage(stack, "Triage", new GlueTriageProps(settings, null));
    Template template = Template.fromStack(stack);

    assertThat(Json.text(template.toJSON()))
        .contains(":secret:t-??????", ":secret:p-??????", "EMAIL_TOPIC_ARN")
        .doesNotContain(":secret:*");
    template.hasResourceProperties(
        "AWS::SNS::Subscription",
        Map.of(
            "Endpoint",
            "a@example.com",
            "FilterPolicy",
            Map.of("recipients", List.of(EmailFilter.recipient("a@example.com")))));
  }
}
