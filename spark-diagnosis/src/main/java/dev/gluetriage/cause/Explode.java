package dev.gluetriage.cause;

import dev.gluetriage.activity.PlanNode;
import dev.gluetriage.advice.Fix;
import dev.gluetriage.advice.FixList;
import dev.gluetriage.script.Operation;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An array or a range makes many rows of each one. */
record Explode() implements CauseFacts {
  private static final Pattern FRAMES =
      Pattern.compile("GenerateExec|generate_doConsume|expressions\\.(?:Sequence|ArrayRepeat)");

  static Optional<Explanation> inStage(FailedStage failed) {
    StageProfile stage = failed.stage;

    boolean planned = !stage.info().operators().isEmpty();
    if (planned
        ? !stage.has("Generate")
        : failed.joins()
            || (!failed.failure.errorHas(FRAMES)
                && failed.search.upstream(Operation.EXPLODE).findAny().isEmpty())) {
      return Optional.empty();
    }
    Optional<PlanNode> most =
        JoinExplosion.mostGrowth(
            failed.search.operators(stage).stream().filter(node -> node.is("Generate|.*Join")));
    if (most.isPresent()) {
      PlanNode node = most.get();
      String text = "that made " + FailedStage.rowsFrom(node.rows(), node.children().get(0).rows());
      return node.is("Generate") ? failed.found(new Explode(), true, text) : Optional.empty();
    }
    if (failed.joins() && !stage.has("BroadcastHashJoin")) {
      return Optional.empty();
    }
    if (failed.rowsRead() > 0
        && failed.rowsWritten() >= FailedStage.FAR_ABOVE * failed.rowsRead()) {
      String text =
          "the stage wrote " + FailedStage.rowsFrom(failed.rowsWritten(), failed.rowsRead());
      return failed.found(new Explode(), planned && !failed.joins(), text);
    }
    // A dead task reports nothing written. But a little input has no other way to do this much.
    boolean little =
        failed.culprits.stream()
            .allMatch(task -> failed.isSmall(task.bytes()) && (planned || task.bytes() > 0));
    String text =
        "a task with little input " + failed.fate() + ", so an array or a range is very large";
    return little && !failed.culprits.isEmpty()
        ? failed.found(new Explode(), false, text)
        : Optional.empty();
  }

  @Override
  public Optional<Fault> fault(Failure failure, @Nullable StageProfile stage) {
    FaultSearch search = failure.search();
    List<PlanNode> generating =
        search.operators(stage).stream().filter(node -> node.is("Generate")).toList();
    return JoinExplosion.mostGrowth(generating.stream())
        .or(() -> generating.stream().findFirst())
        .map(node -> search.made(node, Operation.EXPLODE))
        .filter(fault -> fault.step() != null)
        .or(() -> search.among(search.upstream(Operation.EXPLODE)));
  }

  @Override
  public Optional<FixList> fixes(FixContext context) {
    return FixContext.list(
        List.of("any worker size"),
        FixContext.fix(
            "Find the largest arrays that are exploded" + context.at(),
            "Show the ten greatest size() of the array, or the widest ranges. That only reads. An open end such as 9999-12-31 is the usual reason. No patch can keep the output, since the rows are the output."),
        FixContext.fix(
            "Select only the needed columns before it",
            "Every other column is repeated for each element."),
        FixContext.fix("Bound the array or the range", "Rows past the bound are then not written.")
            .map(Fix::changingOutput));
  }
}
