package dev.gluetriage.advice;

import dev.gluetriage.evidence.RunDetails;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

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
      return Optional.of(
          new Fix(
              "Use a worker type with more memory",
              "Move up one size, for example from G.1X (16 GB) to G.2X (32 GB)."));
    }
    // A Standard worker splits its memory between two executors, so a G.1X is a step up.
    double wanted =
        Math.min(
            times * now.memoryGb,
            Stream.of(Worker.values())
                .filter(worker -> worker.suits(run))
                .mapToInt(worker -> worker.memoryGb)
                .max()
                .orElse(0));
    List<Worker> larger =
        Stream.of(Worker.values())
            .filter(
                worker ->
                    worker.suits(run)
                        && worker.memoryGb >= wanted
                        && (worker.memoryGb > now.memoryGb || now == Worker.STANDARD))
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
        .map(next -> move(now, next, memoryGain(now, next), nextG.filter(g -> g != next), job));
  }

  private static String memoryGain(Worker now, Worker next) {
    String tasks = next.dpu == now.dpu ? ", for the same number of tasks" : "";
    return now == Worker.STANDARD
        ? "Each executor gets a whole worker's memory instead of half."
        : "Each worker gets %d GB instead of %d%s.".formatted(next.memoryGb, now.memoryGb, tasks);
  }

  public static Optional<Fix> moreDisk(Job job) {
    RunDetails run = job.run();
    Worker now = Worker.of(run).orElse(null);
    if (now == null) {
      return Optional.of(
          new Fix(
              "Use a worker type with a larger disk",
              "Move up one size, for example from G.1X (94 GB) to G.2X (138 GB)."));
    }
    String gain = "Each worker gets a %d GB disk instead of %d.";
    return Stream.of(Worker.values())
        .filter(
            next -> next.suits(run) && next.diskGb > now.diskGb && next.memoryGb >= now.memoryGb)
        .findFirst()
        .map(
            next ->
                move(now, next, gain.formatted(next.diskGb, now.diskGb), Optional.empty(), job));
  }

  static Optional<Fix> pythonShellCapacity(Job job) {
    RunDetails run = job.run();
    if (run.maxCapacity() == null) {
      return Optional.of(
          new Fix(
              "Give the job 1 DPU, if it has 0.0625",
              "Set its maximum capacity to 1, which has 16 GB of memory."));
    }
    String detail =
        "That has 16 GB of memory."
            + price(run.maxCapacity() * job.rate(null, false), job.rate(null, false));
    Fix fix =
        new TrialRun(job)
            .option("--max-capacity", 1)
            .fix("Raise the job from 0.0625 to 1 DPU", detail);
    return run.maxCapacity() < 1 ? Optional.of(fix) : Optional.empty();
  }

  private static Fix move(
      Worker now, Worker next, String gain, Optional<Worker> otherwise, Job job) {
    RunDetails run = job.run();
    String instead =
        otherwise
            .map(
                other -> " Where the Region has no %s, take %s.".formatted(next.label, other.label))
            .orElse(" Not every Region has it.");
    String region = next.inEveryRegion() ? "" : instead;
    boolean flex = run.flex() && next.allowsFlex();
    String title = "Move from " + now.label + " to " + next.label + " workers";
    String detail =
        gain
            + region
            + (flex == run.flex() ? "" : " It needs the standard execution class, not Flex.");
    Integer workers = run.workers();
    if (workers == null) {
      return new Fix(title, detail);
    }
    TrialRun trial = new TrialRun(job).option("--worker-type", next.label);
    if (flex != run.flex()) {
      trial.option("--execution-class", "STANDARD");
    }
    double before = workers * now.dpu * job.rate(now, run.flex());
    return trial.fix(title, detail + price(before, workers * next.dpu * job.rate(next, flex)));
  }

  /** Twice the executors. One worker is the driver. */
  public static Optional<Fix> moreWorkers(Job job, String gain) {
    Integer now = job.run().workers();
    Worker worker = Worker.of(job.run()).orElse(null);
    if (worker == null || now == null || now < 2) {
      return Optional.empty();
    }
    int next = 2 * now - 1;
    double each = worker.dpu * job.rate(worker, job.run().flex());
    TrialRun trial = new TrialRun(job).option("--number-of-workers", next);
    String title = "Go from " + now + " to " + next + " workers";
    return Optional.of(trial.fix(title, gain + price(now * each, next * each)));
  }

  private static String price(double before, double after) {
    return String.format(
        Locale.ROOT, " Estimated price: $%.2f an hour now, $%.2f after.", before, after);
  }
}
