package dev.gluetriage.eventlog;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.activity.Activity;
import dev.gluetriage.activity.Activity.Tally;
import dev.gluetriage.activity.ActivityBuilder;
import dev.gluetriage.activity.StageInfo;
import dev.gluetriage.activity.StageInfo.Trait;
import dev.gluetriage.activity.TaskLoad;
import dev.gluetriage.activity.TaskSample;
import dev.gluetriage.activity.TaskSample.Outcome;
import java.util.LinkedHashSet;
import java.util.Set;

/** Gathers tasks, stages and the running plan from an event log. */
final class EventsAsActivity {

  private static final String RETIRED = "(?is).*(?:killed by driver|decommission|code 0).*";

  private final ActivityBuilder activity = new ActivityBuilder();
  private final RunTotals totals = new RunTotals(activity);

  private final RunningPlans plans = new RunningPlans();

  private final WorkEvents work = new WorkEvents();
  private boolean whole;
  private boolean damaged;

  /** An event could not be read, so the run's totals may be too low. */
  void skipped() {
    damaged = true;
    whole = false;
    activity.set(Tally.WHOLE_EVENT_LOG, 0);
  }

  void skipWork() {
    work.stop();
  }

  void accept(String type, JsonNode event) {
    activity.add(Tally.ACTIONS, type.equals("SparkListenerSQLExecutionEnd") ? 1 : 0);
    work.accept(type, event);
    switch (type) {
      case "SparkListenerLogStart" -> {
        activity.set(Tally.EVENT_LOG, 1);
        whole = !damaged;
      }
      case "SparkListenerApplicationEnd" -> activity.set(Tally.WHOLE_EVENT_LOG, whole ? 1 : 0);
      case "SparkListenerBlockManagerAdded" ->
          activity.set(Tally.MANAGED_MEMORY, event.path("Maximum Memory").asLong());
      case "SparkListenerExecutorAdded" ->
          activity.set(Tally.EXECUTOR_CORES, event.at("/Executor Info/Total Cores").asLong());
      case "SparkListenerExecutorRemoved" ->
          activity.add(
              Tally.LOST_EXECUTORS, event.path("Removed Reason").asText().matches(RETIRED) ? 0 : 1);
      case "SparkListenerSQLExecutionStart", "SparkListenerSQLAdaptiveExecutionUpdate" ->
          plans.planned(event);
      case "SparkListenerSQLExecutionEnd" -> plans.ended(event);
      case "SparkListenerStageSubmitted" -> {
        activity.set(Tally.RESULT_BYTES, 0);
        stage(event);
      }
      case "SparkListenerStageCompleted" -> {
        int id = event.at("/Stage Info/Stage ID").asInt();
        boolean finished = !event.path("Stage Info").hasNonNull("Failure Reason");
        totals.stageEnded(id);
        plans.stageEnded(event.path("Stage Info"), finished);
        work.stageEnded(id, plans);
        activity.stage(StageInfo.of(id, 0, Set.of(), "", finished));
      }
      case "SparkListenerTaskStart", "SparkListenerTaskEnd" -> task(event);
      default -> {}
    }
  }

  Activity build() {
    totals.finish();
    return activity.build(plans.build()).with(work.build());
  }

  private void stage(JsonNode event) {
    JsonNode info = event.path("Stage Info");
    Set<String> operators = new LinkedHashSet<>();
    // Where rows leave a DataFrame for an RDD, the plan that made them is hidden.
    boolean planned =
        plans.stageBegan(event, operators) && !operators.contains("DeserializeToObject");
    boolean joins = false;
    for (JsonNode rdd : info.path("RDD Info")) {
      String type = rdd.path("Name").asText();
      joins |= type.matches("ZippedPartitionsRDD2|CoGroupedRDD");
      if (type.matches("JDBCRDD|PythonRDD")) {
        operators.add(type);
      }
      if (rdd.at("/Storage Level/Use Memory").asBoolean()
          || rdd.at("/Storage Level/Use Disk").asBoolean()) {
        operators.add(StageInfo.CACHE);
      }
    }
    int tasks = info.path("Number of Tasks").asInt();
    String callSite = info.path("Stage Name").asText();
    StageInfo stage =
        StageInfo.of(info.path("Stage ID").asInt(), tasks, operators, callSite, false)
            .with(Trait.PLANNED, planned)
            .with(Trait.JOINS, joins && info.path("Parent IDs").size() > 1);
    activity.stage(stage);
    work.stageBegan(stage);
  }

  private void task(JsonNode event) {
    JsonNode info = event.path("Task Info");
    JsonNode metrics = event.path("Task Metrics");
    JsonNode shuffle = metrics.path("Shuffle Read Metrics");

    Outcome outcome =
        switch (event.path("Task End Reason").path("Reason").asText()) {
          case "" -> Outcome.RUNNING;
          case "Success", "Resubmitted" -> Outcome.FINISHED;
          case "ExceptionFailure" -> Outcome.FAILED;
          case "ExecutorLostFailure" ->
              event.at("/Task End Reason/Exit Caused By App").asBoolean()
                  ? Outcome.FAILED
                  : Outcome.ABANDONED;

          default -> Outcome.ABANDONED;
        };
    TaskLoad load =
        new TaskLoad(
            shuffle.path("Remote Bytes Read").asLong() + shuffle.path("Local Bytes Read").asLong(),
            0,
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
            metrics.path("JVM GC Time").asLong(),
            metrics.path("Result Size").asLong());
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
      work.taskEnded(event, task);
    }
    activity.add(Tally.RESULT_BYTES, load.resultBytes());
    if (event.path("Task Type").asText().equals("ResultTask")) {
      activity.stage(StageInfo.of(task.stage(), 0, Set.of(), "", false).with(Trait.RESULT, true));
    }
  }
}
