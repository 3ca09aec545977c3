package dev.gluetriage.rules;

/** Which of the steps that lead to the failing line is at fault, when a rule explains a failure. */
public enum Blames {
  NOTHING,
  READ,
  CAST,
  /** A join that can repeat a row. */
  JOIN,
  /** Where the password of the failing call is written. */
  PASSWORD,
  /** A loop or a reduce that adds to one query plan. */
  GROWTH,
  /** The UDF, if the error came from one. */
  UDF
}
