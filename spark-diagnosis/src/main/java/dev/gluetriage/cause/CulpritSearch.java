package dev.gluetriage.cause;

import dev.gluetriage.activity.JoinType;
import dev.gluetriage.activity.PlanNode;
import dev.gluetriage.activity.Plans;
import dev.gluetriage.activity.StagePlan;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.script.Flow;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.ScriptReading;
import dev.gluetriage.script.Step;
import dev.gluetriage.support.Captures;
import dev.gluetriage.support.Lists;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Ties an operator of the failing stage to the step of the script that made it.
 *
 * @param failedLine the script's line at which the failure surfaced
 * @param error the error's text with its frames
 */
public record CulpritSearch(
    ScriptReading script, Plans plans, @Nullable Integer failedLine, String error) {
  private static final Pattern FRAME_LINE = Pattern.compile("(?:\", line |\\.scala:)(\\d{1,9})");
  private static final int MAX_NAMED = 3;

  Optional<Flow> flow() {
    return script.flow();
  }

  List<Step> steps() {
    return flow().map(Flow::steps).orElse(List.of());
  }

  /** The operators that the stage runs, top down. */
  List<PlanNode> operators(@Nullable StageProfile stage) {
    StagePlan plan = stage == null ? null : plans.byStage().get(stage.info().id());
    return plan == null ? List.of() : plan.operators();
  }

  Stream<PlanNode> operators(@Nullable StageProfile stage, String operatorPattern) {
    return operators(stage).stream().filter(node -> node.is(operatorPattern));
  }

  /**
   * The steps that the failure may have surfaced in: those at its line, or else the actions that
   * fit.
   */
  List<Step> failing() {
    List<Step> actions = steps().stream().filter(step -> step.operation().isAction()).toList();
    List<Step> atLine = atFailedLine(actions);
    if (atLine.isEmpty()) {
      Set<Operation> noData = Set.of(Operation.LOG, Operation.CALL, Operation.FAIL);
      atLine =
          atFailedLine(steps()).stream()
              .filter(step -> !noData.contains(step.operation()))
              .toList();
    }
    Set<Integer> traced =
        Captures.all(FRAME_LINE, error).map(Integer::valueOf).collect(Collectors.toSet());
    Set<String> written = Sources.keys(planned("Execute").map(PlanNode::source));
    return best(
        atLine.isEmpty() ? actions : atLine,
        step ->
            (written.contains(Sources.key(step.target())) ? 10 : 0)
                + step.site().callers().stream()
                    .filter(caller -> traced.stream().anyMatch(caller::isAtLine))
                    .count());
  }

  /** The line of the write that Spark was running, if only one fits. */
  public Optional<Integer> writingLine() {
    if (planned("Execute").allMatch(node -> node.source().isEmpty())) {
      return Optional.empty();
    }
    return Lists.only(
        failing().stream()
            .filter(step -> step.operation() == Operation.WRITE)
            .map(step -> step.site().inScript().line())
            .distinct()
            .toList());
  }

  /** The operators of this sort in the query that had not ended well. */
  Stream<PlanNode> planned(String operatorPattern) {
    return plans.runningOperators().filter(node -> node.is(operatorPattern));
  }

  List<Step> atFailedLine(List<Step> steps) {
    return steps.stream()
        .filter(step -> failedLine != null && step.site().isAtLine(failedLine))
        .toList();
  }

  /** The UDF at its own line, if that is where the error was raised: no action stands there. */
  Step insideFunction(Step udf) {
    boolean atAction = atFailedLine(steps()).stream().anyMatch(step -> step.operation().isAction());
    return failedLine == null || atAction
        ? udf
        : flow().map(flow -> udf.atLine(flow.script(), failedLine)).orElse(udf);
  }

  /** The steps of these sorts that flow into the failure, nearest first. */
  Stream<Step> upstream(Operation... operations) {
    return failing().stream().flatMap(step -> step.upstream(operations)).distinct();
  }

  /** The culprit in this operator, at the step that fits its keys, its type and its tables best. */
  CulpritStep made(PlanNode node, Operation... operations) {
    List<String> keys =
        Stream.concat(node.keys().stream(), node.rightKeys().stream())
            .filter(column -> !column.isInternal())
            .map(PlanNode.Column::name)
            .distinct()
            .toList();
    List<Step> possible = upstream(operations).filter(step -> fit(step, node, keys) >= 0).toList();
    List<Step> fitting = onePerLine(best(possible, step -> fit(step, node, keys)));
    if (fitting.isEmpty() || fitting.size() > MAX_NAMED) {
      return CulpritStep.of(operations[0], List.of(), node, Confidence.CONFIRMED).on(keys);
    }
    Step step = fitting.get(0);
    boolean sure =
        fitting.size() == 1
            && (keys.isEmpty() || !step.keys().isEmpty() || upstream(operations).count() == 1);
    return CulpritStep.of(
            step.operation(), fitting, node, sure ? Confidence.CONFIRMED : Confidence.LIKELY)
        .on(keys.isEmpty() ? shared(fitting, CulpritStep::knownKeys).orElse(keys) : keys);
  }

  /**
   * With no plan: the culprit is in one of these steps. Many are listed only if they include joins.
   */
  Optional<CulpritStep> among(Stream<Step> candidates) {
    return oneOf(candidates.toList(), Confidence.LIKELY);
  }

  /** Likewise, where the evidence shows the sort of step, so that a lone line is certain. */
  Optional<CulpritStep> theOne(Stream<Step> candidates) {
    return oneOf(candidates.toList(), Confidence.CONFIRMED);
  }

  private static Optional<CulpritStep> oneOf(List<Step> candidates, Confidence ifAlone) {
    List<Step> all = distinct(candidates.stream());
    List<Step> lines = onePerLine(all);
    boolean joins = all.stream().anyMatch(step -> step.operation() == Operation.JOIN);
    if (lines.isEmpty() || (lines.size() > MAX_NAMED && !joins)) {
      return Optional.empty();
    }
    List<Step> named = lines.stream().limit(MAX_NAMED).toList();
    Confidence confidence = lines.size() == 1 ? ifAlone : Confidence.LIKELY;
    // One line may run for several tables. To name the keys or the table of one would be a guess.
    return Optional.of(
        CulpritStep.of(lines.get(0).operation(), named, null, confidence)
            .among(joins ? all : List.of(), all.size() == 1 || confidence == Confidence.CONFIRMED)
            .on(shared(candidates, CulpritStep::knownKeys).orElse(List.of()))
            .from(shared(candidates, Sources::only).orElse("")));
  }

  private static <T> Optional<T> shared(List<Step> steps, Function<Step, T> part) {
    return Lists.only(steps.stream().map(part).distinct().toList());
  }

  private static long fit(Step step, PlanNode node, List<String> keys) {
    Set<String> planned = lowerCase(keys);
    Set<String> written = lowerCase(CulpritStep.knownKeys(step));
    long byKeys =
        planned.equals(written)
            ? 12
            : !Collections.disjoint(planned, written)
                ? 8
                : written.isEmpty() ? 0 : planned.isEmpty() ? -20 : -4;
    // Spark turns an outer join into an inner one when a filter allows.
    long byType =
        step.joinType() == null || node.joinType() == null
            ? 0
            : step.joinType() == node.joinType() ? 2 : node.joinType() == JoinType.INNER ? 0 : -6;
    Set<String> ofStep = Sources.readBy(step);
    Set<String> ofNode = Sources.readBy(node);
    long byTables =
        ofStep.isEmpty()
            ? 0
            : ofStep.equals(ofNode) ? 4 : Collections.disjoint(ofStep, ofNode) ? 0 : 1;
    return byKeys + byType + byTables;
  }

  private static Set<String> lowerCase(List<String> names) {
    return names.stream().map(name -> name.toLowerCase(Locale.ROOT)).collect(Collectors.toSet());
  }

  private static List<Step> onePerLine(List<Step> steps) {
    return onePer(steps.stream(), step -> step.definition().line());
  }

  /** A line that runs again with other keys counts again. */
  static List<Step> distinct(Stream<Step> steps) {
    return onePer(
        steps, step -> List.of(step.definition().position(), step.operation(), step.keys()));
  }

  private static List<Step> onePer(Stream<Step> steps, Function<Step, Object> inFile) {
    Set<List<Object>> seen = new HashSet<>();
    return steps
        .filter(step -> seen.add(List.of(step.definition().file().module(), inFile.apply(step))))
        .toList();
  }

  static List<Step> best(List<Step> steps, ToLongFunction<Step> score) {
    long top = steps.stream().mapToLong(score).max().orElse(0);
    return steps.stream().filter(step -> score.applyAsLong(step) == top).toList();
  }
}
