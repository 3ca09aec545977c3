package dev.gluetriage.cause;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.advice.Job;
import dev.gluetriage.advice.TrialRun;
import dev.gluetriage.support.Sizes;
import java.util.Optional;

/** Settings that give each task of a stage less to hold. */
final class PartitionFixes {
  private static final String SHUFFLE_PARTITIONS = "spark.sql.shuffle.partitions";
  private static final String READ_BATCH = "spark.sql.parquet.columnarReaderBatchSize";
  private static final long LARGEST_PARTITION = 128L << 20;

  private PartitionFixes() {}

  /** Shuffle data is compressed, and grows many times over in memory. */
  static Optional<Fix> morePartitions(Job job, StageProfile stage) {
    long target = Math.min(LARGEST_PARTITION, stage.memory() / 32);
    long count = Math.max(stage.totalBytes() / Math.max(1, target) + 1, 4L * stage.size());
    String now = job.run().sparkConf().getOrDefault(SHUFFLE_PARTITIONS, "0");
    if (!stage.readsShuffle()
        || stage.size() == 0
        || (now.matches("\\d{1,9}") && Long.parseLong(now) >= count)) {
      return Optional.empty();
    }
    TrialRun trial = new TrialRun(job).conf(SHUFFLE_PARTITIONS, count);
    if (job.adaptive() && target < LARGEST_PARTITION / 2) {
      // Otherwise Spark would merge them again, up to 64 MB each.
      trial.conf("spark.sql.adaptive.advisoryPartitionSizeInBytes", target);
    }
    return Optional.of(
        trial.fix(
            "Shuffle into " + count + " partitions instead of " + stage.size(),
            "That is about " + Sizes.bytes(stage.totalBytes() / count) + " each."));
  }

  /** Spark decodes Parquet 4,096 rows at a time, however wide they are. */
  static Optional<Fix> smallerBatches(Job job, StageProfile stage) {
    boolean parquet =
        stage.has("Scan parquet")
            || stage.partitions().stream()
                .anyMatch(partition -> partition.load().file().endsWith(".parquet"));
    return !parquet || stage.readsShuffle() || job.run().sparkConf().containsKey(READ_BATCH)
        ? Optional.empty()
        : Optional.of(
            new TrialRun(job)
                .conf(READ_BATCH, 256)
                .fix(
                    "Read Parquet 256 rows at a time",
                    "The usual 4,096 do not fit when rows are wide, and a file's size on disk does not show that."));
  }
}
