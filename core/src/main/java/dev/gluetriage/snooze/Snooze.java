package dev.gluetriage.snooze;

import dev.gluetriage.incident.JobId;
import dev.gluetriage.incident.JobRuns;
import dev.gluetriage.settings.Routing;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One person's request for silence. Times are epoch milliseconds.
 *
 * @param reason redacted; empty if none was given
 * @param liftedBy who ended it early, at {@code until}
 */
public record Snooze(
    Target target, long from, long until, String by, String reason, @Nullable String liftedBy) {
  /**
   * What is silenced. A null field fits everything.
   *
   * @param jobs a name, or a pattern as routes have them
   */
  public record Target(
      String jobs, @Nullable String account, @Nullable String region, @Nullable Boolean crawler) {
    public boolean fits(JobId job) {
      return (account == null || account.equals(job.account()))
          && (region == null || region.equals(job.region()))
          && (crawler == null || crawler == job.crawler())
          && (jobs.contains("*") ? Routing.glob(jobs, job.name()) : jobs.equals(job.name()));
    }
  }

  /** Its start is by someone's own clock, which may be ahead, so only its end counts here. */
  public boolean lastsAt(Instant now) {
    return now.toEpochMilli() < until;
  }

  public boolean heldBack(JobId job, JobRuns.Failure failure) {
    return from <= failure.seen() && failure.seen() < until && target.fits(job);
  }

  Snooze lifted(String who, Instant now) {
    return new Snooze(target, from, now.toEpochMilli(), by, reason, who);
  }
}
