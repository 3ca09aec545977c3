package dev.gluetriage.advice;

import dev.gluetriage.rerun.RerunSafety;

/** What stands in a rule's fixes for "run it again", which is right only where it is safe. */
public final class RerunFixes {
  private RerunFixes() {}

  static Fix of(Job job) {
    return of(job, "The failure need not be the job's fault.");
  }

  /** Takes the reason why another run may succeed. */
  public static Fix of(Job job, String why) {
    RerunSafety safety = job.rerunSafety();
    boolean retrying = job.run().willRetry(job.source());
    if (safety.verdict() == RerunSafety.Verdict.NO) {
      return new Fix(
          retrying
              ? "Check the target for rows written twice, once Glue's retry has ended"
              : "Check what this run already wrote",
          "Look at the target for this run's rows, or at its table's history. Remove them, or rerun only what is missing.");
    }
    if (retrying) {
      return new Fix(
          "Wait for Glue's retry",
          "It starts by itself, and another run beside it would do the work twice.");
    }
    return safety.verdict() == RerunSafety.Verdict.YES
        ? new TrialRun(job).fix("Run it again once, unchanged", why)
        : new Fix(
            "Check whether this run wrote anything",
            "If it did not, or the job replaces what it writes, one more run is worth trying. The job's tag "
                + RerunSafety.TAG
                + " can settle this in advance.");
  }
}
