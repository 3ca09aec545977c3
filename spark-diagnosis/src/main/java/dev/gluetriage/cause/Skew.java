package dev.gluetriage.cause;

import dev.gluetriage.rules.Cause;
import dev.gluetriage.script.Operation;
import dev.gluetriage.support.Sizes;
import dev.gluetriage.support.Words;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One partition holds far more than the others. */
final class Skew {
  private Skew() {}

  static Optional<Explanation> bySize(FailedStage failed) {
    StageProfile stage = failed.stage();
    Partition worst = failed.largestStuck().filter(failed.farAbove()).orElse(null);
    // A full disk fails whichever task writes next, which need not be the one that filled it.
    if (worst == null
        || !stage.readsShuffle()
        || (failed.disk() && failed.isSmall(worst.bytes()) && failed.stuck().size() > 1)) {
      return Optional.empty();
    }
    // Unread tasks may be as large, unless that much would have overflowed their executors too.
    boolean standsAlone = !stage.sampled() || worst.bytes() > stage.memory();
    // In a shuffled join, a hot key may do its harm by what it writes more than by what it reads.
    boolean joins = stage.planned() ? stage.has("(?:SortMerge|ShuffledHash)Join") : failed.joins();
    boolean sure =
        standsAlone
            && !failed.isSmall(worst.bytes())
            && stage.measured().size() > FailedStage.FEW
            && !(joins && (failed.disk() || failed.slow()));
    long times = worst.bytes() / stage.medianBytes();
    String ratio = Words.of("causes.skew.ratio", "times", times, "sampled", stage.sampled());
    String size = size(worst, stage);
    String text =
        Words.of("causes.skew.by-size", "size", size, "ratio", ratio, "fate", failed.fate(worst));
    return failed.found(Cause.SKEW, sure, text);
  }

  private static String size(Partition worst, StageProfile stage) {
    double share = (double) worst.bytes() / stage.totalBytes();
    String size = Sizes.bytes(worst.bytes());
    boolean rough = stage.measured().size() < stage.size();
    return stage.size() == 0 || stage.sampled() || share < 0.01
        ? size
        : Words.of(
            "causes.skew.share", "rough", rough, "share", Sizes.percent(share), "size", size);
  }

  static Optional<Explanation> byLoneFailure(FailedStage failed) {
    StageProfile stage = failed.stage();
    boolean alone =
        failed.slow()
            ? failed.hasStraggler()
            : !failed.disk()
                && failed.stuck().size() == 1
                && failed.stuck().get(0).failures() > 1
                && stage.finished().size() >= Math.max(3, stage.partitions().size() / 2);
    if (!alone) {
      return Optional.empty();
    }
    Partition lone = failed.stuck().get(0);
    Integer done = stage.sampled() ? null : stage.finished().size();
    String fate = failed.fate(lone);
    String text =
        Words.of("causes.skew.alone", "done", done, "number", lone.number(), "fate", fate);
    return failed.found(Cause.SKEW, false, text);
  }

  /** The metric goes by durations, which also differ for other reasons. */
  static Optional<Explanation> byMetric(Failure failure) {
    String text = Words.of("causes.skew.by-metric");
    return Explanation.when(failure.straggled(), Cause.SKEW, false, text);
  }

  static Optional<CulpritStep> culprit(Failure failure, @Nullable StageProfile stage) {
    // A stage that reads only files is not skewed by a later step's key, nor is one whose rows were
    // dealt out evenly.
    return stage != null && !stage.measured().isEmpty() && !stage.readsShuffle()
        ? Optional.empty()
        : ShuffleReader.culprit(failure, stage)
            .filter(
                culprit ->
                    culprit.operation() != Operation.REPARTITION
                        || !culprit.keys().isEmpty()
                        || culprit.node() != null)
            .map(culprit -> onHotSide(culprit, stage));
  }

  private static CulpritStep onHotSide(CulpritStep culprit, @Nullable StageProfile stage) {
    return HotSide.of(culprit, stage)
        .map(hot -> culprit.from(hot.source()).finding(hot.finding()))
        .orElse(culprit);
  }
}
