package dev.gluetriage.cause;

import dev.gluetriage.activity.PlanNode;
import dev.gluetriage.advice.Fix;
import dev.gluetriage.advice.FixList;
import dev.gluetriage.script.Operation;
import dev.gluetriage.support.Sizes;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keys repeat on both sides of a join, so it writes many times what it reads. */
record JoinExplosion() implements CauseFacts {

  static Optional<Explanation> byRowsWritten(FailedStage failed) {
    StageProfile stage = failed.stage;

    long read = failed.rowsRead();
    long written = failed.rowsWritten();
    boolean even = stage.partitions().stream().noneMatch(failed::farAbove);
    if (!failed.joins() || read == 0 || written < FailedStage.FAR_ABOVE * read) {
      // The plan counts a join's whole input, and its output only as far as the stage got.
      return mostGrowth(joins(failed.failure, stage))
          .filter(unused -> even)
          .map(join -> FailedStage.rowsFrom(join.rows(), largerInput(join)))
          .flatMap(
              rows -> failed.found(new JoinExplosion(), true, "the join had already made " + rows));
    }
    String text =
        "the join wrote "
            + FailedStage.rowsFrom(written, read)
            + ", "
            + written / read
            + " times as many";
    return failed.found(new JoinExplosion(), even && !stage.has("Generate|Expand"), text);
  }

  /** A dead task reports nothing written. But a join with little input has no other way to fail. */
  static Optional<Explanation> bySmallInput(FailedStage failed) {
    StageProfile stage = failed.stage;

    if (!failed.joins()
        || failed.culprits.isEmpty()
        || stage.measured().isEmpty()
        || !failed.culprits.stream()
            .allMatch(partition -> partition.bytes() > 0 && failed.isSmall(partition.bytes()))
        || (failed.slow && !failed.hasStraggler())
        || stage.totalBytes() > stage.memory()) {
      return Optional.empty();
    }
    String text = "a join's task read only %s, yet %s, so keys repeat on both sides";
    String read = Sizes.bytes(failed.culprits.get(0).bytes());
    return failed.found(new JoinExplosion(), false, text.formatted(read, failed.fate()));
  }

  /** The operator that multiplied its rows most, if any did so several times over. */
  static Optional<PlanNode> mostGrowth(Stream<PlanNode> operators) {
    return operators
        .filter(
            node ->
                largerInput(node) > 0
                    && node.size().rows() >= FailedStage.FAR_ABOVE * largerInput(node))
        .max(Comparator.comparingLong(node -> node.size().rows() / largerInput(node)));
  }

  /** 0 unless every input's rows are known. */
  private static long largerInput(PlanNode node) {
    LongSummaryStatistics rows =
        node.children().stream().mapToLong(PlanNode::rows).summaryStatistics();
    return rows.getCount() == 0 || rows.getMin() == 0 ? 0 : rows.getMax();
  }

  private static Stream<PlanNode> joins(Failure failure, @Nullable StageProfile stage) {
    return failure.search().operators(stage).stream()
        .filter(node -> node.is(".*Join") && !node.keys().isEmpty());
  }

  @Override
  public Optional<Fault> fault(Failure failure, @Nullable StageProfile stage) {
    FaultSearch search = failure.search();
    List<PlanNode> joins = joins(failure, stage).toList();
    return mostGrowth(joins.stream())
        .or(() -> joins.size() == 1 ? Optional.of(joins.get(0)) : Optional.empty())
        .map(join -> search.made(join, Operation.JOIN))
        .or(
            () ->
                joins.isEmpty()
                    ? search.among(search.upstream(Operation.JOIN))
                    : ShuffleReader.fault(failure, stage)
                        .filter(fault -> fault.operation() == Operation.JOIN)
                        .map(Fault::doubted));
  }

  @Override
  public Optional<FixList> fixes(FixContext context) {
    Fault fault = context.fault();
    String keys =
        fault == null || fault.keys().isEmpty()
            ? "the join's key"
            : String.join(", ", fault.keys());

    return FixContext.list(
        List.of("any worker size"),
        Optional.of(
            new Fix(
                "Count rows by " + keys + " on both sides" + context.at(),
                "That only reads. No patch can keep the output: a key with m rows on one side and n on the other gives m × n rows. If each of those is wanted, the output is right, and only large.",
                Optional.ofNullable(fault).flatMap(KeyQuery::bothSides).orElse(null))),
        FixContext.fix(
                "If the condition lacks a column, add it",
                "A date, a version or a tenant is the usual one.")
            .map(Fix::changingOutput),
        FixContext.fix(
                "If one side should have one row a key, mend that side",
                "Ask its owner which row counts. In a join that is meant to be many-to-many, this loses rows.")
            .map(Fix::changingOutput));
  }
}
