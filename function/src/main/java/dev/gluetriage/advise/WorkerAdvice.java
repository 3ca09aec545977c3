package dev.gluetriage.advise;

import dev.gluetriage.evidence.RunDetails;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Fixes that change the job's hardware, limited to what this job can use. */
final class WorkerAdvice {
  private WorkerAdvice() {}

  /** An R worker of the same size comes first: it doubles memory and runs no more tasks at once. */
  static Optional<Fix> moreMemory(RunDetails run) {
    Worker now = Worker.of(run).orElse(null);
    if (now == null) {
      return Optional.of(
          new Fix(
              "Use a worker type with more memory",
              "Move up one size, for example from G.1X (16 GB) to G.2X (32 GB)."));
    }
    // A Standard worker splits its memory between two executors, so a G.1X is a step up.
    List<Worker> larger =
        Stream.of(Worker.values())
            .filter(
                worker ->
                    worker.suits(run) && (worker.memoryGb > now.memoryGb || now == Worker.STANDARD))
            .toList();
    Optional<Worker> nextG =
        larger.stream().filter(worker -> !worker.memoryOptimized()).findFirst();
    Optional<Worker> nextR =
        larger.stream()
            .filter(
                worker ->
                    worker.memoryOptimized()
                        && worker.dpu >= now.dpu
                        && now.compareTo(Worker.G_1X) >= 0)
            .findFirst();
    boolean keepsFlex = run.flex() && nextG.filter(Worker::allowsFlex).isPresent();
    return (keepsFlex ? nextG : nextR.or(() -> nextG))
        .map(
            next -> {
              String gain =
                  now == Worker.STANDARD
                      ? "Each executor gets a whole worker's memory instead of half."
                      : "Each worker gets %d GB instead of %d%s."
                          .formatted(
                              next.memoryGb,
                              now.memoryGb,
                              next.dpu == now.dpu ? ", for the same number of tasks" : "");
              return move(now, next, gain, nextG.filter(other -> other != next), run);
            });
  }

  static Optional<Fix> moreDisk(RunDetails run) {
    Worker now = Worker.of(run).orElse(null);
    if (now == null) {
      return Optional.of(
          new Fix(
              "Use a worker type with a larger disk",
              "Move up one size, for example from G.1X (94 GB) to G.2X (138 GB)."));
    }
    return Stream.of(Worker.values())
        .filter(
            worker ->
                worker.suits(run) && worker.diskGb > now.diskGb && worker.memoryGb >= now.memoryGb)
        .findFirst()
        .map(
            next ->
                move(
                    now,
                    next,
                    "Each worker gets a %d GB disk instead of %d."
                        .formatted(next.diskGb, now.diskGb),
                    Optional.empty(),
                    run));
  }

  static Optional<Fix> pythonShellCapacity(RunDetails run) {
    if (run.maxCapacity() == null) {
      return Optional.of(
          new Fix(
              "Give the job 1 DPU, if it has 0.0625",
              "Set its maximum capacity to 1, which has 16 GB of memory."));
    }
    return run.maxCapacity() < 1
        ? Optional.of(
            new Fix(
                "Raise the job from 0.0625 to 1 DPU",
                "Set its maximum capacity to 1, which has 16 GB of memory."))
        : Optional.empty();
  }

  private static Fix move(
      Worker now, Worker next, String gain, Optional<Worker> otherwise, RunDetails run) {
    String region =
        next.inEveryRegion()
            ? ""
            : otherwise
                .map(
                    other ->
                        " Where the Region has no " + next.label + ", take " + other.label + ".")
                .orElse(" Not every Region has it.");
    String flex =
        run.flex() && !next.allowsFlex() ? " It needs the standard execution class, not Flex." : "";
    return new Fix(
        "Move from " + now.label + " to " + next.label + " workers", gain + region + flex);
  }
}
