package dev.gluetriage.incident;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunInput;
import dev.gluetriage.incident.Incident.Address;
import dev.gluetriage.incident.Incident.Notice;
import dev.gluetriage.incident.JobRuns.Failure;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The one state of a job: what became of its runs, and who has been told. {@link Incidents} has the
 * rules for telling.
 *
 * @param migrated whether it has taken in the open pages of a release that stored them apart
 */
public record JobStatus(@JsonUnwrapped JobRuns runs, List<Incident> incidents, boolean migrated) {

  public static final JobStatus NONE = new JobStatus(JobRuns.NONE, List.of(), false);

  public JobStatus with(RenderedAlert alert, Instant now) {
    return fitting(runs.with(alert, now), now);
  }

  /** With a failure from before any was recorded. It only tells since when the job is broken. */
  public JobStatus withEarlier(GlueEvent run, long started, Instant now) {
    long time = run.time().toEpochMilli();
    Failure failure =
        new Failure(run.runId(), run.state(), started, time, false, RunInput.UNKNOWN, 0, 0, 0, 0);
    return fitting(runs.with(failure, runs.latest(), now), now);
  }

  private JobStatus fitting(JobRuns all, Instant now) {
    return new JobStatus(Capacity.failures(all, incidents, now), incidents, migrated);
  }

  /** Only its facts: {@link Incidents#onSuccess} also ends incidents. */
  JobStatus with(Success success, Instant now) {
    return new JobStatus(runs.with(success, now), incidents, migrated);
  }

  /**
   * In the place of its earlier self. An ended one stays only while a failure or a notice needs it.
   */
  public JobStatus with(Incident changed) {
    List<Incident> all = new ArrayList<>(incidents);
    all.replaceAll(old -> old.id().equals(changed.id()) ? changed : old.keeping(runs));
    if (!all.contains(changed)) {
      all.add(changed);
    }
    all.removeIf(
        old -> !old.equals(changed) && old.notices().isEmpty() && failuresOf(old).isEmpty());
    return new JobStatus(runs, Capacity.incidents(all), migrated);
  }

  /** Takes the incident as it was decided, in case the state has lost it since. */
  public JobStatus noting(Incident decided, Notice notice) {
    Incident incident = latest(decided).orElse(decided);
    return with(
        incident.with(
            Stream.concat(incident.notices().stream(), Stream.of(notice)).distinct().toList()));
  }

  /** Once a place has heard that these have ended. One that has opened again keeps its notices. */
  public JobStatus withoutNotices(List<Incident> ended, String destination, Address address) {
    List<String> ids = ended.stream().map(Incident::id).toList();
    List<Incident> all = new ArrayList<>(incidents);
    all.replaceAll(
        old -> old.isOpen() || !ids.contains(old.id()) ? old : old.without(destination, address));
    return new JobStatus(runs, List.copyOf(all), migrated);
  }

  /**
   * Its failures are over, so a new job of the same name starts afresh. But a job that is still
   * wanted is broken by being gone.
   */
  public JobStatus deletedAt(Instant now) {
    return runs.isWanted(now) ? this : givingUp(runs.deletedAt(now.toEpochMilli()));
  }

  /** These failures will never be rerun. An incident that has no others ends with them. */
  public JobStatus dismissing(Predicate<Failure> which, Instant now) {
    return givingUp(runs.dismissing(which, now.toEpochMilli()));
  }

  private JobStatus givingUp(JobRuns ended) {
    JobStatus state = new JobStatus(ended, incidents, migrated);
    for (Incident incident : incidents) {
      if (incident.isOpen() && state.failuresOf(incident).stream().allMatch(Failure::wasMended)) {
        state = state.with(incident.in(Incident.Phase.DISMISSED));
      }
    }
    return state;
  }

  Optional<Incident> latest(Incident decided) {
    return incidents.stream().filter(incident -> incident.id().equals(decided.id())).findAny();
  }

  public List<Failure> failuresOf(Incident incident) {
    return runs.failures().stream()
        .filter(failure -> incident.runs().contains(failure.runId()))
        .toList();
  }

  /** Whether its failures ended with no success, as when they were dismissed or the job deleted. */
  public boolean isGivenUp(RunInput input, long started) {
    return !runs.hasSucceededSince(input, started)
        && incidents.stream()
            .filter(incident -> incident.phase() == Incident.Phase.DISMISSED)
            .flatMap(incident -> failuresOf(incident).stream())
            .anyMatch(failure -> failure.hasInput(input));
  }

  /** The incidents, open or ended, that have a notice at this address. */
  public Stream<Incident> toldAt(String destination, Address address) {
    return incidents.stream()
        .filter(incident -> !incident.noticesAt(destination, address).isEmpty());
  }

  /** Where these incidents have notices. */
  public List<Address> addresses(String destination, Predicate<Incident> which) {
    return incidents.stream()
        .filter(which)
        .flatMap(incident -> incident.notices().stream())
        .filter(notice -> notice.destination().equals(destination))
        .map(Notice::address)
        .distinct()
        .toList();
  }
}
