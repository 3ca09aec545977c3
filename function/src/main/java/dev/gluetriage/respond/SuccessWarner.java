package dev.gluetriage.respond;

import dev.gluetriage.deliver.DeliveryStatus;
import dev.gluetriage.diagnose.RunType;
import dev.gluetriage.evidence.EventLog;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RowHistory;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.parts.ReadScope;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.render.Alert;
import dev.gluetriage.settings.Route;
import dev.gluetriage.store.Keys;
import dev.gluetriage.store.LastWarning;
import dev.gluetriage.support.Background;
import dev.gluetriage.support.TimeBudget.Phase;
import dev.gluetriage.triage.Triage;
import dev.gluetriage.warnings.SuccessWarnings;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Warns of a success that is none, once a day, and of one that came close to a limit, once a week.
 * Every success gets a cheap check, and only a suspect one is read further. There is no warning
 * without the table.
 *
 * @param onRead hears what the cheap check read; or nothing, if the run will be checked again
 */
record SuccessWarner(Handling handling, Consumer<Optional<Evidence>> onRead) {
  /** Logs trail a run's end by seconds, and its event log is copied every 30. */
  private static final Duration TRAILING = Duration.ofMinutes(1);

  /** The alert to send, if any; or that the run is worth another check. */
  private record Outcome(@Nullable Alert alert, boolean mayChange) {
    static final Outcome SILENCE = new Outcome(null, false);
  }

  /** Call it after the recovery. Whatever goes wrong in checking costs only the warning. */
  List<DeliveryStatus> warnIfNeeded() {
    if (!handling.triage().settings().warnings() || handling.tableFailed()) {
      return List.of();
    }
    Duration untilArrived =
        Duration.between(handling.now(), handling.event().time().plus(TRAILING));
    boolean early =
        untilArrived.toSeconds() > 0 && untilArrived.compareTo(TRAILING.multipliedBy(2)) < 0;
    Outcome outcome =
        Background.start(() -> check(early))
            .await(handling.budget().until(Phase.DIAGNOSIS), this::unchecked);
    if (outcome.mayChange()) {
      return List.of(
          DeliveryStatus.SETTLED
              .at("the run's last logs")
              .retryingAfter(untilArrived.plusSeconds(1)));
    }
    return outcome.alert() == null ? List.of() : warn(outcome.alert());
  }

  private Outcome unchecked(Throwable error) {
    handling.note("not checked: " + Redactor.describe(error));
    return Outcome.SILENCE;
  }

  private Outcome check(boolean early) {
    Triage triage = handling.triage();
    boolean limitsDue = isDue(LastWarning.Topic.LIMITS);
    if (!limitsDue && !RunType.of(handling.event()).writesData()) {
      return Outcome.SILENCE;
    }
    Evidence read = handling.read(limitsDue ? ReadScope.OUTPUT_AND_LIMITS : ReadScope.OUTPUT);
    Optional<RowHistory> history = rowHistory(read);
    UnaryOperator<Evidence> withHistory = run -> history.map(run::with).orElse(run);
    Evidence screened = withHistory.apply(read);
    SuccessWarnings.Suspicion suspicion =
        SuccessWarnings.suspicion(triage.redacted(screened), triage.settings().rules());
    if (early && (rowsAreAwaited(read) || suspicion != SuccessWarnings.Suspicion.NONE)) {
      onRead.accept(Optional.empty());
      return new Outcome(null, true);
    }
    onRead.accept(Optional.of(read));
    Alert first = triage.assess(screened);
    boolean suspect = first.lacksOutput() || suspicion == SuccessWarnings.Suspicion.ERROR_LOGGED;
    if (suspect
        && isDue(LastWarning.Topic.OUTPUT)
        && (first.lacksOutput()
            || triage.assess(handling.read(ReadScope.CAUGHT_ERRORS)).lacksOutput())) {
      Alert whole = triage.assess(withHistory.apply(handling.read(ReadScope.EVERYTHING)));
      return new Outcome(whole.lacksOutput() ? whole : null, false);
    }
    return limitsDue && first.shouldSend() && !first.lacksOutput()
        ? new Outcome(triage.assess(handling.read(ReadScope.TREND)), false)
        : Outcome.SILENCE;
  }

  /** With this run's rows noted in it, if they are known. A recording comes with its own. */
  private Optional<RowHistory> rowHistory(Evidence read) {
    String key = Keys.rows(handling.event());
    Optional<Long> rows = read.activity().rowsWritten();
    Optional<RowHistory> remembered =
        rows.isPresent()
            ? handling
                .incidents()
                .update(
                    key,
                    RowHistory.class,
                    RowHistory.NONE,
                    known -> known.with(handling.event(), rows.get()))
            : read.run().writesEventLog()
                ? handling.incidents().read(key, RowHistory.class)
                : Optional.empty();
    return read.part(RowHistory.class).or(() -> remembered);
  }

  private static boolean rowsAreAwaited(Evidence read) {
    return read.activity().rowsWritten().isEmpty()
        && read.gaps().stream()
            .noneMatch(gap -> gap.equals(EventLog.tooLarge()) || gap.setting() != null)
        && read.run().writesEventLog()
        // A log that has only a legacy name is not counted.
        && read.run().argument("--enable-spark-ui").filter("true"::equalsIgnoreCase).isPresent()
        && !read.run().streaming();
  }

  private boolean isDue(LastWarning.Topic topic) {
    GlueEvent success = handling.event();
    Optional<LastWarning> last = handling.incidents().read(topic.key(success), LastWarning.class);
    return last.orElse(LastWarning.NEVER).allows(success, topic) && !handling.tableFailed();
  }

  private List<DeliveryStatus> warn(Alert alert) {
    GlueEvent success = handling.event();
    LastWarning.Topic topic =
        alert.lacksOutput() ? LastWarning.Topic.OUTPUT : LastWarning.Topic.LIMITS;
    List<Route> routes = alert.routes(handling.routing());
    LastWarning ours = new LastWarning(success.time().toEpochMilli(), success.runId());
    UnaryOperator<LastWarning> claim = last -> last.allows(success, topic) ? ours : last;
    Supplier<Optional<LastWarning>> holder =
        () ->
            handling
                .incidents()
                .update(topic.key(success), LastWarning.class, LastWarning.NEVER, claim);
    boolean claimed =
        alert.shouldSend()
            && !routes.stream().allMatch(Route::muted)
            && !handling.incidents().isSnoozed(success)
            && holder.get().equals(Optional.of(ours));
    if (!claimed || handling.tableFailed()) {
      return List.of();
    }
    RenderedAlert rendered = handling.sender().render(alert, alert.kind());
    return routes.stream()
        .flatMap(route -> handling.sender().warning(rendered, route, handling.delivery()).stream())
        .toList();
  }
}
