package dev.gluetriage.render;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.advice.FixList;
import dev.gluetriage.advice.capacity.Cost;
import dev.gluetriage.changes.Change;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.Metrics;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.RunSource;
import dev.gluetriage.incident.Fingerprint;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.rerun.Orchestrator;
import dev.gluetriage.rerun.RerunSafety;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.settings.Route;
import dev.gluetriage.settings.Routing;
import dev.gluetriage.support.Gap;
import dev.gluetriage.warnings.MissingOutput;
import dev.gluetriage.warnings.Risk;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that is said about one run. Its text is redacted.
 *
 * @param quotesGlue false if the settings keep Glue's message out, and a placeholder stands for it
 * @param diagnosed false if the diagnosis failed, and this was built without it
 * @param finding null for a run that did not fail
 * @param fingerprint tells this failure from others, even where the alert quotes none of it
 * @param risks the output that a successful run lacks, or else the limits that it came close to
 * @param sinceLastSuccess what differs from the last successful run
 * @param scriptChanged whether the script was saved after the run began
 * @param tags the job's; null if they could not be read
 * @param awaitedRunStart for a missed deadline, the start of a run that was still going
 * @param gaps what could not be read
 */
public record Alert(
    @Nullable String accountName,
    RunSource source,
    RunDetails run,
    String glueMessage,
    boolean quotesGlue,
    boolean diagnosed,
    @Nullable String glueInsights,
    @Nullable Finding finding,
    Fingerprint fingerprint,
    RerunSafety rerunSafety,
    @Nullable Orchestrator orchestrator,
    List<Risk> risks,
    FixList fixList,
    @Nullable Cost cost,
    Metrics metrics,
    long lostExecutors,
    List<Change> sinceLastSuccess,
    boolean scriptChanged,
    @Nullable Map<String, String> tags,
    @Nullable WorkflowNote workflow,
    @Nullable Instant awaitedRunStart,
    List<Gap> gaps) {
  /** For an alert that is to be delivered, which is never one about saved logs. */
  public GlueEvent event() {
    return source.event().orElseThrow();
  }

  public List<String> changes() {
    return sinceLastSuccess.stream().map(Change::text).toList();
  }

  /** What subscribers' filters see. */
  public String kind() {
    return finding == null ? RenderedAlert.WARNING : finding.kind().id();
  }

  /** Whether the run succeeded without writing what it should have. */
  public boolean lacksOutput() {
    return risks.stream().anyMatch(risk -> risk.missing() != null);
  }

  /** The write that a successful run went on from. */
  public Optional<MissingOutput.FailedWrite> failedWrite() {
    return risks.stream()
        .map(Risk::missing)
        .filter(MissingOutput.FailedWrite.class::isInstance)
        .map(MissingOutput.FailedWrite.class::cast)
        .findFirst();
  }

  /** Whether there is anything to send. */
  public boolean shouldSend() {
    return finding != null || !risks.isEmpty();
  }

  /** A warning goes where the failure that it foresees would. */
  public List<Route> routes(Routing routing) {
    Kind kind =
        finding != null ? finding.kind() : risks.isEmpty() ? Kind.UNKNOWN : risks.get(0).kind();
    GlueEvent event = event();
    return routing.routes(
        event.account(),
        event.jobName(),
        requireNonNullElse(tags, Map.of()),
        kind.id(),
        event.time());
  }
}
