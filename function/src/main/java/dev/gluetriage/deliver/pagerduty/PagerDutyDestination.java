package dev.gluetriage.deliver.pagerduty;

import dev.gluetriage.config.Route;
import dev.gluetriage.config.Routing;
import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.DeliveryStatus;
import dev.gluetriage.deliver.DeliveryStatus.State;
import dev.gluetriage.deliver.Destination;
import dev.gluetriage.deliver.Readiness;
import dev.gluetriage.deliver.Recoveries;
import dev.gluetriage.deliver.SendException;
import dev.gluetriage.deliver.pagerduty.PagerDutyType.PagerDutyTarget;
import dev.gluetriage.incident.Keys;
import dev.gluetriage.incident.OpenAlerts;
import dev.gluetriage.incident.OpenAlerts.Address;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.incident.Success;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.Bulletin;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A PagerDuty service, which is paged once Glue will not retry, until the job recovers.
 *
 * @param usual for routes that name none, which only a replay has
 */
public record PagerDutyDestination(PagerDutyClient client, @Nullable Pager usual)
    implements Destination {
  static final String NAME = "PagerDuty";

  /** No page has this key, so resolving it tries the way there and wakes no one. */
  private static final String NO_PAGE = "glue-triage/test";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public boolean pages() {
    return true;
  }

  @Override
  public boolean needsBodies() {
    return false;
  }

  @Override
  public Map<String, String> render(Alert alert, String kind) {
    return PagerDutyEvents.bodies(alert);
  }

  @Override
  public Optional<String> target(Route route) {
    return pager(route).map(pager -> "the key in secret " + pager.secret());
  }

  @Override
  public void send(RenderedAlert alert, Route route) throws SendException {
    check(route);
  }

  @Override
  public void send(Bulletin bulletin, Route route) throws SendException {
    throw new SendException("it takes only pages", false);
  }

  @Override
  public Readiness check(Route route) throws SendException {
    Pager pager = pager(route).orElseThrow();
    client.send(pager.secret(), pager.region(), PagerDutyEvents.resolve(NO_PAGE));
    return Readiness.ready(
        "PagerDuty accepts an event with the key. Only a page shows which service, if any, the key belongs to.");
  }

  @Override
  public DeliveryStatus failure(RenderedAlert alert, Route route, Delivery delivery)
      throws SendException, InterruptedException {
    Pager pager = pager(route).orElseThrow();
    Delivery.Attempt trigger =
        () ->
            client.send(
                pager.secret(), pager.region(), PagerDutyEvents.trigger(alert, pager.severity()));
    return open(alert, pager, delivery, () -> delivery.once(this, route, alert.runId(), trigger));
  }

  @Override
  public DeliveryStatus withheld(RenderedAlert alert, Route route, Delivery delivery)
      throws SendException, InterruptedException {
    return open(
        alert, pager(route).orElseThrow(), delivery, () -> DeliveryStatus.of(NAME, State.SETTLED));
  }

  private DeliveryStatus open(
      RenderedAlert alert, Pager pager, Delivery delivery, Recoveries.Step send)
      throws SendException, InterruptedException {
    if (!alert.last()) {
      return DeliveryStatus.of(NAME, State.SETTLED);
    }
    return new Recoveries(
            NAME,
            delivery,
            (address, ended, news) -> resolve(address, ended, State.SETTLED, delivery))
        .open(alert, new Address(pager.secret(), pager.region().name()), send);
  }

  /** A page may be open from before the routes changed. */
  @Override
  public boolean reportsRecoveries(Routing routing) {
    return true;
  }

  @Override
  public DeliveryStatus recovery(Success success, Routing routing, Delivery delivery)
      throws SendException, InterruptedException {
    List<String> unnamed = new ArrayList<>();
    Recoveries.Closer closer =
        (address, ended, news) -> {
          try {
            return resolve(address, ended, State.SENT, delivery);
          } catch (SendException e) {
            if (e.worthRetrying()
                || usual != null
                || routing.secrets(PagerDutyTarget.class).contains(address.name())) {
              throw e;
            }
            // The function may read only the secrets that are named, so no retry could help.
            unnamed.add(address.name());
            return DeliveryStatus.of(NAME, State.SETTLED);
          }
        };
    Recoveries pages = new Recoveries(NAME, delivery, closer);
    if (!isUsedBy(routing) && pages.entries(Keys.job(success.event())).entries().isEmpty()) {
      return DeliveryStatus.of(NAME, State.SETTLED);
    }
    DeliveryStatus status = pages.succeeded(success);
    if (delivery.incidents().failure().isPresent()) {
      return DeliveryStatus.failed(
          NAME, "the table is needed to tell which pages this success ends");
    }
    return unnamed.isEmpty()
        ? status
        : DeliveryStatus.failed(
            NAME,
            "resolve this job's page by hand, since no route names its secret any more: "
                + String.join(", ", unnamed));
  }

  /** For a failure's event, {@code SENT} would be taken to mean that it paged. */
  private DeliveryStatus resolve(
      Address address, List<OpenAlerts.Entry> ended, State outcome, Delivery delivery)
      throws SendException, InterruptedException {
    Pager.ServiceRegion region = Pager.ServiceRegion.valueOf(address.option());
    for (OpenAlerts.Entry page : ended) {
      delivery.send(
          this, () -> client.send(address.name(), region, PagerDutyEvents.resolve(page.key())));
    }
    return DeliveryStatus.of(NAME, outcome);
  }

  private Optional<Pager> pager(Route route) {
    return PagerDutyType.pager(route).or(() -> Optional.ofNullable(route.first() ? usual : null));
  }
}
