package dev.gluetriage.infra;

import static dev.gluetriage.infra.HubAndSpokeTest.all;
import static dev.gluetriage.infra.HubAndSpokeTest.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import software.amazon.awscdk.App;
import software.amazon.awscdk.AppProps;
import software.amazon.event.ruler.Machine;

/** Each source's event, through the synthesized rules of a hub and of a spoke. */
class EventRulesTest {
  private static JsonNode hub;
  private static List<String> patterns;

  @BeforeAll
  static void synthesize(@TempDir Path scratch) throws IOException {
    Path settings = Files.writeString(scratch.resolve("hub.yaml"), "accounts: [444455556666]");
    hub = json(GlueTriageApp.stack(new App(), GlueTriageProps.DEFAULTS.withSettings(settings)));
    Map<String, String> arns =
        Map.of(
            "hubBus", "arn:aws:events:us-east-1:111122223333:event-bus/hub",
            "hubRole", "arn:aws:iam::111122223333:role/hub");
    JsonNode spoke =
        json(
            GlueTriageApp.spoke(
                new App(AppProps.builder().context(arns).build()), Settings.DEFAULTS));
    patterns =
        Stream.of(hub, spoke)
            .flatMap(stack -> all(stack, "AWS::Events::Rule").stream())
            .filter(rule -> rule.has("EventPattern"))
            .map(rule -> rule.get("EventPattern").toString())
            .toList();
  }

  /** The last column is the state that the function reads, if the event is to reach it. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Glue Crawler State Change | 'crawlerName':'c','state':'Failed','errorMessage':'x','message':'Crawler Failed' | true
          Glue Crawler State Change | 'crawlerName':'c','state':'Succeeded','tablesCreated':'0' | true
          Glue Crawler State Change | 'crawlerName':'c','state':'Started' | false
          Glue Scheduled Crawler Invocation Failure | 'customerId':'1','crawlerName':'c','errorMessage':'x' | true
          Glue Job State Change | 'jobName':'j','jobRunId':'jr_1','state':'FAILED' | true
          Glue Job State Change | 'jobName':'j','jobRunId':'jr_1','state':'SUCCEEDED' | true
          Glue Job State Change | 'jobName':'j','jobRunId':'jr_1','state':'STOPPED' | false
          Glue Data Catalog Table State Change | 'databaseName':'d','typeOfChange':'UpdateTable' | false
          """)
  void onlyFailuresAndSuccessesPass(String type, String detail, boolean passes) throws Exception {
    String event =
        "{'source':'aws.glue','detail-type':'%s','account':'444455556666','region':'eu-west-1','time':'2026-12-01T03:00:00Z','resources':[],'detail':{%s}}"
            .formatted(type, detail)
            .replace('\'', '"');

    assertThat(patterns).as("the hub's two, and the spoke's").hasSize(3);
    for (String pattern : patterns) {
      Machine rules = Machine.builder().build();
      rules.addRule("rule", pattern);
      assertThat(rules.rulesForJSONEvent(event)).hasSize(passes ? 1 : 0);
    }
  }

  @Test
  void theScheduleStartsASmallerCopyOfTheResponderWhichHasAnAlarm() {
    List<JsonNode> functions = all(hub, "AWS::Lambda::Function");
    String target =
        all(hub, "AWS::Events::Rule").stream()
            .filter(rule -> rule.path("ScheduleExpression").asText().equals("rate(15 minutes)"))
            .findFirst()
            .orElseThrow()
            .at("/Targets/0/Arn/Fn::GetAtt/0")
            .asText();
    JsonNode responder = functions.get(0);
    JsonNode sweeper = hub.at("/Resources/" + target + "/Properties");

    assertThat(responder.has("DeadLetterConfig")).isTrue();
    assertThat(sweeper.get("MemorySize").asInt()).isLessThan(responder.get("MemorySize").asInt());
    assertThat(List.of("Role", "Handler", "Code", "Environment", "LoggingConfig"))
        .allSatisfy(field -> assertThat(sweeper.get(field)).isEqualTo(responder.required(field)));
    assertThat(all(hub, "AWS::CloudWatch::Alarm"))
        .anyMatch(alarm -> alarm.toString().matches(".*" + target + ".*\"Errors\".*"));
  }
}
