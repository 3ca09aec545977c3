package dev.gluetriage.advice.cause;

import dev.gluetriage.activity.JoinType;
import dev.gluetriage.activity.PlanNode;
import dev.gluetriage.advice.Fix;
import dev.gluetriage.advice.FixList;
import dev.gluetriage.advice.capacity.WorkerFixes;
import dev.gluetriage.advice.setup.SettingFixes;
import dev.gluetriage.cause.CulpritStep;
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

/** What helps a hot partition. Outside a join, nothing splits one key. */
record SkewFixes(FixContext context, Optional<HotSide> hot) {
  static FixList of(FixContext context) {
    Optional<HotSide> hot =
        context.culprit().flatMap(culprit -> HotSide.of(culprit.node(), context.why().stage()));
    return new SkewFixes(context, hot).list();
  }

  /** More time helps least, as the task may never end. */
  private FixList list() {
    Step repartition = context.step(Operation.REPARTITION).orElse(null);
    if (repartition != null) {
      return context.list(PartitionFixes.widened(context, repartition), larger(), topKeys());
    }
    StageProfile stage = context.why().stage();
    boolean joins =
        context
            .culprit()
            .map(culprit -> culprit.operation() == Operation.JOIN)
            .orElse(stage != null && stage.joins());
    boolean splits = joins && hot.map(HotSide::canBeSplit).orElse(true);
    Optional<Fix> patch =
        joins ? context.patch(this::salted, "cause-fixes.skew.patch") : Optional.empty();
    Optional<Fix> setting = splits ? SettingFixes.skewJoin(context.job()) : Optional.empty();
    Optional<Fix> salt =
        splits && patch.isEmpty() ? context.fix("cause-fixes.skew.by-hand") : Optional.empty();
    String noPatch =
        joins || context.culprit().isEmpty() ? "" : Words.of("cause-fixes.skew.no-patch");
    return context.kind() == Kind.TIMEOUT_JOB
        ? context.list(patch, setting, topKeys().map(fix -> fix.after(noPatch)), salt, larger())
        : context.list(patch, setting, larger().map(fix -> fix.after(noPatch)), topKeys(), salt);
  }

  private Optional<Edits> salted(Step join, Flow flow) {
    return hot.map(HotSide::side).flatMap(side -> SaltedJoin.of(join, side, flow));
  }

  private Optional<Fix> larger() {
    long needed = hot.map(HotSide::bytesInMemory).orElse(0L);
    if (needed == 0 || context.kind() == Kind.TIMEOUT_JOB || context.kind() == Kind.DISK_FULL) {
      return context.larger();
    }
    long has = hot.orElseThrow().stage().memory();
    String sizes =
        Words.of("cause-fixes.skew.sizes", "needed", Sizes.bytes(needed), "has", Sizes.bytes(has));
    return WorkerFixes.moreMemory(context.job(), (double) needed / has)
        .map(fix -> fix.after(sizes));
  }

  private Optional<Fix> topKeys() {
    List<String> keys =
        hot.map(side -> side.shuffle().keys().stream().map(PlanNode.Column::name).toList())
            .filter(names -> !names.isEmpty())
            .or(() -> context.culprit().map(CulpritStep::keys))
            .orElse(List.of());
    String query = context.culprit().flatMap(culprit -> query(culprit, keys)).orElse(null);
    String key = "cause-fixes.skew." + (query == null ? "count-by-hand" : "count");
    return context
        .fix(key, "keys", String.join(", ", keys), "placed", context.step().isPresent())
        .map(fix -> new Fix(fix.title(), fix.detail(), query));
  }

  private Optional<String> query(CulpritStep culprit, List<String> keys) {
    if (culprit.operation() == Operation.JOIN && hot.isEmpty()) {
      return KeyQuery.bothSides(culprit);
    }
    int input = hot.map(HotSide::side).map(JoinType.Side::index).orElse(0);
    return hot.flatMap(side -> KeyQuery.of(side.shuffle(), side.shuffle().keys()))
        .or(() -> KeyQuery.inScript(culprit.patchable(), input, keys));
  }
}
