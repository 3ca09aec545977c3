package dev.gluetriage.parts;

import static dev.gluetriage.parts.EvidencePart.CRAWL;
import static dev.gluetriage.parts.EvidencePart.EARLIER_RUNS;
import static dev.gluetriage.parts.EvidencePart.EVENT_LOG;
import static dev.gluetriage.parts.EvidencePart.LOGS;
import static dev.gluetriage.parts.EvidencePart.METRICS;
import static dev.gluetriage.parts.EvidencePart.MODULES;
import static dev.gluetriage.parts.EvidencePart.ROW_HISTORY;
import static dev.gluetriage.parts.EvidencePart.SCRIPT;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * How much of a run to read.
 *
 * @param screening whether every success is read so, which must therefore cost little
 */
public record ReadScope(Set<EvidencePart> parts, boolean screening) {
  public static final ReadScope TAGS = whole(EvidencePart.TAGS);

  /** The run by itself. Any scope with more has its job too. */
  public static final ReadScope RUN = whole(EvidencePart.RUN);

  /** What is read ahead of a failure. Not the earlier runs, whose deadline the metrics must set. */
  public static final ReadScope FROM_GLUE = RUN.with(EvidencePart.TAGS);

  /** The modules show which of the script's literals are secret. */
  public static final ReadScope DEFINITION = RUN.with(SCRIPT, MODULES);

  /** What a success wrote: a small event log, and the driver's lines on errors. */
  public static final ReadScope OUTPUT =
      new ReadScope(RUN.parts, true).with(LOGS, SCRIPT, EVENT_LOG);

  /** Also how close the run came to its limits, or what a crawl logged. */
  public static final ReadScope OUTPUT_AND_LIMITS = OUTPUT.with(METRICS, CRAWL);

  /** The limits with earlier runs, to see how close those came. */
  public static final ReadScope TREND = RUN.with(METRICS, CRAWL, EARLIER_RUNS, EvidencePart.TAGS);

  /** The code and the whole logs, to see what became of an error that the script caught. */
  public static final ReadScope CAUGHT_ERRORS = DEFINITION.with(LOGS);

  /** All but the inspections. */
  public static final ReadScope EVERYTHING =
      new ReadScope(EnumSet.range(EvidencePart.RUN, ROW_HISTORY), false);

  private static ReadScope whole(EvidencePart part) {
    return new ReadScope(EnumSet.of(part), false);
  }

  private ReadScope with(EvidencePart... more) {
    Set<EvidencePart> all = EnumSet.copyOf(parts);
    all.addAll(List.of(more));
    return new ReadScope(all, screening);
  }

  public ReadScope without(Set<EvidencePart> skipped) {
    Set<EvidencePart> rest = EnumSet.copyOf(parts);
    rest.removeAll(skipped);
    return new ReadScope(rest, screening);
  }
}
