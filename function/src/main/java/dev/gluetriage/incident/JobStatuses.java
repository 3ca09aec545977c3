package dev.gluetriage.incident;

import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Keeps each job's {@link JobStatus} in the table. */
public record JobStatuses(IncidentStore incidents) {
  /** Empty if the table could not be read, and so the earlier failures are not known. */
  public Optional<JobStatus> failed(RenderedAlert alert) {
    return change(alert.jobKey(), status -> status.with(alert, incidents.now()))
        .filter(unused -> incidents.failure().isEmpty());
  }

  public void succeeded(Success success) {
    change(Keys.job(success.event()), status -> status.with(success, incidents.now()));
  }

  public void correct(JobId job, UnaryOperator<JobStatus> correction) {
    change(Keys.job(job), correction);
  }

  /** Of every job that has had an event. Throws if the table cannot be read. */
  public Map<JobId, JobStatus> all() {
    return incidents.listed(JobStatus.class).entrySet().stream()
        .collect(Collectors.toMap(item -> Keys.jobIn(item.getKey()), Map.Entry::getValue));
  }

  private Optional<JobStatus> change(String jobKey, UnaryOperator<JobStatus> change) {
    return incidents.update(Keys.status(jobKey), JobStatus.class, JobStatus.NONE, change);
  }
}
