package dev.gluetriage.eventlog;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.activity.Effort;
import dev.gluetriage.activity.PlanNode;
import dev.gluetriage.activity.RunWork;
import dev.gluetriage.activity.StageInfo;
import dev.gluetriage.activity.StagePlan;
import dev.gluetriage.activity.TaskSample;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Sums up each stage as it ends, so that a whole run can be compared with another. */
final class WorkEvents {
  private static final int MAX_STAGES = 5_000;
  private static final int MAX_PLANS = 20;

  /** Each stage searches its query's plan. After so many operators, the rest go without. */
  private static final int MAX_OPERATORS = 100_000;

  private record Open(StageInfo info, LongSummaryStatistics times, Effort effort) {}

  private final Map<Integer, Open> open = new HashMap<>();
  private final List<RunWork.Stage> stages = new ArrayList<>();
  private final TreeMap<Long, Map.Entry<Integer, StagePlan>> longest = new TreeMap<>();
  private final Map<String, Integer> executors = new HashMap<>();
  private final Set<Long> fileCounters = new HashSet<>();
  private long start;
  private long firstStage;
  private int cores;
  private long files;
  private long operators;

  /** From here on nothing is kept, and the summary is {@link RunWork#NONE}. */
  void stop() {
    start = -1;
  }

  void accept(String type, JsonNode event) {
    if (start < 0) {
      return;
    }
    switch (type) {
      case "SparkListenerBlockManagerAdded" ->
          start = start == 0 ? event.path("Timestamp").asLong() : start;
      case "SparkListenerJobStart" ->
          firstStage = firstStage == 0 ? event.path("Submission Time").asLong() : firstStage;
      case "SparkListenerExecutorAdded" -> {
        int own = event.at("/Executor Info/Total Cores").asInt();
        executors.put(event.path("Executor ID").asText(), own);
        cores = Math.max(cores, executors.values().stream().reduce(0, Integer::sum));
      }
      case "SparkListenerExecutorRemoved" -> executors.remove(event.path("Executor ID").asText());
      case "SparkListenerSQLExecutionStart", "SparkListenerSQLAdaptiveExecutionUpdate" ->
          event.findParents("accumulatorId").stream()
              .filter(metric -> metric.path("name").asText().equals(RunningPlans.FILES))
              .filter(unused -> fileCounters.size() < MAX_OPERATORS)
              .forEach(metric -> fileCounters.add(metric.path("accumulatorId").asLong()));
      case "SparkListenerDriverAccumUpdates" -> {
        for (JsonNode update : event.path("accumUpdates")) {
          files += fileCounters.remove(update.path(0).asLong()) ? update.path(1).asLong() : 0;
        }
      }
      default -> {}
    }
  }

  void stageBegan(StageInfo info) {
    if (start >= 0 && stages.size() + open.size() < MAX_STAGES) {
      open.put(info.id(), new Open(info, new LongSummaryStatistics(), Effort.NONE));
    } else {
      stop();
    }
  }

  void taskEnded(JsonNode event, TaskSample task) {
    Open stage = open.get(task.stage());
    String reason = event.at("/Task End Reason/Reason").asText();
    // The slower copy of a speculative task is stopped, and has cost no time.
    if (stage == null || task.start() == 0 || reason.matches("TaskKilled|TaskCommitDenied")) {
      return;
    }
    stage.times.accept(task.start());
    stage.times.accept(Math.max(task.start(), task.end()));
    long millis = Math.max(0, task.end() - task.start());
    long spill = event.at("/Task Metrics/Disk Bytes Spilled").asLong();
    long input = task.load().inputBytes();
    long rows = task.load().recordsRead();
    Effort effort =
        reason.equals("Success") && event.path("Stage Attempt ID").asInt() == 0
            ? new Effort(
                1, millis, input, task.load().shuffleBytes(), rows, spill, 0, 0, rows, millis)
            : new Effort(0, millis, 0, 0, 0, 0, 1, millis, 0, 0);
    open.put(task.stage(), new Open(stage.info, stage.times, stage.effort.plus(effort)));
  }

  void stageEnded(int id, RunningPlans plans) {
    Open stage = open.remove(id);
    if (stage == null || stage.times.getCount() == 0) {
      return;
    }
    Set<String> steps = new TreeSet<>(stage.info.operators());
    Set<String> sources = new TreeSet<>();
    StagePlan plan = operators < MAX_OPERATORS ? plans.of(id) : null;
    if (plan != null) {
      operators += plan.query().andBelow().count();
      List<PlanNode> own = plan.operators();
      own.stream().filter(node -> !node.keys().isEmpty()).map(WorkEvents::step).forEach(steps::add);
      own.stream().limit(1).flatMap(PlanNode::scans).map(PlanNode::source).forEach(sources::add);
      long millis = stage.times.getMax() - stage.times.getMin();
      longest.put(millis * MAX_STAGES + stages.size(), Map.entry(id, plan));
      if (longest.size() > MAX_PLANS) {
        longest.pollFirstEntry();
      }
    }
    steps.removeIf(step -> step.matches(PlanNode.PLUMBING));
    stages.add(
        new RunWork.Stage(
            stage.info, steps, sources, stage.times.getMin(), stage.times.getMax(), stage.effort));
  }

  private static String step(PlanNode node) {
    List<String> keys = node.keys().stream().map(PlanNode.Column::name).toList();
    return node.operator() + " on " + String.join(", ", keys);
  }

  RunWork build() {
    Map<Integer, StagePlan> plans = new TreeMap<>();
    longest.values().forEach(plan -> plans.put(plan.getKey(), plan.getValue()));
    long firstTask = stages.stream().mapToLong(RunWork.Stage::start).min().orElse(0);
    long idle = firstStage == 0 ? 0 : Math.max(0, firstTask - firstStage);
    return start > 0 ? new RunWork(start, idle, cores, files, stages, plans) : RunWork.NONE;
  }
}
