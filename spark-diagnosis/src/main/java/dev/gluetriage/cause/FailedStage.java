package dev.gluetriage.cause;

import dev.gluetriage.rules.Kind;
import dev.gluetriage.support.Sizes;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A stage that ran out of something, and the yardsticks and wording that its causes share. */
final class FailedStage {
  private static final Pattern JOINING =
      Pattern.compile("smj_|SortMergeJoin|findNext\\w{0,9}JoinRows|CartesianRDD|NestedLoopJoin");

  /** Spark's own test for skew: this many times the median, and 256 MB where memory is 5 GB. */
  static final int FAR_ABOVE = 5;

  private static final long SKEW_FLOOR = 256L << 20;
  static final int FEW = 4;

  final Failure failure;
  final FaultSearch search;
  final StageProfile stage;
  final boolean disk;
  final boolean slow;

  /** The partitions that failed, or for a time-out those still running. */
  final List<Partition> culprits;

  FailedStage(Failure failure, StageProfile stage) {
    this.failure = failure;
    this.search = failure.search();
    this.stage = stage;
    this.disk = failure.kind() == Kind.DISK_FULL;
    this.slow = failure.kind() == Kind.TIMEOUT_JOB;
    this.culprits = slow ? stage.unfinished() : stage.failing();
  }

  boolean joins() {
    return stage.joins() || failure.errorHas(JOINING);
  }

  /** By the tasks that wrote any. */
  long rowsRead() {
    return stage.partitions().stream()
        .filter(partition -> partition.load().recordsWritten() > 0)
        .mapToLong(partition -> partition.load().recordsRead())
        .sum();
  }

  long rowsWritten() {
    return stage.partitions().stream()
        .mapToLong(partition -> partition.load().recordsWritten())
        .sum();
  }

  static String rowsFrom(long made, long read) {
    return Sizes.count(made) + " rows from " + Sizes.count(read);
  }

  String fate() {
    return disk ? "filled its disk" : slow ? "never finished" : "ran out of memory";
  }

  boolean farAbove(Partition partition) {
    return stage.medianBytes() > 0 && partition.bytes() >= FAR_ABOVE * stage.medianBytes();
  }

  boolean isSmall(long bytes) {
    return bytes < Math.min(SKEW_FLOOR, stage.memory() / 20);
  }

  /** A stage's first tasks are slow from warm-up, so most must have finished to compare with. */
  boolean hasStraggler() {
    long usual =
        Math.max(1_000, StageProfile.median(stage.finished().stream().map(Partition::millis)));
    return !culprits.isEmpty()
        && stage.finished().size() >= Math.max(FEW, 0.75 * stage.size())
        && culprits.stream().allMatch(partition -> partition.millis() >= 2 * FAR_ABOVE * usual);
  }

  /** Tasks that were not read may be the large ones. */
  boolean canTellIfEven() {
    return !stage.sampled()
        || (!slow && culprits.stream().allMatch(partition -> partition.bytes() > 0));
  }

  boolean isBalanced() {
    return stage.measured().size() >= 2 && !farAbove(stage.measured().get(0));
  }

  String evenTasks() {
    return (stage.size() > 0 && !stage.sampled() ? stage.size() + " even tasks" : "even tasks")
        + (isBalanced() ? " of about " + Sizes.bytes(stage.medianBytes()) : "")
        + (stage.sampled() ? ", going by those read," : "");
  }

  String andFailed(Partition partition) {
    if (slow) {
      return ", and was still running after " + Sizes.seconds(partition.millis() / 1000);
    }
    return partition.executors() > 1
        ? ", and failed on " + partition.executors() + " executors"
        : partition.failures() > 1 ? ", and failed " + partition.failures() + " times" : "";
  }

  Optional<Explanation> found(CauseFacts facts, boolean measured, String text) {
    return Optional.of(new Explanation(facts, Explanation.confirmedIf(measured), text, stage));
  }
}
