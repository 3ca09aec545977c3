package dev.gluetriage.deliver.slack;

import dev.gluetriage.config.Route;
import dev.gluetriage.config.Routing;
import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.DeliveryStatus;
import dev.gluetriage.deliver.Destination;
import dev.gluetriage.deliver.Readiness;
import dev.gluetriage.deliver.SendException;
import dev.gluetriage.deliver.slack.SlackType.SlackTarget;
import dev.gluetriage.incident.Decision;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.incident.SlackThreads.Channel;
import dev.gluetriage.incident.Success;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.Bulletin;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A Slack channel, which gets a job's failures and recoveries as incidents.
 *
 * @param usualSecret for routes that name none
 */
public record SlackDestination(Slack.Connector connector, @Nullable String usualSecret)
    implements Destination {
  static final String NAME = "Slack";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Map<String, String> render(Alert alert, String kind) {
    return SlackMessage.bodies(alert);
  }

  @Override
  public Optional<String> target(Route route) {
    return channel(route)
        .map(
            channel ->
                (channel.name() == null ? "" : channel.name() + " with ")
                    + "secret "
                    + channel.secret());
  }

  @Override
  public void send(RenderedAlert alert, Route route) throws SendException {
    post(route, SlackUpdates.alert(alert, List.of()));
  }

  @Override
  public void send(Bulletin bulletin, Route route) throws SendException {
    post(route, SlackBulletin.of(bulletin));
  }

  @Override
  public void alarm(String text, String link, Route route) throws SendException {
    post(route, SlackUpdates.alarm(text, link, route.mentions()));
  }

  @Override
  public Readiness check(Route route) throws SendException {
    Channel channel = channel(route).orElseThrow();
    return connector.connect(channel.secret()).check(channel.name());
  }

  @Override
  public DeliveryStatus failure(
      RenderedAlert alert, Decision decision, Route route, Delivery delivery)
      throws SendException, InterruptedException {
    return new IncidentMessages(connector, delivery, route.placeIndex())
        .failure(alert, channel(route).orElseThrow(), route.mentions());
  }

  @Override
  public boolean reportsRecoveries(Routing routing) {
    return usualSecret != null || !routing.secrets(SlackTarget.class).isEmpty();
  }

  @Override
  public DeliveryStatus recovery(
      Success success, JobStatus state, Routing routing, Delivery delivery)
      throws InterruptedException {
    DeliveryStatus all = DeliveryStatus.of(NAME, DeliveryStatus.State.SETTLED);
    IntStream further =
        routing.places().stream()
            .filter(route -> route.target(SlackTarget.class).leadsThere())
            .mapToInt(Route::placeIndex);
    for (int place : IntStream.concat(IntStream.of(0), further).distinct().toArray()) {
      try {
        all = all.and(new IncidentMessages(connector, delivery, place).success(success, state));
      } catch (SendException e) {
        all = all.and(DeliveryStatus.of(NAME, e));
      }
    }
    return all;
  }

  /** Tries once. The route must lead to Slack. */
  private void post(Route route, SlackBody body) throws SendException {
    Channel channel = channel(route).orElseThrow();
    connector.connect(channel.secret()).post(channel.name(), null, body);
  }

  private Optional<Channel> channel(Route route) {
    SlackTarget target = route.target(SlackTarget.class);
    return Optional.ofNullable(target.secret() == null ? usualSecret : target.secret())
        .filter(secret -> target.leadsThere())
        .map(secret -> new Channel(secret, target.channel()));
  }
}
