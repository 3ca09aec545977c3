package dev.gluetriage.rules;

/** A fix that is worked out from the job's settings, or left out if it does not apply. */
public enum ComputedFix {
  RERUN_IF_SAFE,
  MORE_MEMORY,
  MORE_DISK,
  S3_SHUFFLE,
  PYTHON_SHELL_CAPACITY,
  LONGER_TIMEOUT,
  NO_AUTO_BROADCAST,
  LONGER_BROADCAST_TIMEOUT,
  RECORD_EVIDENCE,
  IAM_STATEMENT,
  ADD_PYTHON_MODULE,
  MATCHING_NUMPY,
  ADD_LAKE_FORMAT,
  CLASHING_JAR,
  NO_VECTORIZED_ICEBERG
}
