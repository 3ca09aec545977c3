package dev.gluetriage.advice.cause;

import dev.gluetriage.activity.JoinType;
import dev.gluetriage.activity.JoinType.Side;
import dev.gluetriage.advice.Fix;
import dev.gluetriage.advice.FixList;
import dev.gluetriage.advice.capacity.WorkerFixes;
import dev.gluetriage.advice.setup.SettingFixes;
import dev.gluetriage.cause.HotSide;
import dev.gluetriage.cause.StageProfile;
import dev.gluetriage.patch.Edits;
import dev.gluetriage.patch.SaltedJoin;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.script.Flow;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import dev.gluetriage.support.Sizes;
import dev.gluetriage.support.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What helps a hot partition. In a window or a list, nothing splits one key. */
record SkewFixes(FixContext context, @Nullable StageProfile stage, Optional<HotSide> hot) {
  static FixList of(FixContext context) {
    StageProfile stage = context.why().stage();
    Optional<HotSide> hot = context.culprit().flatMap(culprit -> HotSide.of(culprit, stage));
    FixList list = new SkewFixes(context, stage, hot).list();
    // Only in a shuffle is it a key that makes a task large.
    return stage != null && stage.readsShuffle() ? list : new FixList(list.fixes(), List.of());
  }

  /** More time helps least, as the task may never end. */
  private FixList list() {
    Step repartition = context.step(Operation.REPARTITION).orElse(null);
    if (repartition != null) {
      return context.list(PartitionFixes.widened(context, repartition), larger(), topKeys());
    }
    if (context.step().filter(Step::joinsDynamicFrames).isPresent()) {
      return context.list(context.fix("cause-fixes.skew.as-data-frames"), larger(), topKeys());
    }
    JoinType type =
        hot.map(HotSide::type).or(() -> context.step().map(Step::joinType)).orElse(null);
    boolean splits = joins() && (type == null || side().map(type::canSplit).orElse(true));
    Optional<Fix> patch = context.patch(this::salted, "cause-fixes.skew.patch");
    Optional<Fix> setting = splits ? SettingFixes.skewJoin(context.job()) : Optional.empty();
    String byHand = splits ? "by-hand" : type != null && type.onlyFilters() ? "distinct" : "in-two";
    Optional<Fix> salt =
        joins() && patch.isEmpty() ? context.fix("cause-fixes.skew." + byHand) : Optional.empty();
    return context.kind() == Kind.TIMEOUT_JOB
        ? context.list(patch, setting, topKeys(), salt, larger())
        : context.list(patch, setting, larger(), topKeys(), salt);
  }

  private boolean joins() {
    return context
        .culprit()
        .map(culprit -> culprit.operation() == Operation.JOIN)
        .orElse(stage != null && stage.joins());
  }

  private Optional<Side> side() {
    return hot.map(HotSide::side);
  }

  private Optional<Edits> salted(Step join, Flow flow) {
    return side().flatMap(heavy -> SaltedJoin.of(join, heavy, flow));
  }

  private Optional<Fix> larger() {
    long needed = hot.map(HotSide::bytesInMemory).orElse(0L);
    if (stage == null
        || needed == 0
        || context.kind() == Kind.TIMEOUT_JOB
        || context.kind() == Kind.DISK_FULL) {
      return context.larger();
    }
    long has = stage.memory();
    String sizes =
        Words.of("cause-fixes.skew.sizes", "needed", Sizes.bytes(needed), "has", Sizes.bytes(has));
    return WorkerFixes.moreMemory(context.job(), (double) needed / has)
        .map(fix -> fix.after(sizes));
  }

  /** Every input is counted, unless the hot one is known. */
  private Optional<Fix> topKeys() {
    return context.query(
        "cause-fixes.skew.count", side().map(Stream::of).orElse(Stream.of(Side.values())));
  }
}
