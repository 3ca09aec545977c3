package dev.gluetriage.respond;

import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.FailureCount;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.JobTags;
import dev.gluetriage.evidence.Redaction;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.RunInput;
import dev.gluetriage.incident.Incident;
import dev.gluetriage.incident.Incidents;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.incident.Success;
import dev.gluetriage.parts.Inspections;
import dev.gluetriage.render.Alert;
import dev.gluetriage.settings.Routing;
import dev.gluetriage.store.Attempt.Step;
import dev.gluetriage.store.Keys;
import dev.gluetriage.support.Background;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.TimeBudget.Phase;
import dev.gluetriage.triage.Triage;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Collects, diagnoses and renders one failure, leaving out what crashed an earlier try. */
record FailureDiagnosis(Handling handling, Crashes crashes) {
  private record Result(Alert alert, RenderedAlert rendered) {}

  /**
   * Returns the alert that is stored afterwards, or null if nothing failed.
   *
   * @param first whether the table had no alert for this run
   */
  @Nullable RenderedAlert store(boolean first) {
    Evidence evidence = collect().orElse(null);
    if (evidence == null) {
      return null;
    }
    Result result =
        Background.start(() -> render(assess(evidence), evidence))
            .await(
                handling.budget().until(Phase.DIAGNOSIS),
                error -> render(handling.triage().undiagnosed(evidence, error), evidence));
    if (!result.alert().shouldSend()) {
      return null;
    }
    RenderedAlert ours = result.rendered();
    // A long run's warning is not stored, so that the run can still be reported as stuck.
    if (ours.kind().equals(RenderedAlert.WARNING)) {
      return ours;
    }
    // An alert that is already there stands, unless it lacked logs that this one could read.
    boolean complete = !ours.unread().provisional() && !ours.unread().throttled();
    UnaryOperator<RenderedAlert> choose =
        earlier -> earlier.unread().provisional() && complete ? ours : earlier;
    String key = Keys.alert(handling.event().alertId());
    RenderedAlert stored =
        handling.incidents().update(key, RenderedAlert.class, ours, choose).orElse(ours);
    if (first && stored.equals(ours)) {
      handling.responder().listener().diagnosed(result.alert());
    }
    return stored;
  }

  /** Empty if Glue ended the run only to restart it. */
  private Optional<Evidence> collect() {
    GlueEvent event = handling.event();
    Background<JobStatus> known =
        Background.start(() -> handling.incidents().statuses().of(Keys.job(event)));
    Evidence read = crashes.read(handling.reader(), event, handling.budget());
    if (read.isPlannedRestart()) {
      return Optional.empty();
    }
    handling.attempt().enter(Step.SCRIPT);
    // The alert depends on neither of these steps. Tags that were not redacted may not go on.
    Deadline deadline = handling.budget().until(Phase.INSPECTIONS);
    Evidence tagged =
        Background.start(() -> new TagLookup(handling).addTo(read))
            .await(deadline, error -> read.without(JobTags.class));
    return Optional.of(
        Background.start(() -> counted(tagged, known.join())).await(deadline, error -> tagged));
  }

  private Alert assess(Evidence raw) {
    Triage triage = handling.triage();
    // By itself at first, so that a script that crashes us costs the next try only the script.
    triage.redacted(Crashes.codeOf(raw)).readScript().flow();
    handling.attempt().enter(Step.DIAGNOSING);
    if (!crashes.allowDiagnosis()) {
      return triage.undiagnosed(raw);
    }
    return crashes.allowInspections()
        ? triage.assess(raw, due -> raw.plus(inspect(due)))
        : triage.assess(raw);
  }

  private Evidence inspect(Inspections due) {
    handling.attempt().enter(Step.LOOKING);
    return handling.reader().inspect(due, handling.budget());
  }

  private Result render(Alert alert, Evidence raw) {
    handling.attempt().enter(Step.RENDERING);
    return new Result(
        alert,
        handling.sender().renderToStore(alert, inputOf(alert.run(), raw), handling.routing()));
  }

  /** What the run was asked to work on, by its route's {@code inputArguments} if there are any. */
  private RunInput inputOf(RunDetails redacted, Evidence raw) {
    Routing routing = handling.routing();
    Map<String, String> tags = raw.part(JobTags.class).orElse(JobTags.NONE).tags();
    return RunInput.of(redacted, raw.run(), routing.inputArguments())
        .only(routing.orchestrationOf(handling.event(), tags).inputArguments());
  }

  /** With its {@link FailureCount}, unless the table is down. Takes the job's state before it. */
  private Evidence counted(Evidence raw, JobStatus known) {
    GlueEvent event = handling.event();
    JobStatus state = withLastSuccess(raw, known);
    RunInput input =
        inputOf(
            Redaction.all(
                raw.run(),
                Redaction.redactorFor(raw.run(), handling.triage().settings().privacy())),
            raw);
    long count = Incidents.failuresInARow(state, event.runId(), input, event.time().toEpochMilli());
    return handling.tableFailed() ? raw : raw.with(new FailureCount(count));
  }

  /**
   * Glue lists the success before this run, whose event may be late or lost. If that ended an
   * incident, this failure is news and not a repeat.
   */
  private JobStatus withLastSuccess(Evidence raw, JobStatus known) {
    RunDetails run = raw.earlierRuns().last().orElse(null);
    if (run == null || known.incidents().stream().noneMatch(Incident::isOpen)) {
      return known;
    }
    GlueEvent event = handling.event();
    GlueEvent ended =
        GlueEvent.ofRun(event.account(), event.region(), event.jobName(), run.runJson());
    Success success = Success.of(ended, null, run, handling.triage().settings().inputOf(run));
    return handling.incidents().statuses().succeeded(success).orElse(known);
  }
}
