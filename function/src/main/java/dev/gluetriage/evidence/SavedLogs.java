package dev.gluetriage.evidence;

import java.util.Optional;

/**
 * A run of which there is no event, only files: logs, a pasted message, or Glue's or Airflow's
 * account of it.
 *
 * @param jobName the name of their file or folder, unless they tell the job's
 * @param state how the run ended, or empty if they do not tell
 */
public record SavedLogs(String jobName, String runId, String state, String message)
    implements RunSource {
  public SavedLogs(String jobName, String runId, String message) {
    this(jobName, runId, "", message);
  }

  @Override
  public Optional<String> knownState() {
    return state.isEmpty() ? Optional.empty() : Optional.of(state);
  }

  @Override
  public SavedLogs withMessage(String text) {
    return new SavedLogs(jobName, runId, state, text);
  }
}
