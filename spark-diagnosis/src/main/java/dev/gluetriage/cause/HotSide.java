package dev.gluetriage.cause;

import dev.gluetriage.activity.JoinType;
import dev.gluetriage.activity.JoinType.Side;
import dev.gluetriage.activity.PlanNode;
import dev.gluetriage.script.Operation;
import dev.gluetriage.support.Sizes;
import dev.gluetriage.support.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The input that a stage's hot partition has its rows from.
 *
 * @param type of the join; null for another operator
 * @param side of the join, likewise
 * @param partition the largest that did not finish
 */
public record HotSide(
    @Nullable JoinType type,
    @Nullable Side side,
    PlanNode shuffle,
    Partition partition,
    StageProfile stage) {
  private static final String MAKES_ROWS =
      ".*Join|CartesianProduct|Union|Generate|Expand|\\w*Aggregate|.*In(?:Pandas|Arrow)";

  /** Empty if the sizes do not tell. */
  public static Optional<HotSide> of(@Nullable PlanNode operator, @Nullable StageProfile stage) {
    if (operator == null || stage == null || stage.unfinished().isEmpty()) {
      return Optional.empty();
    }
    Partition hot =
        Collections.max(
            stage.unfinished(),
            Comparator.comparingLong(Partition::bytes).thenComparingInt(Partition::failures));
    if (!operator.is(".*Join") || operator.children().size() < 2) {
      return operator
          .shuffles()
          .findFirst()
          .map(input -> new HotSide(null, null, input, hot, stage));
    }
    List<HotSide> sides = new ArrayList<>();
    for (Side side : Side.values()) {
      operator
          .children()
          .get(side.index())
          .shuffles()
          .max(Comparator.comparingLong(input -> input.size().shuffled()))
          .ifPresent(input -> sides.add(new HotSide(operator.joinType(), side, input, hot, stage)));
    }
    sides.sort(Comparator.comparingLong(side -> -side.shuffled()));
    long smaller = sides.size() < 2 ? 0 : sides.get(1).shuffled();
    // The smaller side is ruled out if all of it could not make the partition so large.
    boolean ruledOut =
        smaller > 0
            && (sides.get(0).excess() > smaller
                || (hot.bytes() == 0 && sides.get(0).shuffled() > FailedStage.FAR_ABOVE * smaller));
    return ruledOut ? Optional.of(sides.get(0)) : Optional.empty();
  }

  /**
   * For a join that no plan shows. A task logs the size of its left side, and then of its right.
   */
  public static Optional<Side> inLogs(CulpritStep join, @Nullable StageProfile stage) {
    if (stage == null
        || join.node() != null
        || join.operation() != Operation.JOIN
        || join.steps().size() != 1) {
      return Optional.empty();
    }
    return stage.unfinished().stream()
        .limit(1)
        .filter(
            hot ->
                hot.load().shuffles() == 2
                    && hot.bytes() >= FailedStage.FAR_ABOVE * stage.medianBytes())
        .map(hot -> (double) hot.load().firstShuffle() / hot.load().shuffleBytes())
        .filter(left -> left < 0.2 || left > 0.8)
        .map(left -> left > 0.5 ? Side.LEFT : Side.RIGHT)
        .findFirst();
  }

  /** Why AQE cannot help, as a clause; or empty. */
  static String limit(@Nullable JoinType type, @Nullable Side side) {
    return type == null || side == null || type.canSplit(side)
        ? ""
        : Words.of("culprit.skew.unsplit." + Words.id(type), "side", Words.id(side));
  }

  /** The partition's size once its rows are in memory, or 0 if that is not known. */
  public long bytesInMemory() {
    double expansion = shuffled() == 0 ? 1 : (double) shuffle.size().inMemory() / shuffled();
    return (long) (partition.bytes() * Math.max(1, expansion));
  }

  /** Whether Spark can spread this side over several tasks, and keep the join's rows. */
  private boolean canBeSplit() {
    return type == null || side == null || type.canSplit(side);
  }

  String source() {
    return Sources.of(shuffle, shuffle.keys());
  }

  /** Where the hot value is, and what it may be. */
  String sentences() {
    String table = Sources.name(source());
    String input =
        side == null
            ? Words.of("culprit.skew.input", "table", table)
            : Words.of("culprit.skew.side", "side", Words.id(side), "table", table);
    // What was measured is the shuffle, which is one table's only if nothing else made its rows.
    if (!table.isEmpty() && shuffle.andBelow().noneMatch(node -> node.is(MAKES_ROWS))) {
      input = table;
    }
    String limit = limit(type, side);
    double share = shuffled() == 0 ? 0 : Math.min(1, (double) excess() / shuffled());
    String where =
        share >= 0.05
            ? Words.of(
                "culprit.skew.share", "share", Sizes.percent(share), "input", input, "limit", limit)
            : side == null ? "" : Words.of("culprit.skew.where", "input", input, "limit", limit);
    // An equality drops null keys from any side whose unmatched rows are not kept.
    boolean canBeNull =
        type == JoinType.FULL || (type != JoinType.INNER && type != JoinType.SEMI && canBeSplit());
    // AQE numbers anew what it merges or splits.
    String value =
        shuffle.keys().size() == 1
                && !shuffle.keys().get(0).isInternal()
                && shuffle.partitions() == stage.size()
            ? HotKey.of(partition.number(), shuffle.keys().get(0), stage.size(), canBeNull)
            : "";
    return (where + " " + value).strip();
  }

  private long shuffled() {
    return shuffle.size().shuffled();
  }

  private long excess() {
    return partition.bytes() - stage.medianBytes();
  }
}
