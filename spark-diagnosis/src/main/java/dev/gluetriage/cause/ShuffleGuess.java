package dev.gluetriage.cause;

import dev.gluetriage.activity.JoinType;
import dev.gluetriage.activity.StageInfo.Trait;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * With no plan, guesses which of a script's steps a stage runs. Spark runs the steps that shuffle
 * in the script's order, one stage after another, so the stage's place tells its step.
 */
final class ShuffleGuess {
  private static final Set<Operation> OF_ONE_INPUT =
      Set.of(
          Operation.WINDOW,
          Operation.GROUP,
          Operation.REPARTITION,
          Operation.DISTINCT,
          Operation.SORT);

  /** Files do not grow more than this between storage and a shuffle. */
  private static final int MOST_GROWTH = 1_000;

  private final StageProfile stage;
  private final EarlierStages earlier;
  private final List<Step> inOrder;
  private final List<StageProfile> done;

  ShuffleGuess(Failure failure, StageProfile stage) {
    this.stage = stage;
    earlier = EarlierStages.of(failure, stage.info().id());
    List<Step> actions = CulpritSearch.best(failure.search().failing(), earlier::lastScan);
    Set<Step> lineage = new HashSet<>();
    actions.forEach(action -> lineage.addAll(action.lineage()));
    inOrder = CulpritSearch.distinct(failure.search().steps().stream().filter(lineage::contains));
    done = actions.stream().limit(1).flatMap(earlier::ofQuery).toList();
  }

  /** The join that the stage runs. */
  Optional<CulpritStep> join() {
    List<Step> all = inOrder.stream().filter(step -> step.operation() == Operation.JOIN).toList();
    List<Step> shuffled = new ArrayList<>(all);
    shuffled.removeIf(this::shufflesNothing);
    // AQE also broadcasts a side that it has shuffled and found small, in a stage of its own.
    long converted =
        done.stream().filter(one -> one.info().is(Trait.RESULT) && one.shuffles() == 1).count();
    shuffled.removeAll(
        shuffled.stream()
            .filter(join -> smallerSide(join) < Long.MAX_VALUE)
            .sorted(Comparator.comparingLong(this::smallerSide))
            .limit(Math.min(converted, Math.max(0, shuffled.size() - 1)))
            .toList());
    int joined = done.stream().mapToInt(one -> Math.max(0, one.shuffles() - 1)).sum();
    return pick(shuffled.isEmpty() ? all : shuffled, joined, all);
  }

  /** The step that the stage's one shuffle feeds. */
  Optional<CulpritStep> other() {
    List<Step> all =
        inOrder.stream().filter(step -> OF_ONE_INPUT.contains(step.operation())).toList();
    int passed = (int) done.stream().filter(one -> one.shuffles() == 1).count();
    return pick(all, passed, all);
  }

  /** The stage that ends the action runs the last step. Any other runs the next one that is due. */
  private Optional<CulpritStep> pick(List<Step> steps, int passed, List<Step> all) {
    if (steps.isEmpty()) {
      return Optional.empty();
    }
    int due = stage.info().is(Trait.RESULT) ? steps.size() - 1 : Math.min(passed, steps.size() - 1);
    List<Step> ranked = new ArrayList<>(steps);
    ranked.sort(
        Comparator.comparing(
                (Step step) -> earlier.bytesBehind(step) < stage.totalBytes() / MOST_GROWTH)
            .thenComparing(step -> Math.abs(steps.indexOf(step) - due)));
    all.stream().filter(step -> !steps.contains(step)).forEach(ranked::add);
    return Optional.of(
        CulpritStep.at(ranked.get(0), Confidence.LIKELY).among(ranked, steps.size() == 1));
  }

  private boolean shufflesNothing(Step join) {
    return join.joinType() == JoinType.CROSS
        || Broadcast.hintOf(join).isPresent()
        || Broadcast.sidesOf(join).anyMatch(earlier::gathered);
  }

  private long smallerSide(Step join) {
    return Broadcast.sidesOf(join).mapToLong(earlier::bytesBehind).min().orElse(Long.MAX_VALUE);
  }
}
