package dev.gluetriage.rules;

/** Which rule wins when several match one chain of exceptions, best first. */
public enum Rank {
  /** Explains the failure wherever in the chain it stands, such as an OutOfMemoryError. */
  DECISIVE,
  /** Points to a kind, but the logs may hold something better: exit code 137. */
  SYMPTOM,
  /** Follows from another failure, and outranks its own causes: a failed shuffle fetch. */
  ECHO,
  /** An exception's type or code, or a product's fixed message. */
  SPECIFIC,
  /** A phrase that several products share. */
  WORDING,
  /** A built-in exception that nothing else explains. */
  GENERIC,
  /** The general drift of the words, or Glue's category. */
  GUESS,
  /** Says only that the script gave up. */
  WRAPPER;

  /** Whether the failure was a consequence of an earlier one. */
  public boolean isAfterEffect() {
    return this == SYMPTOM || this == ECHO;
  }
}
