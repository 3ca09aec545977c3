package dev.gluetriage.advice;

import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.rerun.RerunSafety;
import dev.gluetriage.support.Shell;
import java.util.ArrayList;
import java.util.List;

/** What to do about a run that is still going. */
public final class StuckFixes {
  private StuckFixes() {}

  /** Takes the fixes of its cause, which are for the next run. */
  public static List<Fix> of(Job job, List<Fix> ofCause) {
    GlueEvent event = job.source().event().orElseThrow();
    String stop =
        "aws glue batch-stop-job-run --job-name=%s --job-run-ids %s --region %s"
            .formatted(
                Shell.quoted(event.jobName()),
                Shell.quoted(event.runId()),
                Shell.quoted(event.region()));
    String command =
        StartCommand.canName(event.jobName())
            ? Shell.inAccount(event.account(), event.region(), stop)
            : null;
    List<Fix> fixes = new ArrayList<>();
    if (job.rerunSafety().verdict() == RerunSafety.Verdict.NO) {
      fixes.add(
          new Fix(
              "See what the run has written, before you stop it",
              "A stop keeps whatever it has committed, and " + job.rerunSafety().reason() + "."));
    }
    fixes.add(
        new Fix(
            "Stop the run, unless it is meant to take this long",
            "Glue does not retry a stopped run. Its output may be missing or partial until the job next succeeds.",
            null,
            command,
            null,
            false));
    fixes.addAll(ofCause);
    return fixes;
  }
}
