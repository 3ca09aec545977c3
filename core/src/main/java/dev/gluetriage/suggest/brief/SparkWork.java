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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What Spark measured: the sizes of its last stages and their tasks, and the plan that it ran. */
final class SparkWork {
  private static final int LAST_STAGES = 10;
  private static final int LARGEST_TASKS = 3;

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
    return lines;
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
    return Page.joined(
        bytes("memory", activity.tally(Tally.MANAGED_MEMORY)),
        count("actions", activity.tally(Tally.ACTIONS)),
        count("lost", activity.tally(Tally.LOST_EXECUTORS)),
        bytes("cached", activity.tally(Tally.CACHED_BYTES)),
        bytes("results", activity.tally(Tally.RESULT_BYTES)),
        fact("driver", metrics.heap(Place.DRIVER).map(Sizes::percent).orElse(null)),
        fact("executors", metrics.heap(Place.EXECUTOR).map(Sizes::percent).orElse(null)),
        fact("disk", metrics.disk(Place.EXECUTOR).map(Sizes::percent).orElse(null)));
  }

  private static String stage(StageProfile stage) {
    StageInfo info = stage.info();
    List<String> operators =
        info.operators().stream().filter(name -> !name.matches(PlanNode.PLUMBING)).toList();
    int done = info.finished() ? stage.size() : stage.finished().size();
    return Page.joined(
        Words.of("brief.stage", "id", info.id(), "action", info.action()),
        fact("at", info.line() == 0 ? null : info.file() + ":" + info.line()),
        Words.list(operators, 8),
        stage.size() == 0 ? "" : Words.of("brief.tasks", "done", done, "all", stage.size()),
        bytes("input", sum(stage, TaskLoad::inputBytes)),
        bytes("shuffle", sum(stage, TaskLoad::shuffleBytes)),
        bytes("median", stage.medianBytes()),
        count("rows-in", sum(stage, TaskLoad::recordsRead)),
        count("rows-out", sum(stage, TaskLoad::recordsWritten)),
        bytes("written", sum(stage, TaskLoad::bytesWritten)),
        bytes("spill", sum(stage, TaskLoad::spillBytes)));
  }

  private static String task(Partition task) {
    return Page.joined(
        Words.of("brief.task", "number", task.number(), "finished", task.finished()),
        fact("ran", Sizes.seconds(task.millis() / 1000)),
        bytes("read", task.bytes()),
        fact("file", task.load().fileName()),
        count("failures", task.failures()));
  }

  private static void add(PlanNode node, int depth, List<String> lines) {
    boolean shown = !node.is(PlanNode.PLUMBING);
    if (shown) {
      List<String> keys = node.keys().stream().map(PlanNode.Column::name).toList();
      String operator =
          Page.joined(
              Words.of("brief.operator", "name", node.operator(), "type", node.joinType()),
              fact("build", node.buildSide()),
              fact("keys", String.join(", ", keys)),
              fact("source", node.source()),
              count("rows", node.size().rows()),
              bytes("size", node.size().inMemory()));
      lines.add(" ".repeat(depth) + operator);
    }
    node.children().forEach(child -> add(child, shown ? depth + 1 : depth, lines));
  }

  private static long sum(StageProfile stage, ToLongFunction<TaskLoad> figure) {
    return stage.partitions().stream().map(Partition::load).mapToLong(figure).sum();
  }

  /** A figure of 0 is one that no source gave. */
  private static String bytes(String key, long bytes) {
    return fact(key, bytes == 0 ? null : Sizes.bytes(bytes));
  }

  private static String count(String key, long count) {
    return fact(key, count == 0 ? null : Sizes.count(count));
  }

  private static String fact(String key, @Nullable Object value) {
    return Words.of("brief.fact." + key, "value", value);
  }
}
