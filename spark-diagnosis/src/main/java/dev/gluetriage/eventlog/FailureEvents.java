package dev.gluetriage.eventlog;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.activity.Activity;
import dev.gluetriage.activity.LogRecord;
import dev.gluetriage.activity.LogRecord.Level;
import dev.gluetriage.activity.LogStream;
import dev.gluetriage.activity.Milestone;
import dev.gluetriage.activity.Place;
import dev.gluetriage.activity.TaskRef;
import dev.gluetriage.log.RecordBuffer;
import dev.gluetriage.support.Gap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps an event log's failures, and the milestones that show which of them the run got past. */
final class FailureEvents {
  private final RecordBuffer buffer = new RecordBuffer();
  private long lastTime;

  void accept(String type, JsonNode event) {
    switch (type) {
      case "SparkListenerJobStart" ->
          reached(
              event.path("Submission Time"), new Milestone(Milestone.Type.JOB_STARTED), "", null);
      case "SparkListenerTaskEnd" -> taskEnded(type, event);
      case "SparkListenerStageCompleted" -> {
        JsonNode stage = event.path("Stage Info");
        Milestone.Type outcome =
            stage.hasNonNull("Failure Reason")
                ? Milestone.Type.STAGE_FAILED
                : Milestone.Type.STAGE_FINISHED;
        Milestone milestone = new Milestone(outcome, stage.path("Stage ID").asInt());
        String reason = stage.path("Failure Reason").asText("");
        reached(stage.path("Completion Time"), milestone, reason, null);
      }
      case "SparkListenerJobEnd" -> {
        JsonNode time = event.path("Completion Time");
        if (event.at("/Job Result/Result").asText().equals("JobSucceeded")) {
          reached(time, new Milestone(Milestone.Type.JOB_FINISHED), "", null);
        }
        failed(time, type, event.at("/Job Result/Exception/Message").asText(), null);
      }
      case "SparkListenerSQLExecutionEnd" ->
          failed(event.path("time"), type, event.path("errorMessage").asText(""), null);
      default -> {}
    }
  }

  LogStream finish(String name, Activity activity, Consumer<Gap> gaps) {
    return new LogStream(null, name, Place.DRIVER, buffer.records(gaps), activity, lastTime);
  }

  private void taskEnded(String type, JsonNode event) {
    JsonNode info = event.path("Task Info");
    JsonNode reason = event.path("Task End Reason");
    TaskRef task =
        new TaskRef(
            info.path("Index").asInt(),
            info.path("Attempt").asInt(),
            event.path("Stage ID").asInt(),
            event.path("Stage Attempt ID").asInt());
    String outcome = reason.path("Reason").asText();
    if (outcome.equals("Success") && task.attempt() > 0) {
      reached(info.path("Finish Time"), new Milestone(Milestone.Type.RETRY_FINISHED), "", task);
    }
    String brief =
        reason.path("Class Name").asText() + ": " + reason.path("Description").asText("");
    String error =
        switch (outcome) {
          case "ExceptionFailure" -> reason.path("Full Stack Trace").asText(brief);
          case "FetchFailed" -> reason.path("Message").asText(outcome);
          case "ExecutorLostFailure" ->
              outcome + ": " + reason.path("Loss Reason").asText("unknown");
          default -> "";
        };
    failed(info.path("Finish Time"), type, error, task);
  }

  private void reached(JsonNode time, Milestone milestone, String text, @Nullable TaskRef task) {
    buffer.add(new LogRecord(millis(time), Level.INFO, "", "", text, 0, task, milestone));
  }

  /** Spark tries a task again, so only a failed job or query is an error. */
  private void failed(JsonNode time, String type, String error, @Nullable TaskRef task) {
    if (!error.isBlank()) {
      Level level = task == null ? Level.ERROR : Level.WARN;
      buffer.add(new LogRecord(millis(time), level, type, "", error, 0, task, null));
    }
  }

  private long millis(JsonNode time) {
    lastTime = time.asLong() > 0 ? time.asLong() : lastTime;
    return lastTime;
  }
}
