package dev.gluetriage.cause;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.activity.PlanNode;
import dev.gluetriage.activity.StageInfo;
import dev.gluetriage.activity.StagePlan;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import dev.gluetriage.support.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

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
    if (!sure && failure.lastStage().filter(stage -> gathers(stage, failure)).isEmpty()) {
      return Optional.empty();
    }
    String text = Words.of("causes.broadcast.driver", "size", failure.received());
    return Optional.of(Explanation.of(Cause.BROADCAST, sure, text, null));
  }

  private static boolean gathers(StageInfo stage, Failure failure) {
    return stage.operators().isEmpty()
        ? failure.stated() == null && stage.action().matches(IN_BACKGROUND)
        : stage.operators().contains("BroadcastExchange");
  }

  static Optional<Explanation> inStage(FailedStage failed) {
    return failed.failure().errorHas(READS_BROADCAST) && !failed.disk()
        ? failed.found(Cause.BROADCAST, false, Words.of("causes.broadcast.executors"))
        : Optional.empty();
  }

  /** The step that tells Spark to broadcast one side of this join. */
  static Optional<Step> hintOf(Step join) {
    for (Step side : join.inputs()) {
      Step step = side;
      while (step.operation() == Operation.NARROW && step.inputs().size() == 1) {
        step = step.inputs().get(0);
      }
      if (step.operation() == Operation.BROADCAST) {
        return Optional.of(step);
      }
    }
    return Optional.empty();
  }

  /** In SQL, a hint stands after SELECT, and so above the joins that it is for. */
  private static Optional<Step> sqlHintOver(Step join, CulpritSearch search) {
    return search
        .upstream(Operation.BROADCAST)
        .filter(Step::inSql)
        .filter(
            hint ->
                Stream.iterate(
                        hint.inputs().get(0),
                        step -> step.operation() == Operation.JOIN,
                        step -> step.inputs().get(0))
                    .anyMatch(join::equals))
        .findFirst();
  }

  /** Of several broadcasts, the one that never finished gathering, or else the largest. */
  static Optional<CulpritStep> culprit(Failure failure) {
    CulpritSearch search = failure.search();
    Optional<Set<String>> gathering =
        failure
            .lastStage()
            .map(info -> search.plans().byStage().get(info.id()))
            .flatMap(StagePlan::top)
            .filter(top -> top.is("BroadcastExchange"))
            .map(Sources::readBy);
    Comparator<PlanNode> unfinished =
        Comparator.comparing(side -> gathering.filter(Sources.readBy(side)::equals).isPresent());
    Optional<PlanNode> join =
        search
            .plans()
            .runningOperators()
            .filter(node -> node.is("Broadcast\\w*Join") && node.buildSide() != null)
            .max(
                Comparator.comparing(
                    Broadcast::built, unfinished.thenComparingLong(Broadcast::mostRows)));
    if (join.isEmpty()) {
      return search.among(search.upstream(Operation.BROADCAST)).map(CulpritStep::fromItsInput);
    }
    String source = Sources.scanOf(built(join.get()), List.of()).map(PlanNode::source).orElse("");
    CulpritStep culprit = search.made(join.get(), Operation.JOIN).from(source);
    String finding = Words.of("culprit.broadcast", "table", Sources.name(source));
    return Optional.ofNullable(culprit.step())
        .filter(unused -> culprit.alike().isEmpty())
        .flatMap(step -> hintOf(step).or(() -> sqlHintOver(step, search)))
        .map(
            hint ->
                CulpritStep.of(
                    Operation.BROADCAST, List.of(hint), culprit.node(), culprit.confidence()))
        .map(atHint -> atHint.on(culprit.keys()).from(source))
        .or(() -> Optional.of(culprit.finding(finding)));
  }

  private static long mostRows(PlanNode side) {
    return side.andBelow().mapToLong(below -> below.size().rows()).max().orElse(0);
  }

  private static PlanNode built(PlanNode join) {
    return join.children().get(requireNonNull(join.buildSide()).index());
  }
}
