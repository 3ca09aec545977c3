package dev.gluetriage.cause;

import dev.gluetriage.activity.StageInfo.Trait;
import dev.gluetriage.activity.TaskLoad;
import dev.gluetriage.activity.TaskSample;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The stages that ran before a failure, and the files that they read. With no plan, that is all
 * that is known of the query's shape.
 *
 * @param stages in the order in which they began
 */
record EarlierStages(List<StageProfile> stages) {
  private static final int MAX_STAGES = 60;

  /** What Spark runs again after it lost an executor comes later, and is left out. */
  static EarlierStages of(Failure failure, @Nullable Integer failing) {
    List<Integer> ids =
        failure.activity().tasks().values().stream()
            .map(TaskSample::stage)
            .takeWhile(id -> !id.equals(failing))
            .distinct()
            .toList();
    return new EarlierStages(
        ids.stream().skip(Math.max(0, ids.size() - MAX_STAGES)).map(failure::profile).toList());
  }

  /** For each table behind a step, the last stage that read it, if the logs name one. */
  List<Optional<StageProfile>> scans(Step step) {
    return step.upstream(Operation.READ)
        .map(
            read ->
                stages.stream().filter(stage -> stage.reads(read)).reduce((one, later) -> later))
        .toList();
  }

  /** The size of the files behind a step, or {@link Long#MAX_VALUE} if some are not known. */
  long bytesBehind(Step step) {
    List<Optional<StageProfile>> scans = scans(step);
    return scans.isEmpty() || scans.contains(Optional.<StageProfile>empty())
        ? Long.MAX_VALUE
        : scans.stream().mapToLong(scan -> scan.orElseThrow().sum(TaskLoad::inputBytes)).sum();
  }

  /** Whether a join's side went straight from its files to the driver, as a broadcast does. */
  boolean gathered(Step side) {
    return bytesBehind(side) < Long.MAX_VALUE
        && scans(side).stream().allMatch(scan -> scan.orElseThrow().info().is(Trait.RESULT));
  }

  /** The stages since an action's tables were read, or else since the last action ended. */
  Stream<StageProfile> ofQuery(Step action) {
    int ended = stages.size();
    while (ended > 0 && !stages.get(ended - 1).info().is(Trait.RESULT)) {
      ended--;
    }
    return stages.stream().skip(placesOfScans(action).min(Integer::compare).orElse(ended));
  }

  /** Of several actions at one line, the one that was running has the latest. */
  long lastScan(Step action) {
    return placesOfScans(action).max(Integer::compare).orElse(-1);
  }

  private Stream<Integer> placesOfScans(Step step) {
    return scans(step).stream().flatMap(Optional::stream).map(stages::indexOf);
  }
}
