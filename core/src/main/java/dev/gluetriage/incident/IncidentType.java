package dev.gluetriage.incident;

import dev.gluetriage.evidence.GlueEvent;

/** What an alert is about. A run that is stuck, or never came, has not failed. */
public enum IncidentType {
  FAILED,
  STUCK,
  MISSED;

  public static IncidentType of(String state) {
    return GlueEvent.RUNNING.equals(state)
        ? STUCK
        : GlueEvent.MISSED.equals(state) ? MISSED : FAILED;
  }
}
