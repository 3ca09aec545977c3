package dev.gluetriage.triage;

import dev.gluetriage.advise.Cost;
import dev.gluetriage.advise.FixList;
import dev.gluetriage.advise.Job;
import dev.gluetriage.advise.RerunSafety;
import dev.gluetriage.advise.Risk;
import dev.gluetriage.collect.EvidenceParts;
import dev.gluetriage.config.Privacy;
import dev.gluetriage.config.Settings;
import dev.gluetriage.diagnose.Changes;
import dev.gluetriage.diagnose.Diagnoser;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.diagnose.FixChooser;
import dev.gluetriage.diagnose.Insights;
import dev.gluetriage.diagnose.ScriptLine;
import dev.gluetriage.evidence.Activity;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Gap;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.JobTags;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.RunInput;
import dev.gluetriage.evidence.RunSource;
import dev.gluetriage.evidence.Script;
import dev.gluetriage.incident.Fingerprint;
import dev.gluetriage.log.StreamNames;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.render.Alert;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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

  public @Nullable String accountName(RunSource source) {
    return source instanceof GlueEvent event ? accountNames.apply(event.account()) : null;
  }

  /** Never throws: if the diagnosis does, the alert says so. */
  public Alert assess(Evidence raw) {
    try {
      Settings own = settings.get();
      privacy = own.privacy();
      Evidence evidence = redacted(noteMissingLogs(raw));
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

  /** Whether more of the run's logs could not change its diagnosis. */
  public boolean isConclusive(Evidence raw) {
    Finding finding = assess(raw).finding();
    return finding == null || finding.isConclusive();
  }

  /** Nothing downstream sees the original. */
  public Evidence redacted(Evidence raw) {
    return EvidenceParts.redact(raw, Redactor.of(raw, privacy));
  }

  /** The alert that needs no logs and no rules. */
  public Alert undiagnosed(Evidence raw, String reason) {
    Evidence bare =
        new Evidence(raw.source(), raw.run(), List.of(), Map.of(), raw.gaps())
            .withGaps(List.of(Gap.of(reason)));
    Evidence evidence = redacted(raw.part(JobTags.class).map(bare::with).orElse(bare));
    String summary = "The run could not be diagnosed.";
    Finding finding =
        raw.source().timedOut()
            ? Finding.bare(Kind.TIMEOUT_JOB, Confidence.CONFIRMED, summary)
            : Finding.unknown(summary);
    boolean failed =
        (raw.source().failed() && !raw.isPlannedRestart()) || raw.source().fromSavedLogs();
    return alert(evidence, failed ? finding : null, Settings.DEFAULTS, false);
  }

  private Alert alert(Evidence evidence, @Nullable Finding found, Settings own, boolean advise) {

    ScriptLine at = found == null ? null : found.script();
    RerunSafety safety =
        found == null || !advise
            ? RerunSafety.NOT_KNOWN
            : RerunSafety.of(
                evidence, at == null ? null : at.line(), at == null ? null : at.topLevel());
    Job job =
        new Job(
            evidence.source(),
            evidence.run(),
            evidence.part(Script.class).orElse(null),
            own.prices(),
            safety);
    Finding finding = found == null || quotesLogs(evidence) ? found : found.withoutQuotes();
    List<Risk> risks =
        advise && own.warnings()
            ? Risk.of(job, evidence.metrics(), evidence.earlierRuns().trend())
            : List.of();
    String glueMessage = privacy.quoteLogs() ? evidence.glueMessage() : "[not quoted]";
    return new Alert(
        accountName(evidence.source()),
        evidence.source(),
        evidence.run(),
        glueMessage,
        quotesLogs(evidence) ? Insights.advice(evidence.streams()) : null,
        finding,
        found == null
            ? Fingerprint.WARNING
            : Fingerprint.of(found, evidence.glueMessage(), evidence.source().jobName()),
        safety,
        risks,
        finding == null || !advise
            ? FixList.against(risks)
            : FixChooser.of(finding, job, own.rules()),
        Cost.of(job),
        evidence.metrics(),
        evidence.activity().tally(Activity.Tally.LOST_EXECUTORS),
        Changes.sinceLastSuccess(evidence),
        job.script() != null && job.script().changedSinceStart(),
        evidence.part(JobTags.class).map(JobTags::tags).orElse(null),
        Stream.concat(
                evidence.gaps().stream(),
                hiddenValues(evidence, glueMessage, finding).map(Gap::of).stream())
            .toList());
  }

  public boolean quotesLogs(Evidence evidence) {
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
    List<Gap> gaps = new ArrayList<>();
    if (evidence.streams().isEmpty()
        && !evidence.source().fromSavedLogs()
        && !evidence.source().succeeded()
        && evidence.gaps().stream()
            .noneMatch(gap -> gap.hidesLogs() && !gap.equals(Gap.LATE_LOGS))) {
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
                    && !StreamNames.belongsTo(stream.name(), evidence.source().runId()))) {
      gaps.add(
          Gap.inLogs(
              "Some log streams carry no run id and were matched by time, so they may hold another run's lines."
                  + (evidence.hasStreamsMatchedByTime() ? " None is quoted." : "")));
    }
    return evidence.withGaps(gaps);
  }
}
