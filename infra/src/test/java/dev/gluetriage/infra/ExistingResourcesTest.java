package dev.gluetriage.infra;

import static dev.gluetriage.infra.HubAndSpokeTest.all;
import static dev.gluetriage.infra.HubAndSpokeTest.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awscdk.App;
import software.amazon.awscdk.Stack;
import software.amazon.awscdk.services.iam.ServicePrincipal;
import software.amazon.awscdk.services.kms.Alias;
import software.amazon.awscdk.services.kms.Key;
import software.amazon.awscdk.services.secretsmanager.Secret;
import software.amazon.awscdk.services.sns.Topic;

class ExistingResourcesTest {
  private static final String TOPIC = "arn:aws:sns:us-east-1:111122223333:on-call";
  private static final String KEY = "arn:aws:kms:us-east-1:111122223333:key/k";

  private final Stack stack = new Stack(new App(), "Own");

  @Test
  void oneStatementIsEnough() {
    new GlueTriage(stack, "Triage");
    assertThat(json(stack).findValuesAsText("Type"))
        .containsOnlyOnce("AWS::DynamoDB::Table", "AWS::SNS::Topic", "AWS::KMS::Key");
  }

  @Test
  void anImportedTopicKeyAndSecretAreUsedAndNoneIsMade() {
    new GlueTriage(
        stack,
        "Triage",
        GlueTriageProps.DEFAULTS
            .withTopic(Topic.fromTopicArn(stack, "T", TOPIC))
            .withKey(Key.fromKeyArn(stack, "K", KEY))
            .withSlackSecret(Secret.fromSecretNameV2(stack, "S", "slack")));
    JsonNode template = json(stack);
    assertThat(template.findValuesAsText("Type"))
        .doesNotContain("AWS::SNS::Topic", "AWS::SNS::TopicPolicy", "AWS::KMS::Key");
    assertThat(all(template, "AWS::IAM::Policy").toString())
        .contains(TOPIC, KEY, ":secret:slack-??????");
    assertThat(all(template, "AWS::CloudWatch::Alarm"))
        .allMatch(alarm -> alarm.at("/AlarmActions/0").asText().equals(TOPIC));
  }

  @Test
  void theKeysOfAnImportedTopicAndSecretCanBeUsedHoweverTheyAreNamed() {
    new GlueTriage(
        stack,
        "Triage",
        GlueTriageProps.DEFAULTS
            .withTopic(Topic.fromTopicArn(stack, "T", TOPIC))
            .withKey(Alias.fromAliasName(stack, "K", "alias/on-call"))
            .withSlackSecret(Secret.fromSecretNameV2(stack, "S", "slack-alerts")));
    JsonNode template = json(stack);
    assertThat(all(template, "AWS::IAM::Policy").toString())
        .contains(
            "kms:GenerateDataKey*",
            "arn:aws:kms:us-east-1:111122223333:key/*",
            "secretsmanager.*.amazonaws.com");
    assertThat(template.findValue("SLACK_SECRET_ID").asText()).isEqualTo("slack-alerts");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aTopicKeepsItsDefaultPolicyOrElseLetsAlarmsPublish(boolean hasPolicy) {
    Topic topic = new Topic(stack, "T");
    new GlueTriage(stack, "Triage", GlueTriageProps.DEFAULTS.withTopic(topic));
    if (hasPolicy) {
      topic.grantPublish(new ServicePrincipal("budgets.amazonaws.com"));
    }
    assertThat(all(json(stack), "AWS::SNS::TopicPolicy"))
        .hasSize(hasPolicy ? 1 : 0)
        .allMatch(policy -> policy.toString().contains("AlarmsPublish"));
  }

  @Test
  void aKeyAloneEncryptsANewTopic() {
    new GlueTriage(
        stack, "Triage", GlueTriageProps.DEFAULTS.withKey(Key.fromKeyArn(stack, "K", KEY)));
    assertThat(all(json(stack), "AWS::SNS::Topic").get(0).get("KmsMasterKeyId").asText())
        .isEqualTo(KEY);
  }

  @Test
  void whatCannotWorkIsRefused(@TempDir Path scratch) throws IOException {
    GlueTriageProps named =
        GlueTriageProps.DEFAULTS.withSettings(
            Files.writeString(scratch.resolve("s.yaml"), "slackSecret: a"));
    assertThatThrownBy(
            () ->
                new GlueTriage(
                    stack, "A", named.withSlackSecret(Secret.fromSecretNameV2(stack, "S", "b"))))
        .hasMessageContaining("given twice");
    assertThatThrownBy(
            () ->
                new GlueTriage(
                    stack, "B", named.withKey(Alias.fromAliasName(stack, "K", "alias/aws/sns"))))
        .hasMessageContaining("alarms cannot publish");
  }
}
