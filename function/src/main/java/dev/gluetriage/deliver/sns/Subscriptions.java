package dev.gluetriage.deliver.sns;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.deliver.Readiness;
import dev.gluetriage.settings.Settings;
import java.util.Map;
import java.util.Optional;
import software.amazon.awssdk.core.exception.SdkException;

/** Who gets a topic's messages. SNS accepts one that no one will get. */
public record Subscriptions(boolean anyConfirmed, boolean anyPending) {
  static Subscriptions of(AwsClients aws, String topic) {
    Map<String, String> counts =
        aws.forResource(topic)
            .sns()
            .getTopicAttributes(request -> request.topicArn(topic))
            .attributes();
    return new Subscriptions(
        !"0".equals(counts.get("SubscriptionsConfirmed")),
        !counts.getOrDefault("SubscriptionsPending", "0").equals("0"));
  }

  /** Takes where a target leads. Empty unless that starts with a topic. */
  public static Optional<String> note(AwsClients aws, String target) {
    try {
      return Optional.of(target.replaceFirst(" .*", ""))
          .filter(topic -> topic.matches(Settings.TOPIC_ARN))
          .flatMap(topic -> of(aws, topic).remark());
    } catch (SdkException e) {
      return Optional.of(unread(e));
    }
  }

  static String unread(SdkException error) {
    return "Its subscriptions were not checked: " + AwsFailure.reason(error) + ".";
  }

  /** Empty if all is in order. */
  private Optional<String> remark() {
    if (anyPending) {
      return Optional.of(
          "A subscription is still waiting for someone to follow the link in its confirmation.");
    }
    return anyConfirmed
        ? Optional.empty()
        : Optional.of(
            "The topic has no subscription, so no one gets its alerts. Set email, or subscribe to it.");
  }

  Readiness readiness() {
    return new Readiness(
        anyConfirmed ? Readiness.State.READY : Readiness.State.UNHEARD,
        remark()
            .orElse("The topic has a confirmed subscription. Only test-alert tries publishing."));
  }
}
