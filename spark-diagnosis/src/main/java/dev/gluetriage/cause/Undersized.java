package dev.gluetriage.cause;

import dev.gluetriage.advice.FixList;
import dev.gluetriage.advice.SettingFixes;
import dev.gluetriage.advice.WorkerFixes;
import dev.gluetriage.rules.Kind;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The work is even, and too much for the workers. */
record Undersized() implements CauseFacts {

  static Optional<Explanation> inStage(FailedStage failed) {
    StageProfile stage = failed.stage;
    if (!failed.canTellIfEven()) {
      return Optional.empty();
    }
    if (failed.slow
        && stage.finished().size() > FailedStage.FEW
        && stage.size() > stage.finished().size()) {
      String text = "the work was even and moving, with %s of %s tasks finished";
      return failed.found(
          new Undersized(), false, text.formatted(stage.finished().size(), stage.size()));
    }
    if (!failed.disk
        && !failed.slow
        && failed.culprits.size() > 1
        && (failed.isBalanced() || (stage.finished().isEmpty() && !stage.sampled()))) {
      String finished = stage.sampled() ? "" : ", and " + stage.finished().size() + " finished";
      String count = failed.culprits.size() + " ran out" + finished;
      return failed.found(
          new Undersized(),
          false,
          failed.evenTasks() + " are each too much for an executor: " + count);
    }
    return Optional.empty();
  }

  @Override
  public Optional<Fault> fault(Failure failure, @Nullable StageProfile stage) {
    return ShuffleReader.fault(failure, stage).filter(fault -> fault.node() != null);
  }

  @Override
  public Optional<FixList> fixes(FixContext context) {
    return context.kind() == Kind.TIMEOUT_JOB
        ? FixContext.list(
            List.of(),
            WorkerFixes.moreWorkers(context.job(), "Even work finishes sooner in proportion."),
            SettingFixes.longerTimeout(context.job()))
        : FixContext.list(
            List.of("more workers of the same type"),
            context.morePartitions(),
            context.stage() == null
                ? Optional.empty()
                : PartitionFixes.smallerBatches(context.job(), context.stage()),
            WorkerFixes.moreMemory(context.job()));
  }
}
