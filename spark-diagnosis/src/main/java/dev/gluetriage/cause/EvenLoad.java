package dev.gluetriage.cause;

import dev.gluetriage.activity.Activity.Tally;
import dev.gluetriage.activity.TaskLoad;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.script.Operation;
import dev.gluetriage.support.Sizes;
import dev.gluetriage.support.Words;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The work is even, and too much for the workers' disks, memory or time. */
final class EvenLoad {
  private static final Operation[] SHUFFLING = {
    Operation.REPARTITION,
    Operation.SORT,
    Operation.JOIN,
    Operation.GROUP,
    Operation.WINDOW,
    Operation.DISTINCT
  };

  private EvenLoad() {}

  static Optional<Explanation> shuffleVolume(FailedStage failed) {
    if (!failed.disk() || !canTell(failed) || !(isBalanced(failed) || failed.stuck().size() > 1)) {
      return Optional.empty();
    }
    long written = failed.stage().sum(TaskLoad::bytesWritten);
    boolean cached = failed.failure().activity().tally(Tally.CACHED_BYTES) != 0;
    boolean sure = isBalanced(failed) && written > 0 && !failed.joins() && !cached;
    String size = written > 0 ? Sizes.bytes(written) : "";
    String text = Words.of("causes.shuffle-volume", "tasks", tasks(failed), "size", size);
    return failed.found(Cause.SHUFFLE_VOLUME, sure, text);
  }

  static Optional<Explanation> undersized(FailedStage failed) {
    StageProfile stage = failed.stage();
    int finished = stage.finished().size();
    if (failed.disk() || !canTell(failed)) {
      return Optional.empty();
    }
    if (failed.slow()) {
      String text = Words.of("causes.undersized.time", "progress", stage.progress());
      return failed
          .found(Cause.UNDERSIZED, false, text)
          .filter(unused -> finished > FailedStage.FEW && stage.size() > finished);
    }
    int count = failed.stuck().size();
    if (count < 2 || !(isBalanced(failed) || (finished == 0 && !stage.sampled()))) {
      return Optional.empty();
    }
    Integer done = stage.sampled() ? null : finished;
    String text =
        Words.of("causes.undersized.memory", "tasks", tasks(failed), "count", count, "done", done);
    return failed.found(Cause.UNDERSIZED, false, text);
  }

  /** The shuffle that the stage writes, or else the one that it reads and spills. */
  static Optional<CulpritStep> shuffle(Failure failure, @Nullable StageProfile stage) {
    return failure.search().operators(stage).stream()
        .findFirst()
        .filter(top -> top.is("Exchange"))
        .map(shuffle -> failure.search().made(shuffle, SHUFFLING))
        .filter(culprit -> culprit.step() != null)
        .or(() -> ShuffleReader.culprit(failure, stage));
  }

  /** Tasks that were not read may be the large ones. */
  private static boolean canTell(FailedStage failed) {
    return !failed.stage().sampled()
        || (!failed.slow() && failed.stuck().stream().allMatch(partition -> partition.bytes() > 0));
  }

  private static boolean isBalanced(FailedStage failed) {
    List<Partition> measured = failed.stage().measured();
    return measured.size() >= 2 && measured.stream().noneMatch(failed.farAbove());
  }

  private static String tasks(FailedStage failed) {
    StageProfile stage = failed.stage();
    Integer count = stage.size() > 0 && !stage.sampled() ? stage.size() : null;
    String size = isBalanced(failed) ? Sizes.bytes(stage.medianBytes()) : "";
    return Words.of("causes.even-tasks", "count", count, "size", size, "sampled", stage.sampled());
  }
}
