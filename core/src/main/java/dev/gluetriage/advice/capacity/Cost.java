package dev.gluetriage.advice.capacity;

import dev.gluetriage.advice.Job;
import dev.gluetriage.evidence.Crawl;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.settings.Prices;
import org.jspecify.annotations.Nullable;

/** What a run cost, estimated from its DPU-hours. */
public record Cost(double dpuHours, double usd) {
  public static final int MINIMUM_SECONDS = 60;

  /** Null if the run's size or duration is not known. */
  public static @Nullable Cost of(Job job) {
    RunDetails run = job.run();
    Double dpuSeconds = dpuSeconds(run);
    double rate = rate(job, Worker.of(run).orElse(null), run.flex());
    return dpuSeconds == null ? null : new Cost(dpuSeconds / 3600, dpuSeconds / 3600 * rate);
  }

  /** Null if Glue did not say. */
  public static @Nullable Cost of(Crawl crawl, Prices prices) {
    double hours = crawl.dpuHours();
    return hours > 0 ? new Cost(hours, hours * prices.rate(false, false, false)) : null;
  }

  /** Dollars for a DPU-hour. */
  static double rate(Job job, @Nullable Worker worker, boolean flex) {
    boolean glue6 = job.run().glueAtLeast(6) && !job.run().pythonShell();
    return job.prices().rate(flex, worker != null && worker.memoryOptimized(), glue6);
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
}
