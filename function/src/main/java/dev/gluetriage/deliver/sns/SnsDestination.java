package dev.gluetriage.deliver.sns;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.DeliveryStatus;
import dev.gluetriage.deliver.Destination;
import dev.gluetriage.deliver.Readiness;
import dev.gluetriage.deliver.Recoveries;
import dev.gluetriage.deliver.Recovery;
import dev.gluetriage.deliver.SendException;
import dev.gluetriage.deliver.SuggestionMessage;
import dev.gluetriage.incident.Decision;
import dev.gluetriage.incident.Incident.Address;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.incident.Success;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.Bulletin;
import dev.gluetriage.settings.DestinationType;
import dev.gluetriage.settings.Routing;
import dev.gluetriage.settings.Target;
import dev.gluetriage.stack.EmailFilter;
import dev.gluetriage.support.Json;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.sns.SnsClient;
import software.amazon.awssdk.services.sns.model.MessageAttributeValue;
import software.amazon.awssdk.services.sns.model.NotFoundException;
import software.amazon.awssdk.services.sns.model.PublishRequest;

/**
 * Subscribers of SNS, who get every failed run's whole alert, and recoveries if their route asks.
 * The routes' own e-mail addresses share a topic, where each subscription's filter lets through
 * only the messages that list its address.
 *
 * @param type SNS or e-mail
 * @param topic for e-mail, or else for routes that name none
 */
public record SnsDestination(DestinationType type, Publisher publisher, String topic)
    implements Destination {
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
              String type = name.equals(EmailFilter.ATTRIBUTE) ? "String.Array" : "String";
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

  /** E-mail sends what the stack's topic does. */
  @Override
  public boolean needsBodies() {
    return !isEmail();
  }

  @Override
  public Map<String, String> render(Alert alert, String kind) {
    return SnsBodies.of(alert, kind);
  }

  @Override
  public Optional<String> where(Target target) {
    return Optional.of(
        isEmail()
            ? topic + " for " + target.description()
            : target.description().replace("the stack's topic", topic));
  }

  @Override
  public void send(RenderedAlert alert, Target target) throws SendException {
    publish(address(target), format -> SnsMessage.of(alert, format, target.mentions()));
  }

  @Override
  public void send(Bulletin bulletin, Target target) throws SendException {
    publish(address(target), format -> SnsBulletin.of(bulletin, format));
  }

  @Override
  public void suggest(SuggestionMessage message, Target target, Delivery delivery)
      throws SendException {
    publish(address(target), format -> SnsSuggestion.of(message, format));
  }

  @Override
  public Readiness check(Target target) throws SendException {
    return publisher.check(isEmail() ? topic : address(target).name());
  }

  @Override
  public DeliveryStatus failure(
      RenderedAlert alert, Decision decision, Target target, Delivery delivery)
      throws SendException {
    DeliveryStatus sent = delivery.once(target, alert.runId(), () -> send(alert, target));
    return target.asksForRecoveries()
        ? recoveries(Recovery.before(alert), delivery)
            .follow(alert.runId(), decision, address(target), () -> sent)
        : sent;
  }

  @Override
  public DeliveryStatus recovery(
      Success success, JobStatus state, Routing routing, Delivery delivery) {
    return recoveries(Recovery.by(success), delivery).closeEnded(state);
  }

  private Recoveries recoveries(Recovery news, Delivery delivery) {
    Recoveries.Closer closer =
        (address, ended, state) ->
            delivery.send(
                () -> publish(address, format -> SnsMessage.of(news, ended, state, format)));
    return Recoveries.announcing(type.title, news.jobKey(), delivery, closer);
  }

  /** Where a target's messages go, in a form that outlives its route. */
  private Address address(Target target) {
    return isEmail()
        ? new Address(Json.text(target.emails().stream().map(EmailFilter::recipient).toList()), "")
        : new Address(target.setting("topic").orElse(topic), SnsFormat.of(target).name());
  }

  private void publish(Address address, Function<SnsFormat, SnsMessage> message)
      throws SendException {
    if (isEmail()) {
      publisher.publish(
          topic, message.apply(SnsFormat.TEXT).with(Map.of(EmailFilter.ATTRIBUTE, address.name())));
    } else {
      publisher.publish(address.name(), message.apply(SnsFormat.valueOf(address.option())));
    }
  }

  private boolean isEmail() {
    return type == DestinationType.EMAIL;
  }
}
