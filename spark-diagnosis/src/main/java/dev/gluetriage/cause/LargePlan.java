package dev.gluetriage.cause;

import dev.gluetriage.activity.Activity.Tally;
import dev.gluetriage.patch.LoopCheckpoint;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import dev.gluetriage.support.Captures;
import dev.gluetriage.support.Words;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A query's plan has grown too large for the driver. */
final class LargePlan {
  private static final Pattern FRAME =
      Pattern.compile("\\bat ((?:org\\.apache|org\\.codehaus|com\\.amazonaws)\\.[\\w.$]++)");
  private static final Pattern PLANNER =
      Pattern.compile(
          "catalyst\\.(?:trees|rules|optimizer|analysis|plans|planning|expressions\\.(?!Unsafe|Generated))|janino|codegen\\.Code|ExplainUtils|StringConcat");

  private static final int TOP_FRAMES = 12;
  private static final int MANY_STAGES = 50;

  private LargePlan() {}

  static Optional<Explanation> inPlanner(Failure failure) {
    List<String> frames = Captures.all(FRAME, failure.search().error()).limit(TOP_FRAMES).toList();
    long planning = frames.stream().filter(PLANNER.asPredicate()).count();
    boolean mostly = frames.size() >= 3 && planning * 3 >= frames.size() * 2L;
    return Explanation.when(mostly, Cause.LARGE_PLAN, true, Words.of("causes.large-plan.planning"));
  }

  static Optional<Explanation> inLoop(Failure failure) {
    boolean idle =
        failure.runningStage().isEmpty() && failure.activity().tally(Tally.MANAGED_MEMORY) > 0;
    boolean grows =
        idle
            && (hasManyInputs(failure)
                || growth(failure.search()).filter(step -> isPending(step, failure)).isPresent());
    return Explanation.when(grows, Cause.LARGE_PLAN, false, Words.of("causes.large-plan.idle"));
  }

  /** Whether Spark itself shows a query of very many parts that has not ended. */
  private static boolean hasManyInputs(Failure failure) {
    return failure.activity().tally(Tally.PLANNED_SCANS) >= MANY_STAGES
        || failure.search().planned("Union").mapToInt(union -> union.children().size()).sum()
            >= MANY_STAGES;
  }

  /** Whether the script's last message leaves room for the plan to have been in use. */
  private static boolean isPending(Step growth, Failure failure) {
    List<Step> later = Blocked.afterLastMessage(failure);
    boolean polling =
        Blocked.culprit(failure).filter(at -> Blocked.isPolling(at.step())).isPresent();
    return !polling
        && (later.isEmpty()
            || later.contains(growth)
            || later.stream()
                .anyMatch(step -> step.operation().isAction() && step.lineage().contains(growth)));
  }

  /** For a run that few jobs filled with many stages: each part of a union has its own. */
  static Optional<Explanation> inManyStages(Failure failure) {
    boolean stacked =
        failure.lastStage().filter(last -> last.id() >= MANY_STAGES).isPresent()
            && failure.search().upstream(Operation.UNION).anyMatch(LargePlan::stacks);
    return Explanation.when(stacked, Cause.LARGE_PLAN, false, Words.of("causes.large-plan.stages"));
  }

  /** Whether the loop of these actions also adds to the plan that they run. */
  static boolean growsUnder(List<Step> actions, CulpritSearch search) {
    return growth(search).stream()
        .anyMatch(
            step ->
                actions.stream()
                    .anyMatch(
                        action -> action.sharesLoop(step) && action.lineage().contains(step)));
  }

  static Optional<CulpritStep> culprit(CulpritSearch search) {
    return growth(search).map(LargePlan::blamed);
  }

  private static CulpritStep blamed(Step step) {
    boolean union = step.operation() == Operation.UNION;
    CulpritStep culprit =
        CulpritStep.of(
            union ? Operation.UNION : Operation.NARROW, List.of(step), null, Confidence.LIKELY);
    return culprit.finding(
        Words.of("culprit.large-plan." + (union ? "unions" : "loop"), "line", culprit.where()));
  }

  /** A step of a loop that feeds a DataFrame back into itself. */
  private static Optional<Step> growth(CulpritSearch search) {
    return inALoop(search.upstream(Operation.JOIN, Operation.UNION), search)
        .or(() -> search.upstream(Operation.UNION).filter(LargePlan::stacks).findFirst())
        .or(() -> inALoop(search.flow().stream().flatMap(flow -> flow.all(Operation.JOIN)), search))
        .or(() -> inALoop(search.steps().stream(), search));
  }

  private static Optional<Step> inALoop(Stream<Step> steps, CulpritSearch search) {
    return search
        .flow()
        .flatMap(flow -> LoopCheckpoint.find(steps, flow))
        .map(LoopCheckpoint.Growth::step);
  }

  /** Whether a union may have any number of parts, with no checkpoint between them. */
  private static boolean stacks(Step union) {
    return union.method().equals("reduce")
        ? union.inputs().stream().anyMatch(Step::repeats)
        : union.method().startsWith("union")
            && union.repeats()
            && union
                .upstream(Operation.UNION)
                .skip(1)
                .anyMatch(earlier -> earlier.site().node().is(union.site().node()))
            && union.upstream(Operation.CHECKPOINT).noneMatch(union::sharesLoop);
  }
}
