package dev.gluetriage.warnings;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.advice.Job;
import dev.gluetriage.advice.choice.FixChooser;
import dev.gluetriage.diagnose.CrawlDiagnoser;
import dev.gluetriage.diagnose.Diagnoser;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.evidence.Crawl;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.rules.OwnRules;
import dev.gluetriage.script.GuardedWrite;
import dev.gluetriage.script.ScriptReading;
import java.util.List;
import java.util.Optional;

/** What is wrong with a run that succeeded, or soon will be. */
public final class SuccessWarnings {
  /** How far a few lines of a success's logs suggest that it swallowed a failed write. */
  public enum Suspicion {
    NONE,
    /** The script would go on from a failed write, but no error has been logged so far. */
    POSSIBLE,
    ERROR_LOGGED
  }

  private SuccessWarnings() {}

  /** Takes evidence without the job's modules, in which a write or its handler may be. */
  public static Suspicion suspicion(Evidence evidence, OwnRules rules) {
    if (!evidence.source().succeeded() || evidence.run().pythonShell()) {
      return Suspicion.NONE;
    }
    boolean guarded = GuardedWrite.anyIn(evidence.readScript());
    boolean possible = guarded || evidence.run().argument("--extra-py-files").isPresent();
    return possible && new SwallowedWrites(evidence, rules.catalogue()).anyErrorLogged()
        ? Suspicion.ERROR_LOGGED
        : guarded ? Suspicion.POSSIBLE : Suspicion.NONE;
  }

  /**
   * Empty for a healthy run, and for one that failed or is stuck.
   *
   * @param quotes whether text from the logs may be shown
   */
  public static List<Risk> of(Evidence evidence, Job job, OwnRules rules, boolean quotes) {
    if (evidence.source() instanceof GlueEvent going && going.running()) {
      return Diagnoser.longRun(evidence, rules.catalogue(), going).stream().toList();
    }
    if (!evidence.source().succeeded()) {
      return List.of();
    }
    if (evidence.source().crawler()) {
      return ofCrawl(evidence, job, rules, quotes);
    }
    // Missing output is told by itself: a limit can wait for the next run.
    ScriptReading script = job.script();
    return swallowedWrite(evidence, script, job, rules, quotes)
        .or(() -> EmptyOutput.risk(evidence, script, job, quotes))
        .map(List::of)
        .orElseGet(() -> Risk.of(job, evidence.metrics(), evidence.earlierRuns().trend()));
  }

  private static Optional<Risk> swallowedWrite(
      Evidence evidence, ScriptReading script, Job job, OwnRules rules, boolean quotes) {
    SwallowedWrites search = new SwallowedWrites(evidence, rules.catalogue());
    return search.anyErrorLogged() && !evidence.hasStreamsMatchedByTime()
        ? script.flow().flatMap(flow -> search.risk(flow, job, quotes))
        : Optional.empty();
  }

  private static List<Risk> ofCrawl(Evidence evidence, Job job, OwnRules rules, boolean quotes) {
    if (evidence.part(Crawl.class).orElse(Crawl.UNKNOWN).problems().isEmpty()) {
      return List.of();
    }
    Finding found =
        new CrawlDiagnoser(evidence, rules.catalogue(), quotes).passedOver().orElse(null);
    if (found == null) {
      return List.of();
    }
    List<Fix> fixes =
        FixChooser.of(quotes ? found : found.withoutQuotes(), List.of(), job, rules).fixes();
    String text = found.summary() + " What it could not read is missing from the catalog.";
    return List.of(new Risk(found.kind(), "it logged an error", text, List.of(), fixes));
  }
}
