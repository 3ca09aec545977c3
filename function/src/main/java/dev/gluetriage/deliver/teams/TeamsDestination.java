package dev.gluetriage.deliver.teams;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.chat.Flood;
import dev.gluetriage.chat.SlackThreads;
import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.DeliveryStatus;
import dev.gluetriage.deliver.Destination;
import dev.gluetriage.deliver.FloodLists;
import dev.gluetriage.deliver.FloodWording;
import dev.gluetriage.deliver.Http;
import dev.gluetriage.deliver.Readiness;
import dev.gluetriage.deliver.Recoveries;
import dev.gluetriage.deliver.Recovery;
import dev.gluetriage.deliver.Secrets;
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
import dev.gluetriage.support.Words;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A Microsoft Teams channel, through a Workflows webhook. Its address is the secret. */
public record TeamsDestination(Secrets secrets, Http http) implements Destination {
  private static final String NAME = DestinationType.TEAMS.title;

  @Override
  public DestinationType type() {
    return DestinationType.TEAMS;
  }

  @Override
  public Map<String, String> render(Alert alert, String kind) {
    return TeamsCards.bodies(alert);
  }

  @Override
  public Optional<String> where(Target target) {
    return Optional.of("the address in secret " + secret(target));
  }

  @Override
  public void send(RenderedAlert alert, Target target) throws SendException {
    post(secret(target), TeamsCards.of(alert));
  }

  @Override
  public void send(Bulletin bulletin, Target target) throws SendException {
    post(secret(target), TeamsCards.of(bulletin));
  }

  @Override
  public void suggest(SuggestionMessage message, Target target, Delivery delivery)
      throws SendException {
    post(secret(target), TeamsCards.of(message));
  }

  /** Any request would start the workflow. */
  @Override
  public Readiness check(Target target) throws SendException {
    webhook(secret(target));
    return Readiness.unknown(Words.of("health.destination.untried"));
  }

  @Override
  public DeliveryStatus failure(
      RenderedAlert alert, Decision decision, Target target, Delivery delivery)
      throws SendException {
    Address address = new Address(secret(target), "");
    Flood.Line line = FloodWording.line(alert, List.of(), "");
    FloodLists lists =
        lists(
            address,
            delivery,
            lines -> FloodWording.title(alert, lines),
            FloodWording.example(alert.text()));
    // A run that is in a flood's list stays there, even if its incident has had a card since.
    if (!decision.getsACard(alert.runId(), NAME, address)
        && !lists.floodOf(alert.reason()).has(line)) {
      DeliveryStatus kept =
          delivery.once(
              target, alert.runId(), () -> Repeats.add(alert, address, delivery.incidents()));
      return kept.isDone() ? DeliveryStatus.SETTLED : kept;
    }
    Delivery.Call<DeliveryStatus> card =
        () -> {
          Optional<DeliveryStatus> listed =
              delivery.hasSent(target, alert.runId()) ? Optional.empty() : lists.offer(alert, line);
          return listed.isPresent()
              ? listed.get()
              : delivery.once(target, alert.runId(), () -> send(alert, target));
        };
    return recoveries(Recovery.before(alert), delivery)
        .follow(alert.runId(), decision, address, card);
  }

  @Override
  public DeliveryStatus recovery(
      Success success, JobStatus state, Routing routing, Delivery delivery) {
    Recovery news = Recovery.by(success);
    DeliveryStatus listed = DeliveryStatus.SETTLED;
    for (Address address : state.addresses(NAME, incident -> true)) {
      Repeats.Poster poster =
          runs -> list(address, Repeats.title(runs), Words.of("chat.repeat.lead"), runs, delivery);
      listed = listed.and(Repeats.list(news.jobKey(), address, delivery.incidents(), poster));
    }
    // "Recovered" must be the last card.
    return listed.isDone() ? listed.and(recoveries(news, delivery).closeEnded(state)) : listed;
  }

  private Recoveries recoveries(Recovery news, Delivery delivery) {
    Recoveries.Closer closer =
        (address, ended, state) -> {
          Optional<DeliveryStatus> listed =
              lists(address, delivery, FloodWording::recovered, "")
                  .offer("recovered", news.line(ended));
          return listed.isPresent()
              ? listed.get()
              : delivery.send(
                  () -> post(address.name(), TeamsCards.of(news.bulletin(ended, state))));
        };
    return Recoveries.announcing(NAME, news.jobKey(), delivery, closer);
  }

  private FloodLists lists(
      Address address, Delivery delivery, Function<List<Flood.Line>, String> title, String lead) {
    return new FloodLists(
        delivery,
        // No Slack channel has a name with a space in it.
        new SlackThreads.Channel(address.name(), "in Teams"),
        (thread, lines) -> {
          list(address, title.apply(lines), lead, lines, delivery);
          return null;
        });
  }

  private DeliveryStatus list(
      Address address, String title, String lead, List<Flood.Line> runs, Delivery delivery)
      throws SendException {
    for (ObjectNode card : TeamsCards.list(title, lead, runs)) {
      delivery.send(() -> post(address.name(), card));
    }
    return DeliveryStatus.SENT;
  }

  /** Tries once. */
  private void post(String secret, ObjectNode card) throws SendException {
    Http.Reply reply = http.post(webhook(secret), Map.of(), card);
    if (reply.status() != 202 && !(reply.status() / 100 == 2 && reply.text().isEmpty())) {
      throw reply.refusal(
          NAME,
          switch (reply.status()) {
            case 401, 403 ->
                "; the address must be whole, and the workflow's trigger open to anyone";
            case 400, 404 -> "; see whether the workflow is still there and turned on";
            default -> "";
          });
    }
  }

  private URI webhook(String secret) throws SendException {
    URI address = secrets.find(secret, "https address", Http::address);
    if (address
        .getHost()
        .matches("(?i).*\\.webhook\\.office\\.com|outlook\\.office(?:365)?\\.com")) {
      throw new SendException(
          "its secret holds an Office 365 connector's address, and those have ended; make a Workflows webhook",
          false);
    }
    return address;
  }

  private static String secret(Target target) {
    return target.setting("teamsSecret").orElseThrow();
  }
}
