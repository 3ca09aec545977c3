package dev.gluetriage.respond;

import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.DeliveryStatus;
import dev.gluetriage.evidence.EventLog;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RowHistory;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.parts.EvidenceReader;
import dev.gluetriage.parts.ReadScope;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.render.Alert;
import dev.gluetriage.settings.Route;
import dev.gluetriage.store.IncidentStore;
import dev.gluetriage.store.LastWarning;
import dev.gluetriage.store.OutputRecords;
import dev.gluetriage.support.Background;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.support.TimeBudget.Phase;
import dev.gluetriage.triage.Triage;
import dev.gluetriage.warnings.SuccessWarnings;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Warns of a success that is none, once a day, and of one that came close to a limit, once a week.
 * Every success gets a cheap look, and only a suspect one is read further. There is no warning
 * without the table.
 */
record SuccessWarner(Responder responder, EvidenceReader reader, Delivery delivery) {
  /** Logs trail a run's end by seconds, and its event log is copied every 30. */
  private static final Duration TRAILING = Duration.ofMinutes(1);

  /** The alert to send, if any; or that the run is worth another look. */
  private record Outcome(@Nullable Alert alert, boolean mayChange) {
    static final Outcome SILENCE = new Outcome(null, false);
  }

  /** Call it after the recovery. Whatever goes wrong in looking costs only the warning. */
  List<DeliveryStatus> warnIfNeeded(GlueEvent success, TimeBudget budget) {
    if (!responder.triage().warns() || delivery.incidents().failure().isPresent()) {
      return List.of();
    }
    Duration untilArrived = Duration.between(delivery.time().now(), success.time().plus(TRAILING));
    boolean early =
        untilArrived.toSeconds() > 0 && untilArrived.compareTo(TRAILING.multipliedBy(2)) < 0;
    Outcome outcome =
        Background.start(() -> look(success, early, budget))
            .await(
                budget.until(Phase.DIAGNOSIS),
                error -> {
                  responder.listener().note("not checked: " + Redactor.describe(error), success);
                  return Outcome.SILENCE;
                });
    if (outcome.mayChange()) {
      return List.of(
          DeliveryStatus.SETTLED
              .at("the run's last logs")
              .retryingAfter(untilArrived.plusSeconds(1)));
    }
    return outcome.alert() == null ? List.of() : warn(success, outcome.alert());
  }

  private Outcome look(GlueEvent success, boolean early, TimeBudget budget) {
    Triage triage = responder.triage();
    boolean limitsDue = isDue(success, LastWarning.Topic.LIMITS);
    if (success.crawler() && !limitsDue) {
      return Outcome.SILENCE;
    }
    OutputRecords records = new OutputRecords(delivery.incidents());
    Evidence read = read(limitsDue ? ReadScope.OUTPUT_AND_LIMITS : ReadScope.OUTPUT, budget);
    Optional<Long> rows = read.activity().rowsWritten();
    Optional<RowHistory> remembered =
        rows.isPresent()
            ? records.count(success, rows.get())
            : read.run().writesEventLog() ? records.rows(success) : Optional.empty();
    // A recording comes with its own.
    Optional<RowHistory> history = read.part(RowHistory.class).or(() -> remembered);
    UnaryOperator<Evidence> withHistory = run -> history.map(run::with).orElse(run);
    Evidence screened = withHistory.apply(read);
    Alert first = triage.assess(screened);
    SuccessWarnings.Suspicion suspicion = triage.suspicion(screened);
    boolean rowsAwaited =
        rows.isEmpty()
            && read.gaps().stream().noneMatch(SuccessWarner::willStay)
            && read.run().writesEventLog()
            && !read.run().streaming();
    boolean suspect = first.lacksOutput() || suspicion == SuccessWarnings.Suspicion.ERROR_LOGGED;
    boolean mayChange = early && (rowsAwaited || suspicion != SuccessWarnings.Suspicion.NONE);
    if (mayChange) {
      return new Outcome(null, true);
    }
    if (suspect
        && isDue(success, LastWarning.Topic.OUTPUT)
        && (first.lacksOutput()
            || triage.assess(read(ReadScope.CAUGHT_ERRORS, budget)).lacksOutput())) {
      Alert whole = triage.assess(withHistory.apply(read(ReadScope.EVERYTHING, budget)));
      return new Outcome(whole.lacksOutput() ? whole : null, false);
    }
    return limitsDue && first.shouldSend() && !first.lacksOutput()
        ? new Outcome(triage.assess(read(ReadScope.TREND, budget)), false)
        : Outcome.SILENCE;
  }

  private static boolean willStay(Gap gap) {
    return gap.equals(EventLog.TOO_LARGE) || gap.setting() != null;
  }

  private Evidence read(ReadScope scope, TimeBudget budget) {
    return reader.read(scope, budget.remaining());
  }

  private boolean isDue(GlueEvent success, LastWarning.Topic topic) {
    IncidentStore incidents = delivery.incidents();
    return incidents
            .read(topic.key(success), LastWarning.class)
            .orElse(LastWarning.NEVER)
            .allows(success, topic)
        && incidents.failure().isEmpty();
  }

  private List<DeliveryStatus> warn(GlueEvent success, Alert alert) {
    LastWarning.Topic topic =
        alert.lacksOutput() ? LastWarning.Topic.OUTPUT : LastWarning.Topic.LIMITS;
    List<Route> routes = alert.routes(responder.routing().get());
    LastWarning ours = new LastWarning(success.time().toEpochMilli(), success.runId());
    UnaryOperator<LastWarning> claim = last -> last.allows(success, topic) ? ours : last;
    Supplier<Optional<LastWarning>> holder =
        () ->
            delivery
                .incidents()
                .update(topic.key(success), LastWarning.class, LastWarning.NEVER, claim);
    boolean claimed =
        alert.shouldSend()
            && !routes.stream().allMatch(Route::muted)
            && !delivery.incidents().isSnoozed(success)
            && holder.get().equals(Optional.of(ours));
    if (!claimed || delivery.incidents().failure().isPresent()) {
      return List.of();
    }
    RenderedAlert rendered = responder.sender().render(alert, alert.kind());
    return routes.stream()
        .flatMap(route -> responder.sender().warning(rendered, route, delivery).stream())
        .toList();
  }
}
