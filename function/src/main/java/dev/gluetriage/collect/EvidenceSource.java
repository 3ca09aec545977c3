package dev.gluetriage.collect;

import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.support.TimeBudget;

/** AWS for the Lambda, and a recording for a replay. */
public interface EvidenceSource {
  /** The evidence is not redacted. Whatever fails or is late becomes a gap, not an error. */
  Evidence read(GlueEvent event, Scope scope, TimeBudget budget);

  /** Only what the looks add, not redacted. A recording came with all that it has. */
  default Evidence look(Looks looks, TimeBudget budget) {
    return looks.nothing();
  }
}
