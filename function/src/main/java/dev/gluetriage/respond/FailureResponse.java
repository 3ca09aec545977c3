package dev.gluetriage.respond;

import dev.gluetriage.deliver.DeliveryStatus;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.parts.ReadScope;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.settings.Route;
import dev.gluetriage.store.Keys;
import dev.gluetriage.support.Background;
import dev.gluetriage.support.TimeBudget.Phase;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Sends a failure's alert. It is diagnosed once, and later tries send the one that was stored. */
record FailureResponse(Handling handling) {
  /** The sweep reports a run only once, and none that ended more recently than this. */
  private static final Duration NOT_YET_SWEPT = Duration.ofMinutes(10);

  List<DeliveryStatus> respond() {
    GlueEvent event = handling.event();
    // An event from the queue has no message.
    boolean maybeSeenBefore =
        event.message().isEmpty() || handling.isOlderThan(Handling.FIRST_RETRY);
    Background<Boolean> snoozeCheck = Background.start(() -> handling.incidents().isSnoozed(event));
    if (!maybeSeenBefore && event.failed() && event.hasJobRun()) {
      // The reader keeps Glue's answers for the diagnosis.
      Background.start(() -> handling.read(ReadScope.FROM_GLUE));
    }
    RenderedAlert stored =
        handling.incidents().read(Keys.alert(event.alertId()), RenderedAlert.class).orElse(null);
    boolean leftToSweep =
        stored == null
            && handling.tableFailed()
            && event.failed()
            && event.hasJobRun()
            && !handling.isOlderThan(NOT_YET_SWEPT);
    boolean logsAreDue =
        stored != null
            && stored.unread().provisional()
            && stored.untilLogsAreWhole(handling.now()).isZero();
    boolean mayStart = (stored == null || logsAreDue) && handling.attempt().mayStart();
    if (stored == null && !mayStart) {
      return List.of(Handling.ANOTHER_TRY);
    }

    Crashes crashes = handling.crashes();
    RenderedAlert alert = stored;
    if (stored == null) {
      alert = new FailureDiagnosis(handling, crashes).store(true);
    } else if (mayStart && crashes.steps().size() < 2) {
      // A second diagnosis leaves nothing out, which could only make it worse. It gets two tries.
      alert = new FailureDiagnosis(handling, Crashes.unnoted(0)).store(false);
    }
    handling.attempt().finish();
    if (alert == null) {
      handling.note(
          event.running()
              ? "ignored: the run is not stuck"
              : "ignored: Glue is restarting a streaming job");
      return List.of();
    }

    boolean snoozed = snoozeCheck.await(handling.budget().until(Phase.DIAGNOSIS), error -> false);
    if (alert.kind().equals(RenderedAlert.WARNING)) {
      return snoozed ? List.of() : warnOfLongRun(alert);
    }
    Runnable awaitCount =
        mayStart && event.failed() ? new UsageRecorder(handling).failed(alert) : () -> {};
    List<DeliveryStatus> statuses =
        new ArrayList<>(
            new FailureRouter(handling, alert, maybeSeenBefore, leftToSweep).send(snoozed));
    awaitCount.run();
    if (logsAreDue && !mayStart) {
      statuses.add(Handling.ANOTHER_TRY);
    }
    return statuses;
  }

  /** Only the table keeps it from being repeated at each sweep. */
  private List<DeliveryStatus> warnOfLongRun(RenderedAlert alert) {
    GlueEvent event = handling.event();
    List<Route> routes =
        handling
            .routing()
            .routes(
                event.account(),
                alert.run().job(),
                alert.run().tags(),
                Kind.RUN_STUCK.id(),
                event.time());
    return routes.stream()
        .filter(route -> !handling.tableFailed())
        .flatMap(route -> handling.sender().warning(alert, route, handling.delivery()).stream())
        .toList();
  }
}
