package dev.gluetriage.cause;

import dev.gluetriage.activity.Activity.Tally;
import dev.gluetriage.advice.Fix;
import dev.gluetriage.advice.FixList;
import dev.gluetriage.patch.Narrowing;
import dev.gluetriage.script.Flow;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import dev.gluetriage.support.Sizes;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A stage's work is all in a few tasks. */
record FewPartitions(Bottleneck bottleneck) implements CauseFacts {
  enum Bottleneck {
    UNKNOWN,
    UNPARTITIONED_WINDOW,
    COALESCE
  }

  static Optional<Explanation> inStage(FailedStage failed) {
    StageProfile stage = failed.stage;

    // Adaptive execution merges small partitions, so a small join can explode inside a single task.
    if (stage.size() == 0
        || stage.size() > FailedStage.FEW
        || (failed.joins() && failed.isSmall(stage.totalBytes()))
        || (failed.failure.errorHas(Cache.CACHING) && stage.size() > 1)) {
      return Optional.empty();
    }
    if (stage.size() > 1
        && failed.culprits.size() == 1
        && failed.farAbove(failed.culprits.get(0))) {
      return Optional.empty();
    }
    boolean window =
        stage.size() == 1
            && failed.failure.activity().tally(Tally.UNPARTITIONED_WINDOWS) > 0
            && (stage.has("Window") || stage.info().operators().isEmpty());
    Bottleneck bottleneck =
        window
            ? Bottleneck.UNPARTITIONED_WINDOW
            : stage.has("Coalesce") ? Bottleneck.COALESCE : Bottleneck.UNKNOWN;
    String reason =
        switch (bottleneck) {
          case UNPARTITIONED_WINDOW -> "a window with no partitionBy puts ";
          case COALESCE -> "coalesce() puts ";
          default -> "";
        };
    String data =
        stage.totalBytes() > 0 ? "all " + Sizes.bytes(stage.totalBytes()) : "all the data";
    String into = stage.size() == 1 ? "one partition" : "only " + stage.size() + " partitions";
    String text = reason + data + (reason.isEmpty() ? " is in " : " in ") + into;
    if (failed.culprits.size() == 1) {
      String fate = failed.andFailed(failed.culprits.get(0));
      text += ", which" + (fate.isEmpty() ? " failed" : fate.substring(", and".length()));
    }
    return failed.found(
        new FewPartitions(bottleneck), stage.size() == 1 && !reason.isEmpty(), text);
  }

  @Override
  public Optional<Fault> fault(Failure failure, @Nullable StageProfile stage) {
    FaultSearch search = failure.search();
    if (bottleneck == Bottleneck.UNPARTITIONED_WINDOW) {
      return search.theOne(
          search.upstream(Operation.WINDOW).filter(window -> window.keys().isEmpty()));
    }
    int tasks = stage == null ? 0 : stage.size();
    return search
        .theOne(
            search
                .upstream(Operation.COALESCE, Operation.REPARTITION)
                .filter(step -> isNarrowing(step, tasks)))
        .or(() -> ShuffleReader.fault(failure, stage).filter(fault -> fault.node() != null));
  }

  private static boolean isNarrowing(Step step, int tasks) {
    String count = step.partitionCount();
    return step.keys().stream().allMatch(count::equals)
        && count.matches("\\d")
        && (tasks == 0 || Integer.parseInt(count) >= tasks);
  }

  @Override
  public Optional<FixList> fixes(FixContext context) {
    Optional<Step> narrowing =
        context
            .step(Operation.COALESCE)
            .or(() -> context.step(Operation.REPARTITION))
            .filter(step -> isNarrowing(step, 0));
    Optional<Fix> spread;
    if (bottleneck == Bottleneck.UNPARTITIONED_WINDOW) {
      spread =
          FixContext.fix(
                  "Give the window" + context.at() + " a partitionBy",
                  "Ranks, running totals and lags then start again in each partition, so do this only if that is what they should do.")
              .map(Fix::changingOutput);
    } else if (narrowing.isPresent()
        || ((bottleneck == Bottleneck.COALESCE || context.morePartitions().isEmpty())
            && context.job().script().mayHave(FewPartitions::mayNarrow))) {
      spread = widened(context, narrowing.orElse(null));
    } else {
      spread = context.morePartitions();
    }
    String noPatch =
        bottleneck == Bottleneck.UNPARTITIONED_WINDOW
            ? "No patch can split this window and keep the output. "
            : "";
    return FixContext.list(
        List.of(FixContext.MORE_WORKERS), spread, context.larger().map(fix -> fix.after(noPatch)));
  }

  /** One whose count is small, or is not known. */
  private static boolean mayNarrow(Step step) {
    return (step.operation() == Operation.COALESCE || step.operation() == Operation.REPARTITION)
        && step.keys().isEmpty()
        && (step.partitionCount().isEmpty() || isNarrowing(step, 0));
  }

  /** Takes the step at fault, if that is known. */
  private static Optional<Fix> widened(FixContext context, @Nullable Step narrow) {
    Flow flow = context.job().script().flow().orElse(null);
    String call =
        narrow == null
            ? "coalesce() or repartition() to so few partitions"
            : narrow.method() + "()" + context.at();
    String detail =
        "It makes the same few tasks do all the work before it too. The rows then go to more files, each in an order of its own.";
    List<Step> steps = flow == null ? List.of() : flow.steps();
    List<Step> suspects =
        narrow != null ? List.of(narrow) : steps.stream().filter(FewPartitions::mayNarrow).toList();
    if (flow == null || suspects.isEmpty()) {
      return FixContext.fix(
          "Remove the " + call + ", unless the order of the rows matters",
          detail + " The order matters after a sort, and before dropDuplicates() or first().");
    }
    boolean oneFile = Narrowing.needsOneFile(flow);
    boolean keepsOutput =
        !oneFile && suspects.stream().allMatch(step -> Narrowing.keepsTheOutput(step, flow));
    Fix byHand = new Fix("Remove the " + call, detail);
    return context
        .patch(
            oneFile ? "Turn the " + call + " into a repartition()" : byHand.title(),
            oneFile
                ? "The work before it then stays parallel, and the script still gets the one file that it picks up."
                : detail,
            (step, script) -> narrow == null ? Optional.empty() : Narrowing.patch(step, script))
        .or(() -> Optional.of(keepsOutput ? byHand : byHand.changingOutput()));
  }
}
