package dev.gluetriage.evidence;

import java.util.Optional;

/** Where the knowledge that there was a run comes from: Glue's event, or only its logs. */
public sealed interface RunSource permits GlueEvent, SavedLogs {
  String jobName();

  /** Empty for saved logs that do not name it. */
  String runId();

  /** Glue's word for how the run ended. Empty for saved logs that do not tell. */
  Optional<String> knownState();

  default boolean endedAs(String state) {
    return knownState().filter(state::equals).isPresent();
  }

  /** Glue's own account of a failure, or empty. */
  String message();

  /** The account, the Region and the time, which saved logs do not tell. */
  default Optional<GlueEvent> event() {
    return this instanceof GlueEvent event ? Optional.of(event) : Optional.empty();
  }

  /** Whether it is known to have failed; likewise the next two. */
  default boolean failed() {
    return knownState().filter(GlueEvent.FAILED_STATES::contains).isPresent();
  }

  default boolean succeeded() {
    return endedAs(GlueEvent.SUCCEEDED);
  }

  default RunKind runKind() {
    return RunKind.of(runId());
  }

  /** Whether Glue has a {@code JobRun} of this id. */
  default boolean hasJobRun() {
    return runKind() == RunKind.JOB_RUN;
  }

  default boolean timedOut() {
    return endedAs("TIMEOUT");
  }
}
