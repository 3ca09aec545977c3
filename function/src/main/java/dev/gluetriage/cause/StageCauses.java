package dev.gluetriage.cause;

import dev.gluetriage.evidence.Activity.Tally;
import dev.gluetriage.evidence.Sizes;
import dev.gluetriage.evidence.StageInfo;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.rules.Kind;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Why a stage's tasks ran out of memory, disk or time. The tests run from most to least telling.
 */
final class StageCauses {
  private static final Pattern CACHING =
      Pattern.compile(
          "MemoryStore\\.putIterator|DiskStore\\.put|BlockManager\\.\\S{0,20}(?:doPutIterator|dropFromMemory)|InMemoryRelation|CachedBatchSerializer");
  private static final Pattern READS_BROADCAST =
      Pattern.compile(
          "TorrentBroadcast\\S{0,20}(?:readBroadcastBlock|unBlockifyObject)|HashedRelation\\S{0,12}read|LongToUnsafeRowMap\\.read");
  private static final Pattern READS_WHOLE =
      Pattern.compile("MultiLine(?:Json|CSV)DataSource|WholeText|BinaryFileFormat|GzipCodec");
  private static final Pattern READS_JDBC = Pattern.compile("JDBCRDD");
  private static final Pattern JOINING =
      Pattern.compile("smj_|SortMergeJoin|findNext\\w{0,9}JoinRows|CartesianRDD|NestedLoopJoin");
  private static final Pattern ZIPPED =
      Pattern.compile(".*\\.(?:gz|gzip|zip|zst|zstd|lz4|deflate|snappy)");

  /** Spark's own test for skew: this many times the median, and 256 MB where memory is 5 GB. */
  private static final int FAR_ABOVE = 5;

  private static final long SKEW_FLOOR = 256L << 20;
  private static final int FEW = 4;

  private final Case failure;
  private final StageProfile stage;
  private final boolean disk;
  private final boolean slow;

  /** The partitions that failed, or for a time-out those still running. */
  private final List<Partition> culprits;

  StageCauses(Case failure, StageProfile stage) {
    this.failure = failure;
    this.stage = stage;
    this.disk = failure.kind() == Kind.DISK_FULL;
    this.slow = failure.kind() == Kind.TIMEOUT_JOB;
    this.culprits =
        slow
            ? stage.partitions().stream().filter(partition -> !partition.finished()).toList()
            : stage.failing();
  }

  Optional<Explanation> explain() {
    return Stream.<Supplier<Optional<Explanation>>>of(
            this::broadcast,
            this::unsplittable,
            this::measuredExplosion,
            this::fewPartitions,
            this::measuredSkew,
            this::cache,
            this::inferredExplosion,
            this::loneFailure,
            this::even)
        .map(Supplier::get)
        .flatMap(Optional::stream)
        .findFirst();
  }

  private Optional<Explanation> broadcast() {
    return failure.errorHas(READS_BROADCAST) && !disk
        ? found(Cause.BROADCAST, false, "executors ran out while they loaded a broadcast table")
        : Optional.empty();
  }

  private Optional<Explanation> unsplittable() {
    if (stage.readsShuffle() || stage.has("Coalesce")) {
      return Optional.empty();
    }
    if (stage.size() == 1
        && (stage.has("JDBCRDD|Scan JDBCRelation") || failure.errorHas(READS_JDBC))) {
      return found(Cause.UNSPLITTABLE_INPUT, true, "one task reads the whole JDBC table");
    }
    Partition worst =
        culprits.stream().max(Comparator.comparingLong(Partition::bytes)).orElse(null);
    if (worst == null
        || worst.load().files() > 1
        || (worst.load().files() == 0 && !failure.errorHas(READS_WHOLE))) {
      return Optional.empty();
    }
    String file = worst.load().file().replaceFirst(".*/", "");
    boolean whole = ZIPPED.matcher(file).matches() || failure.errorHas(READS_WHOLE);
    boolean standsOut = (stage.size() > 0 && stage.size() <= FEW) || farAbove(worst);
    boolean text = !file.matches(".*\\.(?:parquet|orc|avro)");
    if (!(standsOut && (whole || text)) && !(whole && !disk && !slow)) {
      return Optional.empty();
    }
    String what =
        file.isEmpty()
            ? "a whole file"
            : "all of "
                + file
                + " ("
                + Sizes.bytes(worst.bytes())
                + (ZIPPED.matcher(file).matches() ? " compressed)" : ")");
    return found(
        Cause.UNSPLITTABLE_INPUT,
        whole && stage.size() == 1,
        "one task reads " + what + ", which cannot be split" + andFailed(worst));
  }

  private Optional<Explanation> measuredExplosion() {
    long read =
        stage.partitions().stream()
            .filter(partition -> partition.load().recordsWritten() > 0)
            .mapToLong(partition -> partition.load().recordsRead())
            .sum();
    long written =
        stage.partitions().stream().mapToLong(partition -> partition.load().recordsWritten()).sum();
    if (!joins() || read == 0 || written < FAR_ABOVE * read) {
      return Optional.empty();
    }
    return found(
        Cause.JOIN_EXPLOSION,
        !stage.has("Generate|Expand") && stage.partitions().stream().noneMatch(this::farAbove),
        String.format(
            Locale.ROOT,
            "the join wrote %,d rows from %,d, %d times as many",
            written,
            read,
            written / read));
  }

  private Optional<Explanation> fewPartitions() {
    // Adaptive execution merges small partitions, so a small join can explode inside a single task.
    if (stage.size() == 0
        || stage.size() > FEW
        || (joins() && isSmall(stage.totalBytes()))
        || (failure.errorHas(CACHING) && stage.size() > 1)) {
      return Optional.empty();
    }
    if (stage.size() > 1 && culprits.size() == 1 && farAbove(culprits.get(0))) {
      return Optional.empty();
    }
    boolean window =
        stage.size() == 1
            && failure.activity().tally(Tally.UNPARTITIONED_WINDOWS) > 0
            && (stage.has("Window") || stage.info().operators().isEmpty());
    String reason =
        window
            ? "a window with no partitionBy puts "
            : stage.has("Coalesce") ? "coalesce() puts " : "";
    String data =
        stage.totalBytes() > 0 ? "all " + Sizes.bytes(stage.totalBytes()) : "all the data";
    String into = stage.size() == 1 ? "one partition" : "only " + stage.size() + " partitions";
    return found(
        Cause.FEW_PARTITIONS,
        stage.size() == 1 && !reason.isEmpty(),
        reason
            + data
            + (reason.isEmpty() ? " is in " : " in ")
            + into
            + (culprits.size() == 1
                ? ", which"
                    + andFailed(culprits.get(0))
                        .replaceFirst(
                            "^, and|^$", culprits.get(0).failures() > 1 || slow ? "" : " failed")
                : ""));
  }

  private Optional<Explanation> measuredSkew() {
    Partition worst =
        culprits.stream()
            .filter(this::farAbove)
            .max(Comparator.comparingLong(Partition::bytes))
            .orElse(null);
    // A full disk fails whichever task writes next, which need not be the one that filled it.
    if (worst == null
        || !stage.readsShuffle()
        || (disk && isSmall(worst.bytes()) && culprits.size() > 1)) {
      return Optional.empty();
    }
    double share = (double) worst.bytes() / stage.totalBytes();
    String size =
        stage.size() == 0 || stage.sampled() || share < 0.01
            ? Sizes.bytes(worst.bytes())
            : (stage.measured().size() < stage.size() ? "about " : "")
                + Sizes.percent(share)
                + " of the data ("
                + Sizes.bytes(worst.bytes())
                + ")";
    // Unread tasks may be as large, unless that is more than an executor holds: failures are all
    // read.
    boolean standsAlone = !stage.sampled() || worst.bytes() > stage.memory();
    // In a join, a hot key may do its harm by what it writes more than by what it reads.
    boolean sure =
        standsAlone
            && !isSmall(worst.bytes())
            && stage.measured().size() > FEW
            && !(joins() && (disk || slow));
    return found(
        Cause.SKEW,
        sure,
        "one partition holds "
            + size
            + ", "
            + worst.bytes() / stage.medianBytes()
            + " times the median"
            + (stage.sampled() ? " of those read" : "")
            + andFailed(worst));
  }

  private Optional<Explanation> cache() {
    long cached = failure.activity().tally(Tally.CACHED_BYTES);
    boolean caching = failure.errorHas(CACHING) && !failure.errorHas(READS_BROADCAST);
    if (slow
        || !(caching
            || cached > stage.memory()
            || (failure.activity().tally(Tally.CACHE_OVERFLOWS) > 0
                && stage.has(StageInfo.CACHE)))) {
      return Optional.empty();
    }
    String amount = cached > 0 ? Sizes.bytes(cached) + " of cached data" : "cached data";
    return found(
        Cause.CACHE,
        caching && cached > stage.memory(),
        amount
            + (disk
                ? " overflowed from memory and filled the disks"
                : " left too little memory for the tasks"));
  }

  /** A dead task reports nothing written. But a join with little input has no other way to fail. */
  private Optional<Explanation> inferredExplosion() {
    if (!joins()
        || culprits.isEmpty()
        || stage.measured().isEmpty()
        || !culprits.stream()
            .allMatch(partition -> partition.bytes() > 0 && isSmall(partition.bytes()))
        || (slow && !hasStraggler())
        || stage.totalBytes() > stage.memory()) {
      return Optional.empty();
    }
    return found(
        Cause.JOIN_EXPLOSION,
        false,
        "a join's task read only "
            + Sizes.bytes(culprits.get(0).bytes())
            + ", yet "
            + (disk ? "filled its disk" : slow ? "never finished" : "ran out of memory")
            + ", so keys repeat on both sides");
  }

  private Optional<Explanation> loneFailure() {
    boolean alone =
        slow
            ? hasStraggler()
            : !disk
                && culprits.size() == 1
                && culprits.get(0).failures() > 1
                && stage.finished().size() >= Math.max(3, stage.partitions().size() / 2);
    if (!alone) {
      return Optional.empty();
    }
    return found(
        Cause.SKEW,
        false,
        (stage.sampled() ? "other" : String.valueOf(stage.finished().size()))
            + " partitions finished, but partition "
            + culprits.get(0).number()
            + andFailed(culprits.get(0)).substring(", and".length()));
  }

  private Optional<Explanation> even() {
    if (stage.sampled()
        && (slow || culprits.stream().anyMatch(partition -> partition.bytes() == 0))) {
      return Optional.empty();
    }
    List<Partition> measured = stage.measured();
    boolean balanced = measured.size() >= 2 && !farAbove(measured.get(0));
    String tasks =
        (stage.size() > 0 && !stage.sampled() ? stage.size() + " even tasks" : "even tasks")
            + (balanced ? " of about " + Sizes.bytes(stage.medianBytes()) : "")
            + (stage.sampled() ? ", going by those read," : "");
    if (disk && (balanced || culprits.size() > 1)) {
      long written =
          stage.partitions().stream().mapToLong(partition -> partition.load().bytesWritten()).sum();
      return found(
          Cause.SHUFFLE_VOLUME,
          balanced && written > 0 && !joins() && failure.activity().tally(Tally.CACHED_BYTES) == 0,
          tasks
              + " filled the disks with shuffle and spill files"
              + (written > 0 ? ", " + Sizes.bytes(written) + " of them in this stage" : ""));
    }
    if (slow && stage.finished().size() > FEW && stage.size() > stage.finished().size()) {
      return found(
          Cause.UNDERSIZED,
          false,
          "the work was even and moving, with "
              + stage.finished().size()
              + " of "
              + stage.size()
              + " tasks finished");
    }
    if (!disk
        && !slow
        && culprits.size() > 1
        && (balanced || (stage.finished().isEmpty() && !stage.sampled()))) {
      return found(
          Cause.UNDERSIZED,
          false,
          tasks
              + " are each too much for an executor: "
              + culprits.size()
              + " ran out"
              + (stage.sampled() ? "" : ", and " + stage.finished().size() + " finished"));
    }
    return Optional.empty();
  }

  private boolean joins() {
    return stage.joins() || failure.errorHas(JOINING);
  }

  private boolean farAbove(Partition partition) {
    return stage.medianBytes() > 0 && partition.bytes() >= FAR_ABOVE * stage.medianBytes();
  }

  private boolean isSmall(long bytes) {
    return bytes < Math.min(SKEW_FLOOR, stage.memory() / 20);
  }

  /** A stage's first tasks are slow from warm-up, so most must have finished to compare with. */
  private boolean hasStraggler() {
    long usual =
        Math.max(1_000, StageProfile.median(stage.finished().stream().map(Partition::millis)));
    return !culprits.isEmpty()
        && stage.finished().size() >= Math.max(FEW, 0.75 * stage.size())
        && culprits.stream().allMatch(partition -> partition.millis() >= 2 * FAR_ABOVE * usual);
  }

  private String andFailed(Partition partition) {
    if (slow) {
      return ", and was still running after " + Sizes.seconds(partition.millis() / 1000);
    }
    return partition.executors() > 1
        ? ", and failed on " + partition.executors() + " executors"
        : partition.failures() > 1 ? ", and failed " + partition.failures() + " times" : "";
  }

  private Optional<Explanation> found(Cause cause, boolean measured, String text) {
    return Optional.of(new Explanation(cause, Explanation.confirmedIf(measured), text, stage));
  }
}
