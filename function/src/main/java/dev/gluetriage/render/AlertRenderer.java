package dev.gluetriage.render;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.evidence.Gap;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunInput;
import dev.gluetriage.incident.Keys;
import dev.gluetriage.incident.RenderedAlert;
import java.util.List;
import java.util.Map;

/** Puts an alert or a warning into the form in which it is stored and sent. */
public final class AlertRenderer {
  private AlertRenderer() {}

  /** Takes the kind that subscribers' filters see, and every destination's bodies. */
  public static RenderedAlert of(Alert alert, String kind, Map<String, String> bodies) {
    GlueEvent event = alert.event();
    List<String> lead = Wording.lead(alert);
    return new RenderedAlert(
        event.jobName(),
        Keys.job(event),
        event.runId(),
        event.state(),
        event.time().toEpochMilli(),
        requireNonNullElse(alert.run().startedOn(), event.time()).toEpochMilli(),
        alert.finding() != null && !alert.run().willRetry(event),
        kind,
        requireNonNullElse(alert.tags(), Map.of()),
        alert.fingerprint().failure(),
        alert.fingerprint().reason(),
        alert.gaps().stream()
            .anyMatch(gap -> gap.hidesLogs() && gap.reason() == Gap.Reason.TRANSIENT),
        Wording.headline(alert, 400),
        Wording.what(alert),
        lead.get(lead.size() - 1),
        lead.get(0),
        Links.run(event),
        bodies,
        Wording.who(alert.accountName(), event),
        RunInput.of(alert.run()),
        alert.tags() == null,
        alert.gaps().stream().anyMatch(gap -> gap.reason() == Gap.Reason.NOT_YET_WRITTEN));
  }
}
