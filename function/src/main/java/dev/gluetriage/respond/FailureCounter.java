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
import dev.gluetriage.incident.Success;
import dev.gluetriage.settings.Routing;
import dev.gluetriage.store.IncidentStore;
import java.util.Map;

/** Works out a failed run's input and its number in a row of failures, for its alert to show. */
record FailureCounter(Responder responder, IncidentStore incidents) {
  /** What the run was asked to work on, by its route's {@code inputArguments} if there are any. */
  static RunInput inputOf(RunDetails redacted, Evidence raw, Routing routing) {
    Map<String, String> tags = raw.part(JobTags.class).orElse(JobTags.NONE).tags();
    return RunInput.of(redacted, raw.run(), routing.inputArguments())
        .only(routing.orchestrationOf(raw.source().event().orElseThrow(), tags).inputArguments());
  }

  /** With its {@link FailureCount}, unless the table is down. Takes the job's state before it. */
  Evidence counted(GlueEvent event, Evidence raw, JobStatus known) {
    JobStatus state = withLastSuccess(event, raw, known);
    RunDetails redacted = Redaction.all(raw.run(), responder.triage().redactorFor(raw.run()));
    RunInput input = inputOf(redacted, raw, responder.routing().get());
    long count = Incidents.failuresInARow(state, event.runId(), input, event.time().toEpochMilli());
    return incidents.failure().isPresent() ? raw : raw.with(new FailureCount(count));
  }

  /**
   * Glue lists the success before this run, whose event may be late or lost. If that ended an
   * incident, this failure is news and not a repeat.
   */
  private JobStatus withLastSuccess(GlueEvent event, Evidence raw, JobStatus known) {
    if (known.incidents().stream().noneMatch(Incident::isOpen)) {
      return known;
    }
    return raw.earlierRuns()
        .last()
        .map(
            run ->
                Success.of(
                    GlueEvent.ofRun(
                        event.account(), event.region(), event.jobName(), run.runJson()),
                    null,
                    run,
                    responder.triage().inputOf(run)))
        .flatMap(incidents.statuses()::succeeded)
        .orElse(known);
  }
}
