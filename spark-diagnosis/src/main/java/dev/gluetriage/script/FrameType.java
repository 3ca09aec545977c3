package dev.gluetriage.script;

/** Which of Spark's and Glue's classes a frame is. They have different methods. */
public enum FrameType {
  DATA_FRAME,
  DYNAMIC_FRAME,
  RDD,
  /** A DataFrame that reads a stream. */
  STREAM,
  UNKNOWN
}
