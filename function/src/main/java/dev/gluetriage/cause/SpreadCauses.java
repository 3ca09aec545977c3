package dev.gluetriage.cause;

import dev.gluetriage.evidence.Activity.Tally;
import dev.gluetriage.evidence.Sizes;
import dev.gluetriage.rules.Cause;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The causes that lie in how a stage's data is spread over its partitions. */
record SpreadCauses(FailedStage failed, Case failure, StageProfile stage) {
  Optional<Explanation> fewPartitions() {
    // Adaptive execution merges small partitions, so a small join can explode inside a single task.
    if (stage.size() == 0
        || stage.size() > FailedStage.FEW
        || (failed.joins() && failed.isSmall(stage.totalBytes()))
        || (failure.errorHas(StageCauses.CACHING) && stage.size() > 1)) {
      return Optional.empty();
    }
    if (stage.size() > 1
        && failed.culprits.size() == 1
        && failed.farAbove(failed.culprits.get(0))) {
      return Optional.empty();
    }
    boolean window =
        stage.size() == 1
            && failure.activity().tally(Tally.UNPARTITIONED_WINDOWS) > 0
            && (stage.has("Window") || stage.info().operators().isEmpty());
    Explanation.Bottleneck bottleneck =
        window
            ? Explanation.Bottleneck.UNPARTITIONED_WINDOW
            : stage.has("Coalesce")
                ? Explanation.Bottleneck.COALESCE
                : Explanation.Bottleneck.UNKNOWN;
    String reason =
        switch (bottleneck) {
          case UNPARTITIONED_WINDOW -> "a window with no partitionBy puts ";
          case COALESCE -> "coalesce() puts ";
          default -> "";
        };
    String data =
        stage.totalBytes() > 0 ? "all " + Sizes.bytes(stage.totalBytes()) : "all the data";
    String into = stage.size() == 1 ? "one partition" : "only " + stage.size() + " partitions";
    return failed
        .found(
            Cause.FEW_PARTITIONS,
            stage.size() == 1 && !reason.isEmpty(),
            reason
                + data
                + (reason.isEmpty() ? " is in " : " in ")
                + into
                + (failed.culprits.size() == 1
                    ? ", which"
                        + failed
                            .andFailed(failed.culprits.get(0))
                            .replaceFirst(
                                "^, and|^$",
                                failed.culprits.get(0).failures() > 1 || failed.slow
                                    ? ""
                                    : " failed")
                    : ""))
        .map(why -> why.at(bottleneck));
  }

  Optional<Explanation> measuredSkew() {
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
    return failed.found(
        Cause.SKEW,
        sure,
        "one partition holds "
            + size
            + ", "
            + worst.bytes() / stage.medianBytes()
            + " times the median"
            + (stage.sampled() ? " of those read" : "")
            + failed.andFailed(worst));
  }

  Optional<Explanation> loneFailure() {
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
        Cause.SKEW,
        false,
        (stage.sampled() ? "other" : String.valueOf(stage.finished().size()))
            + " partitions finished, but partition "
            + failed.culprits.get(0).number()
            + failed.andFailed(failed.culprits.get(0)).substring(", and".length()));
  }

  Optional<Explanation> even() {
    if (stage.sampled()
        && (failed.slow
            || failed.culprits.stream().anyMatch(partition -> partition.bytes() == 0))) {
      return Optional.empty();
    }
    List<Partition> measured = stage.measured();
    boolean balanced = measured.size() >= 2 && !failed.farAbove(measured.get(0));
    String tasks =
        (stage.size() > 0 && !stage.sampled() ? stage.size() + " even tasks" : "even tasks")
            + (balanced ? " of about " + Sizes.bytes(stage.medianBytes()) : "")
            + (stage.sampled() ? ", going by those read," : "");
    if (failed.disk && (balanced || failed.culprits.size() > 1)) {
      long written =
          stage.partitions().stream().mapToLong(partition -> partition.load().bytesWritten()).sum();
      return failed.found(
          Cause.SHUFFLE_VOLUME,
          balanced
              && written > 0
              && !failed.joins()
              && failure.activity().tally(Tally.CACHED_BYTES) == 0,
          tasks
              + " filled the disks with shuffle and spill files"
              + (written > 0 ? ", " + Sizes.bytes(written) + " of them in this stage" : ""));
    }
    if (failed.slow
        && stage.finished().size() > FailedStage.FEW
        && stage.size() > stage.finished().size()) {
      return failed.found(
          Cause.UNDERSIZED,
          false,
          "the work was even and moving, with "
              + stage.finished().size()
              + " of "
              + stage.size()
              + " tasks finished");
    }
    if (!failed.disk
        && !failed.slow
        && failed.culprits.size() > 1
        && (balanced || (stage.finished().isEmpty() && !stage.sampled()))) {
      return failed.found(
          Cause.UNDERSIZED,
          false,
          tasks
              + " are each too much for an executor: "
              + failed.culprits.size()
              + " ran out"
              + (stage.sampled() ? "" : ", and " + stage.finished().size() + " finished"));
    }
    return Optional.empty();
  }
}
