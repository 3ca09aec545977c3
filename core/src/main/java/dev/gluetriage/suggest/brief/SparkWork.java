package dev.gluetriage.suggest.brief;

import dev.gluetriage.activity.Activity;
import dev.gluetriage.activity.Activity.Tally;
import dev.gluetriage.activity.LogStream;
import dev.gluetriage.activity.Place;
import dev.gluetriage.activity.PlanNode;
import dev.gluetriage.activity.StageInfo;
import dev.gluetriage.activity.StagePlan;
import dev.gluetriage.activity.TaskLoad;
import dev.gluetriage.cause.Partition;
import dev.gluetriage.cause.StageProfile;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Metrics;
import dev.gluetriage.support.Sizes;
import dev.gluetriage.support.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What Spark measured: the sizes of its last stages and their tasks, and the plan that it ran. */
final class SparkWork {
  private static final int LAST_STAGES = 10;
  private static final int LARGEST_TASKS = 3;
  private static final int DEEPEST = 30;
  private static final String PLUMBING =
      "WholeStageCodegen.*|InputAdapter|Project|ColumnarToRow|.*QueryStage|AQEShuffleRead|AdaptiveSparkPlan|WriteFiles";

  private final Activity activity;
  private final Metrics metrics;
  private final long end;

  SparkWork(Evidence evidence) {
    this.activity = evidence.activity();
    this.metrics = evidence.metrics();
    this.end = evidence.errorSources().stream().mapToLong(LogStream::lastTime).max().orElse(0);
  }

  /** The whole run, the stage that failed, and then the others from the latest back. */
  List<String> stages(@Nullable Finding finding) {
    Optional<Integer> failed = Optional.ofNullable(finding).map(Finding::stage);
    List<String> lines = new ArrayList<>(List.of(wholeRun()));
    Stream.concat(
            failed.stream(), activity.stages().keySet().stream().sorted(Comparator.reverseOrder()))
        .distinct()
        .limit(LAST_STAGES)
        .map(id -> StageProfile.of(id, activity, end))
        .filter(stage -> stage.size() > 0 || !stage.partitions().isEmpty())
        .forEach(
            stage -> {
              lines.add(stage(stage));
              stage.partitions().stream()
                  .limit(stage.info().finished() ? 0 : LARGEST_TASKS)
                  .forEach(task -> lines.add("  " + task(task)));
            });
    return lines.stream().filter(line -> !line.isEmpty()).toList();
  }

  List<String> plan(@Nullable Finding finding) {
    List<String> lines = new ArrayList<>();
    Optional.ofNullable(finding)
        .map(Finding::stage)
        .map(activity.plans().byStage()::get)
        .map(StagePlan::query)
        .or(() -> Optional.ofNullable(activity.plans().running()))
        .ifPresent(top -> add(top, 0, lines));
    return lines;
  }

  private String wholeRun() {
    return Words.of(
            "brief.whole-run",
            "memory",
            bytes(activity.tally(Tally.MANAGED_MEMORY)),
            "actions",
            count(activity.tally(Tally.ACTIONS)),
            "lost",
            count(activity.tally(Tally.LOST_EXECUTORS)),
            "cached",
            bytes(activity.tally(Tally.CACHED_BYTES)),
            "results",
            bytes(activity.tally(Tally.RESULT_BYTES)),
            "driver",
            metrics.heap(Place.DRIVER).map(Sizes::percent).orElse(null),
            "executors",
            metrics.heap(Place.EXECUTOR).map(Sizes::percent).orElse(null),
            "disk",
            metrics.disk(Place.EXECUTOR).map(Sizes::percent).orElse(null))
        .strip();
  }

  private static String stage(StageProfile stage) {
    StageInfo info = stage.info();
    return Words.of(
        "brief.stage",
        "id",
        info.id(),
        "action",
        info.action(),
        "line",
        count(info.line()),
        "file",
        info.file(),
        "operators",
        Words.list(info.operators().stream().filter(name -> !name.matches(PLUMBING)).toList(), 8),
        "finished",
        info.finished() ? stage.size() : stage.finished().size(),
        "tasks",
        count(stage.size()),
        "input",
        bytes(sum(stage, TaskLoad::inputBytes)),
        "shuffle",
        bytes(sum(stage, TaskLoad::shuffleBytes)),
        "median",
        bytes(stage.medianBytes()),
        "rowsIn",
        count(sum(stage, TaskLoad::recordsRead)),
        "rowsOut",
        count(sum(stage, TaskLoad::recordsWritten)),
        "written",
        bytes(sum(stage, TaskLoad::bytesWritten)),
        "spill",
        bytes(sum(stage, TaskLoad::spillBytes)));
  }

  private static String task(Partition task) {
    return Words.of(
        "brief.task",
        "number",
        task.number(),
        "finished",
        task.finished(),
        "read",
        bytes(task.bytes()),
        "file",
        task.load().fileName(),
        "time",
        Sizes.seconds(task.millis() / 1000),
        "failures",
        count(task.failures()));
  }

  private static void add(PlanNode node, int depth, List<String> lines) {
    boolean shown = !node.is(PLUMBING);
    if (shown) {
      String keys =
          node.keys().stream().map(PlanNode.Column::name).collect(Collectors.joining(", "));
      lines.add(
          " ".repeat(Math.min(depth, DEEPEST))
              + Words.of(
                  "brief.operator",
                  "name",
                  node.operator(),
                  "type",
                  node.joinType(),
                  "build",
                  node.buildSide(),
                  "keys",
                  keys,
                  "source",
                  node.source(),
                  "rows",
                  count(node.size().rows()),
                  "size",
                  bytes(node.size().inMemory())));
    }
    node.children().forEach(child -> add(child, shown ? depth + 1 : depth, lines));
  }

  private static long sum(StageProfile stage, ToLongFunction<TaskLoad> figure) {
    return stage.partitions().stream().map(Partition::load).mapToLong(figure).sum();
  }

  /** A figure of 0 is one that no source gave. */
  private static @Nullable String bytes(long bytes) {
    return bytes == 0 ? null : Sizes.bytes(bytes);
  }

  private static @Nullable String count(long count) {
    return count == 0 ? null : Sizes.count(count);
  }
}
