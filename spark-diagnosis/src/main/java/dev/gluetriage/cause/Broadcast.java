package dev.gluetriage.cause;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.activity.JoinType;
import dev.gluetriage.activity.PlanNode;
import dev.gluetriage.activity.StageInfo;
import dev.gluetriage.activity.StageInfo.Trait;
import dev.gluetriage.activity.StagePlan;
import dev.gluetriage.activity.TaskLoad;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import dev.gluetriage.support.Lists;
import dev.gluetriage.support.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table that is broadcast for a join is too large. */
final class Broadcast {
  static final Pattern READS_BROADCAST =
      Pattern.compile(
          "TorrentBroadcast\\S{0,20}(?:readBroadcastBlock|unBlockifyObject)|HashedRelation\\S{0,12}read|LongToUnsafeRowMap\\.read");
  private static final Pattern BROADCASTS =
      Pattern.compile("BroadcastExchangeExec|broadcast-exchange");

  /** Spark starts a broadcast's job from a thread pool, which is all that its call site shows. */
  private static final String IN_BACKGROUND = "withThreadLocalCaptured|run|broadcast\\w*";

  private Broadcast() {}

  static Optional<Explanation> onDriver(Failure failure) {
    boolean sure = failure.errorHas(BROADCASTS);
    boolean suspected =
        sure
            || failure.lastStage().stream()
                .filter(stage -> failure.stated() == null || !stage.operators().isEmpty())
                .anyMatch(Broadcast::gathers);
    String text = Words.of("causes.broadcast.driver", "size", failure.received());
    return Explanation.when(suspected, Cause.BROADCAST, sure, text);
  }

  private static boolean gathers(StageInfo stage) {
    return stage.operators().isEmpty()
        ? stage.action().matches(IN_BACKGROUND)
        : stage.operators().contains("BroadcastExchange");
  }

  static Optional<Explanation> inStage(FailedStage failed) {
    return failed.failure().errorHas(READS_BROADCAST) && !failed.disk()
        ? failed.found(Cause.BROADCAST, false, Words.of("causes.broadcast.executors"))
        : Optional.empty();
  }

  /** The inputs of a join that Spark can broadcast. */
  static Stream<Step> sidesOf(Step join) {
    JoinType type = join.joinType();
    return Stream.of(JoinType.Side.RIGHT, JoinType.Side.LEFT)
        .filter(side -> !join.joinsDynamicFrames() && (type == null || type.canBroadcast(side)))
        .map(side -> join.inputs().get(side.index()));
  }

  /** The step that tells Spark to broadcast one side of this join. */
  static Optional<Step> hintOf(Step join) {
    return sidesOf(join).flatMap(side -> hintOn(side).stream()).findFirst();
  }

  /** It may be in only one branch of an if. */
  private static Optional<Step> hintOn(Step side) {
    Step step = side;
    while (step.operation() == Operation.NARROW && step.inputs().size() == 1) {
      step = step.inputs().get(0);
    }
    return (step.method().equals("if") ? step.inputs().stream() : Stream.of(step))
        .filter(one -> one.operation() == Operation.BROADCAST)
        .findFirst();
  }

  /**
   * Of several broadcasts, the one that sent the driver most. The last to begin, or one that was
   * still waiting for its turn, is a bystander.
   */
  static Optional<CulpritStep> culprit(Failure failure) {
    CulpritSearch search = failure.search();
    List<StageProfile> gathers = gathering(failure);
    Optional<StageProfile> most = gathers.stream().findFirst();
    boolean clear =
        gathers.stream().skip(1).allMatch(other -> 2 * weight(other) < weight(gathers.get(0)));
    return most.flatMap(stage -> joinFedBy(search.plans().byStage().get(stage.info().id())))
        .map(join -> search.made(join, Operation.JOIN).from(Sources.of(built(join), List.of())))
        .or(() -> most.flatMap(stage -> byFiles(stage, search)))
        .map(join -> atHint(clear ? join : join.doubted()))
        .or(() -> search.among(search.upstream(Operation.BROADCAST)));
  }

  /** The last query's stages that gather a broadcast, the likeliest first. */
  private static List<StageProfile> gathering(Failure failure) {
    List<StageProfile> found = new ArrayList<>();
    // A stage in which executors ran out was using the broadcast, not gathering it.
    Integer user = failure.errorHas(READS_BROADCAST) ? failure.stage() : null;
    for (StageProfile stage : EarlierStages.of(failure, user).stages()) {
      StageInfo info = stage.info();
      if (gathers(info) && (info.is(Trait.RESULT) || !info.operators().isEmpty())) {
        found.add(stage);
      } else if (info.is(Trait.RESULT) && info.finished()) {
        found.clear();
      }
    }
    if (failure.kind() == Kind.TIMEOUT_BROADCAST) {
      found.removeIf(stage -> stage.info().finished());
    }
    found.sort(Comparator.comparingLong(stage -> -weight(stage)));
    return found;
  }

  /** What all its tasks send to the driver, going by those that did; or else what they read. */
  private static long weight(StageProfile stage) {
    long sent = stage.sum(TaskLoad::resultBytes);
    long senders = stage.sum(load -> load.resultBytes() > 0 ? 1 : 0);
    return stage.finished().isEmpty() || sent == 0
        ? stage.totalBytes()
        : sent / senders * Math.max(senders, stage.size());
  }

  private static Optional<PlanNode> joinFedBy(@Nullable StagePlan plan) {
    PlanNode top = plan == null ? null : plan.top().orElse(null);
    return Stream.ofNullable(plan)
        .flatMap(stage -> stage.query().andBelow())
        .filter(node -> node.is("Broadcast\\w*Join") && node.buildSide() != null)
        .filter(
            join ->
                built(join)
                    .andBelow()
                    .filter(node -> node.is("BroadcastExchange"))
                    .limit(1)
                    .anyMatch(node -> node.equals(top)))
        .findFirst();
  }

  /** The join whose side is made from the files that the stage read, and from least else. */
  private static Optional<CulpritStep> byFiles(StageProfile stage, CulpritSearch search) {
    return search
        .upstream(Operation.JOIN)
        .flatMap(join -> sidesOf(join).map(side -> Map.entry(join, side)))
        .filter(pair -> pair.getValue().upstream(Operation.READ).anyMatch(stage::reads))
        .min(Comparator.comparingLong(pair -> pair.getValue().upstream(Operation.READ).count()))
        .map(
            pair ->
                CulpritStep.at(pair.getKey(), Confidence.LIKELY)
                    .from(Sources.only(pair.getValue())));
  }

  /** The hint that made this join broadcast, or else the join. */
  private static CulpritStep atHint(CulpritStep join) {
    return Lists.only(join.steps())
        .flatMap(Broadcast::hintOf)
        .map(hint -> CulpritStep.at(hint, join.confidence()).on(join.keys()).from(join.source()))
        .orElseGet(
            () ->
                join.finding(Words.of("culprit.broadcast", "table", Sources.name(join.source()))));
  }

  private static PlanNode built(PlanNode join) {
    return join.children().get(requireNonNull(join.buildSide()).index());
  }
}
