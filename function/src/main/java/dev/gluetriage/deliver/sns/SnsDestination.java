package dev.gluetriage.deliver.sns;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.config.Route;
import dev.gluetriage.config.Routing;
import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.DeliveryStatus;
import dev.gluetriage.deliver.Destination;
import dev.gluetriage.deliver.Readiness;
import dev.gluetriage.deliver.Recoveries;
import dev.gluetriage.deliver.SendException;
import dev.gluetriage.deliver.sns.SnsType.SnsTarget;
import dev.gluetriage.incident.Decision;
import dev.gluetriage.incident.Incident;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.incident.Success;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.Bulletin;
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
public record SnsDestination(Publisher publisher, String usualTopic) implements Destination {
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
  public Map<String, String> render(Alert alert, String kind) {
    return SnsBodies.of(alert, kind);
  }

  @Override
  public Optional<String> target(Route route) {
    SnsTarget target = sns(route);
    return target.leadsThere() ? Optional.of(target.description(usualTopic)) : Optional.empty();
  }

  @Override
  public void send(RenderedAlert alert, Route route) throws SendException {
    publisher.publish(topic(route), SnsMessage.of(alert, route));
  }

  @Override
  public void send(Bulletin bulletin, Route route) throws SendException {
    publisher.publish(topic(route), SnsBulletin.of(bulletin, sns(route).format()));
  }

  @Override
  public Readiness check(Route route) throws SendException {
    return publisher.check(topic(route));
  }

  @Override
  public DeliveryStatus failure(
      RenderedAlert alert, Decision decision, Route route, Delivery delivery)
      throws SendException, InterruptedException {
    DeliveryStatus sent = Destination.super.failure(alert, decision, route, delivery);
    Incident.Address address = new Incident.Address(topic(route), sns(route).format().name());
    return sns(route).asksForRecoveries()
        ? recoveries(delivery).follow(alert, decision, address, () -> sent)
        : sent;
  }

  @Override
  public boolean reportsRecoveries(Routing routing) {
    return routing.places().stream().anyMatch(route -> sns(route).asksForRecoveries());
  }

  @Override
  public DeliveryStatus recovery(
      Success success, JobStatus state, Routing routing, Delivery delivery)
      throws InterruptedException {
    return recoveries(delivery).succeeded(success, state);
  }

  private Recoveries recoveries(Delivery delivery) {
    Recoveries.Closer closer =
        (address, ended, state, news) -> {
          SnsMessage message =
              SnsMessage.of(news, ended, state, SnsFormat.valueOf(address.option()));
          return delivery.send(this, () -> publisher.publish(address.name(), message));
        };
    return Recoveries.announcing(name(), delivery, closer);
  }

  private String topic(Route route) {
    return requireNonNullElse(sns(route).topic(), usualTopic);
  }

  private static SnsTarget sns(Route route) {
    return route.target(SnsTarget.class);
  }
}
