package dev.gluetriage.deliver.pagerduty;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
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
import dev.gluetriage.incident.Decision;
import dev.gluetriage.incident.Incident;
import dev.gluetriage.incident.Incident.Address;
import dev.gluetriage.incident.Incident.Notice;
import dev.gluetriage.incident.Incidents;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.incident.JobStatuses;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.incident.Success;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.Bulletin;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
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

  /**
   * Past this, a job's state takes no more pages that only may have gone out, so that it fits the
   * table.
   */
  private static final int MOST_NOTED = 200;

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
  public DeliveryStatus failure(
      RenderedAlert alert, Decision decision, Route route, Delivery delivery)
      throws SendException, InterruptedException {
    String waker = decision.incident().wokenBy();
    if (!decision.needsAPage() || waker == null) {
      return DeliveryStatus.of(NAME, State.SETTLED);
    }
    Pager pager = pager(route).orElseThrow();
    Notice page = notice(alert, waker, decision.mentions() ? alert.reason() : "", pager);
    return pages(delivery, State.SETTLED)
        .open(alert, decision, page, () -> trigger(alert, decision, page, route, delivery));
  }

  /** Under the id of the run that woke people, so that its repeats send nothing more. */
  private DeliveryStatus trigger(
      RenderedAlert alert, Decision decision, Notice page, Route route, Delivery delivery)
      throws SendException, InterruptedException {
    String sent = requireNonNull(decision.incident().wokenBy()) + "#" + page.address().id();
    if (delivery.hasSent(this, route, sent)) {
      return DeliveryStatus.of(NAME, State.SETTLED);
    }
    new JobStatuses(delivery.incidents())
        .change(
            alert.jobKey(),
            state -> Incidents.onPage(state, decision.incident(), delivery.time().now()));
    String incident = decision.incident().id();
    long now = delivery.time().now().toEpochMilli();
    Optional<SharedPages> flood =
        page.reason().isEmpty()
            ? Optional.of(SharedPages.NONE)
            : change(page, delivery, pages -> pages.joinedBy(incident, now));
    if (flood.isEmpty()) {
      return DeliveryStatus.busy(NAME);
    }
    Pager pager = pager(route).orElseThrow();
    ObjectNode event =
        flood
            .get()
            .keyOf(incident)
            .map(key -> PagerDutyEvents.sharedTrigger(alert, key, pager.severity()))
            .orElseGet(
                () ->
                    PagerDutyEvents.trigger(alert, pager.severity()).put("dedup_key", page.key()));
    return delivery.once(
        this, route, sent, () -> client.send(pager.secret(), pager.region(), event));
  }

  @Override
  public DeliveryStatus withheld(
      RenderedAlert alert, Decision decision, Route route, Delivery delivery)
      throws InterruptedException {
    DeliveryStatus settled = DeliveryStatus.of(NAME, State.SETTLED);
    Notice page = notice(alert, alert.runId(), alert.reason(), pager(route).orElseThrow());
    long noted =
        decision
            .state()
            .toldAt(NAME, page.address())
            .mapToLong(incident -> incident.notices().size())
            .sum();
    return alert.last() && noted < MOST_NOTED
        ? pages(delivery, State.SETTLED).open(alert, decision, page, () -> settled)
        : settled;
  }

  private static Notice notice(RenderedAlert alert, String run, String reason, Pager pager) {
    return new Notice(
        NAME,
        new Address(pager.secret(), pager.region().name()),
        PagerDutyEvents.keyOf(alert, run),
        reason);
  }

  /** For a failure's event, {@code SENT} would be taken to mean that it paged. */
  private Recoveries pages(Delivery delivery, State outcome) {
    return new Recoveries(
        NAME,
        delivery,
        (address, ended, state, news) -> resolve(address, ended, outcome, delivery));
  }

  /** A page may be open from before the routes changed. */
  @Override
  public boolean reportsRecoveries(Routing routing) {
    return true;
  }

  @Override
  public DeliveryStatus recovery(
      Success success, JobStatus state, Routing routing, Delivery delivery)
      throws SendException, InterruptedException {
    List<String> unnamed = new ArrayList<>();
    Recoveries.Closer closer =
        (address, ended, latest, news) -> {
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
    if (!isUsedBy(routing) && state.awaitingTheirEnd(NAME).isEmpty()) {
      return DeliveryStatus.of(NAME, State.SETTLED);
    }
    DeliveryStatus status = pages.succeeded(success, state);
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

  private DeliveryStatus resolve(
      Address address, List<Incident> ended, State outcome, Delivery delivery)
      throws SendException, InterruptedException {
    Pager.ServiceRegion region = Pager.ServiceRegion.valueOf(address.option());
    Set<String> resolved = new HashSet<>();
    for (Incident incident : ended) {
      for (Notice page :
          incident.notices().stream().filter(notice -> notice.isAt(NAME, address)).toList()) {
        Optional<SharedPages> flood =
            page.reason().isEmpty()
                ? Optional.of(SharedPages.NONE)
                : change(page, delivery, pages -> pages.leftBy(incident.id()));
        if (flood.isEmpty()) {
          return DeliveryStatus.busy(NAME);
        }
        List<String> shared = flood.get().toResolve();
        for (String key :
            Stream.concat(Stream.of(page.key()), shared.stream()).filter(resolved::add).toList()) {
          delivery.send(
              this, () -> client.send(address.name(), region, PagerDutyEvents.resolve(key)));
        }
        if (!shared.isEmpty()) {
          change(page, delivery, pages -> pages.without(shared));
        }
      }
    }
    return DeliveryStatus.of(NAME, outcome);
  }

  private static Optional<SharedPages> change(
      Notice page, Delivery delivery, UnaryOperator<SharedPages> change) {
    return delivery
        .incidents()
        .update(
            "pages#" + page.address().id() + "#" + page.reason(),
            SharedPages.class,
            SharedPages.NONE,
            change);
  }

  private Optional<Pager> pager(Route route) {
    return PagerDutyType.pager(route).or(() -> Optional.ofNullable(route.first() ? usual : null));
  }
}
