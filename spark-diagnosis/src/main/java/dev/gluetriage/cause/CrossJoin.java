package dev.gluetriage.cause;

import dev.gluetriage.activity.JoinType;
import dev.gluetriage.activity.PlanNode;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import dev.gluetriage.script.Value;
import dev.gluetriage.support.Sizes;
import dev.gluetriage.support.Words;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A join with no equality pairs every row with every other. */
final class CrossJoin {
  private static final String OPERATORS = "CartesianProduct|BroadcastNestedLoopJoin";
  private static final Pattern FRAMES = Pattern.compile("Cartesian(?:RDD|Product)|NestedLoopJoin");

  /** A smaller side is a lookup, such as a total or a calendar. */
  private static final long FEWEST_ROWS = 1_000;

  private CrossJoin() {}

  static Optional<Explanation> inStage(FailedStage failed) {
    if (!failed.stage().planned()
        && failed.search().operators(failed.stage(), OPERATORS).findAny().isEmpty()) {
      boolean suspected =
          failed.failure().errorHas(FRAMES)
              || (failed.slow()
                  && !failed.stage().readsShuffle()
                  && unkeyed(failed.search()).anyMatch(CrossJoin::ofTwoTables));
      return suspected
          ? failed.found(Cause.CROSS_JOIN, false, Words.of("causes.cross-join.uncounted"))
          : Optional.empty();
    }
    PlanNode join = operator(failed.search(), failed.stage()).orElse(null);
    if (join == null) {
      return Optional.empty();
    }
    List<Long> rows = join.children().stream().map(PlanNode::rows).filter(n -> n > 0).toList();
    String text =
        rows.size() == 1
            ? Words.of("causes.cross-join.counted", "rows", Sizes.count(rows.get(0)))
            : Words.of("causes.cross-join.uncounted");
    return failed.found(Cause.CROSS_JOIN, !rows.isEmpty(), text);
  }

  static Optional<CulpritStep> culprit(CulpritSearch search, @Nullable StageProfile stage) {
    return operator(search, stage)
        .map(join -> search.made(join, Operation.JOIN))
        .or(() -> search.among(unkeyed(search)));
  }

  private static Optional<PlanNode> operator(CulpritSearch search, @Nullable StageProfile stage) {
    return search
        .operators(stage, OPERATORS)
        .filter(node -> node.children().stream().noneMatch(side -> isSmall(node, side)))
        .findFirst();
  }

  /** The rows of a side that is being streamed are still being counted. */
  private static boolean isSmall(PlanNode join, PlanNode side) {
    boolean broadcast =
        join.buildSide() != null && join.children().get(join.buildSide().index()).equals(side);
    PlanNode top =
        side.andBelow()
            .filter(node -> node.is("\\w*Aggregate|.*Scan.*|\\w*Join|Generate|Range"))
            .findFirst()
            .orElse(side);
    return (top.is("\\w*Aggregate") && top.keys().isEmpty())
        || (broadcast && side.rows() > 0 && side.rows() < FEWEST_ROWS);
  }

  private static Stream<Step> unkeyed(CulpritSearch search) {
    return search.upstream(Operation.JOIN).filter(join -> join.keys().isEmpty());
  }

  private static boolean ofTwoTables(Step join) {
    boolean readable =
        join.joinType() == JoinType.CROSS
            || join.options().values().stream()
                .anyMatch(value -> value instanceof Value.Opaque on && !on.columns().isEmpty());
    return readable
        && join.inputs().stream()
            .flatMap(side -> side.upstream(Operation.GROUP, Operation.LIMIT, Operation.UNKNOWN))
            .findAny()
            .isEmpty();
  }
}
