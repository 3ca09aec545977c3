package dev.gluetriage.deliver.sns;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.config.RouteReader;
import dev.gluetriage.config.Settings;
import dev.gluetriage.config.Target;
import dev.gluetriage.deliver.Destination;
import dev.gluetriage.deliver.DestinationType;
import dev.gluetriage.deliver.Variables;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The settings and variables of SNS topics. */
public final class SnsType implements DestinationType {
  /** The stack's own topic, for routes that name none. */
  public static final String TOPIC_VARIABLE = "SNS_TOPIC_ARN";

  static final String RECOVERIES = "snsRecoveries";
  private static final String TOPIC = "topic";
  private static final String FORMAT = "snsFormat";

  /**
   * A route itself always leads to SNS. Its further places do only if they name a topic.
   *
   * @param topic null for the stack's own
   * @param sns absent from the JSON of a release that had no further places
   */
  record SnsTarget(
      @Nullable String topic,
      @JsonProperty(FORMAT) SnsFormat format,
      @JsonProperty(RECOVERIES) boolean asksForRecoveries,
      @Nullable Boolean sns)
      implements Target {
    SnsTarget {
      sns = sns == null || sns;
    }

    @Override
    public Target without(Target other) {
      return other instanceof SnsTarget told
              && told.leadsThere()
              && told.description().equals(description())
          ? new SnsTarget(topic, format, asksForRecoveries, false)
          : this;
    }

    @Override
    public boolean showsMentions() {
      return leadsThere() && format == SnsFormat.AMAZON_Q;
    }

    @Override
    public boolean leadsThere() {
      return Boolean.TRUE.equals(sns);
    }

    @Override
    public String description() {
      return description("the stack's topic");
    }

    String description(String usualTopic) {
      return requireNonNullElse(topic, usualTopic)
          + (format == SnsFormat.TEXT ? "" : " as " + format.spelling());
    }
  }

  @Override
  public String name() {
    return SnsDestination.NAME;
  }

  @Override
  public List<SettingKey> keys() {
    return List.of(
        new SettingKey(TOPIC, KeyScope.NOT_AT_TOP, true),
        new SettingKey(FORMAT, KeyScope.ANYWHERE, false),
        new SettingKey(RECOVERIES, KeyScope.RECOVERIES, false));
  }

  @Override
  public Class<? extends Target> targetClass() {
    return SnsTarget.class;
  }

  @Override
  public Target read(RouteReader place) {
    place.refuseList(TOPIC);
    return new SnsTarget(
        place.own(TOPIC).optionalText(Settings.TOPIC_ARN, "the ARN of an SNS topic"),
        place.choice(FORMAT, SnsFormat.TEXT),
        place.inherited(RECOVERIES).isOn(false),
        !place.isFurtherPlace() || place.own(TOPIC).present());
  }

  @Override
  public int reportOrder() {
    return -1;
  }

  @Override
  public Optional<String> testAlertNote(String target, AwsClients aws) {
    return Subscriptions.note(aws, target);
  }

  @Override
  public Optional<Destination> forLambda(Variables variables, AwsClients aws) {
    return Optional.of(
        new SnsDestination(SnsDestination.publisher(aws), variables.required(TOPIC_VARIABLE)));
  }

  @Override
  public Optional<Destination> forReplay(
      Variables variables, Settings settings, Function<String, AwsClients> awsInRegion) {
    return topicIn(variables, TOPIC_VARIABLE)
        .or(() -> Optional.ofNullable(settings.replayTopicArn()))
        .map(topic -> new SnsDestination(onlyTo(topic, awsInRegion), topic));
  }

  static Optional<String> topicIn(Variables variables, String name) {
    return variables.parsed(
        name,
        "be the ARN of an SNS topic",
        text -> Optional.of(text).filter(arn -> arn.matches(Settings.TOPIC_ARN)));
  }

  /** Publishes to this topic, whichever a route names. */
  static SnsDestination.Publisher onlyTo(String topic, Function<String, AwsClients> awsInRegion) {
    SnsDestination.Publisher sns =
        SnsDestination.publisher(awsInRegion.apply(topic.split(":", -1)[3]));
    return (named, message) -> sns.publish(topic, message);
  }
}
