package dev.gluetriage.triage;

import dev.gluetriage.collect.EvidenceSource;
import dev.gluetriage.collect.Scope;
import dev.gluetriage.config.Routing;
import dev.gluetriage.deliver.AlertSender;
import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.DeliveryStatus;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Gap;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.incident.IncidentStore;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.incident.JobStatuses;
import dev.gluetriage.incident.Keys;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.incident.Snoozes;
import dev.gluetriage.incident.Success;
import dev.gluetriage.render.Alert;
import dev.gluetriage.support.Background;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.support.TimeBudget.Phase;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The one sequence from an event to its delivery, for the Lambda and for {@code replay --send}.
 *
 * @param routing asked for at each try, so that a redriven event follows the present settings
 */
public record Responder(
    EvidenceSource source,
    Triage triage,
    Supplier<Routing> routing,
    AlertSender sender,
    Listener listener) {
  /** Lambda waits this long before it tries an event again. */
  private static final Duration FIRST_RETRY = Duration.ofMinutes(1);

  private static final Duration LONGEST_WAIT_FOR_RUN = Duration.ofHours(1);

  /** The sweep reports a run only once, and none that ended more recently than this. */
  private static final Duration NOT_YET_SWEPT = Duration.ofMinutes(10);

  /** Hears what is decided on the way. */
  public interface Listener {
    /** Once for each failed run. */
    default void diagnosed(Alert alert) {}

    default void note(String outcome, GlueEvent event) {}
  }

  /** Returns how far each destination has got, and so whether to come back to the event. */
  public List<DeliveryStatus> respond(GlueEvent event, IncidentStore incidents, TimeBudget budget) {
    Delivery delivery = new Delivery(incidents, sender.time(), budget.until(Phase.DELIVERY));
    if (event.mayAlert()) {
      return failure(event, delivery, budget);
    }
    if (event.succeeded()) {
      List<DeliveryStatus> statuses = success(event, delivery, budget);
      if (!event.crawler()) {
        new SuccessRecorder(this, incidents).remember(event, budget);
      }
      return statuses;
    }
    listener.note("ignored", event);
    return List.of();
  }

  private List<DeliveryStatus> failure(GlueEvent event, Delivery delivery, TimeBudget budget) {
    // An event from the queue has no message.
    boolean maybeSeenBefore = event.message().isEmpty() || isOlder(event, FIRST_RETRY);
    TagLookup tagLookup = new TagLookup(source, delivery.incidents(), sender.time());
    Background<Boolean> snoozed =
        Background.start(() -> Snoozes.cover(event, delivery.incidents(), sender.time().now()));
    RenderedAlert stored =
        delivery.incidents().read(Keys.alert(event.alertId()), RenderedAlert.class).orElse(null);
    boolean leftToSweep =
        stored == null
            && delivery.incidents().failure().isPresent()
            && event.failed()
            && event.hasJobRun()
            && !isOlder(event, NOT_YET_SWEPT);
    boolean secondLook =
        stored != null
            && stored.provisional()
            && stored.untilSecondLook(sender.time().now()).isZero();
    RenderedAlert alert =
        stored == null || secondLook
            ? diagnose(event, secondLook, tagLookup, delivery.incidents(), budget)
            : stored;
    if (alert == null) {
      listener.note(
          event.running()
              ? "ignored: the run is not stuck"
              : "ignored: Glue is restarting a streaming job",
          event);
      return List.of();
    }
    Background<Optional<JobStatus>> status =
        Background.start(() -> new JobStatuses(delivery.incidents()).failed(alert));
    FailureRouter router =
        new FailureRouter(this, event, alert, maybeSeenBefore, leftToSweep, delivery);
    try {
      return snoozed.await(budget.until(Phase.DIAGNOSIS), error -> false)
          ? router.snoozed()
          : router.send(tagLookup, status, budget);
    } finally {
      status.await(delivery.deadline(), error -> Optional.empty());
    }
  }

  private boolean isOlder(GlueEvent event, Duration age) {
    return !event.time().plus(age).isAfter(sender.time().now());
  }

  /** Returns the alert that is stored afterwards, or null if nothing failed. */
  private @Nullable RenderedAlert diagnose(
      GlueEvent event,
      boolean secondLook,
      TagLookup tagLookup,
      IncidentStore incidents,
      TimeBudget budget) {
    EvidenceSource withTable =
        incidents.failure().isEmpty() ? source.remembering(incidents.successes()::read) : source;
    Evidence collected = withTable.read(event, Scope.EVERYTHING, budget);
    if (collected.isPlannedRestart()) {
      return null;
    }
    Evidence evidence =
        routing.get().usesTags()
            ? tagLookup.orLastSeen(event, collected).map(collected::with).orElse(collected)
            : collected;
    Function<Throwable, Alert> undiagnosed = error -> triage.undiagnosed(evidence, error);
    Map.Entry<Alert, RenderedAlert> result =
        Background.start(() -> rendered(triage.assess(evidence, source, budget)))
            .await(budget.until(Phase.DIAGNOSIS), undiagnosed.andThen(this::rendered));
    if (!result.getKey().shouldSend()) {
      return null;
    }
    RenderedAlert ours = result.getValue();
    // An alert that is already there stands, unless it lacked logs that this one could read.
    boolean complete = !ours.provisional() && !ours.throttled();
    UnaryOperator<RenderedAlert> choose =
        earlier -> earlier.provisional() && complete ? ours : earlier;
    RenderedAlert stored =
        incidents
            .update(Keys.alert(event.alertId()), RenderedAlert.class, ours, choose)
            .orElse(ours);
    if (stored.equals(ours) && !secondLook) {
      listener.diagnosed(result.getKey());
    }
    return stored;
  }

  private Map.Entry<Alert, RenderedAlert> rendered(Alert alert) {
    return Map.entry(alert, sender.renderToStore(alert, routing.get()));
  }

  private List<DeliveryStatus> success(GlueEvent event, Delivery delivery, TimeBudget budget) {
    SuccessWarner warner = new SuccessWarner(this, delivery);
    Scope scope = warner.scope(event);
    Evidence evidence = source.read(event, scope, budget);
    Success success =
        Success.of(
            event, triage.accountName(event), evidence.run(), triage.inputOf(evidence.run()));
    List<DeliveryStatus> statuses =
        new ArrayList<>(sender.recovery(success, routing.get(), delivery));
    new JobStatuses(delivery.incidents()).succeeded(success);
    // Without its arguments a success may end no page, and Glue may answer in a moment.
    if (event.hasJobRun()
        && !evidence.run().runKnown()
        && evidence.gaps().stream().anyMatch(gap -> gap.reason() == Gap.Reason.TRANSIENT)
        && routing.get().pages()
        && !isOlder(event, LONGEST_WAIT_FOR_RUN)) {
      statuses.add(
          DeliveryStatus.busy("the pages that the run's arguments end")
              .lookingAgainAfter(FIRST_RETRY));
    }
    statuses.addAll(warner.warnIfNeeded(event, scope, evidence, budget));
    return statuses;
  }
}
