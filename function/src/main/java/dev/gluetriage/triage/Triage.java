package dev.gluetriage.triage;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.advise.Cost;
import dev.gluetriage.advise.Job;
import dev.gluetriage.advise.Remedy;
import dev.gluetriage.advise.Risk;
import dev.gluetriage.cause.StageProfile;
import dev.gluetriage.config.Prices;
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
import dev.gluetriage.evidence.Supplements;
import dev.gluetriage.log.StreamNames;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The sequence that the Lambda and the command line share: redact, diagnose, advise. */
public final class Triage {
  private final Function<String, @Nullable String> accountNames;
  private final Supplier<Settings> settings;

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
      Evidence evidence = Redactor.redact(noteMissingLogs(raw));
      Settings own = settings.get();
      Job job =
          new Job(evidence.event(), evidence.run(), evidence.supplements().script(), own.prices());
      Finding finding = Diagnoser.diagnose(evidence, own.rules().catalogue());
      List<Risk> risks =
          own.warnings()
              ? Risk.of(job, evidence.supplements().metrics(), evidence.supplements().recent())
              : List.of();
      return alert(
          evidence,
          job,
          finding,
          risks,
          finding == null ? Remedy.against(risks) : Remedy.of(finding, job, own.rules()));
    } catch (RuntimeException | LinkageError | VirtualMachineError e) {
      return undiagnosed(raw, "The diagnosis failed with " + Redactor.describe(e) + ".");
    }
  }

  public boolean warns() {
    return settings.get().warnings();
  }

  /** The alert, and the detail behind it. */
  public Dossier examine(Evidence raw) {
    Alert alert = assess(raw);
    Evidence evidence = Redactor.redact(raw);
    Finding finding = alert.finding();
    Activity activity = evidence.activity();
    Integer stage = finding == null ? null : finding.stage();
    long end = evidence.errorSources().stream().mapToLong(LogStream::lastTime).max().orElse(0);
    return new Dossier(
        alert,
        finding == null
            ? List.of()
            : Moment.of(evidence, settings.get().rules().catalogue(), finding),
        stage == null ? null : StageProfile.of(stage, activity, end),
        alert.scriptChanged() ? null : evidence.supplements().script(),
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
                gaps));
    String summary = "The run could not be diagnosed.";
    Finding finding =
        raw.event().timedOut()
            ? Finding.bare(Kind.TIMEOUT_JOB, Confidence.CONFIRMED, summary)
            : Finding.unknown(summary);
    return alert(
        evidence,
        new Job(evidence.event(), evidence.run(), null, Prices.DEFAULTS),
        raw.event().failed() || raw.event().fromSavedLogs() ? finding : null,
        List.of(),
        Remedy.NONE);
  }

  private Alert alert(
      Evidence evidence, Job job, @Nullable Finding finding, List<Risk> risks, Remedy remedy) {
    return new Alert(
        accountName(evidence.event()),
        evidence.event(),
        evidence.run(),
        evidence.glueMessage(),
        Insights.advice(evidence.streams()),
        finding,
        risks,
        remedy,
        Cost.of(job),
        evidence.supplements().metrics(),
        evidence.activity().tally(Activity.Tally.LOST_EXECUTORS),
        Changes.sinceLastSuccess(evidence),
        job.script() != null && job.script().changedSinceStart(),
        requireNonNullElse(evidence.supplements().tags(), Map.of()),
        evidence.gaps().stream().map(Gap::text).toList());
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
              "Some log streams carry no run id and were matched by time, so they may hold another run's lines."));
    }
    return new Evidence(
        evidence.event(), evidence.run(), evidence.streams(), evidence.supplements(), gaps);
  }
}
