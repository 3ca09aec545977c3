package dev.gluetriage.snooze;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.incident.JobId;
import dev.gluetriage.incident.JobRuns;
import dev.gluetriage.settings.Routing;
import java.time.Instant;
import java.util.List;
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

    /** Whether it names all of a snooze. */
    public boolean covers(Snooze snooze) {
      Target other = snooze.target;
      return fits(
          new JobId(
              requireNonNullElse(other.account, "*"),
              requireNonNullElse(other.region, "*"),
              other.jobs,
              Boolean.TRUE.equals(other.crawler)));
    }

    /** Whether a job could fit both, whatever their names. */
    public boolean mayMeet(Snooze snooze) {
      return agree(account, snooze.target.account)
          && agree(region, snooze.target.region)
          && agree(crawler, snooze.target.crawler);
    }

    private static boolean agree(@Nullable Object first, @Nullable Object second) {
      return first == null || second == null || first.equals(second);
    }

    public Target with(String otherJobs, @Nullable String inAccount, @Nullable String inRegion) {
      return new Target(otherJobs, inAccount, inRegion, crawler);
    }

    /** A bare name means the job, unless only crawlers have it. */
    public Target narrowedTo(List<JobId> fitting) {
      return crawler != null || jobs.contains("*")
          ? this
          : new Target(jobs, account, region, fitting.stream().allMatch(JobId::crawler));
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
