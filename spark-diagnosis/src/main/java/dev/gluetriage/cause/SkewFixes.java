package dev.gluetriage.cause;

import dev.gluetriage.activity.JoinType;
import dev.gluetriage.activity.PlanNode;
import dev.gluetriage.advice.Fix;
import dev.gluetriage.advice.FixList;
import dev.gluetriage.advice.SettingFixes;
import dev.gluetriage.advice.WorkerFixes;
import dev.gluetriage.patch.SaltedJoin;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import dev.gluetriage.support.Sizes;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What helps a hot partition. Outside a join, nothing splits one key. */
final class SkewFixes {
  private final FixContext context;
  private final @Nullable Fault fault;
  private final @Nullable HotSide hot;
  private final @Nullable Partition partition;

  SkewFixes(FixContext context) {
    this.context = context;
    this.fault = context.fault();
    StageProfile stage = context.stage();
    this.partition = stage == null ? null : Skew.hotPartition(stage).orElse(null);
    this.hot = fault == null || stage == null ? null : Skew.hotSide(fault, stage).orElse(null);
  }

  /** More time helps least, as the task may never end. */
  Optional<FixList> list() {
    boolean slow = context.kind() == Kind.TIMEOUT_JOB;
    boolean joins = fault == null ? context.joins() : fault.operation() == Operation.JOIN;
    Optional<Fix> patch = joins ? saltPatch() : Optional.empty();
    Optional<Fix> salt = joins && patch.isEmpty() ? saltByHand() : Optional.empty();
    Optional<Fix> setting =
        joins && adaptiveCanSplit() ? SettingFixes.skewJoin(context.job()) : Optional.empty();
    String noPatch =
        joins || fault == null ? "" : "No patch can split one key here and keep the output. ";
    Optional<Fix> larger = larger().map(fix -> slow ? fix : fix.after(noPatch));
    Optional<Fix> topKeys = topKeys().map(fix -> slow ? fix.after(noPatch) : fix);
    return FixContext.list(
        List.of(
            FixContext.MORE_WORKERS,
            "auto scaling",
            "more partitions, or repartitioning on that key"),
        patch,
        setting,
        slow ? topKeys : larger,
        slow ? salt : topKeys,
        slow ? larger : salt);
  }

  private boolean adaptiveCanSplit() {
    JoinType type = fault == null || fault.node() == null ? null : fault.node().joinType();
    return type == null || hot == null || hot.side() == null || type.canSplit(hot.side());
  }

  /** With no plan to tell the side, only the one that the join keeps whole is taken. */
  private Optional<Fix> saltPatch() {
    return context.patch(
        "Salt the join" + context.at(),
        "It spreads each key of the heavy side over 32 tasks. The rows stay the same, whichever key is hot.",
        (join, flow) ->
            Optional.ofNullable(hot)
                .map(HotSide::side)
                .flatMap(side -> SaltedJoin.of(join, side, flow)));
  }

  private Optional<Fix> saltByHand() {
    return FixContext.fix(
            "Salt the join" + context.at() + ", if its type allows",
            "Spread the hot side over salts, and repeat the other side for each. That keeps the rows only in an inner join, or if the hot side is the one that a left or right join keeps.")
        .filter(unused -> adaptiveCanSplit());
  }

  private Optional<Fix> larger() {
    StageProfile stage = context.stage();
    if (partition == null
        || stage == null
        || context.kind() == Kind.TIMEOUT_JOB
        || context.kind() == Kind.DISK_FULL
        || hot == null
        || partition.bytes() == 0) {
      return context.larger();
    }
    long inMemory = (long) (partition.bytes() * hot.expansion());
    String sizes =
        "The partition is about %s in memory, where an executor has %s for it. "
            .formatted(Sizes.bytes(inMemory), Sizes.bytes(stage.memory()));
    return WorkerFixes.moreMemory(context.job(), (double) inMemory / stage.memory())
        .map(fix -> fix.after(sizes));
  }

  private Optional<Fix> topKeys() {
    List<String> keys =
        hot != null && !hot.shuffle().keys().isEmpty()
            ? hot.shuffle().keys().stream().map(PlanNode.Column::name).toList()
            : fault == null ? List.<String>of() : fault.keys();
    Optional<String> query = query(keys);
    return Optional.of(
        new Fix(
            "Count rows by "
                + (keys.isEmpty() ? "key" : String.join(", ", keys))
                + ", to see the hot one",
            (query.isPresent()
                    ? ""
                    : "Group the input"
                        + (context.at().isEmpty() ? " of this stage" : context.at())
                        + " by the key that it joins, groups or partitions on, and show the ten largest counts. ")
                + "That only reads. If the top one is a null or a placeholder, its owner can say whether those rows are needed.",
            query.orElse(null)));
  }

  private Optional<String> query(List<String> keys) {
    if (fault != null && fault.operation() == Operation.JOIN && hot == null) {
      return KeyQuery.bothSides(fault);
    }
    JoinType.Side side = hot == null ? null : hot.side();
    Optional<Step> step =
        Optional.ofNullable(fault)
            .flatMap(Fault::patchable)
            .filter(at -> at.operation() != Operation.JOIN || side != null);
    return Optional.ofNullable(hot)
        .flatMap(known -> KeyQuery.of(known.shuffle(), known.shuffle().keys()))
        .or(() -> step.flatMap(at -> KeyQuery.inScript(at, side == null ? 0 : side.index(), keys)));
  }
}
