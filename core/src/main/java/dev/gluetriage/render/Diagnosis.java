package dev.gluetriage.render;

import dev.gluetriage.changes.Change;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.incident.Fingerprint;
import dev.gluetriage.rerun.RerunSafety;
import dev.gluetriage.warnings.Risk;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What was concluded from a run's evidence. It holds all that an alert can quote of the logs and
 * the script.
 *
 * @param finding null for a run that did not fail
 * @param fingerprint tells this failure from others, even where the alert quotes none of it
 * @param risks what is wrong with a run that did not fail
 * @param changes what differs from the last successful run
 * @param complete false if diagnosing failed, and this was made without logs or rules
 */
public record Diagnosis(
    @Nullable Finding finding,
    Fingerprint fingerprint,
    RerunSafety rerunSafety,
    List<Risk> risks,
    List<Change> changes,
    @Nullable String glueInsights,
    boolean complete) {
  public Diagnosis withoutQuotes() {
    return new Diagnosis(
        finding == null ? null : finding.withoutQuotes(),
        fingerprint,
        rerunSafety.withoutQuotes(),
        risks.stream().map(Risk::withoutQuotes).toList(),
        changes.stream().map(Change::withoutQuotes).toList(),
        null,
        complete);
  }
}
