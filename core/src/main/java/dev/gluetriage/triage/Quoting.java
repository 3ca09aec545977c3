package dev.gluetriage.triage;

import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.redact.Privacy;
import dev.gluetriage.render.Diagnosis;
import org.jspecify.annotations.Nullable;

/** What an alert may quote. It is decided here and nowhere else. */
public enum Quoting {
  EVERYTHING,
  /** Some of the logs may be another job's. */
  ONLY_GLUES_MESSAGE,
  NOTHING;

  public static Quoting of(Privacy privacy, Evidence evidence) {
    if (!privacy.quoteLogs()) {
      return NOTHING;
    }
    return evidence.hasStreamsMatchedByTime() ? ONLY_GLUES_MESSAGE : EVERYTHING;
  }

  /** No later step sees what this drops. */
  Diagnosis applyTo(Diagnosis diagnosis) {
    return this == EVERYTHING ? diagnosis : diagnosis.withoutQuotes();
  }

  @Nullable String glueMessage(Evidence evidence) {
    return this == NOTHING ? null : evidence.glueMessage();
  }
}
