package dev.gluetriage.triage;

import dev.gluetriage.activity.Activity;
import dev.gluetriage.advice.Job;
import dev.gluetriage.advice.capacity.Cost;
import dev.gluetriage.advice.choice.FixChooser;
import dev.gluetriage.changes.Changes;
import dev.gluetriage.diagnose.BareFinding;
import dev.gluetriage.diagnose.Diagnoser;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.diagnose.Insights;
import dev.gluetriage.evidence.Crawl;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.FailureCount;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.JobTags;
import dev.gluetriage.evidence.Redaction;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.RunInput;
import dev.gluetriage.evidence.RunSource;
import dev.gluetriage.evidence.Schedule;
import dev.gluetriage.evidence.Workflow;
import dev.gluetriage.incident.Fingerprint;
import dev.gluetriage.inspect.InspectionContext;
import dev.gluetriage.inspect.Observation;
import dev.gluetriage.parts.EvidenceParts;
import dev.gluetriage.parts.EvidenceReader;
import dev.gluetriage.parts.Inspections;
import dev.gluetriage.redact.Privacy;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.WorkflowNote;
import dev.gluetriage.rerun.Orchestrator;
import dev.gluetriage.rerun.RerunSafety;
import dev.gluetriage.rules.Catalogue;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.script.Script;
import dev.gluetriage.script.ScriptReading;
import dev.gluetriage.settings.InspectionRights;
import dev.gluetriage.settings.Route;
import dev.gluetriage.settings.Routing;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.warnings.Risk;
import dev.gluetriage.warnings.SuccessWarnings;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The sequence that the Lambda and the command line share: redact, diagnose, advise. */
public final class Triage {
  private final Function<String, @Nullable String> accountNames;
  private final Supplier<Settings> settings;

  /** From the settings as last read. It is the strictest until then, as they may ask for that. */
  private volatile Privacy privacy = Privacy.STRICTEST;

  /** The settings are loaded during {@link #assess}, where a failure still gives an alert. */
  public Triage(@Nullable String accountName, Supplier<Settings> settings) {
    this(settings, account -> accountName);
  }

  /** For runs of several accounts, each named by its id. */
  public Triage(Supplier<Settings> settings, Function<String, @Nullable String> accountNames) {
    this.accountNames = accountNames;
    this.settings = settings;
  }

  public @Nullable String accountName(RunSource source) {
    return source instanceof GlueEvent event ? accountName(event.account()) : null;
  }

  public @Nullable String accountName(String accountId) {
    return accountNames.apply(accountId);
  }

  /** Never throws: if the diagnosis does, the alert says so. */
  public Alert assess(Evidence raw) {
    return assess(raw, looks -> raw);
  }

  /** Also makes the looks that the failure calls for. If they fail, the alert goes without them. */
  public Alert assess(Evidence raw, EvidenceReader source, TimeBudget budget) {
    return assess(raw, looks -> raw.plus(source.inspect(looks, budget)));
  }

  /** With the results of every look that the failure calls for, whatever the settings allow. */
  public Evidence withLooks(Evidence raw, EvidenceReader source, TimeBudget budget) {
    return Optional.ofNullable(diagnose(raw).context())
        .map(
            context ->
                raw.plus(source.inspect(new Inspections(context, InspectionRights.ALL), budget)))
        .orElse(raw);
  }

  public Alert assess(Evidence raw, Function<Inspections, Evidence> withLooks) {
    Diagnosed first = diagnose(raw);
    InspectionContext context = first.context();
    if (context == null) {
      return first.alert();
    }
    Settings own = settings.get();
    Evidence evidence = context.evidence();
    Finding finding = context.finding();
    try {
      Inspections looks = new Inspections(context, own.looks());
      if (looks.isEmpty()) {
        return first.alert();
      }
      evidence =
          evidence.plus(
              EvidenceParts.redactInspections(
                  withLooks.apply(looks), Redaction.redactorFor(raw, privacy)));
      evidence = evidence.withGaps(looks.notAllowed(evidence));
      finding = finding.observed(looks.observations(evidence));
    } catch (RuntimeException | LinkageError | VirtualMachineError e) {
      String failure = "The account: looking at it failed with " + Redactor.describe(e) + ".";
      evidence = evidence.withGaps(List.of(Gap.of(failure)));
    }
    return alert(evidence, finding, context.job(), own, true);
  }

  /** The alert with no look, and what a look would start from, if there may be one. */
  private record Diagnosed(Alert alert, @Nullable InspectionContext context) {}

  private Diagnosed diagnose(Evidence raw) {
    try {
      Settings own = settings.get();
      privacy = own.privacy();
      Evidence evidence = redacted(UnreadNotes.withMissingLogs(raw));
      ScriptReading script = evidence.readScript();
      Finding found =
          Diagnoser.diagnose(evidence, own.rules().catalogue(), script, quotesLogs(evidence));
      RerunSafety safety =
          found == null
              ? RerunSafety.NOT_KNOWN
              : RerunSafety.of(evidence, found.failurePoint(), script, quotesLogs(evidence));
      Evidence noted = evidence.withGaps(script.gaps());
      Job job =
          new Job(
              evidence.source(),
              evidence.run(),
              script,
              own.prices(),
              safety,
              orchestrator(evidence, raw, found, own.routing()));
      Alert alert = alert(noted, found, job, own, true);
      // A look starts from a name in the logs, and repeats it.
      boolean mayLook =
          quotesLogs(evidence)
              && evidence.source().event().filter(GlueEvent::hasJobRun).isPresent();
      return new Diagnosed(
          alert,
          found == null || !mayLook
              ? null
              : new InspectionContext(noted, found, script, job, alert.fixList().fixes()));
    } catch (RuntimeException | LinkageError | VirtualMachineError e) {
      return new Diagnosed(undiagnosed(raw, e), null);
    }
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

  /** What a run was asked to work on, redacted. */
  public RunInput inputOf(RunDetails raw) {
    return RunInput.of(
        Redaction.all(raw, redactorFor(raw)), raw, settings.get().routing().inputArguments());
  }

  /** Knows the secrets in the run's arguments, and reads no script. */
  public Redactor redactorFor(RunDetails raw) {
    return Redactor.with(settings.get().privacy())
        .knowing(raw.arguments())
        .knowing(raw.ownArguments());
  }

  /** Empty if the settings could not be read, and may have asked for anything to be hidden. */
  @SuppressWarnings("ReferenceEquality") // A user may ask for the same as UNREADABLE holds.
  public Optional<Privacy> knownPrivacy() {
    Settings own = settings.get();
    return own == Settings.UNREADABLE ? Optional.empty() : Optional.of(own.privacy());
  }

  public Settings settings() {
    return settings.get();
  }

  public boolean warns() {
    return settings.get().warnings();
  }

  public SuccessWarnings.Suspicion suspicion(Evidence raw) {
    return SuccessWarnings.suspicion(redacted(raw), settings.get().rules());
  }

  /** Whether more of the run's logs could not change its diagnosis. */
  public boolean isConclusive(Evidence raw) {
    // The logs of a run that is still going never end, and nothing waits for a success's.
    if ((raw.run().isRunning() && !raw.source().failed()) || raw.source().succeeded()) {
      return true;
    }
    try {
      // Only a yes or a no leaves here, so the evidence needs no redaction yet.
      Evidence evidence = UnreadNotes.withMissingLogs(raw);
      Catalogue catalogue = settings.get().rules().catalogue();
      Finding finding = Diagnoser.diagnose(evidence, catalogue, evidence.readScript(), false);
      return finding == null || finding.isConclusive();
    } catch (RuntimeException | LinkageError | VirtualMachineError reportedByTheRealDiagnosis) {
      return false;
    }
  }

  /** Nothing downstream sees the original. */
  public Evidence redacted(Evidence raw) {
    return EvidenceParts.redact(raw, Redaction.redactorFor(raw, privacy));
  }

  /** The alert that needs no logs and no rules. */
  public Alert undiagnosed(Evidence raw, Throwable error) {
    String reason =
        "The diagnosis "
            + (error instanceof TimeoutException
                ? "ran out of time."
                : "failed with " + Redactor.describe(error) + ".");
    return undiagnosed(raw.withGaps(List.of(Gap.of(reason))));
  }

  /** For evidence that has a gap which says why. */
  public Alert undiagnosed(Evidence raw) {
    Evidence bare = new Evidence(raw.source(), Map.of(RunDetails.class, raw.run()), raw.gaps());
    Evidence evidence = redacted(raw.part(JobTags.class).map(bare::with).orElse(bare));
    Job job =
        new Job(
            evidence.source(),
            evidence.run(),
            ScriptReading.NONE,
            Settings.DEFAULTS.prices(),
            RerunSafety.NOT_KNOWN,
            null);
    return alert(
        evidence, BareFinding.of(evidence, raw.earlierRuns()), job, Settings.DEFAULTS, false);
  }

  private Alert alert(
      Evidence evidence, @Nullable Finding found, Job job, Settings own, boolean diagnosed) {
    Finding finding = found == null || quotesLogs(evidence) ? found : found.withoutQuotes();
    List<Risk> risks =
        diagnosed && own.warnings()
            ? SuccessWarnings.of(evidence, job, own.rules(), quotesLogs(evidence))
            : List.of();
    String glueMessage = privacy.quoteLogs() ? evidence.glueMessage() : "[not quoted]";
    return new Alert(
        accountName(evidence.source()),
        evidence.source(),
        evidence.run(),
        glueMessage,
        privacy.quoteLogs(),
        diagnosed,
        quotesLogs(evidence) ? Insights.advice(evidence.streams()) : null,
        finding,
        found == null
            ? Fingerprint.WARNING
            : Fingerprint.of(found, evidence.glueMessage(), evidence.source().jobName()),
        job.rerunSafety(),
        job.orchestrator(),
        risks,
        finding == null || !diagnosed
            ? Risk.fixList(risks)
            : FixChooser.of(
                finding,
                finding.observations().stream()
                    .map(Observation::fixes)
                    .filter(fixes -> !fixes.isEmpty())
                    .findFirst()
                    .orElse(List.of()),
                job,
                own.rules()),
        evidence.part(Crawl.class).map(crawl -> Cost.of(crawl, own.prices())).orElse(Cost.of(job)),
        evidence.metrics(),
        evidence.activity().tally(Activity.Tally.LOST_EXECUTORS),
        Changes.sinceLastSuccess(evidence, found, quotesLogs(evidence)),
        evidence.part(Script.class).filter(Script::changedSinceStart).isPresent(),
        evidence.part(JobTags.class).map(JobTags::tags).orElse(null),
        evidence
            .part(Workflow.class)
            .map(workflow -> WorkflowNote.of(workflow, evidence.source().event().orElseThrow()))
            .orElse(null),
        evidence.part(Schedule.class).flatMap(Schedule::runningSince).orElse(null),
        UnreadNotes.withUnreadArguments(evidence, glueMessage, finding).gaps());
  }

  public boolean quotesLogs(Evidence evidence) {
    return privacy.quoteLogs() && !evidence.hasStreamsMatchedByTime();
  }
}
