package dev.gluetriage.doctor;

import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.doctor.Check.Area;
import dev.gluetriage.doctor.Check.Status;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.settings.Spokes;
import dev.gluetriage.store.IncidentStore;
import dev.gluetriage.store.Keys;
import dev.gluetriage.store.SeenSpokes;
import dev.gluetriage.sweep.Sweep;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import software.amazon.awssdk.core.exception.SdkException;

/** Whether one account and Region's failures reach the function, by what the table remembers. */
record EventArrivalChecks(Sweep sweep, IncidentStore incidents, String account, String region) {
  private static final long SWEEP_MINUTES = Sweep.INTERVAL.toMinutes();

  /** Two sweeps, and time for the second to finish. */
  private static final Duration OVERDUE = Duration.ofMinutes(2 * SWEEP_MINUTES + 5);

  private static final Duration IN_FLIGHT = Duration.ofMinutes(10);

  /** How far back a sweep looks. An older lost event is only a note: its cause may be fixed. */
  private static final Duration DAY = Duration.ofDays(1);

  /** Shorter than a record's 30-day lifetime, so that a missing record has not just expired. */
  private static final Duration REMEMBERED = Duration.ofDays(25);

  Optional<Check> notAssumed() {
    try {
      sweep.accounts().of(account, region).signedIn();
      return Optional.empty();
    } catch (SdkException e) {
      Check failed =
          Area.SPOKES.failed(
              place(), "The role " + Spokes.readerRole(region) + " could not be assumed", e);
      String advice =
          " Run the hub's SpokeCommand there, or correct this account's regions in "
              + Settings.FILE_NAME
              + ".";
      return Optional.of(
          AwsFailure.isDenial(e) ? failed.withDetail(failed.detail() + advice) : failed);
    }
  }

  Check spoke() {
    if (sweep.isBlocked(account, region)) {
      return Area.SPOKES.check(
          place(),
          Status.PROBLEM,
          "It has events that it could not send to the hub. Mend the cause, then purge its RuleFailures queue.");
    }
    return Area.SPOKES.check(
        place(),
        Status.OK,
        "Its role can be assumed, and no event is stuck. "
            + lastHeard()
                .map(day -> "Its latest came on " + day + ".")
                .orElse("None has come yet."));
  }

  Check sweeps() {
    Sweep.Pass pass = sweep.latest(account, region, incidents).orElse(null);
    if (incidents.failure().isPresent()) {
      return ofSweep(Status.UNCHECKED, "Its record is in the table, which could not be read.");
    }
    String advice = " Its rule may be off; if not, the function's log says why.";
    if (pass == null) {
      boolean due =
          sweep
              .since(account, region, incidents)
              .filter(start -> age(start).compareTo(OVERDUE) > 0)
              .isPresent();
      return due && !sweep.hasFinished(account, region, incidents)
          ? ofSweep(Status.PROBLEM, "No sweep has finished." + advice)
          : ofSweep(
              Status.UNCHECKED,
              "None has finished since the deployment. One runs every 15 minutes.");
    }
    Duration age = age(Instant.ofEpochMilli(pass.at()));
    String latest =
        "The latest, %d min ago, covered %d of %d jobs, crawlers and workflows."
            .formatted(age.toMinutes(), pass.swept(), pass.jobs());
    if (age.compareTo(OVERDUE) > 0) {
      return ofSweep(Status.PROBLEM, latest + " One is due every 15 minutes." + advice);
    }
    if (pass.unread() > 0) {
      return ofSweep(
          Status.PROBLEM,
          latest
              + " It could not read the runs of "
              + pass.unread()
              + ", which the function's log names.");
    }
    if (pass.unlisted() > 0) {
      return ofSweep(
          Status.PROBLEM,
          latest
              + " It could not list the crawlers or the workflows, and the function's log says why."
              + (isOwn() ? "" : " A spoke of an earlier release may not: deploy it again."));
    }
    if (pass.swept() == pass.jobs()) {
      return ofSweep(Status.OK, latest);
    }
    long round = (long) Math.ceil((double) pass.jobs() / Math.max(1, pass.swept())) * SWEEP_MINUTES;
    return ofSweep(
        round > DAY.toMinutes() ? Status.PROBLEM : Status.OK,
        latest + " It comes to each about every " + round + " min, and looks back a day.");
  }

  /** Whether Glue's own event for this run arrived. Empty if the table cannot tell. */
  Optional<Check> eventOf(GlueEvent run) {
    Duration age = age(run.time());
    Optional<Instant> since = sweep.since(account, region, incidents);
    if (since.filter(run.time()::isAfter).isEmpty()
        || age.compareTo(IN_FLIGHT) < 0
        || age.compareTo(REMEMBERED) > 0) {
      return Optional.empty();
    }
    boolean arrived;
    if (run.state().equals("FAILED") || run.timedOut()) {
      arrived =
          sweep.store().get(Keys.alert(run.runId())).isPresent()
              && sweep.store().get(Keys.swept(run.runId())).isEmpty();
    } else if (run.succeeded() && !isOwn()) {
      // A success leaves only the day on which its spoke was last heard from.
      LocalDate ended = LocalDate.ofInstant(run.time(), ZoneOffset.UTC);
      if (lastHeard().filter(day -> !day.isBefore(ended)).isPresent()
          || incidents.failure().isPresent()) {
        return Optional.empty();
      }
      arrived = false;
    } else {
      return Optional.empty();
    }
    String event =
        "The event for the run of "
            + run.jobName()
            + " that ended at "
            + run.time().truncatedTo(ChronoUnit.SECONDS);
    return Optional.of(
        arrived
            ? Area.EVENTS.check(place(), Status.OK, event + " arrived.")
            : Area.EVENTS.check(
                place(),
                age.compareTo(DAY) < 0 ? Status.PROBLEM : Status.NOTE,
                event
                    + " did not arrive. Glue loses one now and then; if it is more, check the rule there."));
  }

  private Check ofSweep(Status status, String detail) {
    return Area.SWEEP.check(place(), status, detail);
  }

  Instant now() {
    return sweep.telemetry().time().now();
  }

  private Optional<LocalDate> lastHeard() {
    return incidents
        .read(Keys.SPOKES, SeenSpokes.class)
        .map(seen -> seen.lastDays().get(place()))
        .map(LocalDate::ofEpochDay);
  }

  private Duration age(Instant time) {
    return Duration.between(time, now());
  }

  private boolean isOwn() {
    return sweep.accounts().isOwn(account, region);
  }

  private String place() {
    return account + "/" + region;
  }
}
