package dev.gluetriage.cause;

import dev.gluetriage.activity.Activity.Tally;
import dev.gluetriage.advice.Fix;
import dev.gluetriage.advice.FixList;
import dev.gluetriage.patch.LoopCheckpoint;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.script.Flow;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Site;
import dev.gluetriage.script.Step;
import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.support.Captures;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A query's plan has grown too large for the driver. */
record LargePlan() implements CauseFacts {
  private static final Pattern FRAME =
      Pattern.compile("\\bat ((?:org\\.apache|org\\.codehaus|com\\.amazonaws)\\.[\\w.$]++)");
  private static final Pattern PLANNER =
      Pattern.compile(
          "catalyst\\.(?:trees|rules|optimizer|analysis|plans|planning|expressions\\.(?!Unsafe|Generated))|janino|codegen\\.Code|ExplainUtils|StringConcat");

  private static final int TOP_FRAMES = 12;

  static Optional<Explanation> inPlanner(Failure failure) {
    List<String> frames = Captures.all(FRAME, failure.error()).limit(TOP_FRAMES).toList();
    long planning = frames.stream().filter(PLANNER.asPredicate()).count();
    if (frames.size() >= 3 && planning * 3 >= frames.size() * 2L) {
      String text = "the driver died while it planned a query, whose plan has grown too large";
      return Optional.of(new Explanation(new LargePlan(), Confidence.CONFIRMED, text, null));
    }

    return Optional.empty();
  }

  static Optional<Explanation> inLoop(Failure failure) {
    boolean idle =
        failure.runningStage().isEmpty() && failure.activity().tally(Tally.MANAGED_MEMORY) > 0;
    String text = "no task was running, as when the driver plans a query that has grown too large";
    return idle
        ? growth(failure).map(step -> Explanation.likely(new LargePlan(), text))
        : Optional.empty();
  }

  @Override
  public Optional<Fault> fault(Failure failure, @Nullable StageProfile stage) {
    return growth(failure)
        .map(step -> Fault.of(Operation.NARROW, List.of(step), null, Confidence.LIKELY))
        .map(
            fault ->
                fault.finding(
                    "A loop adds to one query plan on every round, at " + fault.where() + "."));
  }

  @Override
  public Optional<FixList> fixes(FixContext context) {
    return FixContext.list(
        List.of(FixContext.MORE_WORKERS),
        checkpoint(context),
        FixContext.fix(
            "Replace the loop with one operation",
            "Use one select() or withColumns() for many columns, and one read of many paths for many unions."));
  }

  /** A local checkpoint is lost with its executor, and Spark cannot compute it again. */
  private static Optional<Fix> checkpoint(FixContext context) {
    String title = "Cut the plan with a checkpoint inside the loop" + context.at();
    if (context.job().mayLoseExecutors() || !context.job().run().jobKnown()) {
      return FixContext.fix(
          title,
          "Give spark.sparkContext.setCheckpointDir() a folder in S3. Every fifth round, replace the loop's DataFrame by its checkpoint(), which starts a fresh plan. With Flex or auto scaling, a local checkpoint can be lost.");
    }
    String byHand =
        "Every fifth round, replace the loop's DataFrame by its localCheckpoint(), which starts a fresh plan. A DynamicFrame has no checkpoint.";
    return context
        .patch(
            title,
            "A checkpoint keeps the rows and starts a fresh plan.",
            (step, flow) -> LoopCheckpoint.find(Stream.of(step), flow).flatMap(LoopCheckpoint::of))
        .or(() -> FixContext.fix(title, byHand));
  }

  /** A step of a loop that feeds a DataFrame back into itself, or of a reduce. */
  private static Optional<Step> growth(Failure failure) {
    FaultSearch search = failure.search();
    Flow flow = search.flow().orElse(null);
    if (flow == null) {
      return Optional.empty();
    }
    return Stream.of(
            search.upstream(Operation.JOIN, Operation.UNION),
            search.failing().stream().flatMap(step -> step.lineage().stream()).distinct(),
            flow.all(Operation.JOIN),
            flow.steps().stream())
        .map(steps -> LoopCheckpoint.find(steps, flow))
        .flatMap(Optional::stream)
        .map(LoopCheckpoint.Growth::step)
        .findFirst()
        .or(() -> flow.all(Operation.UNION).filter(LargePlan::isInReduce).findFirst());
  }

  private static boolean isInReduce(Step step) {
    return step.site().path().stream()
        .map(Site::node)
        .anyMatch(
            call -> call.form() == Node.Form.CALL && call.child(0).name().startsWith("reduce"));
  }
}
