package dev.gluetriage.parts;

import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.LastSuccess;
import dev.gluetriage.evidence.RowHistory;
import java.util.Optional;

/** AWS for the Lambda, and a recording for a replay. */
public interface EvidenceSource {
  /** The reader for one try at one event. It has made no call yet. */
  EvidenceReader open(GlueEvent event, Memory memory);

  /** Where to find what is remembered of a job's successes. A recording came with its own. */
  interface Memory {
    Memory NONE = event -> Optional.empty();

    Optional<LastSuccess> of(GlueEvent event);

    default Optional<RowHistory> rows(GlueEvent event) {
      return Optional.empty();
    }
  }
}
