package dev.gluetriage.spark;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.gluetriage.evidence.Activity;
import dev.gluetriage.evidence.Activity.Tally;
import dev.gluetriage.evidence.ActivityBuilder;
import dev.gluetriage.evidence.StageInfo;
import dev.gluetriage.evidence.TaskLoad;
import dev.gluetriage.evidence.TaskSample;
import dev.gluetriage.evidence.TaskSample.Outcome;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Gathers tasks, stages and the running plan from an event log. */
final class EventsAsActivity {
  /** What follows an operator's name can quote a query or a path, and is dropped. */
  private static final Pattern OPERATOR =
      Pattern.compile("Scan [A-Za-z]{1,40}+|[A-Z][A-Za-z]{1,60}+");

  private static final Pattern SCOPE_NAME = Pattern.compile("\"name\":\"([^\"]*+)");
  private static final String RETIRED = "(?is).*(?:killed by driver|decommission|code 0).*";
  private static final String CODEGEN = "WholeStageCodegen";

  private final ActivityBuilder activity = new ActivityBuilder();
  private final RunTotals totals = new RunTotals(activity);

  /** The plans of the queries that have not ended well, by execution id. */
  private final TreeMap<Long, JsonNode> plans = new TreeMap<>();

  private static final int MAX_PLANS = 20;

  void accept(String type, JsonNode event) {
    switch (type) {
      case "SparkListenerLogStart" -> activity.set(Tally.EVENT_LOG, 1);
      case "SparkListenerBlockManagerAdded" ->
          activity.set(Tally.MANAGED_MEMORY, event.path("Maximum Memory").asLong());
      case "SparkListenerExecutorRemoved" ->
          activity.add(
              Tally.LOST_EXECUTORS, event.path("Removed Reason").asText().matches(RETIRED) ? 0 : 1);
      case "SparkListenerSQLExecutionStart", "SparkListenerSQLAdaptiveExecutionUpdate" ->
          plan(event);
      case "SparkListenerSQLExecutionEnd" -> {
        if (event.path("errorMessage").asText("").isEmpty()) {
          plans.remove(event.path("executionId").asLong());
        }
      }
      case "SparkListenerStageSubmitted" -> {
        activity.set(Tally.RESULT_BYTES, 0);
        stage(event.path("Stage Info"));
      }
      case "SparkListenerStageCompleted" -> {
        int id = event.at("/Stage Info/Stage ID").asInt();
        boolean finished = !event.path("Stage Info").hasNonNull("Failure Reason");
        totals.stageEnded(id);
        activity.stage(StageInfo.of(id, 0, Set.of(), "", finished));
      }
      case "SparkListenerTaskStart", "SparkListenerTaskEnd" -> task(event);
      default -> {}
    }
  }

  Activity build() {
    totals.finish();
    Set<String> running = new LinkedHashSet<>();
    operators(latestPlan(), true, running);
    return activity.build(running);
  }

  private void plan(JsonNode event) {
    plans.put(event.path("executionId").asLong(), event.path("sparkPlanInfo"));
    if (plans.size() > MAX_PLANS) {
      plans.pollFirstEntry();
    }
  }

  private JsonNode latestPlan() {
    return plans.isEmpty() ? MissingNode.getInstance() : plans.lastEntry().getValue();
  }

  private void stage(JsonNode info) {
    Set<String> operators = new LinkedHashSet<>();
    for (JsonNode rdd : info.path("RDD Info")) {
      Matcher scope = SCOPE_NAME.matcher(rdd.path("Scope").asText());
      if (scope.find() && scope.group(1).startsWith(CODEGEN)) {
        // Generated code hides its operators, but the plan lists them under the same name.
        latestPlan().findParents("nodeName").stream()
            .flatMap(EventsAsActivity::andBelow)
            .filter(node -> node.path("nodeName").asText().equals(scope.group(1)))
            .findFirst()
            .ifPresent(node -> operators(node, false, operators));
      } else {
        name(scope.find(0) ? scope.group(1) : "", operators);
      }
      String type = rdd.path("Name").asText();
      name(type.matches("JDBCRDD|PythonRDD") ? type : "", operators);
      if (rdd.at("/Storage Level/Use Memory").asBoolean()
          || rdd.at("/Storage Level/Use Disk").asBoolean()) {
        operators.add(StageInfo.CACHE);
      }
    }
    int tasks = info.path("Number of Tasks").asInt();
    String callSite = info.path("Stage Name").asText();
    activity.stage(StageInfo.of(info.path("Stage ID").asInt(), tasks, operators, callSite, false));
  }

  private static Stream<JsonNode> andBelow(JsonNode node) {
    return Stream.concat(
        Stream.of(node), node.path("children").valueStream().flatMap(EventsAsActivity::andBelow));
  }

  private static void operators(JsonNode node, boolean acrossStages, Set<String> found) {
    String name = node.path("nodeName").asText();
    if (acrossStages || !name.equals("InputAdapter")) {
      name(name.startsWith(CODEGEN) ? "" : name, found);
      node.path("children").forEach(child -> operators(child, acrossStages, found));
    }
  }

  private static void name(String text, Set<String> found) {
    Matcher operator = OPERATOR.matcher(text);
    if (operator.lookingAt()) {
      found.add(operator.group());
    }
  }

  private void task(JsonNode event) {
    JsonNode info = event.path("Task Info");
    JsonNode metrics = event.path("Task Metrics");
    JsonNode shuffle = metrics.path("Shuffle Read Metrics");
    Outcome outcome =
        switch (event.path("Task End Reason").path("Reason").asText()) {
          case "" -> Outcome.RUNNING;
          case "Success" -> Outcome.FINISHED;
          case "ExceptionFailure" -> Outcome.FAILED;
          case "ExecutorLostFailure" ->
              event.at("/Task End Reason/Exit Caused By App").asBoolean()
                  ? Outcome.FAILED
                  : Outcome.ABANDONED;
          case "Resubmitted" -> Outcome.FINISHED;
          default -> Outcome.ABANDONED;
        };
    TaskLoad load =
        new TaskLoad(
            shuffle.path("Remote Bytes Read").asLong() + shuffle.path("Local Bytes Read").asLong(),
            0,
            metrics.path("Input Metrics").path("Bytes Read").asLong(),
            0,
            "",
            shuffle.path("Total Records Read").asLong()
                + metrics.path("Input Metrics").path("Records Read").asLong(),
            metrics.path("Shuffle Write Metrics").path("Shuffle Bytes Written").asLong()
                + metrics.path("Output Metrics").path("Bytes Written").asLong(),
            metrics.path("Shuffle Write Metrics").path("Shuffle Records Written").asLong()
                + metrics.path("Output Metrics").path("Records Written").asLong(),
            metrics.path("Memory Bytes Spilled").asLong(),
            metrics.path("JVM GC Time").asLong());
    int partition =
        info.path("Partition ID")
            .asInt(event.path("Stage Attempt ID").asInt() == 0 ? info.path("Index").asInt() : -1);
    TaskSample task =
        new TaskSample(
            info.path("Task ID").asLong(),
            event.path("Stage ID").asInt(),
            partition,
            info.path("Executor ID").asText(),
            outcome,
            info.path("Launch Time").asLong(),
            info.path("Finish Time").asLong(),
            load);
    activity.task(task);
    if (outcome != Outcome.RUNNING) {
      totals.taskEnded(event, task);
    }
    activity.add(Tally.RESULT_BYTES, metrics.path("Result Size").asLong());
  }
}
