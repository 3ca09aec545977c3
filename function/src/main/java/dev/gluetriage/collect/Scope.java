package dev.gluetriage.collect;

import dev.gluetriage.evidence.Crawl;
import dev.gluetriage.evidence.EarlierRuns;
import dev.gluetriage.evidence.JobTags;
import dev.gluetriage.evidence.Metrics;
import dev.gluetriage.evidence.Script;

/** How much of a run to read. From {@code RUN} on, each includes the one before. */
public enum Scope {
  /** The job's tags, and nothing else. */
  TAGS,
  RUN,
  /** The job; and its script, which of the wider scopes only {@code EVERYTHING} reads. */
  DEFINITION,
  /** The job's metrics, which tell how close the run came to its limits. */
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
    if (part.type == Script.class) {
      return this == DEFINITION || this == EVERYTHING;
    }
    if (part.type == JobTags.class) {
      return this == TAGS || includes(TREND);
    }
    return includes(
        part.type == Metrics.class || part.type == Crawl.class
            ? LIMITS
            : part.type == EarlierRuns.class ? TREND : EVERYTHING);
  }
}
