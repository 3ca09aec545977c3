package dev.gluetriage.triage;

import dev.gluetriage.activity.Activity;
import dev.gluetriage.advice.Fix;
import dev.gluetriage.advice.FixList;
import dev.gluetriage.advice.Job;
import dev.gluetriage.advice.capacity.Cost;
import dev.gluetriage.advice.choice.FixChooser;
import dev.gluetriage.changes.Changes;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.diagnose.Insights;
import dev.gluetriage.diagnose.MissedDeadline;
import dev.gluetriage.diagnose.RunType;
import dev.gluetriage.evidence.Crawl;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.FailureCount;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.JobTags;
import dev.gluetriage.evidence.Redaction;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.Schedule;
import dev.gluetriage.evidence.TracedLines;
import dev.gluetriage.evidence.Workflow;
import dev.gluetriage.incident.Fingerprint;
import dev.gluetriage.inspect.InspectionContext;
import dev.gluetriage.inspect.Observation;
import dev.gluetriage.inspect.ScheduleReview;
import dev.gluetriage.parts.EvidenceParts;
import dev.gluetriage.parts.Inspections;
import dev.gluetriage.redact.Privacy;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.Diagnosis;
import dev.gluetriage.render.WorkflowNote;
import dev.gluetriage.rerun.Orchestrator;
import dev.gluetriage.rerun.RerunSafety;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.script.Script;
import dev.gluetriage.script.ScriptReading;
import dev.gluetriage.settings.InspectionRights;
import dev.gluetriage.settings.Route;
import dev.gluetriage.settings.Routing;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.support.Gap;
import dev.gluetriage.warnings.Risk;
import dev.gluetriage.warnings.SuccessWarnings;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One run on its way to an alert, with a method for each step. All of it is redacted.
 *
 * @param observations empty until the account has been inspected
 */
record Assessment(
    Settings settings,
    Evidence evidence,
    Quoting quoting,
    Diagnosis diagnosis,
    Job job,
    List<Observation> observations) {

  /** Redacts the evidence, finds what is wrong, and drops what may not be quoted. */
  static Assessment diagnose(Evidence raw, Settings settings) {
    Evidence evidence = redact(UnreadNotes.withMissingLogs(raw), settings.privacy());
    ScriptReading script = evidence.readScript();
    Finding finding =
        RunType.of(evidence.source()).diagnose(evidence, settings.rules().catalogue(), script);
    RerunSafety safety =
        finding == null ? RerunSafety.NOT_KNOWN : RerunSafety.of(evidence, finding, script);
    List<Gap> unreadCode = script.gaps();
    Orchestrator orchestrator = orchestrator(evidence, raw, finding, settings.routing());
    Function<RerunSafety, Job> job =
        told ->
            new Job(
                evidence.source(), evidence.run(), script, settings.prices(), told, orchestrator);
    List<Risk> risks =
        finding == null && settings.warnings()
            ? SuccessWarnings.of(evidence, job.apply(RerunSafety.NOT_KNOWN), settings.rules())
            : List.of();
    Quoting quoting = Quoting.of(settings.privacy(), evidence);
    Diagnosis shown =
        quoting.applyTo(
            new Diagnosis(
                finding,
                fingerprint(finding, evidence),
                safety,
                risks,
                Changes.sinceLastSuccess(evidence, finding),
                Insights.advice(evidence.streams()),
                true));
    return new Assessment(
        settings,
        evidence.withGaps(unreadCode),
        quoting,
        shown,
        job.apply(shown.rerunSafety()),
        List.of());
  }

  /** In place of {@link #diagnose}, with no logs, no rules and no other setting than this. */
  static Assessment undiagnosed(Evidence raw, Privacy privacy) {
    Evidence bare = new Evidence(raw.source(), Map.of(RunDetails.class, raw.run()), raw.gaps());
    Evidence evidence = redact(raw.part(JobTags.class).map(bare::with).orElse(bare), privacy);
    Finding finding = RunType.of(evidence.source()).undiagnosed(evidence, raw.earlierRuns());
    Settings settings = Settings.DEFAULTS;
    RerunSafety safety = RerunSafety.NOT_KNOWN;
    return new Assessment(
        settings,
        evidence,
        Quoting.of(privacy, evidence),
        new Diagnosis(
            finding, fingerprint(finding, evidence), safety, List.of(), List.of(), null, false),
        new Job(
            evidence.source(), evidence.run(), ScriptReading.NONE, settings.prices(), safety, null),
        List.of());
  }

  static Evidence redact(Evidence raw, Privacy privacy) {
    return TracedLines.checked(EvidenceParts.redact(raw, Redaction.redactorFor(raw, privacy)));
  }

  /** Those that the failure calls for. Each starts from a name in the logs, and repeats it. */
  Optional<Inspections> inspections(InspectionRights rights) {
    boolean ofAJobRun = evidence.source().event().filter(GlueEvent::hasJobRun).isPresent();
    return Optional.ofNullable(diagnosis.finding())
        .filter(finding -> ofAJobRun && quoting == Quoting.EVERYTHING)
        .map(
            finding ->
                new InspectionContext(evidence, finding, job.script(), job, advise().fixes()))
        .map(context -> new Inspections(context, rights));
  }

  /**
   * Adds what the account shows of the failure. If that fails, the alert goes without it.
   *
   * @param reader gives the raw evidence with the inspections' results
   */
  Assessment inspect(Evidence raw, Function<Inspections, Evidence> reader) {
    if (RunType.of(evidence.source()) instanceof MissedDeadline && quoting == Quoting.EVERYTHING) {
      return observing(
          evidence, evidence.part(Schedule.class).map(ScheduleReview::of).stream().toList());
    }
    Evidence seen = evidence;
    try {
      Inspections due = inspections(settings.inspections()).orElse(null);
      if (due == null || due.isEmpty()) {
        return this;
      }
      Redactor redactor = Redaction.redactorFor(raw, settings.privacy());
      seen = seen.plus(EvidenceParts.redactInspections(reader.apply(due), redactor));
      seen = seen.withGaps(due.notAllowed(seen));
      return observing(seen, due.observations(seen));
    } catch (RuntimeException | LinkageError | VirtualMachineError e) {
      Gap gap = Gap.worded("alert.gap.inspection", "error", Redactor.describe(e));
      return observing(seen.withGaps(List.of(gap)), List.of());
    }
  }

  FixList advise() {
    Finding finding = diagnosis.finding();
    if (finding == null || !diagnosis.complete()) {
      return SuccessWarnings.fixes(diagnosis.risks());
    }
    List<Fix> observed =
        observations.stream()
            .map(Observation::fixes)
            .filter(fixes -> !fixes.isEmpty())
            .findFirst()
            .orElse(List.of());
    return FixChooser.of(finding, observed, job, settings.rules());
  }

  Alert alert(@Nullable String accountName, FixList fixes) {
    String glueMessage = quoting.glueMessage(evidence);
    Map<String, String> tags = evidence.part(JobTags.class).map(JobTags::tags).orElse(null);
    Cost cost =
        evidence.part(Crawl.class).map(crawl -> Cost.of(crawl, job.prices())).orElse(Cost.of(job));
    return new Alert(
        new Alert.Subject(
            accountName, evidence.source(), evidence.run(), tags, job.orchestrator(), glueMessage),
        diagnosis,
        observations,
        fixes,
        background(evidence, cost),
        UnreadNotes.withUnreadArguments(evidence, glueMessage, diagnosis.finding()).gaps());
  }

  private static Alert.Background background(Evidence evidence, @Nullable Cost cost) {
    return new Alert.Background(
        cost,
        evidence.metrics(),
        evidence.activity().tally(Activity.Tally.LOST_EXECUTORS),
        evidence.part(Script.class).filter(script -> !script.ran()).isPresent(),
        evidence.part(Script.class).filter(Script::contradicted).isPresent(),
        evidence
            .part(Workflow.class)
            .map(workflow -> WorkflowNote.of(workflow, evidence.event()))
            .orElse(null),
        evidence.part(Schedule.class).flatMap(Schedule::runningSince).orElse(null));
  }

  private Assessment observing(Evidence seen, List<Observation> observed) {
    return new Assessment(settings, seen, quoting, diagnosis, job, observed);
  }

  private static Fingerprint fingerprint(@Nullable Finding finding, Evidence evidence) {
    return finding == null
        ? Fingerprint.WARNING
        : Fingerprint.of(finding, evidence.glueMessage(), evidence.source().jobName());
  }

  private static @Nullable Orchestrator orchestrator(
      Evidence evidence, Evidence raw, @Nullable Finding found, Routing routing) {
    if (!(evidence.source() instanceof GlueEvent run) || !run.hasJobRun()) {
      return null;
    }
    Map<String, String> tags = evidence.part(JobTags.class).orElse(JobTags.NONE).tags();
    String kind = (found == null ? Kind.UNKNOWN : found.kind()).id();
    return Orchestrator.of(
        routing.orchestrationOf(run, tags),
        evidence.run().arguments(),
        raw.part(FailureCount.class).map(FailureCount::inARow).orElse(0L),
        routing.routes(run.account(), run.jobName(), tags, kind, run.time()).stream()
            .mapToInt(Route::pageAfter)
            .max()
            .orElseThrow());
  }
}
