package dev.gluetriage.store;

import dev.gluetriage.incident.Decision;
import dev.gluetriage.incident.Incidents;
import dev.gluetriage.incident.JobId;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.incident.Success;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Keeps each job's {@link JobStatus} in the table. A change is empty if others kept writing first.
 */
public record JobStatuses(IncidentStore incidents) {
  public JobStatus of(String jobKey) {
    return incidents.read(Keys.status(jobKey), JobStatus.class).orElse(JobStatus.NONE);
  }

  /** Records a failure, and decides whom to tell. Without the table, no count holds it back. */
  public Optional<Decision> failed(RenderedAlert alert, Incidents.Audience audience) {
    return change(alert.jobKey(), state -> decide(state, alert, audience).state())
        .map(state -> decide(state, alert, audience));
  }

  public Optional<JobStatus> succeeded(Success success) {
    String job = Keys.job(success.event());
    return change(
        job,
        state ->
            Incidents.onSuccess(
                Migration.withOpenAlerts(state, job, incidents), success, incidents.now()));
  }

  /** Of every job that has had an event. Throws if the table cannot be read. */
  public Map<JobId, JobStatus> all() {
    return incidents.listed(JobStatus.class).entrySet().stream()
        .collect(Collectors.toMap(item -> JobId.in(item.getKey()), Map.Entry::getValue));
  }

  public Optional<JobStatus> change(String jobKey, UnaryOperator<JobStatus> change) {
    return incidents.update(Keys.status(jobKey), JobStatus.class, JobStatus.NONE, change);
  }

  private Decision decide(JobStatus state, RenderedAlert alert, Incidents.Audience audience) {
    boolean uncounted = incidents.failure().isPresent() && audience.pageAfter() > 1;
    return Incidents.onFailure(
        state,
        alert,
        uncounted ? new Incidents.Audience(audience.id(), 1) : audience,
        incidents.now());
  }
}
