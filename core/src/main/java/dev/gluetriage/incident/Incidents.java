package dev.gluetriage.incident;

import dev.gluetriage.evidence.RunInput;
import dev.gluetriage.incident.Decision.Why;
import dev.gluetriage.incident.Incident.Phase;
import dev.gluetriage.incident.JobRuns.Failure;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * The rules by which incidents open, wake people and end. They are pure: each takes a job's state,
 * an event and the time. An event that comes again gets the same answer.
 */
public final class Incidents {
  /** For so long, a repeat joins its incident and wakes no one. */
  private static final long QUIET_MILLIS = Duration.ofHours(12).toMillis();

  /** A younger page is not ended by another date's success, since no one may have seen it. */
  private static final long SEEN_AFTER_MILLIS = Duration.ofMinutes(30).toMillis();

  /** By then, an orchestrator would have retried a failure. */
  private static final long RETRIED_WITHIN_MILLIS = Duration.ofHours(1).toMillis();

  /**
   * Those who hear of a failure.
   *
   * @param id stands for a route's places and people
   * @param pageAfter how many failures it takes to wake them
   */
  public record Audience(String id, int pageAfter) {
    /** Of a failure that is muted or snoozed. */
    public static final Audience NO_ONE = new Audience("", 0);
  }

  private Incidents() {}

  public static Decision onFailure(
      JobStatus before, RenderedAlert alert, Audience audience, Instant time) {
    long now = time.toEpochMilli();
    JobStatus state = before.with(alert, time);
    boolean over = state.runs().isMended(alert.runId());
    Incident incident =
        state.incidents().stream()
            .filter(
                known ->
                    known.audience().equals(audience.id()) && known.runs().contains(alert.runId()))
            .findFirst()
            .or(() -> over ? Optional.empty() : joined(state, alert, audience, now))
            .orElseGet(
                () ->
                    Incident.openedBy(alert, audience.id(), now)
                        .in(over ? Phase.RECOVERED : Phase.OPEN));
    Why why = why(state, incident, alert, audience);
    if (why == Why.NEEDS_A_PERSON && incident.wokenBy() == null) {
      incident = incident.woken(alert.runId(), now);
    }
    return new Decision(
        state.with(incident), incident, why, incident.first().equals(alert.runId()));
  }

  /** The incidents that it ends keep their notices, for the destinations to take back. */
  public static JobStatus onSuccess(JobStatus before, Success success, Instant time) {
    JobStatus state = before.with(success, time);
    for (Incident incident : state.incidents()) {
      if (incident.isOpen() && isEnded(incident, state, success)) {
        state = state.with(incident.in(Phase.RECOVERED));
      }
    }
    return state;
  }

  /**
   * A page's age counts from when it goes out. If an outage held it up, another date's success in
   * the meantime has not ended it.
   */
  public static JobStatus onPage(JobStatus state, Incident decided, Instant time) {
    Incident incident = state.latest(decided).orElse(null);
    return incident == null
            || incident.wokenBy() == null
            || state.failuresOf(incident).stream().allMatch(Failure::wasMended)
        ? state
        : state.with(incident.woken(incident.wokenBy(), time.toEpochMilli()));
  }

  /**
   * The count that {@code pageAfter} goes by, and that alerts show. It has this run, whether or not
   * the state does yet. It is the highest of three: of the input, of its subject, and of the whole
   * job, for one whose every run has a new subject, such as a file's name.
   *
   * @param ended when the run did, in epoch milliseconds
   */
  public static long failuresInARow(JobStatus state, String runId, RunInput input, long ended) {
    JobRuns runs = state.runs();
    List<Failure> counted = runs.unmended().filter(Failure::isFinal).toList();
    List<Failure> current = counted.stream().filter(old -> old.passedOver() == 0).toList();
    long ofInput = counted.stream().filter(old -> old.hasInput(input)).count();
    long ofSubject = current.stream().filter(old -> old.input().hasSubjectOf(input)).count();
    long unanswered =
        current.stream()
            .filter(old -> old.started() > runs.successStarted())
            .filter(old -> ended - old.time() > RETRIED_WITHIN_MILLIS && !wokeAnyone(state, old))
            .count();
    Optional<Failure> own = runs.failure(runId);
    return Math.max(
        Math.max(ofInput, ofSubject) + (own.isEmpty() ? 1 : 0),
        unanswered + (own.map(Failure::isFinal).orElse(true) ? 1 : 0));
  }

  private static boolean wokeAnyone(JobStatus state, Failure failure) {
    return state.incidents().stream()
        .anyMatch(
            incident -> incident.wokenBy() != null && incident.runs().contains(failure.runId()));
  }

  /** Whether this failure has had a route, so that a later snooze does not take it back. */
  public static boolean isOnItsWay(JobStatus state, RenderedAlert alert) {
    return state.incidents().stream()
        .anyMatch(
            incident ->
                incident.runs().contains(alert.runId())
                    && !incident.audience().equals(Audience.NO_ONE.id()));
  }

  private static Optional<Incident> joined(
      JobStatus state, RenderedAlert alert, Audience audience, long now) {
    return state.incidents().stream()
        .filter(incident -> incident.isOpen() && incident.audience().equals(audience.id()))
        .filter(incident -> now - incident.since() < QUIET_MILLIS)
        // A stuck run that then fails is news, even to someone who has acknowledged its page.
        .filter(incident -> IncidentType.of(incident.state()) == alert.type())
        .filter(
            incident ->
                incident.fingerprint().equals(alert.fingerprint())
                    || state.failuresOf(incident).stream()
                        .anyMatch(failure -> failure.hasInput(alert.run().input())))
        .reduce((earlier, later) -> later)
        .map(incident -> incident.joinedBy(alert));
  }

  private static Why why(
      JobStatus state, Incident incident, RenderedAlert alert, Audience audience) {
    if (audience.equals(Audience.NO_ONE)) {
      return Why.SILENCED;
    }
    boolean woke = alert.runId().equals(incident.wokenBy());
    // The page that a mended run still owes is also that of the runs which joined it.
    boolean over = woke ? isMended(incident, state) : state.runs().isMended(alert.runId());
    if (over || incident.phase() == Phase.DISMISSED) {
      return Why.ALREADY_OVER;
    } else if (!alert.run().last()) {
      return Why.GLUE_WILL_RETRY;
    } else if (incident.wokenBy() != null) {
      return woke ? Why.NEEDS_A_PERSON : Why.REPEAT;
    }
    // No one retries a stuck run or a missed deadline.
    return alert.type() == IncidentType.FAILED
            && audience.pageAfter() > 1
            && failuresInARow(state, alert.runId(), alert.run().input(), alert.run().time())
                < audience.pageAfter()
        ? Why.TOO_FEW_FAILURES
        : Why.NEEDS_A_PERSON;
  }

  private static boolean isEnded(Incident incident, JobStatus state, Success success) {
    List<Failure> failures = state.failuresOf(incident);
    if (failures.isEmpty()) {
      return success.started() > incident.started();
    }
    boolean seen =
        incident.wokenBy() == null
            || success.event().time().toEpochMilli() - incident.since() >= SEEN_AFTER_MILLIS;
    boolean passes =
        seen
            && failures.stream().anyMatch(failure -> failure.input().hasSubjectOf(success.input()));
    return failures.stream()
        .allMatch(failure -> failure.wasMended() || (passes && failure.passedOver() != 0));
  }

  private static boolean isMended(Incident incident, JobStatus state) {
    List<Failure> failures = state.failuresOf(incident);
    return !failures.isEmpty() && failures.stream().allMatch(Failure::wasMended);
  }
}
