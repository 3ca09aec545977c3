package dev.gluetriage.cause;

import dev.gluetriage.advise.Fix;
import dev.gluetriage.advise.FixList;
import dev.gluetriage.evidence.Activity.Tally;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.support.Sizes;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A stage's work is all in a few tasks. */
record FewPartitions(Bottleneck bottleneck) implements CauseFacts {
  private static final Pattern NARROWS = Pattern.compile("\\.(?:coalesce|repartition)\\(\\d\\)");

  /** What these give depends on how the rows are partitioned. */
  private static final Pattern BY_PARTITION =
      Pattern.compile(
          "sortWithinPartitions|[pP]artitions?(?:WithIndex)?\\((?<!repartition\\()|monotonically_increasing_id|spark_partition_id");

  enum Bottleneck {
    UNKNOWN,
    UNPARTITIONED_WINDOW,
    COALESCE
  }

  @Override
  public Cause cause() {
    return Cause.FEW_PARTITIONS;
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
  public Optional<FixList> fixes(FixContext context) {
    String narrowed = context.job().atLinesWith(NARROWS);
    Optional<Fix> spread;
    if (bottleneck == Bottleneck.UNPARTITIONED_WINDOW) {
      spread =
          FixContext.fix(
                  "Give the window a partitionBy",
                  "Ranks, running totals and lags then start again in each partition, so do this only if that is what they should do.")
              .map(Fix::changingOutput);
    } else if (bottleneck == Bottleneck.COALESCE
        || !narrowed.isEmpty()
        || context.morePartitions().isEmpty()) {
      spread =
          FixContext.fix(
                  "Remove the coalesce() or repartition() to so few partitions" + narrowed,
                  "It makes the same few tasks do all the work before it too. The rows then go to more files, each in an order of its own.")
              .map(fix -> context.job().hasLinesWith(BY_PARTITION) ? fix.changingOutput() : fix);
    } else {
      spread = context.morePartitions();
    }
    return FixContext.list(List.of(FixContext.MORE_WORKERS), spread, context.larger());
  }
}
