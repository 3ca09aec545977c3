package dev.gluetriage.cause;

import dev.gluetriage.activity.Activity.Tally;
import dev.gluetriage.advice.FixList;
import dev.gluetriage.advice.SettingFixes;
import dev.gluetriage.advice.WorkerFixes;
import dev.gluetriage.script.Operation;
import dev.gluetriage.support.Sizes;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Even tasks fill the disks with shuffle and spill files. */
record ShuffleVolume() implements CauseFacts {

  static Optional<Explanation> inStage(FailedStage failed) {
    StageProfile stage = failed.stage;
    if (failed.canTellIfEven()
        && failed.disk
        && (failed.isBalanced() || failed.culprits.size() > 1)) {
      long written =
          stage.partitions().stream().mapToLong(partition -> partition.load().bytesWritten()).sum();
      boolean cached = failed.failure.activity().tally(Tally.CACHED_BYTES) != 0;
      boolean sure = failed.isBalanced() && written > 0 && !failed.joins() && !cached;
      String text = failed.evenTasks() + " filled the disks with shuffle and spill files";
      String here = written > 0 ? ", " + Sizes.bytes(written) + " of them in this stage" : "";
      return failed.found(new ShuffleVolume(), sure, text + here);
    }
    return Optional.empty();
  }

  /** The shuffle that the stage writes, or else the one that it reads and spills. */
  @Override
  public Optional<Fault> fault(Failure failure, @Nullable StageProfile stage) {
    FaultSearch search = failure.search();
    return search.operators(stage).stream()
        .findFirst()
        .filter(top -> top.is("Exchange"))
        .map(
            shuffle ->
                search.made(
                    shuffle,
                    Operation.REPARTITION,
                    Operation.SORT,
                    Operation.JOIN,
                    Operation.GROUP,
                    Operation.WINDOW,
                    Operation.DISTINCT))
        .filter(fault -> fault.step() != null)
        .or(() -> ShuffleReader.fault(failure, stage));
  }

  @Override
  public Optional<FixList> fixes(FixContext context) {
    return FixContext.list(
        List.of("R workers, which have the same disk as the G of their size"),
        SettingFixes.s3Shuffle(context.job()),
        FixContext.fix(
            "Filter and select before the shuffle" + context.at(),
            "Every column of every row is written to disk at a join, sort or aggregation. Keep only those that the output needs."),
        WorkerFixes.moreWorkers(context.job(), "The shuffle is spread over more disks."),
        WorkerFixes.moreDisk(context.job()));
  }
}
