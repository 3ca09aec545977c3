package dev.gluetriage.slowdown;

import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.gluetriage.activity.Effort;
import dev.gluetriage.activity.RunWork.Stage;
import dev.gluetriage.cause.SlowStage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * The stages that do one piece of work in each run. A loop has several.
 *
 * @param matched false for what is left over: work that only one of the runs did
 */
record SameWork(List<Stage> before, List<Stage> now, boolean matched) {
  /** A table may have another name in each run, so the second try goes without. */
  private static final List<Function<Stage, Object>> LIKENESS =
      List.of(
          stage -> List.of(stage.info().action(), stage.steps(), SlowStage.tables(stage)),
          stage -> List.of(stage.info().action(), stage.steps()));

  static List<SameWork> match(List<Stage> earlier, List<Stage> later) {
    List<SameWork> all = new ArrayList<>();
    List<Stage> before = earlier;
    List<Stage> now = later;
    for (Function<Stage, Object> likeness : LIKENESS) {
      Map<Object, List<Stage>> old = grouped(before, likeness);
      List<Stage> unmatched = new ArrayList<>();
      grouped(now, likeness)
          .forEach(
              (key, stages) -> {
                List<Stage> same = old.remove(key);
                if (same == null) {
                  unmatched.addAll(stages);
                } else {
                  all.add(new SameWork(same, stages, true));
                }
              });
      before = old.values().stream().flatMap(List::stream).toList();
      now = unmatched;
    }
    if (!now.isEmpty()) {
      all.add(new SameWork(before, now, false));
    }
    return all;
  }

  private static Map<Object, List<Stage>> grouped(List<Stage> stages, Function<Stage, Object> by) {
    return stages.stream().collect(Collectors.groupingBy(by, LinkedHashMap::new, toList()));
  }

  static Effort effort(List<Stage> stages) {
    return stages.stream().map(Stage::effort).reduce(Effort.NONE, Effort::plus);
  }

  Stage longest() {
    return Collections.max(now, Comparator.comparingLong(stage -> stage.end() - stage.start()));
  }

  /** The stage that shuffles for a join which the earlier run only broadcast. */
  Optional<Stage> shuffledJoin() {
    Set<String> was = before.stream().flatMap(stage -> stage.steps().stream()).collect(toSet());
    Predicate<String> lost =
        step ->
            step.matches("(?:SortMerge|ShuffledHash)Join on .*")
                && !was.contains(step)
                && was.contains(step.replaceFirst("\\w+", "BroadcastHashJoin"));
    return now.stream().filter(stage -> stage.steps().stream().anyMatch(lost)).findFirst();
  }
}
