package dev.gluetriage.infra;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.support.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import software.amazon.awscdk.App;
import software.amazon.awscdk.AppProps;
import software.amazon.awscdk.Stack;
import software.amazon.awscdk.assertions.Template;
import software.amazon.event.ruler.Ruler;

class HubAndSpokeTest {
  private static final String BUS = "arn:aws:events:us-east-1:111122223333:event-bus/hub";
  private static final String ROLE = "arn:aws:iam::111122223333:role/GlueTriage-TriageRole-x";

  @TempDir Path scratch;

  @Test
  void aHubAdmitsOnlyItsListedAccounts() throws Exception {
    JsonNode hub = hub("accounts: [444455556666]");
    assertThat(all(hub, "AWS::Events::EventBusPolicy"))
        .singleElement()
        .extracting(policy -> policy.at("/Statement/Principal").toString())
        .asString()
        .contains(":iam::444455556666:root")
        .doesNotContain("*");
    String pattern =
        all(hub, "AWS::Events::Rule").stream()
            .filter(rule -> rule.has("EventBusName"))
            .findFirst()
            .orElseThrow()
            .get("EventPattern")
            .toString();
    String event =
        "{\"source\":\"aws.glue\",\"detail-type\":\"Glue Job State Change\",\"account\":\"%s\",\"detail\":{\"state\":\"FAILED\"}}";
    assertThat(Ruler.matchesRule(event.formatted("444455556666"), pattern)).isTrue();
    assertThat(Ruler.matchesRule(event.formatted("111122223333"), pattern)).isTrue();

    assertThat(hub.get("Outputs").toString()).contains("-c hubBus=", "-c hubRole=");
  }

  @Test
  void anOrganizationsWildcardsAreAllTiedToIt() throws IOException {
    JsonNode hub = hub("organization: o-a1b2c3d4e5");
    assertThat(all(hub, "AWS::Events::EventBusPolicy"))
        .singleElement()
        .matches(
            policy ->
                policy
                    .at("/Statement/Condition/StringEquals/aws:PrincipalOrgID")
                    .asText()
                    .equals("o-a1b2c3d4e5"));
    assertThat(hub.findParents("Action"))
        .filteredOn(statement -> statement.path("Resource").toString().contains(":iam::*:"))
        .singleElement()
        .matches(
            statement ->
                statement
                    .at("/Condition/StringEquals/aws:ResourceOrgID")
                    .asText()
                    .equals("o-a1b2c3d4e5"));
  }

  @Test
  void theLargestHubFitsEveryLimitOnSize() throws IOException {
    JsonNode hub =
        hub(
            LongStream.range(0, 250)
                .mapToObj(i -> String.valueOf(444_455_550_000L + i))
                .collect(Collectors.joining(",", "accounts: [", "]")));

    assertThat(all(hub, "AWS::IAM::ManagedPolicy"))
        .hasSizeBetween(1, 10)
        .allMatch(policy -> size(policy.get("PolicyDocument")) <= 6_144);
    assertThat(all(hub, "AWS::IAM::ManagedPolicy").toString())
        .contains("444455550000", "444455550249");
    assertThat(all(hub, "AWS::IAM::Policy"))
        .allMatch(policy -> size(policy.get("PolicyDocument")) <= 10_240);
    assertThat(all(hub, "AWS::Events::EventBusPolicy"))
        .allMatch(policy -> size(policy.get("Statement")) <= 10_240);
    assertThat(all(hub, "AWS::Events::Rule"))
        .allMatch(rule -> size(rule.path("EventPattern")) <= 2_048);
    assertThat(size(all(hub, "AWS::Lambda::Function").get(0).get("Environment"))).isLessThan(4_096);
  }

  @Test
  void twoHubsInOneAccountShareNoStatementId() throws IOException {
    GlueTriageProps props =
        GlueTriageProps.DEFAULTS.withSettings(
            Files.writeString(
                scratch.resolve("both.yaml"),
                "accounts: [444455556666]\norganization: o-a1b2c3d4e5"));
    List<String> ids = new ArrayList<>();

    for (String name : List.of("First", "Second")) {
      Stack stack = new Stack(new App(), name);
      new GlueTriage(stack, "Triage", props);
      all(json(stack), "AWS::Events::EventBusPolicy")
          .forEach(policy -> ids.add(policy.get("StatementId").asText()));
    }

    assertThat(ids).hasSize(4).doesNotHaveDuplicates().allMatch(id -> id.matches("[\\w-]{1,64}"));
  }

  /** As AWS counts it, once each reference is a long name. */
  private static int size(JsonNode document) {
    return document
        .toString()
        .replace("{\"Ref\":\"AWS::Partition\"}", "\"aws\"")
        .replaceAll("\\{\"Ref\":\"[^\"]*\"}|\\{\"Fn::GetAtt\":[^}]*}", '"' + "x".repeat(100) + '"')
        .replaceAll("\\{\"Fn::Join\":\\[\"\",\\[|(?<=\")]]}", "")
        .replace("\",\"aws\",\"", "aws")
        .length();
  }

  @Test
  void aStackWithNeitherIsNoHub() throws IOException {
    assertThat(hub("accountName: prod").toString())
        .doesNotContain("AWS::Events::EventBus", "glue-triage-reader", "HUB_ACCOUNT");
  }

  @Test
  void aSpokeForwardsEventsAndLetsOnlyTheHubsRoleRead() {
    JsonNode spoke = spoke(BUS, ROLE);
    JsonNode reader =
        all(spoke, "AWS::IAM::Role").stream()
            .filter(role -> role.has("RoleName"))
            .findFirst()
            .orElseThrow();
    assertThat(reader.get("RoleName").toString()).contains("glue-triage-reader-", "AWS::Region");
    assertThat(reader.at("/AssumeRolePolicyDocument/Statement"))
        .singleElement()
        .matches(
            trust ->
                trust.at("/Condition/ArnEquals/aws:PrincipalArn").asText().equals(ROLE)
                    && trust.get("Principal").toString().contains(":iam::111122223333:root"));
    assertThat(
            all(spoke, "AWS::IAM::Policy").stream()
                .filter(policy -> policy.get("Roles").toString().contains("Reader"))
                .flatMap(policy -> policy.findValues("Action").stream())
                .flatMap(action -> action.isArray() ? action.valueStream() : Stream.of(action))
                .map(JsonNode::asText))
        .containsOnly(
            "glue:GetJob",
            "glue:GetJobRun",
            "glue:GetJobRuns",
            "glue:GetTags",
            "glue:ListJobs",
            "glue:ListCrawlers",
            "glue:ListWorkflows",
            "glue:GetCrawler",
            "glue:ListCrawls",
            "glue:GetTrigger",
            "glue:GetTriggers",
            "glue:GetWorkflowRuns",
            "glue:GetJobs",
            "glue:GetTables",
            "glue:GetTable",
            "glue:GetTableVersions",
            "glue:GetDatabases",
            "glue:ListDataQualityResults",
            "glue:GetDataQualityResult",
            "logs:StartQuery",
            "logs:GetQueryResults",
            "logs:StopQuery",
            "logs:FilterLogEvents",
            "s3:GetObject",
            "s3:ListBucket",
            "cloudwatch:GetMetricData",
            "cloudwatch:DescribeAlarms",
            "kms:Decrypt");
    JsonNode target = all(spoke, "AWS::Events::Rule").get(0).at("/Targets/0");
    assertThat(target.get("Arn").asText()).isEqualTo(BUS);
    assertThat(target.has("RoleArn") && target.has("DeadLetterConfig")).isTrue();
    assertThat(all(spoke, "AWS::Lambda::Function")).isEmpty();
  }

  @Test
  void aSpokeRefusesArnsThatAreSwapped() {
    assertThatThrownBy(() -> spoke(ROLE, BUS)).hasMessageContaining("hubBus must be");
  }

  private JsonNode hub(String settings) throws IOException {
    return json(
        GlueTriageApp.stack(
            new App(),
            GlueTriageProps.DEFAULTS.withSettings(
                Files.writeString(scratch.resolve("glue-triage.yaml"), settings))));
  }

  private static JsonNode spoke(String bus, String role) {
    return json(
        GlueTriageApp.spoke(
            new App(AppProps.builder().context(Map.of("hubBus", bus, "hubRole", role)).build()),
            Settings.DEFAULTS));
  }

  static JsonNode json(Stack stack) {
    return Json.MAPPER.valueToTree(Template.fromStack(stack).toJSON());
  }

  static List<JsonNode> all(JsonNode template, String type) {
    return template
        .get("Resources")
        .valueStream()
        .filter(resource -> resource.get("Type").asText().equals(type))
        .map(resource -> resource.path("Properties"))
        .toList();
  }
}
