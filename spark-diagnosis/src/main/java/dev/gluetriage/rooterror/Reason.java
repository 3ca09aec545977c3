package dev.gluetriage.rooterror;

/** One step on the way to a finding. {@code wording/reasons.yaml} says what each means. */
public enum Reason {
  TIMED_OUT,
  OVERRAN,
  ENDING_IN_LOG,
  ENDING_IN_MESSAGE,
  NO_ENDING,
  CAUGHT_AND_LOGGED,
  CANCELLED_FOR_ANOTHER,
  ENDING_NAMES_FAILURE,
  FOLLOWED_BACK,
  NOTHING_BEHIND,
  INFERRED,
  LAST_WORDS,
  BY_WORDS,
  DIED_LISTING,
  BY_CATEGORY,
  BY_METRICS,
  LOGS_UNREAD,
  PERHAPS_ANOTHER_RUN,
  PERHAPS_A_REMARK,
  CAUSE_FROM_RULE,
  CAUSE_FROM_ACTIVITY
}
