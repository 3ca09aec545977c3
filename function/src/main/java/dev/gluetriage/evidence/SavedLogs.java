package dev.gluetriage.evidence;

/**
 * A run of which there are only logs, perhaps with a pasted message among them.
 *
 * @param jobName the name of their file or folder
 */
public record SavedLogs(String jobName, String runId, String message) implements RunSource {
  @Override
  public SavedLogs withMessage(String text) {
    return new SavedLogs(jobName, runId, text);
  }
}
