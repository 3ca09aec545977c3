package dev.gluetriage.cause;

import dev.gluetriage.activity.Activity.Tally;
import dev.gluetriage.cause.Explanation.Variant;
import dev.gluetriage.patch.Narrowing;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import dev.gluetriage.support.Sizes;
import dev.gluetriage.support.Words;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A stage's work is all in a few tasks. */
final class FewPartitions {
  private FewPartitions() {}

  static Optional<Explanation> inStage(FailedStage failed) {
    StageProfile stage = failed.stage();
    Optional<Partition> lone =
        failed.stuck().stream().findFirst().filter(unused -> failed.stuck().size() == 1);
    boolean single = stage.size() == 1;
    // Adaptive execution merges small partitions, so a small join can explode inside a single task.
    if (stage.size() == 0
        || stage.size() > FailedStage.FEW
        || (failed.joins() && failed.isSmall(stage.totalBytes()))
        || (!single && failed.failure().errorHas(Cache.CACHING))
        || (!single && lone.filter(failed.farAbove()).isPresent())) {
      return Optional.empty();
    }
    boolean window =
        single
            && failed.failure().activity().tally(Tally.UNPARTITIONED_WINDOWS) > 0
            && (stage.has("Window") || stage.info().operators().isEmpty());
    Variant variant =
        window
            ? Variant.UNPARTITIONED_WINDOW
            : stage.has("Coalesce") ? Variant.COALESCE : Variant.USUAL;
    String size = stage.totalBytes() > 0 ? Sizes.bytes(stage.totalBytes()) : "";
    String into =
        Words.of("causes.partitions", "one", single, "count", single ? null : stage.size());
    String fate =
        lone.map(one -> Words.of("causes.lone-fate", "fate", failed.fate(one))).orElse("");
    String key = "causes.few-partitions." + variant.name().toLowerCase(Locale.ROOT);
    String text = Words.of(key, "size", size, "partitions", into, "fate", fate);
    return failed
        .found(Cause.FEW_PARTITIONS, single && variant != Variant.USUAL, text)
        .map(why -> why.as(variant));
  }

  static Optional<CulpritStep> culprit(Failure failure, Explanation why) {
    CulpritSearch search = failure.search();
    if (why.variant() == Variant.UNPARTITIONED_WINDOW) {
      return search.theOne(
          search.upstream(Operation.WINDOW).filter(window -> window.keys().isEmpty()));
    }
    int tasks = why.stage() == null ? 0 : why.stage().size();
    Stream<Step> steps = search.upstream(Operation.COALESCE, Operation.REPARTITION);
    return search
        .theOne(steps.filter(step -> Narrowing.leavesFew(step, tasks)))
        .or(() -> ShuffleReader.inPlan(search, why.stage()));
  }
}
