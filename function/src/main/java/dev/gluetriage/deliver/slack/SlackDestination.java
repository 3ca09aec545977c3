package dev.gluetriage.deliver.slack;

import dev.gluetriage.chat.SlackThreads.Channel;
import dev.gluetriage.chat.SlackThreads.Conversation;
import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.DeliveryStatus;
import dev.gluetriage.deliver.Destination;
import dev.gluetriage.deliver.Readiness;
import dev.gluetriage.deliver.SendException;
import dev.gluetriage.deliver.SuggestionMessage;
import dev.gluetriage.incident.Decision;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.incident.Success;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.Bulletin;
import dev.gluetriage.settings.DestinationType;
import dev.gluetriage.settings.Routing;
import dev.gluetriage.settings.Target;
import dev.gluetriage.store.Keys;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A Slack channel, which gets a job's failures and recoveries in threads.
 *
 * @param usualSecret for routes that name none
 */
public record SlackDestination(SlackClient slack, @Nullable String usualSecret)
    implements Destination {

  @Override
  public DestinationType type() {
    return DestinationType.SLACK;
  }

  @Override
  public boolean needsBodies() {
    return true;
  }

  @Override
  public Map<String, String> render(Alert alert, String kind) {
    return SlackMessage.bodies(alert);
  }

  @Override
  public Optional<String> where(Target target) {
    return channel(target)
        .map(to -> (to.name() == null ? "" : to.name() + " with ") + "secret " + to.secret());
  }

  @Override
  public void send(RenderedAlert alert, Target target) throws SendException {
    post(target, SlackUpdates.alert(alert, List.of()));
  }

  @Override
  public void send(Bulletin bulletin, Target target) throws SendException {
    post(target, SlackBulletin.of(bulletin));
  }

  @Override
  public boolean hasAlert(RenderedAlert alert, Target target, Delivery delivery) {
    return conversation(alert, target, delivery).isPresent();
  }

  @Override
  public void suggest(SuggestionMessage message, Target target, Delivery delivery)
      throws SendException {
    Conversation alerted =
        conversation(message.alert(), target, delivery)
            .orElseThrow(() -> new SendException("its alert is no longer known", false));
    slack.post(alerted.channel(), alerted.thread(), SlackMessage.of(message));
  }

  @Override
  public void alarm(Alarm alarm, Target target) throws SendException {
    post(target, SlackUpdates.alarm(alarm.text(), alarm.link(), target.mentions()));
  }

  @Override
  public Readiness check(Target target) throws SendException {
    return slack.check(channel(target).orElseThrow());
  }

  @Override
  public void readAhead(RenderedAlert alert, Target target, Delivery delivery) {
    new IncidentMessages(slack, delivery, target.place(), alert.jobKey()).readAhead();
  }

  @Override
  public DeliveryStatus failure(
      RenderedAlert alert, Decision decision, Target target, Delivery delivery) {
    return new IncidentMessages(slack, delivery, target.place(), alert.jobKey())
        .failure(alert, channel(target).orElseThrow(), target);
  }

  @Override
  public DeliveryStatus recovery(
      Success success, JobStatus state, Routing routing, Delivery delivery) {
    Stream<Integer> places = routing.targets().filter(to -> to.type() == type()).map(Target::place);
    return Stream.concat(Stream.of(0), places)
        .distinct()
        .map(place -> new IncidentMessages(slack, delivery, place, Keys.job(success.event())))
        .map(messages -> messages.success(success, state))
        .reduce(DeliveryStatus.SETTLED, DeliveryStatus::and);
  }

  private Optional<Conversation> conversation(
      RenderedAlert alert, Target target, Delivery delivery) {
    return new IncidentMessages(slack, delivery, target.place(), alert.jobKey())
        .begunBy(alert.runId());
  }

  private void post(Target target, SlackBody body) throws SendException {
    slack.post(channel(target).orElseThrow(), null, body);
  }

  private Optional<Channel> channel(Target target) {
    return target
        .setting("slackSecret")
        .or(() -> Optional.ofNullable(usualSecret))
        .map(secret -> new Channel(secret, target.setting("slackChannel").orElse(null)));
  }
}
