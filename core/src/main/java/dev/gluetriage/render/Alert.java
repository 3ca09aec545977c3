package dev.gluetriage.render;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.advice.FixList;
import dev.gluetriage.advice.capacity.Cost;
import dev.gluetriage.changes.Change;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.Metrics;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.RunSource;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.inspect.Observation;
import dev.gluetriage.rerun.Orchestrator;
import dev.gluetriage.rooterror.FirstError;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.rules.Rerun;
import dev.gluetriage.settings.Route;
import dev.gluetriage.settings.Routing;
import dev.gluetriage.support.Gap;
import dev.gluetriage.warnings.FailedWrite;
import dev.gluetriage.warnings.NoRows;
import dev.gluetriage.warnings.Risk;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that is said about one run. Its text is redacted.
 *
 * @param observations what the inspections of the account showed, faults first
 * @param gaps what could not be read
 */
public record Alert(
    Subject subject,
    Diagnosis diagnosis,
    List<Observation> observations,
    FixList fixList,
    Background background,
    List<Gap> gaps) {
  /**
   * The run.
   *
   * @param tags the job's; null if they could not be read
   * @param glueMessage null if it may not be quoted
   */
  public record Subject(
      @Nullable String accountName,
      RunSource source,
      RunDetails run,
      @Nullable Map<String, String> tags,
      @Nullable Orchestrator orchestrator,
      @Nullable String glueMessage) {}

  /**
   * What else is known of the run.
   *
   * @param scriptChanged whether the script in S3 may not be the one that ran
   * @param otherScript whether the run's tracebacks show that it is not
   * @param awaitedRunStart for a missed deadline, the start of a run that was still going
   */
  public record Background(
      @Nullable Cost cost,
      Metrics metrics,
      long lostExecutors,
      boolean scriptChanged,
      boolean otherScript,
      @Nullable WorkflowNote workflow,
      @Nullable Instant awaitedRunStart) {}

  public RunSource source() {
    return subject.source;
  }

  /** For an alert that is to be delivered, which is never one about saved logs. */
  public GlueEvent event() {
    return source().event().orElseThrow();
  }

  public RunDetails run() {
    return subject.run;
  }

  public @Nullable Finding finding() {
    return diagnosis.finding();
  }

  public List<Risk> risks() {
    return diagnosis.risks();
  }

  public @Nullable Cost cost() {
    return background.cost;
  }

  public String glueMessage() {
    return requireNonNullElse(subject.glueMessage, FirstError.NOT_QUOTED);
  }

  public List<String> changes() {
    return diagnosis.changes().stream().map(Change::text).toList();
  }

  /** Whether a plain rerun would help. An inspection knows better than a rule. */
  public Rerun rerun() {
    return observations.stream()
        .flatMap(observation -> Stream.ofNullable(observation.rerun()))
        .findFirst()
        .orElse(requireNonNull(finding()).rerun());
  }

  /** What subscribers' filters see. */
  public String kind() {
    return finding() == null ? RenderedAlert.WARNING : finding().kind().id();
  }

  /** Whether the run succeeded without writing what it should have. */
  public boolean lacksOutput() {
    return risks().stream().anyMatch(risk -> risk instanceof FailedWrite || risk instanceof NoRows);
  }

  /** The write that a successful run went on from. */
  public Optional<FailedWrite> failedWrite() {
    return risks().stream()
        .filter(FailedWrite.class::isInstance)
        .map(FailedWrite.class::cast)
        .findFirst();
  }

  /** Whether there is anything to send. */
  public boolean shouldSend() {
    return finding() != null || !risks().isEmpty();
  }

  /** A warning goes where the failure that it foresees would. */
  public List<Route> routes(Routing routing) {
    Kind kind =
        finding() != null
            ? finding().kind()
            : risks().isEmpty() ? Kind.UNKNOWN : risks().get(0).kind();
    GlueEvent event = event();
    Map<String, String> tags = requireNonNullElse(subject.tags, Map.of());
    return routing.routes(event.account(), event.jobName(), tags, kind.id(), event.time());
  }
}
