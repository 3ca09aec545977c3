package dev.gluetriage.triage;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.advise.Cost;
import dev.gluetriage.advise.Job;
import dev.gluetriage.advise.Remedy;
import dev.gluetriage.config.Prices;
import dev.gluetriage.config.Settings;
import dev.gluetriage.diagnose.Changes;
import dev.gluetriage.diagnose.Diagnoser;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.diagnose.Insights;
import dev.gluetriage.evidence.Activity;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Gap;
import dev.gluetriage.evidence.Metrics;
import dev.gluetriage.evidence.Supplements;
import dev.gluetriage.log.StreamNames;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The sequence that the Lambda and the command line share: redact, diagnose, advise. */
public final class Triage {
  private final @Nullable String accountName;
  private final Supplier<Settings> settings;

  /** The settings are asked for late, so that even a failure to load them loses no alert. */
  public Triage(@Nullable String accountName, Supplier<Settings> settings) {
    this.accountName = accountName;
    this.settings = settings;
  }

  /** Never throws: if the diagnosis does, the alert says so. */
  public Alert assess(Evidence raw) {
    try {
      Evidence evidence = Redactor.redact(noteMissingLogs(raw));
      Settings own = settings.get();
      Job job =
          new Job(evidence.event(), evidence.run(), evidence.supplements().script(), own.prices());
      Finding finding = Diagnoser.diagnose(evidence, own.rules().catalogue());
      return alert(
          evidence,
          job,
          finding,
          finding == null ? Remedy.NONE : Remedy.of(finding, job, own.rules()));
    } catch (RuntimeException | LinkageError | VirtualMachineError e) {
      return undiagnosed(raw, "The diagnosis failed with " + Redactor.describe(e) + ".");
    }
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
        Remedy.NONE);
  }

  private Alert alert(Evidence evidence, Job job, @Nullable Finding finding, Remedy remedy) {
    return new Alert(
        accountName,
        evidence.event(),
        evidence.run(),
        evidence.glueMessage(),
        Insights.advice(evidence.streams()),
        finding,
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
