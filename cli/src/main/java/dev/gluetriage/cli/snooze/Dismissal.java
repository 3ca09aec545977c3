package dev.gluetriage.cli.snooze;

import dev.gluetriage.incident.JobId;
import dev.gluetriage.incident.JobRuns;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.snooze.Snooze;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Words;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Gives up on failed inputs that were waiting for a rerun.
 *
 * @param dismissed the ids of their runs
 */
record Dismissal(List<String> dismissed) {
  static final String ALL = "*";

  /** Takes a value of the inputs' arguments, or {@link #ALL}. */
  static Dismissal apply(SnoozeTable table, Snooze.Target typed, boolean everywhere, String value) {
    Snooze.Target target =
        new KnownJobs(table.statuses.keySet(), table.names).resolve(typed, everywhere);
    Instant now = Instant.now();
    List<String> runs = new ArrayList<>();
    for (Map.Entry<JobId, JobStatus> job : table.statuses.entrySet()) {
      List<String> own =
          job.getValue()
              .runs()
              .unmended()
              .filter(failure -> value.equals(ALL) || failure.input().hasValue(value))
              .map(JobRuns.Failure::runId)
              .toList();
      if (target.fits(job.getKey()) && !own.isEmpty()) {
        table.change(
            job.getKey(),
            latest -> latest.dismissing(failure -> own.contains(failure.runId()), now));
        runs.addAll(own);
      }
    }
    if (runs.isEmpty()) {
      throw new BadInputException(Words.of("snooze.none-to-dismiss", "job", typed.jobs()));
    }
    return new Dismissal(runs);
  }
}
