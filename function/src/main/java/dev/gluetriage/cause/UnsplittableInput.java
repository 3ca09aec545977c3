package dev.gluetriage.cause;

import dev.gluetriage.advise.Fix;
import dev.gluetriage.advise.FixList;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.support.Sizes;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** One task has to read a whole file or table. */
record UnsplittableInput(boolean jdbc) implements CauseFacts {
  private static final Pattern READS_WHOLE =
      Pattern.compile("MultiLine(?:Json|CSV)DataSource|WholeText|BinaryFileFormat|GzipCodec");
  private static final Pattern READS_JDBC = Pattern.compile("JDBCRDD");
  private static final Pattern ZIPPED =
      Pattern.compile(".*\\.(?:gz|gzip|zip|zst|zstd|lz4|deflate|snappy)");

  @Override
  public Cause cause() {
    return Cause.UNSPLITTABLE_INPUT;
  }

  static Optional<Explanation> inStage(FailedStage failed) {
    StageProfile stage = failed.stage;

    if (stage.readsShuffle() || stage.has("Coalesce")) {
      return Optional.empty();
    }
    if (stage.size() == 1
        && (stage.has("JDBCRDD|Scan JDBCRelation") || failed.failure.errorHas(READS_JDBC))) {
      return failed.found(new UnsplittableInput(true), true, "one task reads the whole JDBC table");
    }
    Partition worst =
        failed.culprits.stream().max(Comparator.comparingLong(Partition::bytes)).orElse(null);
    if (worst == null
        || worst.load().files() > 1
        || (worst.load().files() == 0 && !failed.failure.errorHas(READS_WHOLE))) {
      return Optional.empty();
    }
    String file = worst.load().fileName();
    boolean whole = ZIPPED.matcher(file).matches() || failed.failure.errorHas(READS_WHOLE);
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
        new UnsplittableInput(false),
        whole && stage.size() == 1,
        "one task reads " + what + ", which cannot be split" + failed.andFailed(worst));
  }

  @Override
  public Optional<FixList> fixes(FixContext context) {
    return FixContext.list(List.of(FixContext.MORE_WORKERS), split(), context.larger());
  }

  private Optional<Fix> split() {
    return jdbc
        ? FixContext.fix(
            "Read the table in parallel",
            "Give a DynamicFrame read a hashfield, or spark.read.jdbc a partitionColumn with its bounds. Take an evenly spread column that has no nulls and does not change, such as the primary key. Set fetchsize too, or every row is fetched at once.")
        : FixContext.fix(
            "Split the file, or store it in a format that splits",
            "Have its producer write many files, or Parquet. For JSON, have it write one object a line, and only then drop multiLine.");
  }
}
