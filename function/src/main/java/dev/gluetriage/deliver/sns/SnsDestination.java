package dev.gluetriage.deliver.sns;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.config.Route;
import dev.gluetriage.deliver.Readiness;
import dev.gluetriage.deliver.SendException;
import dev.gluetriage.deliver.sns.SnsType.SnsTarget;
import dev.gluetriage.incident.Incident.Address;
import dev.gluetriage.incident.RenderedAlert;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.sns.SnsClient;
import software.amazon.awssdk.services.sns.model.MessageAttributeValue;
import software.amazon.awssdk.services.sns.model.NotFoundException;
import software.amazon.awssdk.services.sns.model.PublishRequest;

/**
 * An SNS topic, which gets every failed run's whole alert.
 *
 * @param usualTopic for routes that name none
 */
public record SnsDestination(Publisher publisher, String usualTopic) implements TopicDestination {
  static final String NAME = "SNS";

  /** Tries once. */
  public interface Publisher {
    void publish(String topic, SnsMessage message) throws SendException;

    default Readiness check(String topic) throws SendException {
      return Readiness.unknown("Only test-alert can try it.");
    }
  }

  public static Publisher publisher(AwsClients aws) {
    return new Publisher() {
      @Override
      public void publish(String topic, SnsMessage message) throws SendException {
        SnsDestination.publish(aws.forResource(topic).sns(), topic, message);
      }

      @Override
      public Readiness check(String topic) throws SendException {
        try {
          return Subscriptions.of(aws, topic).readiness();
        } catch (NotFoundException e) {
          throw new SendException("there is no such topic", false);
        } catch (SdkException e) {
          // Another account's topic may let the function publish, and nothing else.
          return Readiness.unknown(Subscriptions.unread(e));
        }
      }
    };
  }

  private static void publish(SnsClient sns, String topic, SnsMessage message)
      throws SendException {
    Map<String, MessageAttributeValue> attributes = new LinkedHashMap<>();
    message
        .attributes()
        .forEach(
            (name, value) -> {
              String type = name.equals(EmailDestination.RECIPIENTS) ? "String.Array" : "String";
              attributes.put(
                  name, MessageAttributeValue.builder().dataType(type).stringValue(value).build());
            });
    PublishRequest.Builder request = PublishRequest.builder().topicArn(topic);
    request.subject(message.subject()).message(message.body()).messageAttributes(attributes);
    try {
      if (sns.publish(request.build()).messageId() == null) {
        throw new SendException("it answered, but not as SNS does", true);
      }
    } catch (SdkException e) {
      throw new SendException(AwsFailure.reason(e), AwsFailure.isTransient(e));
    }
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Optional<String> target(Route route) {
    SnsTarget target = targetOf(route);
    return target.leadsThere() ? Optional.of(target.description(usualTopic)) : Optional.empty();
  }

  @Override
  public void send(RenderedAlert alert, Route route) throws SendException {
    publisher.publish(topic(route), SnsMessage.of(alert, route));
  }

  @Override
  public Readiness check(Route route) throws SendException {
    return publisher.check(topic(route));
  }

  @Override
  public Address address(Route route) {
    return new Address(topic(route), targetOf(route).format().name());
  }

  @Override
  public SnsFormat format(Address address) {
    return SnsFormat.valueOf(address.option());
  }

  @Override
  public void publish(Address address, SnsMessage message) throws SendException {
    publisher.publish(address.name(), message);
  }

  private String topic(Route route) {
    return requireNonNullElse(targetOf(route).topic(), usualTopic);
  }

  @Override
  public SnsTarget targetOf(Route route) {
    return route.target(SnsTarget.class);
  }
}
