package dev.gluetriage.advice;

import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.rerun.RerunSafety;
import dev.gluetriage.support.Shell;
import java.util.List;

/** Whether to start the job again or stop its run, which is right only where it is safe. */
public final class RerunFixes {
  private RerunFixes() {}

  /** Takes the reason why another run may succeed. */
  public static Fix of(Job job, String why) {
    boolean retrying = job.run().willRetry(job.source());
    RerunSafety.Verdict safe = job.rerunSafety().verdict();
    if (safe == RerunSafety.Verdict.NO) {
      return Fix.worded(retrying ? "fixes.rerun.unsafe-retry" : "fixes.rerun.unsafe");
    }
    if (retrying) {
      return Fix.worded("fixes.rerun.retry");
    }
    return safe == RerunSafety.Verdict.YES
        ? new TrialRun(job).of(Fix.worded("fixes.rerun.safe", "why", why))
        : Fix.worded("fixes.rerun.unknown", "tag", RerunSafety.TAG);
  }

  /** For a run that is still going. */
  public static List<Fix> stop(Job job) {
    GlueEvent event = job.source().event().orElseThrow();
    String command =
        "aws glue batch-stop-job-run --job-name=%s --job-run-ids %s --region %s"
            .formatted(
                Shell.quoted(event.jobName()),
                Shell.quoted(event.runId()),
                Shell.quoted(event.region()));
    Fix stop = Fix.worded("fixes.stuck.stop");
    if (StartCommand.canName(event.jobName())) {
      stop = stop.withCommand(Shell.inAccount(event.account(), event.region(), command));
    }
    return job.rerunSafety().verdict() == RerunSafety.Verdict.NO
        ? List.of(Fix.worded("fixes.stuck.written", "reason", job.rerunSafety().reason()), stop)
        : List.of(stop);
  }
}
