package dev.gluetriage.rooterror;

/** One step on the way to a finding. {@code --explain} prints them. */
public enum Reason {
  TIMED_OUT("The run's state is TIMEOUT, which settles the kind."),
  OVERRAN("The run is still going, at three times the usual length of like runs."),
  ENDING_IN_LOG("The driver's log has the error on which the run ended."),
  ENDING_IN_MESSAGE("Only Glue's message says how the run ended."),
  NO_ENDING("Neither Glue's message nor the driver's log says how the run ended."),
  CAUGHT_AND_LOGGED(
      "The script gave up after an error that it had caught and logged, so that one is followed."),
  CANCELLED_FOR_ANOTHER(
      "That Spark job was cancelled, so the one that failed beside it is followed."),
  ENDING_NAMES_FAILURE("That error names the failure itself, so its earliest copy is shown."),
  FOLLOWED_BACK(
      "That error follows from another. The earliest one that the run never got past is shown."),
  NOTHING_BEHIND(
      "That error follows from another, but the logs that were read hold nothing better."),
  INFERRED(
      "No rule takes the ending for a reason, so the failure is inferred from the last errors that the run never got past."),
  LAST_WORDS("No rule knows why the script gave up, so its own last message is shown."),
  BY_WORDS("The rule matched only words, with no type or code to confirm them."),
  DIED_LISTING("The logs hold no error, and end while the driver lists files."),
  BY_CATEGORY("No rule knows the error, so Glue's error category was tried."),
  BY_METRICS("The logs do not say what ran out, and one metric was at its ceiling."),
  LOGS_UNREAD("Some logs were not read, and could hold an earlier error."),
  PERHAPS_ANOTHER_RUN("The error is in a stream that does not name this run."),
  PERHAPS_A_REMARK("The text has no traceback, and may be the script's own remark."),
  CAUSE_FROM_RULE("The rule itself names the cause."),
  CAUSE_FROM_ACTIVITY("The cause comes from what Spark was doing: its stages, tasks and frames.");

  private final String sentence;

  Reason(String sentence) {
    this.sentence = sentence;
  }

  public String sentence() {
    return sentence;
  }
}
