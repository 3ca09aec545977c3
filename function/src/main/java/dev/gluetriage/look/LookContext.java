package dev.gluetriage.look;

import dev.gluetriage.advise.Fix;
import dev.gluetriage.advise.Job;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.script.ScriptReading;
import java.time.Instant;
import java.util.List;

/**
 * A diagnosed failure, from which a look tells whether it is needed and where to look. All of it is
 * redacted.
 *
 * @param usualFixes what the alert advises with no look
 */
public record LookContext(
    Evidence evidence, Finding finding, ScriptReading script, Job job, List<Fix> usualFixes) {
  /** Saved logs name no account, so they get no look. */
  public GlueEvent event() {
    return evidence.source().event().orElseThrow();
  }

  /** Whether the job's bookmark has probably passed a file that was written then. */
  boolean isBehindTheBookmark(Instant written) {
    return evidence.run().argument("--job-bookmark-option").orElse("").equals("job-bookmark-enable")
        && evidence
            .earlierRuns()
            .last()
            .map(RunDetails::startedOn)
            .filter(written::isBefore)
            .isPresent();
  }
}
