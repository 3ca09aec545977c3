package dev.gluetriage.advise;

import dev.gluetriage.evidence.RunDetails;
import org.jspecify.annotations.Nullable;

/** What a run cost, estimated from the list prices of us-east-1. */
public record Cost(double dpuHours, double usd) {
  private static final int MINIMUM_SECONDS = 60;
  private static final double GLUE_6_SHARE = 0.7;

  /** Null if the run's size or duration is not known. */
  public static @Nullable Cost of(RunDetails run) {
    Double dpuSeconds = dpuSeconds(run);
    return dpuSeconds == null ? null : new Cost(dpuSeconds / 3600, dpuSeconds / 3600 * rate(run));
  }

  private static @Nullable Double dpuSeconds(RunDetails run) {
    if (run.dpuSeconds() != null && run.dpuSeconds() > 0) {
      return run.dpuSeconds();
    }
    Integer workers = run.workers();
    Double dpus =
        Worker.of(run)
            .map(worker -> workers == null ? null : worker.dpu * workers)
            .orElse(run.maxCapacity());
    if (dpus == null || run.executionSeconds() == null) {
      return null;
    }
    return run.neverLaunched() ? 0 : dpus * Math.max(MINIMUM_SECONDS, run.executionSeconds());
  }

  private static double rate(RunDetails run) {
    double usd =
        run.flex()
            ? 0.29
            : Worker.of(run).filter(Worker::memoryOptimized).isPresent() ? 0.52 : 0.44;
    return run.glueAtLeast(6) && !run.pythonShell() ? usd * GLUE_6_SHARE : usd;
  }
}
