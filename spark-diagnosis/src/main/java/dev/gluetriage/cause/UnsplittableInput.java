package dev.gluetriage.cause;

import dev.gluetriage.activity.PlanNode;
import dev.gluetriage.cause.Explanation.Variant;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import dev.gluetriage.support.Quotable;
import dev.gluetriage.support.Sizes;
import dev.gluetriage.support.Words;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** One task has to read a whole file or table. */
final class UnsplittableInput {
  private static final Pattern READS_WHOLE =
      Pattern.compile("MultiLine(?:Json|CSV)DataSource|WholeText|BinaryFileFormat|GzipCodec");
  private static final Pattern READS_JDBC = Pattern.compile("JDBCRDD");
  private static final Pattern ZIPPED =
      Pattern.compile(".*\\.(?:gz|gzip|zip|zst|zstd|lz4|deflate|snappy)");

  private UnsplittableInput() {}

  static Optional<Explanation> inStage(FailedStage failed) {
    StageProfile stage = failed.stage();
    if (stage.readsShuffle() || stage.has("Coalesce")) {
      return Optional.empty();
    }
    boolean sure = stage.has("JDBCRDD|Scan JDBCRelation") || failed.failure().errorHas(READS_JDBC);
    if (stage.size() == 1 && (sure || mayReadJdbc(failed))) {
      return failed
          .found(Cause.UNSPLITTABLE_INPUT, sure, Words.of("causes.unsplittable-input.jdbc"))
          .map(why -> why.as(Variant.JDBC));
    }
    Partition worst = failed.largestStuck().orElse(null);
    boolean readsWhole = failed.failure().errorHas(READS_WHOLE);
    if (worst == null || worst.load().files() > 1 || (worst.load().files() == 0 && !readsWhole)) {
      return Optional.empty();
    }
    String file = worst.load().fileName();
    boolean zipped = ZIPPED.matcher(file).matches();
    boolean whole = zipped || readsWhole;
    boolean standsOut =
        (stage.size() > 0 && stage.size() <= FailedStage.FEW) || failed.farAbove().test(worst);
    boolean text = !file.matches(".*\\.(?:parquet|orc|avro)");
    if (!(standsOut && (whole || text)) && !(whole && !failed.disk() && !failed.slow())) {
      return Optional.empty();
    }
    String key = "causes.unsplittable-input." + (file.isEmpty() ? "unnamed" : "named");
    String size = Sizes.bytes(worst.bytes());
    String fate = failed.fate(worst);
    Quotable name = Quotable.fromRun(file);
    Quotable clause = Quotable.of(key, "file", name, "size", size, "zipped", zipped, "fate", fate);
    boolean alone = whole && stage.size() == 1;
    return Optional.of(Explanation.of(Cause.UNSPLITTABLE_INPUT, alone, clause, stage));
  }

  /** With no plan, a task that reads no file and no shuffle may be the script's JDBC read. */
  private static boolean mayReadJdbc(FailedStage failed) {
    return !failed.stage().planned()
        && failed.stage().partitions().stream().allMatch(partition -> partition.load().files() == 0)
        && failed
            .search()
            .upstream(Operation.READ)
            .anyMatch(read -> read.readsJdbc() && !read.options().containsKey("numPartitions"));
  }

  static Optional<CulpritStep> culprit(CulpritSearch search, Explanation why) {
    StageProfile stage = why.stage();
    boolean jdbc = why.variant() == Variant.JDBC;
    PlanNode scan =
        search
            .operators(stage, ".*Scan.*")
            .filter(node -> node.children().isEmpty())
            .findFirst()
            .orElse(null);
    List<Partition> unfinished = stage == null ? List.of() : stage.unfinished();
    String file = unfinished.isEmpty() ? "" : unfinished.get(0).load().file();
    String source = scan == null || scan.source().isEmpty() ? file : scan.source();
    List<Step> reads =
        search.upstream(Operation.READ).filter(read -> read.readsJdbc() == jdbc).toList();
    List<Step> named = reads.stream().filter(read -> Sources.mayBe(read.target(), source)).toList();
    return search
        .theOne((named.isEmpty() ? reads : named).stream())
        .map(
            at ->
                CulpritStep.of(Operation.READ, at.steps(), scan, at.confidence())
                    .from(at.source()));
  }
}
