package dev.gluetriage.cause;

import dev.gluetriage.advise.Fix;
import dev.gluetriage.advise.FixList;
import dev.gluetriage.advise.SettingFixes;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.support.Sizes;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** One partition holds far more than the others. */
record Skew() implements CauseFacts {

  @Override
  public Cause cause() {
    return Cause.SKEW;
  }

  static Optional<Explanation> bySize(FailedStage failed) {
    StageProfile stage = failed.stage;

    Partition worst =
        failed.culprits.stream()
            .filter(failed::farAbove)
            .max(Comparator.comparingLong(Partition::bytes))
            .orElse(null);
    // A full disk fails whichever task writes next, which need not be the one that filled it.
    if (worst == null
        || !stage.readsShuffle()
        || (failed.disk && failed.isSmall(worst.bytes()) && failed.culprits.size() > 1)) {
      return Optional.empty();
    }
    double share = (double) worst.bytes() / stage.totalBytes();
    String size =
        stage.size() == 0 || stage.sampled() || share < 0.01
            ? Sizes.bytes(worst.bytes())
            : (stage.measured().size() < stage.size() ? "about " : "")
                + Sizes.percent(share)
                + " of the data ("
                + Sizes.bytes(worst.bytes())
                + ")";
    // Unread tasks may be as large. If that overflowed an executor, they too would likely have
    // failed.
    boolean standsAlone = !stage.sampled() || worst.bytes() > stage.memory();
    // In a join, a hot key may do its harm by what it writes more than by what it reads.
    boolean sure =
        standsAlone
            && !failed.isSmall(worst.bytes())
            && stage.measured().size() > FailedStage.FEW
            && !(failed.joins() && (failed.disk || failed.slow));
    String ratio = worst.bytes() / stage.medianBytes() + " times the median";
    String text =
        "one partition holds " + size + ", " + ratio + (stage.sampled() ? " of those read" : "");
    return failed.found(new Skew(), sure, text + failed.andFailed(worst));
  }

  static Optional<Explanation> byLoneFailure(FailedStage failed) {
    StageProfile stage = failed.stage;

    boolean alone =
        failed.slow
            ? failed.hasStraggler()
            : !failed.disk
                && failed.culprits.size() == 1
                && failed.culprits.get(0).failures() > 1
                && stage.finished().size() >= Math.max(3, stage.partitions().size() / 2);
    if (!alone) {
      return Optional.empty();
    }
    return failed.found(
        new Skew(),
        false,
        (stage.sampled() ? "other" : String.valueOf(stage.finished().size()))
            + " partitions finished, but partition "
            + failed.culprits.get(0).number()
            + failed.andFailed(failed.culprits.get(0)).substring(", and".length()));
  }

  /** The metric goes by durations, which also differ for other reasons. */
  static Optional<Explanation> byMetric(Failure failure) {
    return failure
        .metrics()
        .skewness()
        .filter(skewness -> skewness >= 1)
        .map(
            skewness ->
                new Explanation(
                    new Skew(),
                    Confidence.LIKELY,
                    "Glue's skewness metric shows a task that took over 10 times the median",
                    null));
  }

  /** Outside a join, nothing splits one key. More time helps least, as the task may never end. */
  @Override
  public Optional<FixList> fixes(FixContext context) {
    boolean slow = context.kind() == Kind.TIMEOUT_JOB;
    Optional<Fix> topKeys =
        FixContext.fix(
            "Count rows by key, to see the hot one",
            "Group this stage's input by the key that it joins, groups or partitions on, and show the ten largest counts. That only reads. If the top one is a null or a placeholder, its owner can say whether those rows are needed.");
    Optional<Fix> salt =
        FixContext.fix(
                "Salt the join, if its type allows",
                "Spread the hot side over random salts, and repeat the other side for each. That keeps the rows only in an inner join, or if the hot side is the one that a left or right join keeps.")
            .filter(unused -> context.joins());
    return FixContext.list(
        List.of(
            FixContext.MORE_WORKERS,
            "auto scaling",
            "more partitions, or repartitioning on that key"),
        context.joins() ? SettingFixes.skewJoin(context.job()) : Optional.empty(),
        slow ? topKeys : context.larger(),
        slow ? salt : topKeys,
        slow ? context.larger() : salt);
  }
}
