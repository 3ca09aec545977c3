package dev.gluetriage.deliver.teams;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.config.Route;
import dev.gluetriage.config.Routing;
import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.DeliveryStatus;
import dev.gluetriage.deliver.Destination;
import dev.gluetriage.deliver.FloodLists;
import dev.gluetriage.deliver.FloodWording;
import dev.gluetriage.deliver.Http;
import dev.gluetriage.deliver.Readiness;
import dev.gluetriage.deliver.Recoveries;
import dev.gluetriage.deliver.Secrets;
import dev.gluetriage.deliver.SendException;
import dev.gluetriage.deliver.teams.TeamsType.TeamsTarget;
import dev.gluetriage.incident.Decision;
import dev.gluetriage.incident.Fingerprint;
import dev.gluetriage.incident.Flood;
import dev.gluetriage.incident.Incident;
import dev.gluetriage.incident.Incident.Address;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.incident.Keys;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.incident.SlackThreads;
import dev.gluetriage.incident.Success;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.Bulletin;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A Microsoft Teams channel, through a Workflows webhook. Its address is the secret.
 *
 * @param usualSecret for routes that name none, which only a replay has
 */
public record TeamsDestination(Secrets secrets, Http http, @Nullable String usualSecret)
    implements Destination {
  static final String NAME = "Teams";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public boolean needsBodies() {
    return false;
  }

  @Override
  public Map<String, String> render(Alert alert, String kind) {
    return TeamsCards.bodies(alert);
  }

  @Override
  public Optional<String> target(Route route) {
    return secret(route).map(secret -> "the address in secret " + secret);
  }

  @Override
  public void send(RenderedAlert alert, Route route) throws SendException {
    post(secret(route).orElseThrow(), TeamsCards.of(alert));
  }

  @Override
  public void send(Bulletin bulletin, Route route) throws SendException {
    post(secret(route).orElseThrow(), TeamsCards.of(bulletin));
  }

  /** Any request would start the workflow. */
  @Override
  public Readiness check(Route route) throws SendException {
    webhook(secret(route).orElseThrow());
    return Readiness.unknown("The secret holds an address. Only test-alert can try it.");
  }

  @Override
  public DeliveryStatus failure(
      RenderedAlert alert, Decision decision, Route route, Delivery delivery)
      throws SendException, InterruptedException {
    String secret = secret(route).orElseThrow();
    Address address = new Address(secret, "");
    FloodLists lists =
        lists(
            secret,
            delivery,
            lines ->
                TeamsCards.list(
                    FloodWording.title(alert, lines), FloodWording.example(alert), lines));
    // A run that is in a flood's list stays there, even if its incident has had a card since.
    if (decision.getsACard(alert.runId(), NAME, address)
        || lists.has(alert.reason(), FloodWording.line(alert, List.of()))) {
      return recoveries(delivery)
          .follow(alert, decision, address, () -> card(alert, lists, route, delivery));
    }
    DeliveryStatus kept =
        delivery.once(
            this, route, alert.runId(), () -> Repeats.add(alert, address, delivery.incidents()));
    return kept.isDone() ? DeliveryStatus.of(NAME, DeliveryStatus.State.SETTLED) : kept;
  }

  private DeliveryStatus card(RenderedAlert alert, FloodLists lists, Route route, Delivery delivery)
      throws SendException, InterruptedException {
    Optional<DeliveryStatus> listed =
        delivery.hasSent(this, route, alert.runId())
            ? Optional.empty()
            : lists.offer(alert, FloodWording.line(alert, List.of()));
    return listed.isPresent()
        ? listed.get()
        : delivery.once(this, route, alert.runId(), () -> send(alert, route));
  }

  @Override
  public boolean reportsRecoveries(Routing routing) {
    return isUsedBy(routing);
  }

  @Override
  public DeliveryStatus recovery(
      Success success, JobStatus state, Routing routing, Delivery delivery)
      throws SendException, InterruptedException {
    DeliveryStatus listed = DeliveryStatus.of(NAME, DeliveryStatus.State.SETTLED);
    for (Address address : state.addresses(NAME, incident -> true)) {
      listed =
          listed.and(
              Repeats.list(
                  Keys.job(success.event()),
                  address,
                  delivery,
                  runs -> list(runs, address.name(), delivery)));
    }
    // "Recovered" must be the last card.
    return listed.isDone() ? listed.and(recoveries(delivery).succeeded(success, state)) : listed;
  }

  private DeliveryStatus list(List<Flood.Line> runs, String secret, Delivery delivery)
      throws SendException, InterruptedException {
    String title =
        runs.get(0).job()
            + (runs.size() == 1 ? ": one more run" : ": " + runs.size() + " more runs")
            + " had failed";
    for (ObjectNode card : TeamsCards.list(title, "Repeats of an earlier card", runs)) {
      delivery.send(this, () -> post(secret, card));
    }
    return DeliveryStatus.of(NAME, DeliveryStatus.State.SENT);
  }

  private Recoveries recoveries(Delivery delivery) {
    Recoveries.Closer closer =
        (address, ended, state, news) -> {
          // Any event of the job may find these incidents ended, and all must mean the same line.
          String id =
              Fingerprint.hash(news.jobKey(), ended.stream().map(Incident::id).toList().toString());
          Flood.Line line =
              new Flood.Line(
                  id,
                  news.who(),
                  news.link(),
                  "",
                  List.of(),
                  news.started(),
                  false,
                  Flood.jobHash(news.jobKey()),
                  null,
                  null);
          Optional<DeliveryStatus> listed =
              lists(
                      address.name(),
                      delivery,
                      lines -> TeamsCards.list(FloodWording.recovered(lines), "", lines))
                  .offer("recovered", line);
          return listed.isPresent()
              ? listed.get()
              : delivery.send(
                  this, () -> post(address.name(), TeamsCards.of(news.bulletin(ended, state))));
        };
    return Recoveries.announcing(NAME, delivery, closer);
  }

  private FloodLists lists(
      String secret, Delivery delivery, Function<List<Flood.Line>, List<ObjectNode>> cards) {
    return new FloodLists(
        NAME,
        delivery,
        // No Slack channel has a name with a space in it.
        new SlackThreads.Channel(secret, "in Teams"),
        (thread, lines) -> {
          for (ObjectNode card : cards.apply(lines)) {
            delivery.send(this, () -> post(secret, card));
          }
          return null;
        });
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

  private Optional<String> secret(Route route) {
    String secret = route.target(TeamsTarget.class).secret();
    return Optional.ofNullable(secret == null && route.first() ? usualSecret : secret);
  }
}
