package dev.gluetriage.incident;

import dev.gluetriage.evidence.GlueEvent;

/** What an alert is about. A run that is stuck, or never came, has not failed. */
public enum IncidentType {
  FAILED("It had failed with \"%s\"."),
  STUCK("It had been stuck: \"%s\"."),
  MISSED("It had missed its deadline: \"%s\".");

  private final String past;

  IncidentType(String past) {
    this.past = past;
  }

  public static IncidentType of(String state) {
    return GlueEvent.RUNNING.equals(state)
        ? STUCK
        : GlueEvent.MISSED.equals(state) ? MISSED : FAILED;
  }

  /** The sentence with which a recovery recalls the alert. */
  public String recalled(String headline) {
    return past.replace("%s", headline);
  }
}
