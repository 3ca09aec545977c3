package dev.gluetriage.cause;

import dev.gluetriage.activity.Activity.Tally;
import dev.gluetriage.patch.LoopCheckpoint;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.script.Flow;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import dev.gluetriage.support.Captures;
import dev.gluetriage.support.Words;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A query's plan has grown too large for the driver. */
final class LargePlan {
  private static final Pattern FRAME =
      Pattern.compile("\\bat ((?:org\\.apache|org\\.codehaus|com\\.amazonaws)\\.[\\w.$]++)");
  private static final Pattern PLANNER =
      Pattern.compile(
          "catalyst\\.(?:trees|rules|optimizer|analysis|plans|planning|expressions\\.(?!Unsafe|Generated))|janino|codegen\\.Code|ExplainUtils|StringConcat");

  private static final int TOP_FRAMES = 12;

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
    boolean grows = idle && culprit(failure.search()).isPresent();
    return Explanation.when(grows, Cause.LARGE_PLAN, false, Words.of("causes.large-plan.idle"));
  }

  static Optional<CulpritStep> culprit(CulpritSearch search) {
    return search
        .flow()
        .flatMap(flow -> growth(search, flow))
        .map(step -> CulpritStep.of(Operation.NARROW, List.of(step), null, Confidence.LIKELY))
        .map(culprit -> culprit.finding(Words.of("culprit.large-plan", "line", culprit.where())));
  }

  /** A step of a loop that feeds a DataFrame back into itself. */
  private static Optional<Step> growth(CulpritSearch search, Flow flow) {
    return LoopCheckpoint.find(search.upstream(Operation.JOIN, Operation.UNION), flow)
        .or(() -> LoopCheckpoint.find(flow.all(Operation.JOIN), flow))
        .or(() -> LoopCheckpoint.find(flow.steps().stream(), flow))
        .map(LoopCheckpoint.Growth::step);
  }
}
