package dev.gluetriage.advice.cause;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.advice.FixList;
import dev.gluetriage.advice.Job;
import dev.gluetriage.advice.TrialRun;
import dev.gluetriage.advice.capacity.WorkerFixes;
import dev.gluetriage.cause.CulpritStep;
import dev.gluetriage.cause.Explanation.Variant;
import dev.gluetriage.cause.StageProfile;
import dev.gluetriage.patch.Narrowing;
import dev.gluetriage.patch.ParallelJdbc;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.script.Flow;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import dev.gluetriage.support.Sizes;
import dev.gluetriage.support.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fixes that give each task of a stage less to hold. */
final class PartitionFixes {
  private static final String SHUFFLE_PARTITIONS = "spark.sql.shuffle.partitions";
  private static final String READ_BATCH = "spark.sql.parquet.columnarReaderBatchSize";
  private static final long LARGEST_PARTITION = 128L << 20;

  private PartitionFixes() {}

  static FixList fewPartitions(FixContext context) {
    Variant variant = context.why().variant();
    if (variant == Variant.UNPARTITIONED_WINDOW) {
      String noPatch = Words.of("cause-fixes.few-partitions.no-patch");
      return context.list(
          context.fix("cause-fixes.few-partitions.window"),
          context.larger().map(fix -> fix.after(noPatch)));
    }
    Step narrow =
        context
            .step(Operation.COALESCE)
            .or(() -> context.step(Operation.REPARTITION))
            .filter(step -> Narrowing.leavesFew(step, 0))
            .orElse(null);
    Optional<Fix> more = morePartitions(context.job(), context.why().stage());
    boolean narrowed =
        narrow != null
            || ((variant == Variant.COALESCE || more.isEmpty())
                && context.job().script().mayHave(Narrowing::mayLeaveFew));
    return context.list(narrowed ? widened(context, narrow) : more, context.larger());
  }

  /** Takes the step at fault, if that is known. */
  static Optional<Fix> widened(FixContext context, @Nullable Step narrow) {
    Flow flow = context.job().script().flow().orElse(null);
    if (flow == null
        || (narrow == null && flow.steps().stream().noneMatch(Narrowing::mayLeaveFew))) {
      return context.fix("cause-fixes.few-partitions.unread");
    }
    boolean oneFile = Narrowing.needsOneFile(flow);
    Stream<Step> suspects =
        narrow == null ? flow.steps().stream().filter(Narrowing::mayLeaveFew) : Stream.of(narrow);
    boolean keepsOutput =
        !oneFile && suspects.allMatch(step -> Narrowing.keepsTheOutput(step, flow));
    UnaryOperator<Fix> marked = fix -> keepsOutput ? fix : fix.changingOutput();
    if (narrow == null) {
      return context.fix("cause-fixes.few-partitions.any").map(marked);
    }
    String remove = "cause-fixes.few-partitions." + narrow.operation().id();
    String key = oneFile ? "cause-fixes.few-partitions.one-file" : remove;
    String call = narrow.method().equals("apply") ? narrow.operation().id() : narrow.method();
    return context
        .patch(Narrowing::patch, key, "call", call)
        .or(() -> context.fix(remove, "call", call).map(marked));
  }

  /** Of a table's integer columns, one that is named like a key is likely to be spread evenly. */
  static Optional<Fix> splitInput(FixContext context) {
    if (context.why().variant() != Variant.JDBC) {
      return context.fix("cause-fixes.unsplittable-input.file");
    }
    return context.culprit().map(CulpritStep::node).stream()
        .flatMap(scan -> scan.columns().stream())
        .filter(
            column -> column.isInteger() && column.name().matches("(?i).*(?:id|key|no|number|seq)"))
        .findFirst()
        .flatMap(column -> inRanges(context, column.name()))
        .or(() -> context.fix("cause-fixes.unsplittable-input.table"));
  }

  private static Optional<Fix> inRanges(FixContext context, String column) {
    String key = "cause-fixes.unsplittable-input.patch";
    return context.patch(
        (read, flow) -> ParallelJdbc.of(read, column, flow), key, "column", column);
  }

  static FixList undersized(FixContext context) {
    Job job = context.job();
    if (context.kind() == Kind.TIMEOUT_JOB) {
      Optional<Fix> more = WorkerFixes.moreWorkers(job, Words.of("cause-fixes.undersized.sooner"));
      return new FixList(context.list(more, context.larger()).fixes(), List.of());
    }
    StageProfile stage = context.why().stage();
    return context.list(
        morePartitions(job, stage), smallerBatches(job, stage), WorkerFixes.moreMemory(job));
  }

  /** Shuffle data is compressed, and grows many times over in memory. */
  private static Optional<Fix> morePartitions(Job job, @Nullable StageProfile stage) {
    if (stage == null || !stage.readsShuffle() || stage.size() == 0) {
      return Optional.empty();
    }
    long target = Math.min(LARGEST_PARTITION, stage.memory() / 32);
    long count = Math.max(stage.totalBytes() / Math.max(1, target) + 1, 4L * stage.size());
    String now = job.run().sparkConf().getOrDefault(SHUFFLE_PARTITIONS, "0");
    if (now.matches("\\d{1,9}") && Long.parseLong(now) >= count) {
      return Optional.empty();
    }
    TrialRun trial = new TrialRun(job).conf(SHUFFLE_PARTITIONS, count);
    if (job.adaptive() && target < LARGEST_PARTITION / 2) {
      // Otherwise Spark would merge them again, up to 64 MB each.
      trial.conf("spark.sql.adaptive.advisoryPartitionSizeInBytes", target);
    }
    String size = Sizes.bytes(stage.totalBytes() / count);
    return trial.fix(
        "settings-fixes.partitions", "count", count, "now", stage.size(), "size", size);
  }

  /** Spark decodes Parquet 4,096 rows at a time, however wide they are. */
  private static Optional<Fix> smallerBatches(Job job, @Nullable StageProfile stage) {
    if (stage == null || stage.readsShuffle() || job.run().sparkConf().containsKey(READ_BATCH)) {
      return Optional.empty();
    }
    return stage.has("Scan parquet")
            || stage.partitions().stream().anyMatch(one -> one.load().file().endsWith(".parquet"))
        ? new TrialRun(job).conf(READ_BATCH, 256).fix("settings-fixes.batches")
        : Optional.empty();
  }
}
