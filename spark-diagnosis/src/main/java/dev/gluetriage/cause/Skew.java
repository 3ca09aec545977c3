package dev.gluetriage.cause;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.activity.JoinType;
import dev.gluetriage.activity.PlanNode;
import dev.gluetriage.advice.FixList;
import dev.gluetriage.support.Sizes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One partition holds far more than the others. */
record Skew() implements CauseFacts {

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
    String text = "Glue's skewness metric shows a task that took over 10 times the median";
    return failure
        .metrics()
        .skewness()
        .filter(skewness -> skewness >= 1)
        .map(skewness -> Explanation.likely(new Skew(), text));
  }

  @Override
  public Optional<Fault> fault(Failure failure, @Nullable StageProfile stage) {
    return ShuffleReader.fault(failure, stage)
        .map(fault -> stage == null ? fault : described(fault, stage));
  }

  @Override
  public Optional<FixList> fixes(FixContext context) {
    return new SkewFixes(context).list();
  }

  /** The largest that did not finish. */
  static Optional<Partition> hotPartition(StageProfile stage) {
    return stage.unfinished().stream()
        .max(Comparator.comparingLong(Partition::bytes).thenComparingInt(Partition::failures));
  }

  static Optional<HotSide> hotSide(Fault fault, StageProfile stage) {
    PlanNode operator = fault.node();
    return operator == null
        ? Optional.empty()
        : hotPartition(stage).flatMap(partition -> HotSide.of(operator, partition, stage));
  }

  private static Fault described(Fault fault, StageProfile stage) {
    HotSide hot = hotSide(fault, stage).orElse(null);
    if (hot == null) {
      return fault;
    }
    String source = hot.scan().map(PlanNode::source).orElse("");
    JoinType type = requireNonNull(fault.node()).joinType();
    JoinType.Side side = hot.side();
    String whose =
        !Sources.name(source).isEmpty()
            ? Sources.name(source)
            : side == null ? "its input" : "its " + lower(side) + " side";
    List<String> clauses = new ArrayList<>();
    if (hot.share() >= 0.05) {
      clauses.add("One value holds about " + Sizes.percent(hot.share()) + " of " + whose);
    } else if (side != null) {
      clauses.add("The hot value is in " + whose);
    }
    if (type != null && side != null && !type.canSplit(side)) {
      String which = type == JoinType.FULL ? "either side" : "the " + lower(side) + " side";
      String article = type == JoinType.ANTI ? "an " : "a ";
      clauses.add("AQE cannot split " + which + " of " + article + lower(type) + " join");
    }
    String sentences = clauses.isEmpty() ? "" : String.join(", and ", clauses) + ". ";
    // AQE numbers anew what it merges or splits.
    PlanNode shuffle = hot.shuffle();
    if (shuffle.keys().size() == 1 && shuffle.partitions() == stage.size()) {
      // An equality drops null keys from any side whose unmatched rows are not kept.
      boolean canBeNull =
          type == null
              || side == null
              || type == JoinType.FULL
              || (type != JoinType.INNER && type != JoinType.SEMI && type.canSplit(side));
      sentences +=
          HotKey.of(
              hotPartition(stage).orElseThrow().number(),
              shuffle.keys().get(0),
              shuffle.partitions(),
              canBeNull);
    }
    return fault.from(source).finding(sentences.strip());
  }

  private static String lower(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
