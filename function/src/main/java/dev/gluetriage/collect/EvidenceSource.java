package dev.gluetriage.collect;

import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.LastSuccess;
import dev.gluetriage.evidence.RowHistory;
import dev.gluetriage.support.TimeBudget;
import java.util.Optional;
import java.util.Set;

/** AWS for the Lambda, and a recording for a replay. */
public interface EvidenceSource {
  /** The evidence is not redacted. Whatever fails or is late becomes a gap, not an error. */
  Evidence read(GlueEvent event, Scope scope, TimeBudget budget);

  /** Where to find a job as it was at its last success. */
  interface Memory {
    Memory NONE = event -> Optional.empty();

    Optional<LastSuccess> of(GlueEvent event);

    default Optional<RowHistory> rows(GlueEvent event) {
      return Optional.empty();
    }
  }

  /** This source, reading the memory beside the rest. A recording came with its own. */
  default EvidenceSource remembering(Memory memory) {
    return this;
  }

  /** This source, without fetching the parts of these classes. A recording is already read. */
  default EvidenceSource without(Set<Class<?>> parts) {
    return this;
  }

  /** Only what the looks add, not redacted. A recording came with all that it has. */
  default Evidence look(Inspections looks, TimeBudget budget) {
    return looks.nothing();
  }
}
