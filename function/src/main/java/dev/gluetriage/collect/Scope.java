package dev.gluetriage.collect;

import dev.gluetriage.evidence.EarlierRuns;
import dev.gluetriage.evidence.JobTags;
import dev.gluetriage.evidence.Metrics;

/** How much of a run to read. From {@code RUN} on, each includes the one before. */
public enum Scope {
  /** The job's tags, and nothing else. */
  TAGS,
  RUN,
  /** The job and its metrics, which tell how close the run came to its limits. */
  LIMITS,
  /** Earlier runs, to see how close those came; and the tags. */
  TREND,
  EVERYTHING;

  boolean includes(Scope other) {
    return compareTo(other) >= 0;
  }

  boolean includes(EvidencePart<?> part) {
    if (part instanceof LookPart) {
      return false;
    }
    if (part.type == JobTags.class) {
      return this == TAGS || includes(TREND);
    }
    return includes(
        part.type == Metrics.class ? LIMITS : part.type == EarlierRuns.class ? TREND : EVERYTHING);
  }
}
