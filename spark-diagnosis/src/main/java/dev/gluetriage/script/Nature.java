package dev.gluetriage.script;

/** What is known of a value that comes from a library, and so what a call on it can do. */
public enum Nature {
  /** Plain data, or a library that works only in memory and on the worker's own disk. */
  DATA,
  /** What a read from Spark or AWS gave. Only the methods of plain data are harmless on it. */
  REPLY,
  /** A column of Spark's, or a function, a type or a window that makes one. */
  COLUMN,
  /** Spark's or Glue's session, context or job. */
  SPARK,
  /** A client or a resource of AWS's SDK. */
  AWS,
  /** A call on it could do anything. */
  UNKNOWN;

  boolean isData() {
    return this == DATA || this == REPLY || this == COLUMN;
  }
}
