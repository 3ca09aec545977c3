package dev.gluetriage.cause;

import dev.gluetriage.activity.PlanNode;
import dev.gluetriage.activity.TaskLoad;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.script.Operation;
import dev.gluetriage.support.Lists;
import dev.gluetriage.support.Sizes;
import dev.gluetriage.support.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keys repeat on both sides of a join, so it writes many times what it reads. */
final class JoinExplosion {
  private JoinExplosion() {}

  static Optional<Explanation> byRowsWritten(FailedStage failed) {
    StageProfile stage = failed.stage();
    boolean even = stage.partitions().stream().noneMatch(failed.farAbove());
    long read = stage.sum(load -> load.recordsWritten() > 0 ? load.recordsRead() : 0);
    long written = stage.sum(TaskLoad::recordsWritten);
    if (failed.joins() && read > 0 && written >= FailedStage.FAR_ABOVE * read) {
      String rows = FailedStage.rows(written, read);
      String text =
          Words.of("causes.join-explosion.written", "rows", rows, "times", written / read);
      return failed.found(Cause.JOIN_EXPLOSION, even && !stage.has("Generate|Expand"), text);
    }
    // The plan counts a join's whole input, and its output only as far as the stage got.
    return mostGrowth(joins(failed.search(), stage))
        .filter(unused -> even)
        .map(join -> FailedStage.rows(join.rows(), largerInput(join)))
        .map(rows -> Words.of("causes.join-explosion.planned", "rows", rows))
        .flatMap(text -> failed.found(Cause.JOIN_EXPLOSION, true, text));
  }

  /** A dead task reports nothing written. But a join with little input has no other way to fail. */
  static Optional<Explanation> bySmallInput(FailedStage failed) {
    StageProfile stage = failed.stage();
    if (!failed.joins()
        || failed.stuck().isEmpty()
        || !failed.stuck().stream()
            .allMatch(partition -> partition.bytes() > 0 && failed.isSmall(partition.bytes()))
        || (failed.slow() && !failed.hasStraggler())
        || stage.totalBytes() > stage.memory()) {
      return Optional.empty();
    }
    String size = Sizes.bytes(failed.stuck().get(0).bytes());
    String text =
        Words.of("causes.join-explosion.small-input", "size", size, "fate", failed.fate());
    return failed.found(Cause.JOIN_EXPLOSION, false, text);
  }

  /** The operator that multiplied its rows most, if any did so several times over. */
  static Optional<PlanNode> mostGrowth(Stream<PlanNode> operators) {
    return operators
        .filter(node -> largerInput(node) > 0)
        .filter(node -> node.size().rows() >= FailedStage.FAR_ABOVE * largerInput(node))
        .max(Comparator.comparingLong(node -> node.size().rows() / largerInput(node)));
  }

  /** 0 unless every input's rows are known. */
  private static long largerInput(PlanNode node) {
    List<Long> rows = node.children().stream().map(PlanNode::rows).sorted().toList();
    return rows.isEmpty() || rows.get(0) == 0 ? 0 : rows.get(rows.size() - 1);
  }

  private static Stream<PlanNode> joins(CulpritSearch search, @Nullable StageProfile stage) {
    return search.operators(stage, ".*Join").filter(node -> !node.keys().isEmpty());
  }

  static Optional<CulpritStep> culprit(Failure failure, @Nullable StageProfile stage) {
    CulpritSearch search = failure.search();
    List<PlanNode> joins = joins(search, stage).toList();
    return mostGrowth(joins.stream())
        .or(
            () ->
                Lists.only(joins)
                    .filter(unused -> stage == null || stage.planned() || stage.shuffles() < 2))
        .map(join -> search.made(join, Operation.JOIN))
        .or(() -> stage == null ? Optional.empty() : new ShuffleGuess(failure, stage).join());
  }
}
