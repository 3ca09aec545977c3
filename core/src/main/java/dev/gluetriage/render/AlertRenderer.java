package dev.gluetriage.render;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.diagnose.RunType;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunInput;
import dev.gluetriage.incident.JobId;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.support.Gap;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Puts an alert or a warning into the form in which it is stored and sent. */
public final class AlertRenderer {
  private AlertRenderer() {}

  /** Takes the kind that subscribers' filters see, and every destination's bodies. */
  public static RenderedAlert of(Alert alert, String kind, Map<String, String> bodies) {
    return of(alert, kind, RunInput.of(alert.run()), bodies);
  }

  /** Takes an input that was worked out before redaction, and so tells hidden values apart. */
  public static RenderedAlert of(
      Alert alert, String kind, RunInput input, Map<String, String> bodies) {
    GlueEvent event = alert.event();
    List<Gap.Reason> inLogs =
        alert.gaps().stream().filter(Gap::hidesLogs).map(Gap::reason).toList();
    List<String> lead = Wording.lead(alert);
    return new RenderedAlert(
        JobId.of(event).key(),
        event.alertId(),
        kind,
        alert.diagnosis().fingerprint().failure(),
        alert.diagnosis().fingerprint().reason(),
        new RenderedAlert.Run(
            event.jobName(),
            requireNonNullElse(alert.subject().tags(), Map.of()),
            event.state(),
            started(alert),
            event.time().toEpochMilli(),
            alert.finding() != null && !alert.run().willRetry(event),
            input,
            alert.cost() == null ? 0 : alert.cost().usd()),
        new RenderedAlert.Text(
            Wording.who(alert.subject().accountName(), event),
            Wording.headline(alert, 400),
            Wording.what(alert),
            lead.get(lead.size() - 1),
            lead.get(0),
            Links.run(event)),
        new RenderedAlert.Unread(
            alert.subject().tags() == null,
            inLogs.contains(Gap.Reason.TRANSIENT),
            inLogs.contains(Gap.Reason.NOT_YET_WRITTEN)),
        bodies);
  }

  /** Only a later start ends a failure. A run that is still going ends its own, if it succeeds. */
  private static long started(Alert alert) {
    GlueEvent event = alert.event();
    Instant start =
        Optional.ofNullable(alert.background().awaitedRunStart())
            .orElse(requireNonNullElse(alert.run().startedOn(), event.time()));
    return start.toEpochMilli() - (RunType.of(event).mayYetSucceed() ? 1 : 0);
  }
}
