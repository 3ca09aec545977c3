package dev.gluetriage.infra;

import java.util.List;
import java.util.Map;
import software.amazon.awscdk.RemovalPolicy;
import software.amazon.awscdk.Stack;
import software.amazon.awscdk.services.iam.IGrantable;
import software.amazon.awscdk.services.iam.PolicyStatement;
import software.amazon.awscdk.services.iam.ServicePrincipal;
import software.amazon.awscdk.services.kms.Key;
import software.amazon.awscdk.services.sns.Topic;
import software.amazon.awscdk.services.sns.subscriptions.EmailSubscription;
import software.constructs.Construct;

/** The encrypted topic, open to the function and to this account's alarms. */
final class AlertTopic {
  private static final String[] USE_KEY = {"kms:Decrypt", "kms:GenerateDataKey*"};

  private final Key key;
  private final Topic topic;

  AlertTopic(Construct scope, List<String> emails) {
    // Alarms cannot publish to a topic under SNS's own key, so the topic has a key of its own.
    key =
        Key.Builder.create(scope, "Key")
            .description("Encrypts glue-triage's alerts")
            .enableKeyRotation(true)
            .removalPolicy(RemovalPolicy.DESTROY)
            .build();
    topic =
        Topic.Builder.create(scope, "Topic")
            .displayName("glue-triage")
            .masterKey(key)
            .enforceSsl(true)
            .build();
    emails.forEach(email -> topic.addSubscription(new EmailSubscription(email)));

    // The HTTPS rule replaces the topic's default policy, so alarms need their own statement.
    ServicePrincipal alarms = new ServicePrincipal("cloudwatch.amazonaws.com");
    topic.addToResourcePolicy(
        PolicyStatement.Builder.create()
            .sid("AlarmsPublish")
            .principals(List.of(alarms))
            .actions(List.of("sns:Publish"))
            .resources(List.of(topic.getTopicArn()))
            .conditions(
                Map.of("StringEquals", Map.of("aws:SourceAccount", Stack.of(scope).getAccount())))
            .build());
    key.grant(alarms, USE_KEY);
  }

  Topic topic() {
    return topic;
  }

  void grantPublish(IGrantable publisher) {
    topic.grantPublish(publisher);
    key.grant(publisher, USE_KEY);
  }
}
