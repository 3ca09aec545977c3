package dev.gluetriage.respond;

import dev.gluetriage.deliver.AlertSender;
import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.DeliveryStatus;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.JobTags;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.incident.Success;
import dev.gluetriage.parts.EvidenceReader;
import dev.gluetriage.parts.EvidenceSource;
import dev.gluetriage.parts.Inspections;
import dev.gluetriage.parts.ReadScope;
import dev.gluetriage.render.Alert;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.script.SourceFile;
import dev.gluetriage.settings.Routing;
import dev.gluetriage.store.Attempt;
import dev.gluetriage.store.Attempt.Step;
import dev.gluetriage.store.IncidentStore;
import dev.gluetriage.store.Keys;
import dev.gluetriage.support.Background;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.support.TimeBudget.Phase;
import dev.gluetriage.triage.Triage;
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

  private static final String ANOTHER_TRY = "another try at the same event";

  /** Hears what is decided on the way. */
  public interface Listener {
    /** Once for each failed run. */
    default void diagnosed(Alert alert) {}

    default void note(String outcome, GlueEvent event) {}
  }

  /** Returns how far each destination has got, and so whether to come back to the event. */
  public List<DeliveryStatus> respond(GlueEvent event, IncidentStore incidents, TimeBudget budget) {
    return respond(event, incidents, budget, 0);
  }

  /**
   * For an event that may have been tried before.
   *
   * @param givenUp how often Lambda or the queue gave up on it, which stands in for the table's
   *     notes of crashes while the table is down
   */
  public List<DeliveryStatus> respond(
      GlueEvent event, IncidentStore incidents, TimeBudget budget, int givenUp) {
    if (!event.mayAlert() && !event.succeeded()) {
      listener.note("ignored", event);
      return List.of();
    }
    if (event.hasJobRun()) {
      SourceFile.warmUp();
    }
    Delivery delivery = new Delivery(incidents, sender.time(), budget.until(Phase.DELIVERY));
    EvidenceReader reader =
        source.open(
            event,
            run ->
                incidents.failure().isEmpty() ? incidents.successes().read(run) : Optional.empty());
    try (Attempt attempt = incidents.attempt(event.alertId(), budget.until(Phase.ATTEMPT))) {
      List<DeliveryStatus> statuses =
          event.succeeded()
              ? success(event, reader, attempt, givenUp, delivery, budget)
              : failure(event, reader, attempt, givenUp, delivery, budget);
      attempt.finish();
      return statuses;
    }
  }

  private List<DeliveryStatus> failure(
      GlueEvent event,
      EvidenceReader reader,
      Attempt attempt,
      int givenUp,
      Delivery delivery,
      TimeBudget budget) {
    // An event from the queue has no message.
    boolean maybeSeenBefore = event.message().isEmpty() || isOlder(event, FIRST_RETRY);
    Background<Boolean> snoozed = Background.start(() -> delivery.incidents().isSnoozed(event));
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
            && stored.unread().provisional()
            && stored.untilLogsAreWhole(sender.time().now()).isZero();
    boolean mayStart = (stored == null || secondLook) && attempt.mayStart();
    if (stored == null && !mayStart) {
      return List.of(DeliveryStatus.busy(ANOTHER_TRY));
    }
    Crashes crashes = crashes(event, attempt, givenUp);
    // A second look leaves nothing out, which could only make the alert worse. It gets two tries.
    RenderedAlert alert =
        stored == null || (mayStart && crashes.steps().size() < 2)
            ? diagnose(
                event,
                reader,
                secondLook,
                attempt,
                secondLook ? Crashes.unnoted(0) : crashes,
                delivery.incidents(),
                budget)
            : stored;
    attempt.finish();
    if (alert == null) {
      listener.note(
          event.running()
              ? "ignored: the run is not stuck"
              : "ignored: Glue is restarting a streaming job",
          event);
      return List.of();
    }
    if (alert.kind().equals(RenderedAlert.WARNING)) {
      return snoozed.await(budget.until(Phase.DIAGNOSIS), error -> false)
          ? List.of()
          : warnOfLongRun(event, alert, delivery);
    }
    List<DeliveryStatus> statuses =
        new ArrayList<>(
            new FailureRouter(this, event, alert, maybeSeenBefore, leftToSweep, delivery)
                .send(
                    snoozed.await(budget.until(Phase.DIAGNOSIS), error -> false),
                    new TagLookup(this, reader, delivery.incidents()),
                    budget));
    if (secondLook && !mayStart) {
      statuses.add(DeliveryStatus.busy(ANOTHER_TRY));
    }
    return statuses;
  }

  /** Only the table keeps it from being repeated at each sweep. */
  private List<DeliveryStatus> warnOfLongRun(
      GlueEvent event, RenderedAlert alert, Delivery delivery) {
    return routing
        .get()
        .routes(
            event.account(),
            alert.run().job(),
            alert.run().tags(),
            Kind.RUN_STUCK.id(),
            event.time())
        .stream()
        .filter(route -> delivery.incidents().failure().isEmpty())
        .flatMap(route -> sender.warning(alert, route, delivery).stream())
        .toList();
  }

  private boolean isOlder(GlueEvent event, Duration age) {
    return !event.time().plus(age).isAfter(sender.time().now());
  }

  private Crashes crashes(GlueEvent event, Attempt attempt, int givenUp) {
    Crashes crashes = attempt.crashes().map(Crashes::new).orElseGet(() -> Crashes.unnoted(givenUp));
    if (!crashes.none()) {
      listener.note("an earlier try crashed: " + crashes.steps(), event);
    }
    return crashes;
  }

  /** Returns the alert that is stored afterwards, or null if nothing failed. */
  private @Nullable RenderedAlert diagnose(
      GlueEvent event,
      EvidenceReader reader,
      boolean secondLook,
      Attempt attempt,
      Crashes crashes,
      IncidentStore incidents,
      TimeBudget budget) {
    Background<JobStatus> known = Background.start(() -> incidents.statuses().of(Keys.job(event)));
    Evidence collected = crashes.read(reader, event, budget);
    if (collected.isPlannedRestart()) {
      return null;
    }
    attempt.enter(Step.SCRIPT);
    // The alert depends on neither of these steps. Tags that were not redacted may not go on.
    Evidence tagged =
        Background.start(() -> new TagLookup(this, reader, incidents).addTo(event, collected))
            .await(budget.until(Phase.LOOKS), error -> collected.without(JobTags.class));
    Evidence evidence =
        Background.start(
                () -> new FailureCounter(this, incidents).counted(event, tagged, known.join()))
            .await(budget.until(Phase.LOOKS), error -> tagged);
    Function<Throwable, Alert> undiagnosed = error -> triage.undiagnosed(evidence, error);
    Map.Entry<Alert, RenderedAlert> result =
        Background.start(
                () ->
                    rendered(assess(reader, evidence, attempt, crashes, budget), evidence, attempt))
            .await(
                budget.until(Phase.DIAGNOSIS),
                undiagnosed.andThen(alert -> rendered(alert, evidence, attempt)));
    if (!result.getKey().shouldSend()) {
      return null;
    }
    RenderedAlert ours = result.getValue();
    // A long run's warning is not stored, so that the run can still be reported as stuck.
    if (ours.kind().equals(RenderedAlert.WARNING)) {
      return ours;
    }
    // An alert that is already there stands, unless it lacked logs that this one could read.
    boolean complete = !ours.unread().provisional() && !ours.unread().throttled();
    UnaryOperator<RenderedAlert> choose =
        earlier -> earlier.unread().provisional() && complete ? ours : earlier;
    RenderedAlert stored =
        incidents
            .update(Keys.alert(event.alertId()), RenderedAlert.class, ours, choose)
            .orElse(ours);
    if (stored.equals(ours) && !secondLook) {
      listener.diagnosed(result.getKey());
    }
    return stored;
  }

  private Alert assess(
      EvidenceReader reader,
      Evidence evidence,
      Attempt attempt,
      Crashes crashes,
      TimeBudget budget) {
    // By itself at first, so that a script that crashes us costs the next try only the script.
    triage.redacted(Crashes.codeOf(evidence)).readScript().flow();
    attempt.enter(Step.DIAGNOSING);
    if (!crashes.allowDiagnosis()) {
      return triage.undiagnosed(evidence);
    }
    EvidenceReader looking =
        new EvidenceReader() {
          @Override
          public Evidence read(ReadScope scope, TimeBudget left) {
            return reader.read(scope, left);
          }

          @Override
          public Evidence inspect(Inspections inspections, TimeBudget left) {
            attempt.enter(Step.LOOKING);
            return reader.inspect(inspections, left);
          }
        };
    return crashes.allowLooks()
        ? triage.assess(evidence, looking, budget)
        : triage.assess(evidence);
  }

  private Map.Entry<Alert, RenderedAlert> rendered(Alert alert, Evidence raw, Attempt attempt) {
    attempt.enter(Step.RENDERING);
    return Map.entry(
        alert,
        sender.renderToStore(
            alert, FailureCounter.inputOf(alert.run(), raw, routing.get()), routing.get()));
  }

  /** The recovery comes first, and reads neither the script nor the logs. */
  private List<DeliveryStatus> success(
      GlueEvent event,
      EvidenceReader reader,
      Attempt attempt,
      int givenUp,
      Delivery delivery,
      TimeBudget budget) {
    Evidence evidence = reader.read(ReadScope.RUN, budget);
    Success success =
        Success.of(
            event, triage.accountName(event), evidence.run(), triage.inputOf(evidence.run()));
    JobStatus state = delivery.incidents().statuses().succeeded(success).orElse(null);
    if (state == null) {
      return List.of(DeliveryStatus.busy(FailureRouter.STATE));
    }
    List<DeliveryStatus> statuses =
        new ArrayList<>(sender.recovery(success, state, routing.get(), delivery));
    // Without its arguments a success may end no page, and Glue may answer in a moment.
    if (event.hasJobRun()
        && !evidence.run().runKnown()
        && evidence.gaps().stream().anyMatch(gap -> gap.reason() == Gap.Reason.TRANSIENT)
        && routing.get().pages()
        && !isOlder(event, LONGEST_WAIT_FOR_RUN)) {
      statuses.add(
          DeliveryStatus.busy("the pages that the run's arguments end").retryingAfter(FIRST_RETRY));
    }
    if (!attempt.mayStart()) {
      statuses.add(DeliveryStatus.busy(ANOTHER_TRY));
      return statuses;
    }
    Crashes crashes = crashes(event, attempt, givenUp);
    if (crashes.allowWarning()) {
      attempt.enter(Step.DIAGNOSING);
      statuses.addAll(new SuccessWarner(this, reader, delivery).warnIfNeeded(event, budget));
    }
    if (crashes.allowRemembering() && !event.crawler()) {
      attempt.enter(Step.SCRIPT);
      new SuccessRecorder(this, reader, delivery.incidents()).remember(event, budget);
    }
    return statuses;
  }
}
