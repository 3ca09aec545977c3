package dev.gluetriage.cause;

import dev.gluetriage.activity.JoinType.Side;
import dev.gluetriage.activity.PlanNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The input that a hot partition's rows come from.
 *
 * @param side of a join; null for another operator
 * @param share how much of that input the hot key holds, or 0 if that is not known
 */
record HotSide(@Nullable Side side, PlanNode shuffle, double share) {

  /** Empty if the sizes do not tell. */
  static Optional<HotSide> of(PlanNode operator, Partition hot, StageProfile stage) {
    long excess = hot.bytes() - stage.medianBytes();
    if (!operator.is(".*Join") || operator.children().size() < 2) {
      return operator
          .shuffles()
          .findFirst()
          .map(shuffle -> new HotSide(null, shuffle, share(excess, shuffle)));
    }
    List<HotSide> sides = new ArrayList<>();
    for (Side side : Side.values()) {
      PlanNode input = operator.children().get(side.index());
      input
          .shuffles()
          .max(Comparator.comparingLong(shuffle -> shuffle.size().shuffled()))
          .ifPresent(shuffle -> sides.add(new HotSide(side, shuffle, share(excess, shuffle))));
    }
    sides.sort(Comparator.comparingLong(side -> -side.shuffle().size().shuffled()));
    if (sides.size() < 2 || sides.get(1).shuffle().size().shuffled() == 0) {
      return Optional.empty();
    }
    // The smaller side is ruled out if all of it could not make the partition so large.
    long smaller = sides.get(1).shuffle().size().shuffled();
    return excess > smaller
            || (hot.bytes() == 0
                && sides.get(0).shuffle().size().shuffled() > FailedStage.FAR_ABOVE * smaller)
        ? Optional.of(sides.get(0))
        : Optional.empty();
  }

  Optional<PlanNode> scan() {
    return Sources.scanOf(shuffle, shuffle.keys());
  }

  /** How many times larger its rows are in memory than in the shuffle. */
  double expansion() {
    return shuffle.size().shuffled() == 0
        ? 1
        : Math.max(1, (double) shuffle.size().inMemory() / shuffle.size().shuffled());
  }

  private static double share(long excess, PlanNode shuffle) {
    return excess <= 0 || shuffle.size().shuffled() == 0
        ? 0
        : Math.min(1, (double) excess / shuffle.size().shuffled());
  }
}
