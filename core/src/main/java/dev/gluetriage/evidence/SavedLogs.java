package dev.gluetriage.evidence;

import java.util.Optional;

/**
 * A run of which there is no event, only files: logs, a pasted message, or Glue's or Airflow's
 * account of it.
 *
 * @param jobName the name of their file or folder, unless they tell the job's
 */
public record SavedLogs(String jobName, String runId, Optional<String> knownState, String message)
    implements RunSource {
  public SavedLogs(String jobName, String runId, String message) {
    this(jobName, runId, Optional.empty(), message);
  }
}
