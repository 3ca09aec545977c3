package dev.gluetriage.parts;

import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.support.TimeBudget;

/** Reads one event's run. Nothing that it returns is redacted. */
public interface EvidenceReader {
  /**
   * Whatever fails or is late becomes a gap, not an error. What an earlier read got is not asked
   * for again.
   */
  Evidence read(ReadScope scope, TimeBudget budget);

  /** Only what the inspections add. A recording came with all that it has. */
  default Evidence inspect(Inspections inspections, TimeBudget budget) {
    return inspections.nothing();
  }
}
