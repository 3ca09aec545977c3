package dev.gluetriage.activity;

/** The process in which something happened. */
public enum Place {
  DRIVER,
  EXECUTOR,
  PYTHON_SHELL,
  UNKNOWN
}
