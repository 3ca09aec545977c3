package dev.gluetriage.activity;

/**
 * A sign of progress, which tells whether the run got past an error.
 *
 * @param number the stage, for a stage's milestones
 */
public record Milestone(Type type, int number) {
  public enum Type {
    JOB_STARTED,
    JOB_FINISHED,
    STAGE_BEGAN,
    STAGE_FINISHED,
    STAGE_FAILED,
    /** A task succeeded on a later attempt. */
    RETRY_FINISHED,
    TASK_RUNNING,
    /** The driver began to shut down. */
    STOPPING,
    /** The script said that it had finished. */
    SCRIPT_DONE,
    /** The last thing that the script said in a stream. */
    SCRIPT_SAID
  }

  public Milestone(Type type) {
    this(type, 0);
  }
}
