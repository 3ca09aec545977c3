package dev.gluetriage.cause;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.advise.Fix;
import dev.gluetriage.advise.FixList;
import dev.gluetriage.advise.SettingFixes;
import dev.gluetriage.evidence.PlanNode;
import dev.gluetriage.evidence.StagePlan;
import dev.gluetriage.patch.Removals;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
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

  @Override
  public Cause cause() {
    return Cause.BROADCAST;
  }

  static Optional<Explanation> onDriver(Failure failure) {
    boolean broadcasting =
        failure.errorHas(BROADCASTS)
            || failure
                .lastStage()
                .filter(
                    stage ->
                        stage.operators().contains("BroadcastExchange")
                            || (stage.operators().isEmpty()
                                && failure.stated() == null
                                && stage.action().matches(IN_BACKGROUND)))
                .isPresent();
    if (broadcasting) {
      return Explanation.of(
          new Broadcast(),
          Explanation.confirmedIf(failure.errorHas(BROADCASTS)),
          "the driver was gathering a table to broadcast for a join" + failure.received(),
          null);
    }

    return Optional.empty();
  }

  static Optional<Explanation> betweenStages(Failure failure) {
    if (failure.activity().plans().runningOperators().anyMatch(node -> node.is("BroadcastExchange"))
        && failure.runningStage().isEmpty()) {
      return Explanation.of(
          new Broadcast(),
          Confidence.LIKELY,
          "the driver died between stages of a query that broadcasts a table",
          null);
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
    return join.inputs().stream()
        .flatMap(
            side ->
                Stream.iterate(
                    side,
                    Objects::nonNull,
                    step ->
                        step.operation() == Operation.NARROW && step.inputs().size() == 1
                            ? step.inputs().get(0)
                            : null))
        .filter(step -> step.operation() == Operation.BROADCAST)
        .findFirst();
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
    List<PlanNode> joins =
        failure
            .activity()
            .plans()
            .runningOperators()
            .filter(node -> node.is("Broadcast\\w*Join") && node.buildSide() != null)
            .toList();
    Optional<PlanNode> gathering =
        failure
            .lastStage()
            .map(info -> failure.activity().plans().byStage().get(info.id()))
            .flatMap(StagePlan::top)
            .filter(top -> top.is("BroadcastExchange"));
    Optional<PlanNode> join =
        joins.stream()
            .max(
                Comparator.comparing(
                        (PlanNode node) ->
                            gathering
                                .filter(
                                    top -> Sources.readBy(top).equals(Sources.readBy(built(node))))
                                .isPresent())
                    .thenComparingLong(
                        node ->
                            built(node)
                                .andBelow()
                                .mapToLong(below -> below.size().rows())
                                .max()
                                .orElse(0)));
    if (join.isEmpty()) {
      return search
          .among(search.upstream(Operation.BROADCAST))
          .map(
              fault ->
                  fault.alike().isEmpty()
                      ? fault.from(Sources.only(requireNonNull(fault.step())))
                      : fault);
    }
    Fault fault = search.made(join.get(), Operation.JOIN);
    String source = Sources.scanOf(built(join.get()), List.of()).map(PlanNode::source).orElse("");
    Optional<Step> hint =
        Optional.ofNullable(fault.step())
            .filter(unused -> fault.alike().isEmpty())
            .flatMap(step -> hintOf(step).or(() -> sqlHintOver(step, search)));
    return Optional.of(
        hint.map(step -> fault.from(source).movedTo(step))
            .orElseGet(
                () ->
                    fault
                        .from(source)
                        .finding(
                            Sources.name(source).isEmpty()
                                ? ""
                                : "Spark broadcasts " + Sources.name(source) + " for it.")));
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
        (fault == null || fault.step() == null)
            && context.job().script().mayHave(step -> step.operation() == Operation.BROADCAST);
    boolean hinted =
        sureOfHint || (mayBeHinted && !SettingFixes.raisedBroadcastThreshold(context.job()));
    String detail =
        "Spark then shuffles both sides, and no process holds a whole table. The rows stay the same.";
    Optional<Fix> unhint =
        context
            .patch(
                "Replace the broadcast hint" + context.at(),
                detail,
                (step, flow) -> sureOfHint ? Removals.broadcastHint(step) : Optional.empty())
            .or(
                () ->
                    FixContext.fix(
                        sureOfHint
                            ? "Remove the broadcast hint" + context.at()
                            : "Remove any broadcast() or /*+ BROADCAST */ hint",
                        detail))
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
