package dev.gluetriage.incident;

import java.util.Optional;

/** Keeps each job's {@link JobStatus} in the table. */
public record JobStatuses(IncidentStore incidents) {
  /** Empty if the table could not be read, and so the earlier failures are not known. */
  public Optional<JobStatus> failed(RenderedAlert alert) {
    return incidents
        .update(
            Keys.status(alert.jobKey()),
            JobStatus.class,
            JobStatus.NONE,
            status -> status.with(alert))
        .filter(unused -> incidents.failure().isEmpty());
  }

  public void succeeded(Success success) {
    incidents.update(
        Keys.status(Keys.job(success.event())),
        JobStatus.class,
        JobStatus.NONE,
        status -> status.with(success));
  }
}
