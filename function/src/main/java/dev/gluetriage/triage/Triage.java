package dev.gluetriage.triage;

import dev.gluetriage.advise.Cost;
import dev.gluetriage.advise.Job;
import dev.gluetriage.advise.Remedy;
import dev.gluetriage.advise.RerunSafety;
import dev.gluetriage.advise.Risk;
import dev.gluetriage.cause.StageProfile;
import dev.gluetriage.config.Privacy;
import dev.gluetriage.config.Settings;
import dev.gluetriage.diagnose.Changes;
import dev.gluetriage.diagnose.Diagnoser;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.diagnose.Insights;
import dev.gluetriage.diagnose.Moment;
import dev.gluetriage.evidence.Activity;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Gap;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.LogStream;
import dev.gluetriage.evidence.Metrics;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.RunInput;
import dev.gluetriage.evidence.Supplements;
import dev.gluetriage.incident.Fingerprint;
import dev.gluetriage.log.StreamNames;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The sequence that the Lambda and the command line share: redact, diagnose, advise. */
public final class Triage {
  private final Function<String, @Nullable String> accountNames;
  private final Supplier<Settings> settings;

  /** As the settings last had it. Until they have been read, they may ask for anything. */
  private volatile Privacy privacy = Privacy.STRICTEST;

  /** The settings are asked for late, so that even a failure to load them loses no alert. */
  public Triage(@Nullable String accountName, Supplier<Settings> settings) {
    this(settings, account -> accountName);
  }

  /** For runs of several accounts, each named by its id. */
  public Triage(Supplier<Settings> settings, Function<String, @Nullable String> accountNames) {
    this.accountNames = accountNames;
    this.settings = settings;
  }

  public @Nullable String accountName(GlueEvent event) {
    return accountNames.apply(event.account());
  }

  /** Never throws: if the diagnosis does, the alert says so. */
  public Alert assess(Evidence raw) {
    try {
      Settings own = settings.get();
      privacy = own.privacy();
      Evidence evidence = Redactor.redact(noteMissingLogs(raw), own.privacy());
      return alert(evidence, Diagnoser.diagnose(evidence, own.rules().catalogue()), own, true);
    } catch (RuntimeException | LinkageError | VirtualMachineError e) {
      return undiagnosed(raw, "The diagnosis failed with " + Redactor.describe(e) + ".");
    }
  }

  /** What a run was asked to work on, redacted. */
  public RunInput inputOf(RunDetails raw) {
    return RunInput.of(
        Redactor.with(settings.get().privacy()).knowing(raw.ownArguments()).run(raw));
  }

  public boolean warns() {
    return settings.get().warnings();
  }

  /** The alert, and the detail behind it. */
  public Dossier examine(Evidence raw) {
    Alert alert = assess(raw);
    Evidence evidence = Redactor.redact(raw, privacy);
    Finding finding = alert.finding();
    Activity activity = evidence.activity();
    Integer stage = finding == null ? null : finding.stage();
    long end = evidence.errorSources().stream().mapToLong(LogStream::lastTime).max().orElse(0);
    return new Dossier(
        alert,
        finding == null || !quotesLogs(evidence)
            ? List.of()
            : Moment.of(evidence, settings.get().rules().catalogue(), finding),
        stage == null ? null : StageProfile.of(stage, activity, end),
        alert.scriptChanged() || !privacy.quoteLogs() ? null : evidence.supplements().script(),
        activity);
  }

  /** The alert that needs no logs and no rules. */
  public Alert undiagnosed(Evidence raw, String reason) {
    List<Gap> gaps = Stream.concat(raw.gaps().stream(), Stream.of(Gap.of(reason))).toList();
    Evidence evidence =
        Redactor.redact(
            new Evidence(
                raw.event(),
                raw.run(),
                List.of(),
                new Supplements(null, Metrics.NONE, null, null, raw.supplements().tags()),
                gaps),
            privacy);
    String summary = "The run could not be diagnosed.";
    Finding finding =
        raw.event().timedOut()
            ? Finding.bare(Kind.TIMEOUT_JOB, Confidence.CONFIRMED, summary)
            : Finding.unknown(summary);
    boolean failed =
        (raw.event().failed() && !raw.isPlannedRestart()) || raw.event().fromSavedLogs();
    return alert(evidence, failed ? finding : null, Settings.DEFAULTS, false);
  }

  private Alert alert(Evidence evidence, @Nullable Finding found, Settings own, boolean advise) {
    Supplements extra = evidence.supplements();
    RerunSafety safety =
        found == null || !advise ? RerunSafety.NOT_KNOWN : RerunSafety.of(evidence, found);
    Job job = new Job(evidence.event(), evidence.run(), extra.script(), own.prices(), safety);
    Finding finding = found == null || quotesLogs(evidence) ? found : found.withoutQuotes();
    List<Risk> risks =
        advise && own.warnings() ? Risk.of(job, extra.metrics(), extra.recent()) : List.of();
    String glueMessage = privacy.quoteLogs() ? evidence.glueMessage() : "[not quoted]";
    return new Alert(
        accountName(evidence.event()),
        evidence.event(),
        evidence.run(),
        glueMessage,
        quotesLogs(evidence) ? Insights.advice(evidence.streams()) : null,
        finding,
        found == null
            ? Fingerprint.WARNING
            : Fingerprint.of(found, evidence.glueMessage(), evidence.event().jobName()),
        safety,
        risks,
        finding == null || !advise ? Remedy.against(risks) : Remedy.of(finding, job, own.rules()),
        Cost.of(job),
        extra.metrics(),
        evidence.activity().tally(Activity.Tally.LOST_EXECUTORS),
        Changes.sinceLastSuccess(evidence),
        job.script() != null && job.script().changedSinceStart(),
        extra.tags(),
        Stream.concat(
                evidence.gaps().stream().map(Gap::text),
                hiddenValues(evidence, glueMessage, finding).stream())
            .toList());
  }

  private boolean quotesLogs(Evidence evidence) {
    return privacy.quoteLogs() && !evidence.hasStreamsMatchedByTime();
  }

  /** Says why more than usual is redacted, if it is. */
  private static Optional<String> hiddenValues(
      Evidence evidence, String glueMessage, @Nullable Finding finding) {
    String shown =
        glueMessage
            + (finding == null || finding.firstError() == null ? "" : finding.firstError().text());
    return evidence.argumentsUnread() && shown.contains(Redactor.MASK)
        ? Optional.of(
            "The run's arguments, so any quoted value that could be one of their secrets is hidden.")
        : Optional.empty();
  }

  private static Evidence noteMissingLogs(Evidence evidence) {
    List<Gap> gaps = new ArrayList<>(evidence.gaps());
    if (evidence.streams().isEmpty()
        && !evidence.event().fromSavedLogs()
        && !evidence.event().succeeded()
        && gaps.stream().noneMatch(Gap::hidesLogs)) {
      gaps.add(
          Gap.inLogs(
              evidence.run().neverLaunched()
                  ? "The run has no logs: it ended before it started."
                  : "No logs were found for this run."));
    }
    if (evidence.streams().stream()
        .anyMatch(
            stream ->
                stream.group() != null
                    && !StreamNames.belongsTo(stream.name(), evidence.event().runId()))) {
      gaps.add(
          Gap.inLogs(
              "Some log streams carry no run id and were matched by time, so they may hold another run's lines."
                  + (evidence.hasStreamsMatchedByTime() ? " None is quoted." : "")));
    }
    return new Evidence(
        evidence.event(), evidence.run(), evidence.streams(), evidence.supplements(), gaps);
  }
}
