package dev.gluetriage.cause;

import dev.gluetriage.activity.PlanNode;
import dev.gluetriage.advice.Fix;
import dev.gluetriage.advice.FixList;
import dev.gluetriage.patch.ParallelJdbc;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import dev.gluetriage.support.Quotable;
import dev.gluetriage.support.Sizes;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One task has to read a whole file or table. */
record UnsplittableInput(boolean jdbc) implements CauseFacts {
  private static final Pattern READS_WHOLE =
      Pattern.compile("MultiLine(?:Json|CSV)DataSource|WholeText|BinaryFileFormat|GzipCodec");
  private static final Pattern READS_JDBC = Pattern.compile("JDBCRDD");
  private static final Pattern ZIPPED =
      Pattern.compile(".*\\.(?:gz|gzip|zip|zst|zstd|lz4|deflate|snappy)");

  static Optional<Explanation> inStage(FailedStage failed) {
    StageProfile stage = failed.stage;

    if (stage.readsShuffle() || stage.has("Coalesce")) {
      return Optional.empty();
    }
    boolean sure = stage.has("JDBCRDD|Scan JDBCRelation") || failed.failure.errorHas(READS_JDBC);
    if (stage.size() == 1 && (sure || mayReadJdbc(failed))) {
      return failed.found(new UnsplittableInput(true), sure, "one task reads the whole JDBC table");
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
    String size =
        Sizes.bytes(worst.bytes()) + (ZIPPED.matcher(file).matches() ? " compressed" : "");
    Quotable clause =
        Quotable.of(
            file.isEmpty() ? "finding.unsplit-file.unknown" : "finding.unsplit-file.known",
            "file",
            Quotable.fromRun(file),
            "size",
            size,
            "failed",
            failed.andFailed(worst));
    Confidence confidence = Explanation.confirmedIf(whole && stage.size() == 1);
    return Optional.of(
        new Explanation(new UnsplittableInput(false), confidence, clause, stage, null));
  }

  /** With no plan, a task that reads no file and no shuffle may be the script's JDBC read. */
  private static boolean mayReadJdbc(FailedStage failed) {
    return failed.stage.info().operators().isEmpty()
        && failed.stage.partitions().stream().allMatch(partition -> partition.load().files() == 0)
        && failed
            .search
            .upstream(Operation.READ)
            .anyMatch(read -> read.readsJdbc() && !read.options().containsKey("numPartitions"));
  }

  @Override
  public Optional<Fault> fault(Failure failure, @Nullable StageProfile stage) {
    FaultSearch search = failure.search();
    Optional<PlanNode> scan =
        search.operators(stage).stream()
            .filter(node -> node.is(".*Scan.*") && node.children().isEmpty())
            .findFirst();
    String file =
        Stream.ofNullable(stage)
            .flatMap(known -> known.unfinished().stream())
            .map(partition -> partition.load().file())
            .findFirst()
            .orElse("");
    String source = scan.map(PlanNode::source).filter(known -> !known.isEmpty()).orElse(file);
    List<Step> reads =
        search.upstream(Operation.READ).filter(read -> read.readsJdbc() == jdbc).toList();
    List<Step> named = reads.stream().filter(read -> Sources.mayBe(read.target(), source)).toList();
    return search
        .theOne((named.isEmpty() ? reads : named).stream())
        .map(fault -> fault.on(List.of()).planned(scan.orElse(null)))
        .map(Fault::fromItsInput);
  }

  @Override
  public Optional<FixList> fixes(FixContext context) {
    return FixContext.list(
        List.of(FixContext.MORE_WORKERS), inRanges(context).or(this::split), context.larger());
  }

  /**
   * The plan tells which columns are integers. One that is named like a key is likely to be spread
   * evenly.
   */
  private Optional<Fix> inRanges(FixContext context) {
    PlanNode scan = jdbc && context.fault() != null ? context.fault().node() : null;
    return Stream.ofNullable(scan)
        .flatMap(known -> known.columns().stream())
        .filter(PlanNode.Column::isInteger)
        .map(PlanNode.Column::name)
        .filter(name -> name.matches("(?i).*(?:id|key|no|number|seq)"))
        .findFirst()
        .flatMap(
            column ->
                context.patch(
                    "Read the table in 32 ranges of " + column + context.at(),
                    "Each range opens a connection and is read at its own moment, so the table should not change meanwhile. Rows outside the bounds, and nulls, are still read.",
                    (read, flow) -> ParallelJdbc.of(read, column, flow)));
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
