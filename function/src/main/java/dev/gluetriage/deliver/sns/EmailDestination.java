package dev.gluetriage.deliver.sns;

import dev.gluetriage.config.Route;
import dev.gluetriage.deliver.Readiness;
import dev.gluetriage.deliver.SendException;
import dev.gluetriage.deliver.sns.EmailType.EmailTarget;
import dev.gluetriage.incident.Fingerprint;
import dev.gluetriage.incident.Incident.Address;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.support.Json;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A route's own e-mail addresses. They share a topic, where each subscription's filter lets through
 * only the messages that list its address.
 */
public record EmailDestination(SnsDestination.Publisher publisher, String topic)
    implements TopicDestination {
  static final String NAME = "E-mail";

  /** The attribute that lists a message's recipients, as a JSON array. */
  public static final String RECIPIENTS = "recipients";

  /** Stands for an address in the attribute and in the table. */
  public static String recipient(String email) {
    return Fingerprint.hash(email);
  }

  @Override
  public String name() {
    return NAME;
  }

  /** It sends what the stack's topic does, and that is always stored. */
  @Override
  public boolean needsBodies() {
    return false;
  }

  @Override
  public Optional<String> target(Route route) {
    return Optional.of(targetOf(route))
        .filter(EmailTarget::leadsThere)
        .map(target -> topic + " for " + target.description());
  }

  @Override
  public void send(RenderedAlert alert, Route route) throws SendException {
    publish(address(route), SnsMessage.of(alert, SnsFormat.TEXT, List.of()));
  }

  @Override
  public Readiness check(Route route) throws SendException {
    return publisher.check(topic);
  }

  @Override
  public Address address(Route route) {
    return new Address(
        Json.text(targetOf(route).emails().stream().map(EmailDestination::recipient).toList()), "");
  }

  @Override
  public SnsFormat format(Address address) {
    return SnsFormat.TEXT;
  }

  @Override
  public void publish(Address address, SnsMessage message) throws SendException {
    publisher.publish(topic, message.with(Map.of(RECIPIENTS, address.name())));
  }

  @Override
  public EmailTarget targetOf(Route route) {
    return route.target(EmailTarget.class);
  }
}
