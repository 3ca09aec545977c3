package dev.gluetriage.advice.capacity;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.advice.Job;
import dev.gluetriage.advice.TrialRun;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.support.Words;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Fixes that change the job's hardware, limited to what this job can use. */
public final class WorkerFixes {
  private WorkerFixes() {}

  /** An R worker of the same size comes first: it doubles memory and runs no more tasks at once. */
  public static Optional<Fix> moreMemory(Job job) {
    return moreMemory(job, 1);
  }

  /** The smallest worker with that many times the memory, or else the largest. */
  public static Optional<Fix> moreMemory(Job job, double times) {
    RunDetails run = job.run();
    Worker now = Worker.of(run).orElse(null);
    if (now == null) {
      return Optional.of(Fix.worded("settings-fixes.workers.any-memory"));
    }
    List<Worker> offered = Worker.offered(run);
    int most = offered.stream().mapToInt(worker -> worker.memoryGb).max().orElse(0);
    // A Standard worker splits its memory between two executors, so a G.1X is a step up.
    List<Worker> larger =
        offered.stream()
            .filter(worker -> worker.memoryGb >= Math.min(times * now.memoryGb, most))
            .filter(worker -> worker.memoryGb > now.memoryGb || now == Worker.STANDARD)
            .toList();
    Optional<Worker> nextG =
        larger.stream().filter(worker -> !worker.memoryOptimized()).findFirst();
    Optional<Worker> nextR =
        larger.stream()
            .filter(Worker::memoryOptimized)
            .filter(worker -> worker.dpu >= now.dpu && now.compareTo(Worker.G_1X) >= 0)
            .findFirst();
    boolean keepsFlex = run.flex() && nextG.filter(Worker::allowsFlex).isPresent();
    return (keepsFlex ? nextG : nextR.or(() -> nextG))
        .map(next -> move(now, next, memoryGain(now, next), nextG.orElse(next), job));
  }

  private static String memoryGain(Worker now, Worker next) {
    String key =
        now == Worker.STANDARD
            ? "settings-fixes.workers.whole-worker"
            : "settings-fixes.workers.memory";
    return Words.of(key, "next", next.memoryGb, "now", now.memoryGb, "same", next.dpu == now.dpu);
  }

  public static Optional<Fix> moreDisk(Job job) {
    Worker now = Worker.of(job.run()).orElse(null);
    if (now == null) {
      return Optional.of(Fix.worded("settings-fixes.workers.any-disk"));
    }
    for (Worker next : Worker.offered(job.run())) {
      if (next.diskGb > now.diskGb && next.memoryGb >= now.memoryGb) {
        String gain =
            Words.of("settings-fixes.workers.disk", "next", next.diskGb, "now", now.diskGb);
        return Optional.of(move(now, next, gain, next, job));
      }
    }
    return Optional.empty();
  }

  public static Optional<Fix> pythonShellCapacity(Job job) {
    Double now = job.run().maxCapacity();
    if (now == null) {
      return Optional.of(Fix.worded("settings-fixes.workers.any-python-shell"));
    }
    double rate = Cost.rate(job, null, false);
    return new TrialRun(job)
        .option("--max-capacity", 1)
        .fix("settings-fixes.workers.python-shell", "price", price(now * rate, rate))
        .filter(unused -> now < 1);
  }

  /** Twice the executors. One worker is the driver. */
  public static Optional<Fix> moreWorkers(Job job, String gain) {
    Integer now = job.run().workers();
    Worker worker = Worker.of(job.run()).orElse(null);
    if (worker == null || now == null || now < 2) {
      return Optional.empty();
    }
    int next = 2 * now - 1;
    double each = worker.dpu * Cost.rate(job, worker, job.run().flex());
    String price = price(now * each, next * each);
    return new TrialRun(job)
        .option("--number-of-workers", next)
        .fix("settings-fixes.workers.more", "now", now, "next", next, "gain", gain, "price", price);
  }

  /** Takes the type to use where the Region lacks the next, or that one again. */
  private static Fix move(Worker now, Worker next, String gain, Worker other, Job job) {
    String key =
        other == next ? "settings-fixes.workers.some-regions" : "settings-fixes.workers.other-type";
    String region = next.inEveryRegion() ? "" : Words.of(key, "next", next, "other", other);
    boolean flex = job.run().flex() && next.allowsFlex();
    boolean leavesFlex = flex != job.run().flex();
    int workers = requireNonNullElse(job.run().workers(), 0);
    double before = workers * now.dpu * Cost.rate(job, now, job.run().flex());
    String price =
        workers == 0 ? "" : price(before, workers * next.dpu * Cost.rate(job, next, flex));
    String entry = "settings-fixes.workers.detail";
    String detail =
        Words.of(entry, "gain", gain, "region", region, "leaves", leavesFlex, "price", price);
    Fix fix = new Fix(Words.of("settings-fixes.workers.title", "now", now, "next", next), detail);
    TrialRun trial = new TrialRun(job).option("--worker-type", next);
    return workers == 0
        ? fix
        : (leavesFlex ? trial.option("--execution-class", "STANDARD") : trial).of(fix);
  }

  private static String price(double before, double after) {
    return Words.of("settings-fixes.workers.price", "before", cents(before), "after", cents(after));
  }

  private static String cents(double dollars) {
    return String.format(Locale.ROOT, "%.2f", dollars);
  }
}
