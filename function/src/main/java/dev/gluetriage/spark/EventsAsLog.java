package dev.gluetriage.spark;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.evidence.Gap;
import dev.gluetriage.evidence.LogStream;
import dev.gluetriage.evidence.Place;
import dev.gluetriage.log.StreamScanner;
import java.util.function.Consumer;

/** Retells an event log's failures and progress in the words of the driver's own log. */
final class EventsAsLog {
  private final StreamScanner scanner;
  private long time;

  EventsAsLog(String name) {
    scanner = new StreamScanner(null, name, Place.DRIVER);
  }

  void accept(String type, JsonNode event) {
    switch (type) {
      case "SparkListenerJobStart" ->
          say(
              event.path("Submission Time"),
              "INFO SparkContext: Starting job: " + event.path("Job ID").asText());
      case "SparkListenerTaskEnd" -> taskEnd(event);
      case "SparkListenerStageCompleted" -> stageEnd(event.path("Stage Info"));
      case "SparkListenerJobEnd" -> {
        if (event.at("/Job Result/Result").asText().equals("JobSucceeded")) {
          say(
              event.path("Completion Time"),
              "INFO DAGScheduler: Job " + event.path("Job ID").asText() + " finished");
        } else {
          say(
              event.path("Completion Time"),
              "ERROR ProcessLauncher: " + event.at("/Job Result/Exception/Message").asText());
        }
      }
      case "SparkListenerSQLExecutionEnd" -> {
        if (!event.path("errorMessage").asText("").isBlank()) {
          say(event.path("time"), "ERROR ProcessLauncher: " + event.path("errorMessage").asText());
        }
      }
      default -> {}
    }
  }

  LogStream finish(Consumer<Gap> gaps) {
    return scanner.finish(gaps);
  }

  private void taskEnd(JsonNode event) {
    JsonNode info = event.path("Task Info");
    JsonNode reason = event.path("Task End Reason");
    String kind = reason.path("Reason").asText();
    if (kind.equals("Success") && info.path("Attempt").asInt() == 0) {
      return;
    }
    String task =
        "task "
            + info.path("Index").asInt()
            + "."
            + info.path("Attempt").asInt()
            + " in stage "
            + event.path("Stage ID").asInt()
            + "."
            + event.path("Stage Attempt ID").asInt()
            + " (TID "
            + info.path("Task ID").asLong()
            + ")";
    String lost =
        "WARN TaskSetManager: Lost "
            + task
            + " (executor "
            + info.path("Executor ID").asText()
            + "): ";
    JsonNode at = info.path("Finish Time");
    switch (kind) {
      case "Success" -> say(at, "INFO TaskSetManager: Finished " + task);
      case "ExceptionFailure" ->
          say(
              at,
              lost
                  + reason
                      .path("Full Stack Trace")
                      .asText(
                          reason.path("Class Name").asText()
                              + ": "
                              + reason.path("Description").asText("")));
      case "FetchFailed" -> say(at, lost + "FetchFailed\n" + reason.path("Message").asText(""));
      case "ExecutorLostFailure" ->
          say(
              at,
              lost + "ExecutorLostFailure Reason: " + reason.path("Loss Reason").asText("unknown"));
      default -> {}
    }
  }

  private void stageEnd(JsonNode stage) {
    String outcome =
        stage.hasNonNull("Failure Reason")
            ? "failed in stage due to "
                + stage.path("Failure Reason").asText().lines().findFirst().orElse("")
            : "finished in";
    say(
        stage.path("Completion Time"),
        "INFO DAGScheduler: ResultStage " + stage.path("Stage ID").asInt() + " () " + outcome);
  }

  private void say(JsonNode at, String record) {
    time = at.asLong() > 0 ? at.asLong() : time;
    scanner.event(time, record + "\n");
  }
}
