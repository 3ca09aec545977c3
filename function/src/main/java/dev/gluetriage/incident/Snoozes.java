package dev.gluetriage.incident;

import dev.gluetriage.evidence.GlueEvent;
import java.time.Instant;

/** The jobs that someone has silenced for a while. */
public record Snoozes() {
  /** If the table cannot be read, nothing is snoozed. */
  public static boolean cover(GlueEvent event, IncidentStore incidents, Instant now) {
    return false;
  }
}
