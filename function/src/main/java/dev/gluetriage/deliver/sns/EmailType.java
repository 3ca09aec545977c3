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

/** The settings and variables of a route's own e-mail addresses. */
public final class EmailType implements DestinationType {
  /** The topic of the routes' own addresses, if they have any. */
  public static final String TOPIC_VARIABLE = "EMAIL_TOPIC_ARN";

  private static final String EMAIL = "email";

  /** A place's own addresses, beside the subscribers of its topic. */
  public record EmailTarget(
      List<String> emails, @JsonProperty(SnsType.RECOVERIES) boolean asksForRecoveries)
      implements Target {
    public EmailTarget {
      emails = requireNonNullElse(emails, List.of());
    }

    @Override
    public Target without(Target other) {
      return other instanceof EmailTarget told
          ? new EmailTarget(
              emails.stream().filter(email -> !told.emails.contains(email)).toList(),
              asksForRecoveries)
          : this;
    }

    @Override
    public boolean leadsThere() {
      return !emails.isEmpty();
    }

    @Override
    public String description() {
      return String.join(", ", emails);
    }
  }

  @Override
  public String name() {
    return EmailDestination.NAME;
  }

  @Override
  public List<SettingKey> keys() {
    return List.of(new SettingKey(EMAIL, KeyScope.ANYWHERE, false));
  }

  @Override
  public Class<? extends Target> targetClass() {
    return EmailTarget.class;
  }

  @Override
  public Target read(RouteReader place) {
    // The addresses at the top of the file are subscribed to the stack's topic.
    return new EmailTarget(
        place.isTop() ? List.of() : Settings.emails(place.own(EMAIL)),
        place.inherited(SnsType.RECOVERIES).isOn(false));
  }

  @Override
  public int reportOrder() {
    return 1;
  }

  @Override
  public Optional<String> testAlertNote(String target, AwsClients aws) {
    return Subscriptions.note(aws, target);
  }

  @Override
  public Optional<Destination> forLambda(Variables variables, AwsClients aws) {
    return variables
        .get(TOPIC_VARIABLE)
        .map(topic -> new EmailDestination(SnsDestination.publisher(aws), topic));
  }

  @Override
  public Optional<Destination> forReplay(
      Variables variables, Settings settings, Function<String, AwsClients> awsInRegion) {
    return SnsType.topicIn(variables, TOPIC_VARIABLE)
        .map(topic -> new EmailDestination(SnsType.onlyTo(topic, awsInRegion), topic));
  }
}
