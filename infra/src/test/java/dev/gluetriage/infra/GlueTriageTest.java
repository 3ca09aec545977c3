package dev.gluetriage.infra;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.parts.EvidenceParts;
import dev.gluetriage.settings.Settings;
import io.github.cdklabs.cdknag.AwsSolutionsChecks;
import io.github.cdklabs.cdknag.NagPackSuppression;
import io.github.cdklabs.cdknag.NagSuppressions;
import io.github.cdklabs.cdknag.RegexAppliesTo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import software.amazon.awscdk.App;
import software.amazon.awscdk.AppProps;
import software.amazon.awscdk.Aspects;
import software.amazon.awscdk.Stack;
import software.amazon.awscdk.assertions.Annotations;
import software.amazon.awscdk.assertions.Match;
import software.amazon.awscdk.assertions.Template;
import software.amazon.event.ruler.Ruler;

class GlueTriageTest {
  private static final Path REPOSITORY = Path.of(System.getProperty("repository"));
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String EVERYTHING =
      """
      accountName: prod
      email: on-call@example.com
      slackSecret: glue-triage/slack
      logGroups: [etl-logs]
      buckets: s3://etl-assets/
      catalogKeys: [arn:aws:kms:us-east-1:111122223333:key/catalog]
      routes: [{jobs: f*, slackSecret: finance, topic: 'arn:aws:sns:eu-west-1:444455556666:finance'}]
      """;

  /** Each wildcard in the function's policy, and why it must be one. */
  private static final Map<String, String> WILDCARDS =
      Map.of(
          "/^Resource::.*:glue:.*:(job|crawler|trigger|workflow)\\/\\*$/",
          "Any job or crawler of the account can fail. The actions only read.",
          "/^Resource::.*:glue:.*:(database|table|dataQualityRuleset)\\/\\*$/",
          "A job may name any table or ruleset. The actions read no data.",
          "/^Resource::.*:log-group:(\\/aws-glue\\/\\*|\\*\\/error|\\*\\/output|etl-logs):\\*$/",
          "Glue names groups after security configurations and custom prefixes, and streams after runs.",
          "/^Resource::.*:kms:.*:key\\/\\*$/",
          "The keys of log groups, files and the secret are not known. Conditions tie them to those services.",
          "/^Resource::.*:s3:::(aws-glue-assets-.*|etl-assets)\\/\\*$/",
          "Scripts and event logs may be anywhere in these buckets.",
          "/^Resource::<TriageIncidents.*\\/index\\/\\*$/",
          "A grant on a table covers its indexes, of which it has one.",
          "/^Resource::\\*$/",
          "GetMetricData, StopQuery and the calls that list cannot be limited to a resource.",
          "/^Resource::.*:bedrock:\\*::foundation-model\\/example.sage-v1:0$/",
          "An inference profile chooses its model's Region. A condition ties the grant to the profile.",
          "/^Action::kms:GenerateDataKey\\*$/",
          "SNS asks this of a publisher. It is limited to the topic's key, or to use through SNS.");

  @TempDir static Path scratch;
  private static Template bare;
  private static Template full;

  @BeforeAll
  static void synthesize() throws IOException {
    bare =
        Template.fromStack(
            stack(
                Files.readString(REPOSITORY.resolve("glue-triage.yaml"))
                    .replaceAll("(?m)^[^#].*", "")));
    full = Template.fromStack(stack(EVERYTHING));
  }

  @ParameterizedTest
  @CsvSource({
    "aws.glue, Glue Job State Change, FAILED, true",
    "aws.glue, Glue Job State Change, TIMEOUT, true",
    "aws.glue, Glue Job State Change, ERROR, true",
    "aws.glue, Glue Job State Change, STOPPED, false",
    "aws.glue, Glue Job State Change, SUCCEEDED, true",
    "aws.glue, Glue Job Run Status, RUNNING, false",
    "aws.glue, Glue Crawler State Change, Started, false",
    "aws.batch, Glue Job State Change, FAILED, false"
  })
  void theRuleMatchesFailuresAndSuccessesOnly(
      String source, String type, String state, boolean expected) throws Exception {
    ObjectNode event =
        (ObjectNode)
            JSON.readTree(REPOSITORY.resolve("events-samples/timeout/event.json").toFile());
    event.put("source", source).put("detail-type", type).withObject("detail").put("state", state);

    assertThat(Ruler.matchesRule(event.toString(), glueRule().get("EventPattern").toString()))
        .isEqualTo(expected);
  }

  @Test
  void withNoSettingsThereIsAnEncryptedTopicAndNoSlack() {
    assertThat(all(bare, "AWS::SNS::Topic"))
        .singleElement()
        .matches(topic -> topic.has("KmsMasterKeyId"));
    assertThat(all(bare, "AWS::SNS::Subscription")).isEmpty();
    assertThat(all(bare, "AWS::Lambda::Function").get(0).at("/Environment/Variables").fieldNames())
        .toIterable()
        .containsExactlyInAnyOrder(
            "SNS_TOPIC_ARN", "INCIDENT_TABLE", "RETRY_QUEUE_URL", "JAVA_TOOL_OPTIONS");
    assertThat(bare.toJSON().toString()).doesNotContain("secretsmanager");
  }

  @Test
  void eachSettingTakesEffect() {
    full.hasResourceProperties(
        "AWS::SNS::Subscription", Map.of("Protocol", "email", "Endpoint", "on-call@example.com"));
    full.hasResourceProperties(
        "AWS::Lambda::Function",
        Map.of(
            "Runtime",
            "java25",
            "Architectures",
            List.of("arm64"),
            "Environment",
            Map.of(
                "Variables",
                Map.of("ACCOUNT_NAME", "prod", "SLACK_SECRET_ID", "glue-triage/slack"))));
    assertThat(all(full, "AWS::IAM::Policy").toString())
        .contains(
            ":log-group:etl-logs:*",
            ":s3:::etl-assets/*",
            ":secret:finance-??????",
            "arn:aws:sns:eu-west-1:444455556666:finance",
            ":secret:glue-triage/slack-??????");
  }

  @Test
  void theCatalogsKeyMayBeUsedOnlyToDecryptThroughGlue() {
    assertThat(all(full, "AWS::IAM::Policy"))
        .flatMap(policy -> policy.at("/PolicyDocument/Statement").valueStream().toList())
        .filteredOn(statement -> statement.toString().contains("key/catalog"))
        .isNotEmpty()
        .allSatisfy(
            statement -> {
              assertThat(statement.get("Action").asText()).isEqualTo("kms:Decrypt");
              assertThat(statement.get("Resource").asText()).endsWith(":key/catalog");
              assertThat(statement.at("/Condition/StringEquals/kms:ViaService").toString())
                  .contains("glue.");
            });
    assertThat(all(bare, "AWS::IAM::Policy").toString()).doesNotContain("\"glue.");
  }

  @Test
  void theFunctionMayDoNothingElse() {
    assertThat(all(full, "AWS::IAM::Role"))
        .hasSize(2)
        .noneMatch(role -> role.has("ManagedPolicyArns"));
    assertThat(
            JSON.<JsonNode>valueToTree(all(full, "AWS::IAM::Policy")).findValues("Action").stream()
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
            "sns:GetTopicAttributes",
            "dynamodb:GetItem",
            "dynamodb:PutItem",
            "dynamodb:Scan",
            "dynamodb:DescribeTable",
            "sqs:ReceiveMessage",
            "sqs:DeleteMessage",
            "sqs:ChangeMessageVisibility",
            "sqs:GetQueueAttributes",
            "sqs:GetQueueUrl",
            "s3:GetObject",
            "s3:ListBucket",
            "cloudwatch:GetMetricData",
            "logs:FilterLogEvents",
            "logs:CreateLogStream",
            "logs:PutLogEvents",
            "sns:Publish",
            "sqs:SendMessage",
            "secretsmanager:GetSecretValue",
            "kms:Decrypt",
            "kms:GenerateDataKey*");
  }

  @Test
  void failuresAreKeptAndRaiseAlarmsThatCanReachTheTopic() {
    JsonNode ofFunction =
        all(bare, "AWS::Lambda::Function").get(0).at("/DeadLetterConfig/TargetArn/Fn::GetAtt/0");
    JsonNode ofRule = glueRule().at("/Targets/0/DeadLetterConfig/Arn/Fn::GetAtt/0");
    String deadLetters =
        all(bare, "AWS::SQS::Queue").stream()
            .map(queue -> queue.at("/RedrivePolicy/deadLetterTargetArn/Fn::GetAtt/0").asText())
            .collect(Collectors.joining());
    assertThat(bare.findResources("AWS::SQS::Queue").keySet())
        .containsExactlyInAnyOrder(ofFunction.asText(), ofRule.asText(), deadLetters);
    bare.hasResourceProperties(
        "AWS::Lambda::EventSourceMapping",
        Map.of("FunctionResponseTypes", List.of("ReportBatchItemFailures")));
    bare.hasResourceProperties(
        "AWS::Events::Rule", Map.of("ScheduleExpression", "rate(15 minutes)"));
    bare.hasResourceProperties(
        "AWS::DynamoDB::Table",
        Map.of(
            "BillingMode",
            "PAY_PER_REQUEST",
            "TimeToLiveSpecification",
            Map.of("AttributeName", "expires", "Enabled", true)));
    assertThat(all(bare, "AWS::CloudWatch::Dashboard").toString())
        .contains("Failures", "Unknown", "TimeToAlert", "DeliveryFailures", "DpuHoursLost");
    assertThat(all(bare, "AWS::SQS::QueuePolicy").toString()).contains("events.amazonaws.com");
    assertThat(all(bare, "AWS::CloudWatch::Alarm"))
        .allMatch(alarm -> alarm.at("/AlarmActions/0/Ref").asText().startsWith("TriageTopic"));
    assertThat(all(bare, "AWS::CloudWatch::Alarm").toString())
        .contains("\"Errors\"", deadLetters, "DeliveryFailures", ofRule.asText());
    assertThat(all(bare, "AWS::KMS::Key").toString()).contains("cloudwatch.amazonaws.com");
    assertThat(all(bare, "AWS::SNS::TopicPolicy").toString()).contains("cloudwatch.amazonaws.com");
    bare.hasResourceProperties("AWS::Logs::LogGroup", Map.of("RetentionInDays", 30));
  }

  @Test
  void withSlackEveryAlarmAlsoStartsTheFunctionThatPostsIt() {
    assertThat(all(full, "AWS::CloudWatch::Alarm"))
        .isNotEmpty()
        .allMatch(
            alarm ->
                alarm
                    .at("/AlarmActions/1/Fn::GetAtt/0")
                    .asText()
                    .startsWith("TriageAlarmsToSlackFunction"));
    assertThat(all(bare, "AWS::Lambda::Function")).hasSize(2);
  }

  /** Lambda starts Java 25 from an AOT cache, which a JVM refuses under other module options. */
  @Test
  void theJvmIsGivenOnlyASize() {
    assertThat(
            all(bare, "AWS::Lambda::Function")
                .get(0)
                .at("/Environment/Variables/JAVA_TOOL_OPTIONS")
                .asText())
        .matches("-XX:\\w+Size=\\d+m");
  }

  @Test
  void everyEvidencePartsActionsAreAllowed() {
    assertThat(all(bare, "AWS::IAM::Policy").toString())
        .contains(EvidenceParts.iamActions().stream().map(action -> '"' + action + '"').toList());
  }

  @Test
  void recursiveLoopIsSetOnlyWhereItExists() {
    JsonNode choice = all(bare, "AWS::Lambda::Function").get(0).at("/RecursiveLoop/Fn::If");

    assertThat(choice.get(1).asText()).isEqualTo("Allow");
    assertThat(choice.at("/2/Ref").asText()).isEqualTo("AWS::NoValue");
    assertThat(bare.findConditions(choice.get(0).asText()).toString())
        .contains("AWS::Partition", "mx-central-1");
  }

  /** CloudFormation replaces a resource whose id changes, and the table and queues hold alerts. */
  @Test
  void deployedResourcesKeepTheirIds() throws IOException {
    Template hub =
        Template.fromStack(
            stack(EVERYTHING + "accounts: [444455556666]\norganization: o-a1b2c3d4e5\n"));

    assertThat(JSON.valueToTree(hub.toJSON()).get("Resources").fieldNames())
        .toIterable()
        .containsAll(
            Files.readAllLines(
                REPOSITORY.resolve("infra/src/test/resources/release-0.2.1-ids.txt")));
  }

  @Test
  void cdkNagIsClean() throws IOException {
    Stack stack = stack(EVERYTHING + "model: us.example.sage-v1:0");
    List<NagPackSuppression> suppressions =
        WILDCARDS.entrySet().stream()
            .map(
                wildcard ->
                    NagPackSuppression.builder()
                        .id("AwsSolutions-IAM5")
                        .reason(wildcard.getValue())
                        .appliesTo(
                            List.of(RegexAppliesTo.builder().regex(wildcard.getKey()).build()))
                        .build())
            .toList();
    NagSuppressions.addResourceSuppressionsByPath(
        stack,
        List.of(
            "/GlueTriage/Triage/Role/DefaultPolicy/Resource",
            "/GlueTriage/Triage/AlarmsToSlack/Role/DefaultPolicy/Resource"),
        suppressions);

    NagSuppressions.addResourceSuppressionsByPath(
        stack,
        "/GlueTriage/Triage/RuleFailures/Resource",
        List.of(
            NagPackSuppression.builder()
                .id("AwsSolutions-SQS3")
                .reason(
                    "It is the rule's dead-letter queue, a use that cdk-nag does not recognise.")
                .build()));

    NagSuppressions.addResourceSuppressionsByPath(
        stack,
        "/GlueTriage/Triage/Incidents/Resource",
        List.of(
            NagPackSuppression.builder()
                .id("AwsSolutions-DDB3")
                .reason("Losing the table costs duplicates and threads, never an alert.")
                .build()));

    NagSuppressions.addResourceSuppressionsByPath(
        stack,
        "/GlueTriage/Triage/Questions/Resource",
        List.of(
            NagPackSuppression.builder()
                .id("AwsSolutions-SQS3")
                .reason("A question that fails costs only a suggestion, and is not worth keeping.")
                .build()));

    assertThat(findings(stack)).isEmpty();
    assertThatThrownBy(() -> findings(stack(EVERYTHING)))
        .as("without the suppressions")
        .hasMessageContaining("Validation failed");
  }

  private static JsonNode glueRule() {
    return all(bare, "AWS::Events::Rule").stream()
        .filter(rule -> rule.has("EventPattern"))
        .findFirst()
        .orElseThrow();
  }

  private static List<Object> findings(Stack stack) {
    Aspects.of(stack).add(new AwsSolutionsChecks());
    Annotations annotations = Annotations.fromStack(stack);
    Object nag = Match.stringLikeRegexp("AwsSolutions|CdkNag");
    return Stream.concat(
            annotations.findError("*", nag).stream(), annotations.findWarning("*", nag).stream())
        .<Object>map(finding -> finding.getId() + ": " + finding.getEntry().getData())
        .toList();
  }

  @Test
  void aRoutingMistakeIsAWarningWithItsLineAndStillDeploys() throws IOException {
    Stack stack =
        stack(
            "accounts: [{id: 444455556666, regions: [eu-west-1, eu-wset-1]}]\nroutes:\n  - jobs: a-*, b-*\n  - jobs: ^c");

    assertThat(
            Annotations.fromStack(stack)
                .findWarning("*", Match.stringLikeRegexp("glue-triage:routing")))
        .extracting(
            warning ->
                warning.getEntry().getData().toString().replaceFirst(".*yaml:(\\d+: \\w+).*", "$1"))
        .containsExactlyInAnyOrder("1: regions", "3: jobs", "4: jobs");
  }

  private static Stack stack(String settings) throws IOException {
    Path file = Files.writeString(scratch.resolve("glue-triage.yaml"), settings);
    Map<String, Object> flags =
        JSON.readerForMapOf(Object.class)
            .readValue(JSON.readTree(REPOSITORY.resolve("cdk.json").toFile()).get("context"));
    return GlueTriageApp.stack(
        new App(AppProps.builder().context(flags).build()),
        new GlueTriageProps(
            Settings.read(file), REPOSITORY.resolve("function/target/glue-triage-function.jar")));
  }

  private static List<JsonNode> all(Template template, String type) {
    return template.findResources(type).values().stream()
        .map(resource -> JSON.valueToTree(resource).get("Properties"))
        .toList();
  }
}
