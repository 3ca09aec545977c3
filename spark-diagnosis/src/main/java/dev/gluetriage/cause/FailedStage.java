package dev.gluetriage.cause;

import dev.gluetriage.rules.Cause;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.support.Sizes;
import dev.gluetriage.support.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** A stage that ran out of something, and the yardsticks that its causes share. */
record FailedStage(Failure failure, StageProfile stage) {
  private static final Pattern JOINING =
      Pattern.compile("smj_|SortMergeJoin|findNext\\w{0,9}JoinRows|CartesianRDD|NestedLoopJoin");

  /** Spark's own test for skew: this many times the median, and 256 MB where memory is 5 GB. */
  static final int FAR_ABOVE = 5;

  private static final long SKEW_FLOOR = 256L << 20;
  static final int FEW = 4;

  CulpritSearch search() {
    return failure.search();
  }

  boolean disk() {
    return failure.kind() == Kind.DISK_FULL;
  }

  boolean slow() {
    return failure.kind() == Kind.TIMEOUT_JOB;
  }

  /** The partitions that failed, or for a time-out those still running. */
  List<Partition> stuck() {
    return slow() ? stage.unfinished() : stage.failing();
  }

  Optional<Partition> largestStuck() {
    return stuck().stream().max(Comparator.comparingLong(Partition::bytes));
  }

  boolean joins() {
    return stage.joins() || failure.errorHas(JOINING);
  }

  Predicate<Partition> farAbove() {
    long median = stage.medianBytes();
    return partition -> median > 0 && partition.bytes() >= FAR_ABOVE * median;
  }

  boolean isSmall(long bytes) {
    return bytes < Math.min(SKEW_FLOOR, stage.memory() / 20);
  }

  /** A stage's first tasks are slow from warm-up, so most must have finished to compare with. */
  boolean hasStraggler() {
    long usual =
        Math.max(1_000, StageProfile.median(stage.finished().stream().map(Partition::millis)));
    return !stuck().isEmpty()
        && stage.finished().size() >= Math.max(FEW, 0.75 * stage.size())
        && stuck().stream().allMatch(partition -> partition.millis() >= 2 * FAR_ABOVE * usual);
  }

  static String rows(long made, long read) {
    return Words.of("causes.rows", "made", Sizes.count(made), "read", Sizes.count(read));
  }

  /** What became of a task of this stage. */
  String fate() {
    return Words.of("causes.fate." + (disk() ? "disk" : slow() ? "time" : "memory"));
  }

  /** What became of this partition; empty if it failed only once. */
  String fate(Partition partition) {
    if (slow()) {
      return Words.of("causes.fate.running", "time", Sizes.seconds(partition.millis() / 1000));
    }
    if (partition.executors() > 1) {
      return Words.of("causes.fate.executors", "count", partition.executors());
    }
    return partition.failures() > 1
        ? Words.of("causes.fate.times", "count", partition.failures())
        : "";
  }

  Optional<Explanation> found(Cause cause, boolean measured, String text) {
    return Optional.of(Explanation.of(cause, measured, text, stage));
  }
}
