package dev.gluetriage.deliver.pagerduty;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.DeliveryStatus;
import dev.gluetriage.deliver.Destination;
import dev.gluetriage.deliver.Http;
import dev.gluetriage.deliver.Readiness;
import dev.gluetriage.deliver.Recoveries;
import dev.gluetriage.deliver.Secrets;
import dev.gluetriage.deliver.SendException;
import dev.gluetriage.incident.Decision;
import dev.gluetriage.incident.Incident;
import dev.gluetriage.incident.Incident.Address;
import dev.gluetriage.incident.Incident.Notice;
import dev.gluetriage.incident.Incidents;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.Bulletin;
import dev.gluetriage.settings.DestinationType;
import dev.gluetriage.settings.Routing;
import dev.gluetriage.settings.Target;
import dev.gluetriage.support.Words;
import java.net.URI;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A PagerDuty service, which is paged once Glue will not retry, until the job recovers. The
 * integration key is added only here, and no message may hold it.
 *
 * @param api in place of the address of PagerDuty's own Events API v2, or null
 */
public record PagerDutyDestination(Secrets secrets, Http http, @Nullable URI api)
    implements Destination {
  private static final String NAME = DestinationType.PAGERDUTY.title;
  private static final URI US = URI.create("https://events.pagerduty.com/v2/enqueue");
  private static final URI EU = URI.create("https://events.eu.pagerduty.com/v2/enqueue");

  /** No page has this key, so resolving it tries the way there and wakes no one. */
  private static final String NO_PAGE = "glue-triage/test";

  /** The most pages that only may have gone out, so that a job's state fits the table. */
  private static final int MOST_NOTED = 200;

  /** Empty unless the text is an integration key. */
  public static Optional<String> key(String text) {
    return Optional.of(text).filter(key -> key.matches("[A-Za-z0-9]{32}"));
  }

  @Override
  public DestinationType type() {
    return DestinationType.PAGERDUTY;
  }

  @Override
  public Map<String, String> render(Alert alert, String kind) {
    return PagerDutyEvents.bodies(alert);
  }

  @Override
  public Optional<String> where(Target target) {
    return Optional.of("the key in secret " + service(target).name());
  }

  @Override
  public void send(RenderedAlert alert, Target target) throws SendException {
    check(target);
  }

  @Override
  public void send(Bulletin bulletin, Target target) throws SendException {
    throw new SendException("it takes only pages", false);
  }

  @Override
  public void alarm(Alarm alarm, Target target) throws SendException {
    post(service(target), PagerDutyEvents.of(alarm, target));
  }

  @Override
  public Readiness check(Target target) throws SendException {
    post(service(target), PagerDutyEvents.resolve(NO_PAGE));
    return Readiness.ready(Words.of("health.destination.pagerduty.ready"));
  }

  @Override
  public DeliveryStatus failure(
      RenderedAlert alert, Decision decision, Target target, Delivery delivery) {
    String waker = decision.incident().wokenBy();
    if (!decision.needsAPage() || waker == null) {
      return DeliveryStatus.SETTLED;
    }
    Notice page = notice(alert, waker, decision.mentions() ? alert.reason() : "", target);
    return pages(alert, delivery)
        .open(decision, page, () -> trigger(alert, decision.incident(), page, target, delivery));
  }

  /** Under the id of the run that woke people, so that its repeats send nothing more. */
  private DeliveryStatus trigger(
      RenderedAlert alert, Incident incident, Notice page, Target target, Delivery delivery)
      throws SendException {
    String sent = incident.wokenBy() + "#" + page.address().id();
    if (delivery.hasSent(target, sent)) {
      return DeliveryStatus.SETTLED;
    }
    Instant now = delivery.time().now();
    delivery
        .incidents()
        .statuses()
        .change(alert.jobKey(), state -> Incidents.onPage(state, incident, now));
    Optional<SharedPages> flood =
        shared(page, delivery, pages -> pages.joinedBy(incident.id(), now.toEpochMilli()));
    if (flood.isEmpty()) {
      return DeliveryStatus.BUSY;
    }
    ObjectNode event =
        flood
            .get()
            .keyOf(incident.id())
            .map(key -> PagerDutyEvents.sharedTrigger(alert, key, target))
            .orElseGet(() -> PagerDutyEvents.trigger(alert, target).put("dedup_key", page.key()));
    return delivery.once(target, sent, () -> post(page.address(), event));
  }

  @Override
  public DeliveryStatus withheld(
      RenderedAlert alert, Decision decision, Target target, Delivery delivery) {
    Notice page = notice(alert, alert.runId(), alert.reason(), target);
    int noted =
        decision.state().toldAt(NAME, page.address()).mapToInt(any -> any.notices().size()).sum();
    return alert.run().last() && noted < MOST_NOTED
        ? pages(alert, delivery).open(decision, page, () -> DeliveryStatus.SETTLED)
        : DeliveryStatus.SETTLED;
  }

  private static Notice notice(RenderedAlert alert, String run, String reason, Target target) {
    return new Notice(NAME, service(target), PagerDutyEvents.keyOf(alert, run), reason);
  }

  /** For a failure's event, {@code SENT} would be taken to mean that it paged. */
  private Recoveries pages(RenderedAlert alert, Delivery delivery) {
    return new Recoveries(
        NAME,
        alert.jobKey(),
        delivery,
        (address, ended, state) ->
            resolve(address, ended, delivery) ? DeliveryStatus.SETTLED : DeliveryStatus.BUSY);
  }

  @Override
  public DeliveryStatus ended(String jobKey, JobStatus state, Routing routing, Delivery delivery) {
    List<String> named = routing.named(DestinationType.Grant.SECRET, DestinationType::pages);
    List<String> unnamed = new ArrayList<>();
    Recoveries.Closer closer =
        (address, ended, latest) -> {
          try {
            return resolve(address, ended, delivery) ? DeliveryStatus.SENT : DeliveryStatus.BUSY;
          } catch (SendException e) {
            if (e.worthRetrying() || named.contains(address.name())) {
              throw e;
            }
            // The function may read only the secrets that are named, so no retry could help.
            unnamed.add(address.name());
            return DeliveryStatus.SETTLED;
          }
        };
    DeliveryStatus status = new Recoveries(NAME, jobKey, delivery, closer).closeEnded(state);
    boolean mayHavePages = routing.pages() || !state.addresses(NAME, any -> true).isEmpty();
    if (mayHavePages && delivery.incidents().failure().isPresent()) {
      return DeliveryStatus.failed("the table is needed to tell which pages this success ends");
    }
    return unnamed.isEmpty()
        ? status
        : DeliveryStatus.failed(
            "resolve this job's page by hand, since no route names its secret any more: "
                + String.join(", ", unnamed));
  }

  /** False if others kept changing the pages that jobs share. */
  private boolean resolve(Address address, List<Incident> ended, Delivery delivery)
      throws SendException {
    Set<String> resolved = new HashSet<>();
    for (Incident incident : ended) {
      for (Notice page : incident.noticesAt(NAME, address)) {
        Optional<SharedPages> flood = shared(page, delivery, pages -> pages.leftBy(incident.id()));
        if (flood.isEmpty()) {
          return false;
        }
        List<String> emptied = flood.get().toResolve();
        for (String key : Stream.concat(Stream.of(page.key()), emptied.stream()).toList()) {
          if (resolved.add(key)) {
            delivery.send(() -> post(address, PagerDutyEvents.resolve(key)));
          }
        }
        if (!emptied.isEmpty()) {
          shared(page, delivery, pages -> pages.without(emptied));
        }
      }
    }
    return true;
  }

  /** Changes the pages of the flood that this one may be in. Empty if others kept writing first. */
  private static Optional<SharedPages> shared(
      Notice page, Delivery delivery, UnaryOperator<SharedPages> change) {
    String key = "pages#" + page.address().id() + "#" + page.reason();
    return page.reason().isEmpty()
        ? Optional.of(SharedPages.NONE)
        : delivery.incidents().update(key, SharedPages.class, SharedPages.NONE, change);
  }

  private static Address service(Target target) {
    return new Address(
        target.setting("pagerDutySecret").orElseThrow(),
        target.setting("pagerDutyRegion").orElseThrow().toUpperCase(Locale.ROOT));
  }

  /** Tries once. */
  private void post(Address service, ObjectNode event) throws SendException {
    String key =
        secrets.find(service.name(), "integration key of 32 characters", PagerDutyDestination::key);
    URI uri = requireNonNullElse(api, service.option().equals("EU") ? EU : US);
    Http.Reply reply = http.post(uri, Map.of(), event.deepCopy().put("routing_key", key));
    if (reply.status() != 202) {
      boolean badKey = reply.text().matches("(?is).*routing.key.*");
      throw reply.refusal(NAME, badKey ? ", and refused the integration key" : "");
    }
  }
}
