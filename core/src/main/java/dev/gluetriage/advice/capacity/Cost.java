package dev.gluetriage.advice.capacity;

import dev.gluetriage.advice.Job;
import dev.gluetriage.evidence.Crawl;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.settings.Prices;
import org.jspecify.annotations.Nullable;

/** What a run cost, estimated from its DPU-hours. */
public record Cost(double dpuHours, double usd) {
  private static final int MINIMUM_SECONDS = 60;

  /** Null if the run's size or duration is not known. */
  public static @Nullable Cost of(Job job) {
    return of(job.run(), job.prices());
  }

  public static @Nullable Cost of(RunDetails run, Prices prices) {
    Double dpuSeconds = dpuSeconds(run);
    double rate = rate(run, prices, Worker.of(run).orElse(null), run.flex());
    return dpuSeconds == null ? null : new Cost(dpuSeconds / 3600, dpuSeconds / 3600 * rate);
  }

  /** Null if Glue did not say. */
  public static @Nullable Cost of(Crawl crawl, Prices prices) {
    double hours = crawl.dpuHours();
    return hours > 0 ? new Cost(hours, hours * prices.rate(false, false, false)) : null;
  }

  /** Dollars for a DPU-hour. */
  static double rate(Job job, @Nullable Worker worker, boolean flex) {
    return rate(job.run(), job.prices(), worker, flex);
  }

  private static double rate(RunDetails run, Prices prices, @Nullable Worker worker, boolean flex) {
    boolean glue6 = run.glueAtLeast(6) && !run.pythonShell();
    return prices.rate(flex, worker != null && worker.memoryOptimized(), glue6);
  }

  /** The share of its cost that Flex would save; 0 if the job cannot move to Flex. */
  public static double flexSaving(RunDetails run, Prices prices) {
    Worker worker = Worker.of(run).filter(Worker::allowsFlex).orElse(null);
    double now = rate(run, prices, worker, run.flex());
    return worker != null && "glueetl".equals(run.command()) && run.glueAtLeast(3) && now > 0
        ? Math.max(0, 1 - rate(run, prices, worker, true) / now)
        : 0;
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
