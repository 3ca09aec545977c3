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
    boolean suspected =
        sure || failure.lastStage().filter(stage -> gathers(stage, failure)).isPresent();
    String text = Words.of("causes.broadcast.driver", "size", failure.received());
    return Explanation.when(suspected, Cause.BROADCAST, sure, text);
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
        .filter(hint -> joinsUnder(hint).anyMatch(join::equals))
        .findFirst();
  }

  private static Stream<Step> joinsUnder(Step hint) {
    return Stream.iterate(
        hint.inputs().get(0),
        step -> step.operation() == Operation.JOIN,
        step -> step.inputs().get(0));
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
    Comparator<PlanNode> likeliest = unfinished.thenComparingLong(Broadcast::mostRows);
    Optional<PlanNode> join =
        search
            .planned("Broadcast\\w*Join")
            .filter(node -> node.buildSide() != null)
            .max(Comparator.comparing(Broadcast::built, likeliest));
    if (join.isEmpty()) {
      return search.among(search.upstream(Operation.BROADCAST)).map(CulpritStep::fromItsInput);
    }
    String source = Sources.of(built(join.get()), List.of());
    CulpritStep culprit = search.made(join.get(), Operation.JOIN).from(source);
    Step step = culprit.steps().size() == 1 ? culprit.step() : null;
    Step hint = step == null ? null : hintOf(step).or(() -> sqlHintOver(step, search)).orElse(null);
    if (hint == null) {
      return Optional.of(
          culprit.finding(Words.of("culprit.broadcast", "table", Sources.name(source))));
    }
    CulpritStep atHint =
        CulpritStep.of(Operation.BROADCAST, List.of(hint), culprit.node(), culprit.confidence());
    return Optional.of(atHint.on(culprit.keys()).from(source));
  }

  private static long mostRows(PlanNode side) {
    return side.andBelow().mapToLong(below -> below.size().rows()).max().orElse(0);
  }

  private static PlanNode built(PlanNode join) {
    return join.children().get(requireNonNull(join.buildSide()).index());
  }
}
