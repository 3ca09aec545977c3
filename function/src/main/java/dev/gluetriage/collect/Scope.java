package dev.gluetriage.collect;

import dev.gluetriage.evidence.Crawl;
import dev.gluetriage.evidence.EarlierRuns;
import dev.gluetriage.evidence.EventLog;
import dev.gluetriage.evidence.JobTags;
import dev.gluetriage.evidence.Logs;
import dev.gluetriage.evidence.Metrics;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.script.Modules;
import dev.gluetriage.script.Script;
import java.util.Set;

/**
 * How much of a run to read. All but {@code TAGS} have the run, and all after {@code RUN} its job.
 */
public enum Scope {
  /** The job's tags, and nothing else. */
  TAGS(JobTags.class),
  RUN,
  /** The modules show which of the script's literals are secret. */
  DEFINITION(Script.class, Modules.class),
  /** A cheap look at what a success wrote: a small event log, and the driver's lines on errors. */
  OUTPUT(Logs.class, Script.class, EventLog.class),
  /** Also how close the run came to its limits, or what a crawl logged. */
  OUTPUT_AND_LIMITS(Logs.class, Script.class, EventLog.class, Metrics.class, Crawl.class),
  /** The limits with earlier runs, to see how close those came. */
  TREND(Metrics.class, Crawl.class, EarlierRuns.class, JobTags.class),
  /** The code and the whole logs, to see what became of an error that the script caught. */
  CAUGHT_ERRORS(Logs.class, Script.class, Modules.class),
  EVERYTHING;

  @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
  private final Set<Class<?>> parts;

  Scope(Class<?>... parts) {
    this.parts = Set.of(parts);
  }

  /** Whether every success is read so, which must therefore cost little. */
  public boolean isScreening() {
    return this == OUTPUT || this == OUTPUT_AND_LIMITS;
  }

  boolean includes(EvidencePart<?> part) {
    return this == EVERYTHING
        || parts.contains(part.type)
        || (part.type == RunDetails.class && this != TAGS);
  }
}
