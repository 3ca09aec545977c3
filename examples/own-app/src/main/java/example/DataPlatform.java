package example;

import dev.gluetriage.infra.GlueTriage;
import dev.gluetriage.infra.GlueTriageProps;
import software.amazon.awscdk.App;
import software.amazon.awscdk.Stack;
import software.amazon.awscdk.services.kms.Key;
import software.amazon.awscdk.services.secretsmanager.Secret;
import software.amazon.awscdk.services.sns.Topic;

/** A CDK app of your own, which gives glue-triage the topic, key and secret that it already has. */
public final class DataPlatform {
  private DataPlatform() {}

  public static void main(String[] args) {
    App app = new App();
    Stack stack = new Stack(app, "DataPlatform");
    Key key = Key.Builder.create(stack, "Key").enableKeyRotation(true).build();
    Topic topic = Topic.Builder.create(stack, "OnCall").masterKey(key).build();

    new GlueTriage(
        stack,
        "Triage",
        GlueTriageProps.DEFAULTS
            .withTopic(topic)
            .withKey(key)
            .withSlackSecret(Secret.fromSecretNameV2(stack, "Slack", "glue-triage/slack")));
    app.synth();
  }
}
