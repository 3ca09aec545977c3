package dev.gluetriage.incident;

/** What Slack had already been told when a failure's event came. Events come in any order. */
public enum Lateness {
  NONE,
  AFTER_LATER_ATTEMPT,
  AFTER_RECOVERY
}
