package dev.gluetriage.cause;

import dev.gluetriage.activity.JoinType;
import dev.gluetriage.activity.PlanNode;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the operation that a stage's shuffle feeds. A broadcast join that shares the stage is a
 * bystander.
 */
final class ShuffleReader {
  private static final String FED =
      "SortMergeJoin|ShuffledHashJoin|Window(?:InPandas)?|ArrowWindowPython|\\w*Aggregate|FlatMapGroupsIn\\w+";

  private ShuffleReader() {}

  static Optional<CulpritStep> culprit(Failure failure, @Nullable StageProfile stage) {
    return failure.search().operators(stage).isEmpty()
        ? byScript(failure, stage)
        : inPlan(failure.search(), stage);
  }

  static Optional<CulpritStep> inPlan(CulpritSearch search, @Nullable StageProfile stage) {
    PlanNode lowest =
        search
            .operators(stage, FED)
            .filter(node -> node.inputShuffles().findAny().isPresent())
            .reduce((upper, lower) -> lower)
            .orElse(null);
    Optional<PlanNode> shuffle =
        search.operators(stage).stream().limit(1).flatMap(PlanNode::inputShuffles).findFirst();
    List<String> keys = shuffle.map(ShuffleReader::names).orElse(List.of());
    // An aggregate on other keys is only the start of the next stage's.
    if (lowest == null
        || (lowest.is("\\w*Aggregate")
            && !keys.isEmpty()
            && Collections.disjoint(names(lowest), keys))) {
      return shuffle.map(exchange -> made(search, exchange, Operation.REPARTITION, Operation.SORT));
    }
    return Optional.of(
        lowest.is(".*Join")
            ? search.made(lowest, Operation.JOIN)
            : lowest.is(".*Window.*")
                ? made(search, lowest, Operation.WINDOW)
                : made(search, lowest, Operation.GROUP, Operation.DISTINCT));
  }

  /** A join that is hinted to broadcast shuffles nothing. */
  private static Stream<Step> shuffledJoins(CulpritSearch search) {
    return search
        .upstream(Operation.JOIN)
        .filter(join -> Broadcast.hintOf(join).isEmpty() && join.joinType() != JoinType.CROSS);
  }

  private static Optional<CulpritStep> byScript(Failure failure, @Nullable StageProfile stage) {
    CulpritSearch search = failure.search();
    if (stage != null && new FailedStage(failure, stage).joins()) {
      return search.among(shuffledJoins(search));
    }
    Stream<Step> steps = search.upstream(Operation.WINDOW, Operation.GROUP, Operation.REPARTITION);
    return search.among(stage == null ? Stream.concat(shuffledJoins(search), steps) : steps);
  }

  private static CulpritStep made(CulpritSearch search, PlanNode node, Operation... operations) {
    return search.made(node, operations).from(Sources.of(node, node.keys()));
  }

  private static List<String> names(PlanNode node) {
    return node.keys().stream().map(PlanNode.Column::name).toList();
  }
}
