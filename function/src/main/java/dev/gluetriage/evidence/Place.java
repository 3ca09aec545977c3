package dev.gluetriage.evidence;

/** The process in which something happened. */
public enum Place {
  DRIVER,
  EXECUTOR,
  PYTHON_SHELL,
  UNKNOWN
}
