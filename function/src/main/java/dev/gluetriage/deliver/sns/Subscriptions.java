package dev.gluetriage.deliver.sns;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.deliver.Readiness;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.support.Words;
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

  /** Takes where a target leads. Empty unless that starts with a topic that needs attention. */
  public static Optional<String> note(AwsClients aws, String target) {
    try {
      return Optional.of(target.replaceFirst(" .*", ""))
          .filter(topic -> topic.matches(Settings.TOPIC_ARN))
          .map(topic -> of(aws, topic))
          .filter(found -> found.anyPending || !found.anyConfirmed)
          .map(found -> found.readiness().detail());
    } catch (SdkException e) {
      return Optional.of(unread(e));
    }
  }

  static String unread(SdkException error) {
    return Words.of("health.destination.sns.unread", "reason", AwsFailure.reason(error));
  }

  Readiness readiness() {
    String key = anyPending ? "pending" : anyConfirmed ? "confirmed" : "none";
    return new Readiness(
        anyConfirmed ? Readiness.State.READY : Readiness.State.UNHEARD,
        Words.of("health.destination.sns." + key));
  }
}
