package dev.gluetriage.triage;

import dev.gluetriage.advice.FixList;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.diagnose.RunType;
import dev.gluetriage.evidence.Baseline;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.Redaction;
import dev.gluetriage.evidence.RunSource;
import dev.gluetriage.parts.EvidenceParts;
import dev.gluetriage.parts.EvidenceReader;
import dev.gluetriage.parts.Inspections;
import dev.gluetriage.redact.Privacy;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.render.Alert;
import dev.gluetriage.rules.Catalogue;
import dev.gluetriage.settings.InspectionRights;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.slowdown.Timing;
import dev.gluetriage.slowdown.Timings;
import dev.gluetriage.support.Background;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.support.Words;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The sequence that the Lambda and the command line share: diagnose, inspect, advise. Before it,
 * the caller collects the evidence. After it, the caller renders the alert and delivers it.
 */
public final class Triage {
  private static final Duration WAIT_FOR_SETTINGS = Duration.ofSeconds(1);

  private final Supplier<Settings> settings;
  private final Function<String, @Nullable String> accountNames;

  /** The settings are loaded during {@link #assess}, where a failure still gives an alert. */
  public Triage(@Nullable String accountName, Supplier<Settings> settings) {
    this(settings, account -> accountName);
  }

  /** For runs of several accounts, each named by its id. */
  public Triage(Supplier<Settings> settings, Function<String, @Nullable String> accountNames) {
    this.settings = settings;
    this.accountNames = accountNames;
  }

  /** Inspects only what the evidence already holds. */
  public Alert assess(Evidence raw) {
    return assess(raw, inspections -> raw);
  }

  /** Also reads what the inspections of this failure need. */
  public Alert assess(Evidence raw, EvidenceReader reader, TimeBudget budget) {
    return assess(raw, inspections -> raw.plus(reader.inspect(inspections, budget)));
  }

  /** Never throws: if a step does, the alert says so. */
  public Alert assess(Evidence raw, Function<Inspections, Evidence> reader) {
    try {
      Assessment diagnosed = Assessment.diagnose(raw, settings());
      Assessment inspected = diagnosed.inspect(raw, reader);
      FixList fixes = inspected.advise();
      return inspected.alert(accountName(raw.source()), fixes);
    } catch (RuntimeException | LinkageError | VirtualMachineError e) {
      return undiagnosed(raw, e);
    }
  }

  /** The alert that needs no logs and no rules. */
  public Alert undiagnosed(Evidence raw, Throwable error) {
    String why =
        error instanceof TimeoutException
            ? Words.of("alert.gap.out-of-time")
            : Words.of("alert.gap.failed", "error", Redactor.describe(error));
    return undiagnosed(raw.withGaps(List.of(Gap.of(why))));
  }

  /** For evidence that has a gap which says why. */
  public Alert undiagnosed(Evidence raw) {
    Assessment bare = Assessment.undiagnosed(raw, privacy());
    return bare.alert(accountName(raw.source()), bare.advise());
  }

  /**
   * With the results of every inspection that the failure calls for, whatever the settings allow.
   */
  public Evidence withInspections(Evidence raw, EvidenceReader reader, TimeBudget budget) {
    Optional<Inspections> due;
    try {
      due = Assessment.diagnose(raw, settings()).inspections(InspectionRights.ALL);
    } catch (RuntimeException | LinkageError | VirtualMachineError reportedByTheRealDiagnosis) {
      return raw;
    }
    return due.map(inspections -> raw.plus(reader.inspect(inspections, budget))).orElse(raw);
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
      Catalogue catalogue = settings().rules().catalogue();
      Finding finding =
          RunType.of(raw.source()).diagnose(evidence, catalogue, evidence.readScript());
      return finding == null || finding.isConclusive();
    } catch (RuntimeException | LinkageError | VirtualMachineError reportedByTheRealDiagnosis) {
      return false;
    }
  }

  /** Where a success's time went, and why it was slow. Empty for any other run. */
  public Optional<Timing> timing(Evidence raw) {
    if (!Timings.canTime(raw)) {
      return Optional.empty();
    }
    Privacy privacy = settings().privacy();
    Evidence run = redacted(raw);
    Evidence baseline =
        raw.part(Baseline.class)
            .map(Baseline::evidence)
            .filter(Timings::canTime)
            .map(
                usual ->
                    EvidenceParts.redact(usual, Redaction.redactorForBaseline(raw, usual, privacy)))
            .or(() -> Baseline.listedIn(run).filter(Timings::canTime))
            .orElse(null);
    boolean quotes = Quoting.of(privacy, raw) == Quoting.EVERYTHING;
    return Optional.of(Timings.of(run, baseline, settings().prices(), quotes));
  }

  /** The evidence as the diagnosis sees it. */
  public Evidence redacted(Evidence raw) {
    return Assessment.redact(raw, settings().privacy());
  }

  public Settings settings() {
    return settings.get();
  }

  public @Nullable String accountName(RunSource source) {
    return source instanceof GlueEvent event ? accountName(event.account()) : null;
  }

  public @Nullable String accountName(String accountId) {
    return accountNames.apply(accountId);
  }

  /** Settings that cannot be read in time may have asked for anything to be hidden. */
  private Privacy privacy() {
    return Background.start(() -> settings().privacy())
        .await(Deadline.in(WAIT_FOR_SETTINGS), unreadable -> Privacy.STRICTEST);
  }
}
