package dev.gluetriage.infra;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.settings.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * A stack deployed from commit abeab44 updates in place. The fixtures are that commit's templates,
 * less their policies, descriptions, rule patterns and code.
 */
class UpdateInPlaceTest {
  private static final Path RELEASE =
      Synthesized.REPOSITORY.resolve("infra/src/test/resources/release-0.2.1");

  /**
   * By type, the properties whose change does or may replace a resource: {@code
   * createOnlyProperties} and {@code conditionalCreateOnlyProperties} in CloudFormation's schemas,
   * and what a key or a table cannot change once it is made.
   */
  private static final Map<String, String> REPLACING =
      Map.ofEntries(
          entry("AWS::CloudWatch::Alarm", "AlarmName"),
          entry("AWS::CloudWatch::Dashboard", "DashboardName"),
          entry(
              "AWS::DynamoDB::Table",
              "TableName KeySchema LocalSecondaryIndexes ImportSourceSpecification"),
          entry("AWS::Events::EventBus", "Name"),
          entry("AWS::Events::Rule", "Name EventBusName"),
          entry("AWS::IAM::Policy", ""),
          entry("AWS::IAM::Role", "Path RoleName"),
          entry("AWS::KMS::Key", "KeySpec KeyUsage MultiRegion Origin"),
          entry("AWS::Lambda::EventSourceMapping", "EventSourceArn StartingPosition"),
          entry("AWS::Lambda::Function", "FunctionName PackageType TenancyConfig DurableConfig"),
          entry("AWS::Logs::LogGroup", "LogGroupName"),
          entry("AWS::SNS::Subscription", "Endpoint Protocol TopicArn Region"),
          entry("AWS::SNS::Topic", "TopicName FifoTopic"),
          entry("AWS::SNS::TopicPolicy", ""),
          entry("AWS::SQS::Queue", "FifoQueue QueueName"),
          entry("AWS::SQS::QueuePolicy", ""));

  /** These hold nothing, and CloudFormation makes the new one before it deletes the old. */
  private static final List<String> DISPOSABLE =
      List.of("AWS::Lambda::Permission", "AWS::Events::EventBusPolicy");

  private static ObjectNode hub;

  @BeforeAll
  static void synthesize() throws IOException {
    hub = Synthesized.hub(GlueTriageProps.DEFAULTS.withSettings(RELEASE.resolve("hub.yaml")));
  }

  @Test
  void aStackWithNoSettingsKeepsEverything() throws IOException {
    assertThat(losses("default.json", Synthesized.hub(GlueTriageProps.DEFAULTS))).isEmpty();
  }

  @Test
  void aHubKeepsEverythingSoItsSpokesAndSubscribersStayJoined() throws IOException {
    assertThat(losses("hub.json", hub)).isEmpty();
  }

  @Test
  void theTableKeepsItsKeysTypeAndGainsNoMoreIndexesThanOneUpdateCanMake() throws IOException {
    String table = "/Resources/TriageIncidents714E23F2/Properties";
    JsonNode released = Synthesized.read(RELEASE.resolve("hub.json")).at(table);

    assertThat(hub.at(table + "/AttributeDefinitions"))
        .containsAll(released.get("AttributeDefinitions"));
    assertThat(hub.at(table + "/GlobalSecondaryIndexes").size()).isLessThanOrEqualTo(1);
  }

  @Test
  void aSpokeKeepsEverything() throws IOException {
    assertThat(losses("spoke.json", Synthesized.spoke(Settings.DEFAULTS))).isEmpty();
  }

  @Test
  void aReplacementIsNoticedAndAnUpdateIsNot() throws IOException {
    ObjectNode changed = hub.deepCopy();
    changed.withObject("/Resources/TriageIncidents714E23F2/Properties").putArray("KeySchema");
    changed.withObject("/Resources/TriageTopic00AB0B06/Properties").put("TopicName", "alerts");
    changed.withObject("/Resources").remove("TriageBus19C23F07");
    changed.withObject("/Outputs").remove("TopicArn");
    changed.withObject("/Resources/TriageRetries8A3488FD/Properties").put("VisibilityTimeout", 1);

    assertThat(losses("hub.json", changed))
        .containsExactlyInAnyOrder(
            "TriageIncidents714E23F2 is replaced for its KeySchema",
            "TriageTopic00AB0B06 is replaced for its TopicName",
            "TriageBus19C23F07 is deleted",
            "the output TopicArn is gone");
  }

  private static List<String> losses(String fixture, JsonNode today) throws IOException {
    JsonNode released = Synthesized.read(RELEASE.resolve(fixture));
    List<String> losses = new ArrayList<>();
    for (Map.Entry<String, JsonNode> resource : released.get("Resources").properties()) {
      String id = resource.getKey();
      String type = resource.getValue().get("Type").asText();
      JsonNode now = today.get("Resources").path(id);
      if (DISPOSABLE.contains(type)) {
        continue;
      }
      if (!now.path("Type").asText().equals(type)) {
        losses.add(id + " is deleted");
        continue;
      }
      assertThat(REPLACING).containsKey(type);
      JsonNode before = resource.getValue().get("Properties");
      Stream.of(REPLACING.get(type).split(" "))
          .filter(name -> !before.path(name).equals(now.path("Properties").path(name)))
          .forEach(name -> losses.add(id + " is replaced for its " + name));
    }
    released
        .get("Outputs")
        .valueStream()
        .filter(name -> !today.path("Outputs").has(name.asText()))
        .forEach(name -> losses.add("the output " + name.asText() + " is gone"));
    return losses;
  }
}
