package dev.gluetriage.lambda;

import dev.gluetriage.collect.Collector;
import dev.gluetriage.config.Routing;
import dev.gluetriage.deliver.Courier;
import dev.gluetriage.deliver.Progress;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.incident.Keys;
import dev.gluetriage.incident.Ledger;
import dev.gluetriage.incident.Warned;
import dev.gluetriage.render.Notices;
import dev.gluetriage.time.Deadline;
import dev.gluetriage.triage.Alert;
import dev.gluetriage.triage.Triage;
import java.util.List;
import java.util.function.Supplier;

/** Warns of a successful run that came close to a limit. */
record Lookout(Collector collector, Triage triage, Supplier<Routing> routing, Courier courier) {
  /** Without the table nothing would keep warnings a week apart, so then there is none. */
  List<Progress> after(GlueEvent success, Ledger ledger, Deadline deadline) {
    boolean due =
        ledger
            .read(Keys.warned(success), Warned.class)
            .orElse(Warned.NEVER)
            .allows(success.time().toEpochMilli(), success.runId());
    if (!due
        || ledger.failure().isPresent()
        || triage
            .assess(collector.vitals(success, false, false, deadline.reserving(0.7)))
            .risks()
            .isEmpty()) {
      return List.of();
    }
    Alert alert =
        triage.assess(
            collector.vitals(success, true, routing.get().usesTags(), deadline.reserving(0.6)));
    return alert.risks().isEmpty()
        ? List.of()
        : courier.warning(
            success,
            Notices.of(alert),
            alert.route(routing.get()),
            ledger,
            deadline.reserving(0.1));
  }
}
