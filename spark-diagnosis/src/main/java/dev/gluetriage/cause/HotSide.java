package dev.gluetriage.cause;

import dev.gluetriage.activity.JoinType;
import dev.gluetriage.activity.JoinType.Side;
import dev.gluetriage.activity.PlanNode;
import dev.gluetriage.activity.TaskLoad;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import dev.gluetriage.support.Lists;
import dev.gluetriage.support.Sizes;
import dev.gluetriage.support.Words;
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
 * @param finding where the hot value is, and what it may be
 * @param bytesInMemory the partition's size once its rows are in memory, or 0 if that is not known
 */
public record HotSide(
    @Nullable JoinType type,
    @Nullable Side side,
    String source,
    String finding,
    long bytesInMemory) {
  private static final String MAKES_ROWS =
      ".*Join|CartesianProduct|Union|Generate|Expand|\\w*Aggregate|.*In(?:Pandas|Arrow)";

  /** Spark rounds the sizes that a task logs upwards, by this much at most. */
  private static final double ROUNDING = 1.1;

  /** Empty if the sizes do not tell. */
  public static Optional<HotSide> of(CulpritStep culprit, @Nullable StageProfile stage) {
    if (stage == null || stage.unfinished().isEmpty()) {
      return Optional.empty();
    }
    Hot hot = new Hot(stage, stage.unfinished().get(0));
    PlanNode node = culprit.node();
    return node != null ? hot.inPlan(node) : Lists.only(culprit.steps()).flatMap(hot::inLogs);
  }

  /** Why AQE cannot help, as a sentence with no full stop; or empty. */
  private static String limit(@Nullable JoinType type, @Nullable Side side) {
    return type == null || side == null || type.canSplit(side)
        ? ""
        : Words.of("culprit.skew.unsplit." + Words.id(type), "side", Words.id(side));
  }

  /** A stage, and the largest of its partitions that did not finish. */
  private record Hot(StageProfile stage, Partition partition) {
    /**
     * A task logs the size of a join's left side, and then of its right. In a right join the order
     * depends on Spark's version.
     */
    Optional<HotSide> inLogs(Step join) {
      TaskLoad load = partition.load();
      double left = (double) load.firstShuffle() / load.shuffleBytes();
      if (join.operation() != Operation.JOIN
          || join.joinType() == JoinType.RIGHT
          || load.shuffles() != 2
          || partition.bytes() < FailedStage.FAR_ABOVE * stage.medianBytes()
          || !(left < 0.2 || left > 0.8)) {
        return Optional.empty();
      }
      Side side = left > 0.5 ? Side.LEFT : Side.RIGHT;
      String source = Sources.only(join.inputs().get(side.index()));
      String table = Sources.name(source);
      String limit = limit(join.joinType(), side);
      String finding =
          Words.of("culprit.skew.logged", "side", Words.id(side), "table", table, "limit", limit);
      return Optional.of(new HotSide(join.joinType(), side, source, finding, 0));
    }

    Optional<HotSide> inPlan(PlanNode operator) {
      if (!operator.is(".*Join")) {
        return operator.shuffles().findFirst().map(input -> measured(null, null, input, 0));
      }
      Comparator<PlanNode> bySize = Comparator.comparingLong(input -> input.size().shuffled());
      List<PlanNode> inputs =
          operator.children().stream().flatMap(one -> one.shuffles().max(bySize).stream()).toList();
      if (inputs.size() < 2) {
        return Optional.empty();
      }
      PlanNode larger = Collections.max(inputs, bySize);
      long smaller = Collections.min(inputs, bySize).size().shuffled();
      // The smaller side is ruled out if all of it could not make the partition so large.
      boolean ruledOut =
          partition.bytes() == 0
              ? larger.size().shuffled() > FailedStage.FAR_ABOVE * smaller
              : excess() > smaller;
      Side side = inputs.indexOf(larger) == 0 ? Side.LEFT : Side.RIGHT;
      return smaller > 0 && ruledOut
          ? Optional.of(measured(operator.joinType(), side, larger, smaller))
          : Optional.empty();
    }

    /** Takes the hot side's shuffle, and the bytes of the other side's. */
    private HotSide measured(
        @Nullable JoinType type, @Nullable Side side, PlanNode shuffle, long otherSide) {
      String source = Sources.of(shuffle, shuffle.keys());
      String input = name(side, shuffle, Sources.name(source));
      String limit = limit(type, side);
      long shuffled = shuffle.size().shuffled();
      // The plan's bytes are exact, so the whole must be rounded as the partition may have been.
      double whole =
          Math.max(
              (double) shuffled,
              Math.min((double) (stage.totalBytes() - otherSide), ROUNDING * shuffled));
      double share = shuffled == 0 ? 0 : Math.min(1, excess() / whole);
      String key =
          Lists.only(shuffle.keys())
              .filter(one -> !one.isInternal())
              .map(PlanNode.Column::name)
              .orElse("");
      boolean large = share >= 0.05;
      String entry = large ? "culprit.skew.share" : "culprit.skew.where";
      String percent = Sizes.percent(share);
      String where =
          large || side != null
              ? Words.of(entry, "key", key, "share", percent, "input", input, "limit", limit)
              : "";
      // An equality drops null keys from any side whose unmatched rows are not kept.
      boolean canBeNull =
          type == JoinType.FULL
              || (type != JoinType.INNER && type != JoinType.SEMI && limit.isEmpty());
      String finding = (where + " " + value(shuffle, canBeNull)).strip();
      double expansion = shuffled == 0 ? 1 : (double) shuffle.size().inMemory() / shuffled;
      return new HotSide(
          type, side, source, finding, (long) (partition.bytes() * Math.max(1, expansion)));
    }

    /**
     * What was measured is the shuffle, which is one table's only if nothing else made its rows.
     */
    private static String name(@Nullable Side side, PlanNode shuffle, String table) {
      if (!table.isEmpty() && shuffle.andBelow().noneMatch(node -> node.is(MAKES_ROWS))) {
        return table;
      }
      return side == null
          ? Words.of("culprit.skew.input", "table", table)
          : Words.of("culprit.skew.side", "side", Words.id(side), "table", table);
    }

    /** AQE numbers anew what it merges or splits. */
    private String value(PlanNode shuffle, boolean canBeNull) {
      return Lists.only(shuffle.keys())
          .filter(key -> !key.isInternal() && shuffle.partitions() == stage.size())
          .map(key -> HotKey.of(partition.number(), key, stage.size(), canBeNull))
          .orElse("");
    }

    private long excess() {
      return partition.bytes() - stage.medianBytes();
    }
  }
}
