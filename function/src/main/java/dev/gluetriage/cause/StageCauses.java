package dev.gluetriage.cause;

import dev.gluetriage.evidence.Activity.Tally;
import dev.gluetriage.evidence.Sizes;
import dev.gluetriage.evidence.StageInfo;
import dev.gluetriage.rules.Cause;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Why a stage's tasks ran out of memory, disk or time. The tests run from most to least telling.
 */
final class StageCauses {
  static final Pattern CACHING =
      Pattern.compile(
          "MemoryStore\\.putIterator|DiskStore\\.put|BlockManager\\.\\S{0,20}(?:doPutIterator|dropFromMemory)|InMemoryRelation|CachedBatchSerializer");
  private static final Pattern READS_BROADCAST =
      Pattern.compile(
          "TorrentBroadcast\\S{0,20}(?:readBroadcastBlock|unBlockifyObject)|HashedRelation\\S{0,12}read|LongToUnsafeRowMap\\.read");
  private static final Pattern READS_WHOLE =
      Pattern.compile("MultiLine(?:Json|CSV)DataSource|WholeText|BinaryFileFormat|GzipCodec");
  private static final Pattern READS_JDBC = Pattern.compile("JDBCRDD");
  private static final Pattern ZIPPED =
      Pattern.compile(".*\\.(?:gz|gzip|zip|zst|zstd|lz4|deflate|snappy)");

  private final FailedStage failed;
  private final Case failure;
  private final StageProfile stage;

  StageCauses(Case failure, StageProfile stage) {
    this.failed = new FailedStage(failure, stage);
    this.failure = failure;
    this.stage = stage;
  }

  Optional<Explanation> explain() {
    SpreadCauses spread = new SpreadCauses(failed, failure, stage);
    return Stream.<Supplier<Optional<Explanation>>>of(
            this::broadcast,
            this::unsplittable,
            this::measuredExplosion,
            spread::fewPartitions,
            spread::measuredSkew,
            this::cache,
            this::inferredExplosion,
            spread::loneFailure,
            spread::even)
        .map(Supplier::get)
        .flatMap(Optional::stream)
        .findFirst();
  }

  private Optional<Explanation> broadcast() {
    return failure.errorHas(READS_BROADCAST) && !failed.disk
        ? failed.found(
            Cause.BROADCAST, false, "executors ran out while they loaded a broadcast table")
        : Optional.empty();
  }

  private Optional<Explanation> unsplittable() {
    if (stage.readsShuffle() || stage.has("Coalesce")) {
      return Optional.empty();
    }
    if (stage.size() == 1
        && (stage.has("JDBCRDD|Scan JDBCRelation") || failure.errorHas(READS_JDBC))) {
      return failed
          .found(Cause.UNSPLITTABLE_INPUT, true, "one task reads the whole JDBC table")
          .map(why -> why.at(Explanation.Bottleneck.JDBC_READ));
    }
    Partition worst =
        failed.culprits.stream().max(Comparator.comparingLong(Partition::bytes)).orElse(null);
    if (worst == null
        || worst.load().files() > 1
        || (worst.load().files() == 0 && !failure.errorHas(READS_WHOLE))) {
      return Optional.empty();
    }
    String file = worst.load().fileName();
    boolean whole = ZIPPED.matcher(file).matches() || failure.errorHas(READS_WHOLE);
    boolean standsOut =
        (stage.size() > 0 && stage.size() <= FailedStage.FEW) || failed.farAbove(worst);
    boolean text = !file.matches(".*\\.(?:parquet|orc|avro)");
    if (!(standsOut && (whole || text)) && !(whole && !failed.disk && !failed.slow)) {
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
    return failed.found(
        Cause.UNSPLITTABLE_INPUT,
        whole && stage.size() == 1,
        "one task reads " + what + ", which cannot be split" + failed.andFailed(worst));
  }

  private Optional<Explanation> measuredExplosion() {
    long read =
        stage.partitions().stream()
            .filter(partition -> partition.load().recordsWritten() > 0)
            .mapToLong(partition -> partition.load().recordsRead())
            .sum();
    long written =
        stage.partitions().stream().mapToLong(partition -> partition.load().recordsWritten()).sum();
    if (!failed.joins() || read == 0 || written < FailedStage.FAR_ABOVE * read) {
      return Optional.empty();
    }
    return failed.found(
        Cause.JOIN_EXPLOSION,
        !stage.has("Generate|Expand") && stage.partitions().stream().noneMatch(failed::farAbove),
        String.format(
            Locale.ROOT,
            "the join wrote %,d rows from %,d, %d times as many",
            written,
            read,
            written / read));
  }

  private Optional<Explanation> cache() {
    long cached = failure.activity().tally(Tally.CACHED_BYTES);
    boolean caching = failure.errorHas(CACHING) && !failure.errorHas(READS_BROADCAST);
    if (failed.slow
        || !(caching
            || cached > stage.memory()
            || (failure.activity().tally(Tally.CACHE_OVERFLOWS) > 0
                && stage.has(StageInfo.CACHE)))) {
      return Optional.empty();
    }
    String amount = cached > 0 ? Sizes.bytes(cached) + " of cached data" : "cached data";
    return failed.found(
        Cause.CACHE,
        caching && cached > stage.memory(),
        amount
            + (failed.disk
                ? " overflowed from memory and filled the disks"
                : " left too little memory for the tasks"));
  }

  /** A dead task reports nothing written. But a join with little input has no other way to fail. */
  private Optional<Explanation> inferredExplosion() {
    if (!failed.joins()
        || failed.culprits.isEmpty()
        || stage.measured().isEmpty()
        || !failed.culprits.stream()
            .allMatch(partition -> partition.bytes() > 0 && failed.isSmall(partition.bytes()))
        || (failed.slow && !failed.hasStraggler())
        || stage.totalBytes() > stage.memory()) {
      return Optional.empty();
    }
    return failed.found(
        Cause.JOIN_EXPLOSION,
        false,
        "a join's task read only "
            + Sizes.bytes(failed.culprits.get(0).bytes())
            + ", yet "
            + (failed.disk
                ? "filled its disk"
                : failed.slow ? "never finished" : "ran out of memory")
            + ", so keys repeat on both sides");
  }
}
