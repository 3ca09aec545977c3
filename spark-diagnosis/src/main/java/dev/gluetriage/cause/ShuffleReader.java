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
    Optional<CulpritStep> planned = inPlan(failure.search(), stage);
    return stage != null && stage.planned() ? planned : planned.or(() -> byScript(failure, stage));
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

  private static Optional<CulpritStep> byScript(Failure failure, @Nullable StageProfile stage) {
    CulpritSearch search = failure.search();
    boolean joins = stage != null && new FailedStage(failure, stage).joins();
    if (stage != null && (joins || stage.readsShuffle())) {
      ShuffleGuess guess = new ShuffleGuess(failure, stage);
      // Where tasks run side by side, the logs may show only one of a join's two shuffles.
      return joins ? guess.join() : guess.other().or(guess::join);
    }
    // Nothing favours one step. A join that is hinted to broadcast shuffles nothing.
    Stream<Step> shuffledJoins =
        search
            .upstream(Operation.JOIN)
            .filter(join -> Broadcast.hintOf(join).isEmpty() && join.joinType() != JoinType.CROSS);
    return search.among(
        Stream.concat(
            shuffledJoins,
            search.upstream(Operation.WINDOW, Operation.GROUP, Operation.REPARTITION)));
  }

  private static CulpritStep made(CulpritSearch search, PlanNode node, Operation... operations) {
    return search.made(node, operations).from(Sources.of(node, node.keys()));
  }

  private static List<String> names(PlanNode node) {
    return node.keys().stream().map(PlanNode.Column::name).toList();
  }
}
