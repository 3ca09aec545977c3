package dev.gluetriage.doctor;

import static dev.gluetriage.stack.Invocations.SWEEP_MINUTES;

import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.doctor.Check.Area;
import dev.gluetriage.doctor.Check.Status;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.settings.Spokes;
import dev.gluetriage.store.IncidentStore;
import dev.gluetriage.store.Keys;
import dev.gluetriage.store.SeenSpokes;
import dev.gluetriage.support.Words;
import dev.gluetriage.sweep.Sweep;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import software.amazon.awssdk.core.exception.SdkException;

/** Whether one account and Region's failures reach the function, by what the table remembers. */
record EventArrivalChecks(Sweep sweep, IncidentStore incidents, String account, String region) {

  /** Two sweeps, and time for the second to finish. */
  private static final Duration OVERDUE = Duration.ofMinutes(2L * SWEEP_MINUTES + 5);

  private static final Duration IN_FLIGHT = Duration.ofMinutes(10);

  /** How far back a sweep looks. An older lost event is only a note: its cause may be fixed. */
  private static final Duration DAY = Duration.ofDays(1);

  /** Shorter than a record's 30-day lifetime, so that a missing record has not just expired. */
  private static final Duration REMEMBERED = Duration.ofDays(25);

  Doctor.Reply spoke() {
    try {
      sweep.accounts().of(account, region).signedIn();
    } catch (SdkException e) {
      String what = Words.of("health.spoke.not-assumed", "role", Spokes.readerRole(region));
      Check failed = Area.SPOKES.failed(place(), what, e);
      String advised = Words.of("health.spoke.denied", "failure", failed.detail());
      return Doctor.Reply.unreachable(
          List.of(AwsFailure.isDenial(e) ? failed.withDetail(advised) : failed));
    }
    if (sweep.isBlocked(account, region)) {
      return Doctor.Reply.of(
          Area.SPOKES.check(place(), Status.PROBLEM, Words.of("health.spoke.blocked")));
    }
    LocalDate day = lastHeard().orElse(null);
    String heard = Words.of(day == null ? "health.spoke.silent" : "health.spoke.well", "day", day);
    return Doctor.Reply.of(Area.SPOKES.check(place(), Status.OK, heard));
  }

  Check sweeps() {
    Sweep.Pass pass = sweep.latest(account, region, incidents).orElse(null);
    if (incidents.failure().isPresent()) {
      return Area.SWEEP.check(place(), Status.UNCHECKED, Words.of("health.sweep.no-table"));
    }
    if (pass == null) {
      return sweep.since(account, region, incidents).filter(this::isOverdue).isPresent()
          ? Area.SWEEP.check(place(), Status.PROBLEM, Words.of("health.sweep.never"))
          : Area.SWEEP.check(place(), Status.UNCHECKED, Words.of("health.sweep.not-yet"));
    }
    if (isOverdue(Instant.ofEpochMilli(pass.at()))) {
      return latest(pass, Status.PROBLEM, Words.of("health.sweep.overdue"));
    } else if (pass.unread() > 0) {
      return latest(pass, Status.PROBLEM, Words.of("health.sweep.unread", "count", pass.unread()));
    } else if (pass.unlisted() > 0) {
      return latest(pass, Status.PROBLEM, Words.of("health.sweep.unlisted", "spoke", !isOwn()));
    } else if (pass.swept() == pass.jobs()) {
      return latest(pass, Status.OK, "");
    }
    long round = (long) Math.ceil((double) pass.jobs() / Math.max(1, pass.swept())) * SWEEP_MINUTES;
    Status status = round > DAY.toMinutes() ? Status.PROBLEM : Status.OK;
    return latest(pass, status, Words.of("health.sweep.partial", "minutes", round));
  }

  private Check latest(Sweep.Pass pass, Status status, String remark) {
    long age = age(Instant.ofEpochMilli(pass.at())).toMinutes();
    String covered =
        Words.of("health.sweep.latest", "age", age, "swept", pass.swept(), "all", pass.jobs());
    return Area.SWEEP.check(place(), status, (covered + " " + remark).strip());
  }

  private boolean isOverdue(Instant last) {
    return age(last).compareTo(OVERDUE) > 0;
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
    String key = arrived ? "health.event.arrived" : "health.event.lost";
    String detail =
        Words.of(key, "job", run.jobName(), "time", run.time().truncatedTo(ChronoUnit.SECONDS));
    Status ifLost = age.compareTo(DAY) < 0 ? Status.PROBLEM : Status.NOTE;
    return Optional.of(Area.EVENTS.check(place(), arrived ? Status.OK : ifLost, detail));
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
