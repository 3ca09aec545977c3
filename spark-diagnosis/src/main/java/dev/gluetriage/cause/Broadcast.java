package dev.gluetriage.cause;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.activity.PlanNode;
import dev.gluetriage.activity.StageInfo;
import dev.gluetriage.activity.StagePlan;
import dev.gluetriage.advice.Fix;
import dev.gluetriage.advice.FixList;
import dev.gluetriage.advice.SettingFixes;
import dev.gluetriage.patch.Removals;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table that is broadcast for a join is too large. */
record Broadcast() implements CauseFacts {
  static final Pattern READS_BROADCAST =
      Pattern.compile(
          "TorrentBroadcast\\S{0,20}(?:readBroadcastBlock|unBlockifyObject)|HashedRelation\\S{0,12}read|LongToUnsafeRowMap\\.read");
  private static final Pattern BROADCASTS =
      Pattern.compile("BroadcastExchangeExec|broadcast-exchange");

  /** Spark starts a broadcast's job from a thread pool, which is all that its call site shows. */
  private static final String IN_BACKGROUND = "withThreadLocalCaptured|run|broadcast\\w*";

  static Optional<Explanation> onDriver(Failure failure) {
    boolean sure = failure.errorHas(BROADCASTS);
    if (!sure && failure.lastStage().filter(stage -> gathers(stage, failure)).isEmpty()) {
      return Optional.empty();
    }
    String text = "the driver was gathering a table to broadcast for a join" + failure.received();
    return Optional.of(new Explanation(new Broadcast(), Explanation.confirmedIf(sure), text, null));
  }

  private static boolean gathers(StageInfo stage, Failure failure) {
    return stage.operators().isEmpty()
        ? failure.stated() == null && stage.action().matches(IN_BACKGROUND)
        : stage.operators().contains("BroadcastExchange");
  }

  static Optional<Explanation> betweenStages(Failure failure) {
    if (failure.activity().plans().runningOperators().anyMatch(node -> node.is("BroadcastExchange"))
        && failure.runningStage().isEmpty()) {
      String text = "the driver died between stages of a query that broadcasts a table";
      return Optional.of(Explanation.likely(new Broadcast(), text));
    }

    return Optional.empty();
  }

  static Optional<Explanation> inStage(FailedStage failed) {

    return failed.failure.errorHas(READS_BROADCAST) && !failed.disk
        ? failed.found(
            new Broadcast(), false, "executors ran out while they loaded a broadcast table")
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
  private static Optional<Step> sqlHintOver(Step join, FaultSearch search) {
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
  @Override
  public Optional<Fault> fault(Failure failure, @Nullable StageProfile stage) {
    FaultSearch search = failure.search();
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
      return search.among(search.upstream(Operation.BROADCAST)).map(Fault::fromItsInput);
    }
    String source = Sources.scanOf(built(join.get()), List.of()).map(PlanNode::source).orElse("");
    Fault fault = search.made(join.get(), Operation.JOIN).from(source);
    Optional<Step> hint =
        Optional.ofNullable(fault.step())
            .filter(unused -> fault.alike().isEmpty())
            .flatMap(step -> hintOf(step).or(() -> sqlHintOver(step, search)));
    String name = Sources.name(source);
    String finding = name.isEmpty() ? "" : "Spark broadcasts " + name + " for it.";
    return Optional.of(hint.map(fault::movedTo).orElse(fault.finding(finding)));
  }

  private static long mostRows(PlanNode side) {
    return side.andBelow().mapToLong(below -> below.size().rows()).max().orElse(0);
  }

  private static PlanNode built(PlanNode join) {
    return join.children().get(requireNonNull(join.buildSide()).index());
  }

  @Override
  public Optional<FixList> fixes(FixContext context) {
    Fault fault = context.fault();
    boolean sureOfHint = context.step(Operation.BROADCAST).isPresent();

    // A script that was read and leads to no hint has none to remove.
    boolean mayBeHinted =
        (fault == null || fault.step() == null) && context.mayHave(Operation.BROADCAST);
    boolean hinted =
        sureOfHint || (mayBeHinted && !SettingFixes.raisedBroadcastThreshold(context.job()));
    String detail =
        "Spark then shuffles both sides, and no process holds a whole table. The rows stay the same.";
    String byHand =
        sureOfHint
            ? "Remove the broadcast hint" + context.at()
            : "Remove any broadcast() or /*+ BROADCAST */ hint";
    Optional<Fix> unhint =
        context
            .patch(
                "Replace the broadcast hint" + context.at(),
                detail,
                (step, flow) -> sureOfHint ? Removals.broadcastHint(step) : Optional.empty())
            .or(() -> FixContext.fix(byHand, detail))
            .filter(unused -> sureOfHint || mayBeHinted);
    Optional<Fix> setting =
        SettingFixes.noAutoBroadcast(context.job())
            .filter(unused -> !sureOfHint || SettingFixes.raisedBroadcastThreshold(context.job()));
    Optional<Fix> last =
        context.kind() == Kind.TIMEOUT_BROADCAST
            ? SettingFixes.longerBroadcastTimeout(context.job())
            : FixContext.fix(
                "Broadcast less",
                "Select only the columns and rows that the join needs before it.");
    return FixContext.list(
        List.of(
            FixContext.MORE_WORKERS,
            sureOfHint
                ? "any broadcast threshold, against a hint"
                : "a higher broadcast threshold"),
        hinted ? unhint : setting,
        hinted ? setting : unhint,
        last);
  }
}
