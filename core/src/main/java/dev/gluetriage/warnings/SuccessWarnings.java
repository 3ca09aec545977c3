package dev.gluetriage.warnings;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.advice.FixList;
import dev.gluetriage.advice.Job;
import dev.gluetriage.diagnose.CrawlerRun;
import dev.gluetriage.diagnose.RunType;
import dev.gluetriage.diagnose.StuckRun;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.rooterror.SwallowedWrites;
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
    return possible && swallowedWrites(evidence, rules).anyErrorLogged()
        ? Suspicion.ERROR_LOGGED
        : guarded ? Suspicion.POSSIBLE : Suspicion.NONE;
  }

  /** For a run with no finding. Empty if it is healthy. */
  public static List<Risk> of(Evidence evidence, Job job, OwnRules rules) {
    RunType type = RunType.of(evidence.source());
    if (type instanceof StuckRun) {
      return LongRun.of(evidence).stream().toList();
    } else if (!evidence.source().succeeded()) {
      return List.of();
    } else if (type instanceof CrawlerRun crawl) {
      return crawl.passedOver(evidence, rules).stream()
          .<Risk>map(found -> new SkippedInput(found, job, rules))
          .toList();
    }
    // Missing output is told by itself: a limit can wait for the next run.
    return failedWrite(evidence, job.script(), rules)
        .or(() -> NoRows.of(evidence, job.script()))
        .map(List::of)
        .orElseGet(() -> NearLimit.of(job, evidence.metrics(), evidence.earlierRuns().trend()));
  }

  /** Each risk's best fix, or a lone risk's alternatives. */
  public static FixList fixes(List<Risk> risks) {
    int each = risks.size() == 1 ? FixList.MAX_FIXES : 1;
    List<Fix> fixes = risks.stream().flatMap(risk -> risk.fixes().stream().limit(each)).toList();
    return new FixList(FixList.distinct(fixes).toList(), List.of());
  }

  private static Optional<Risk> failedWrite(
      Evidence evidence, ScriptReading script, OwnRules rules) {
    SwallowedWrites search = swallowedWrites(evidence, rules);
    if (!search.anyErrorLogged() || evidence.hasStreamsMatchedByTime()) {
      return Optional.empty();
    }
    return script
        .flow()
        .flatMap(
            flow -> search.first(flow).map(lost -> FailedWrite.of(lost, flow, evidence.run())));
  }

  private static SwallowedWrites swallowedWrites(Evidence evidence, OwnRules rules) {
    return new SwallowedWrites(evidence.runLogs(evidence.streams()), rules.catalogue());
  }
}
