package dev.gluetriage.cli.savedlogs;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.aws.LambdaEvents;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.SavedLogs;
import dev.gluetriage.support.BadInputException;
import java.io.IOException;
import java.io.StringReader;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds the runs in get-job-run or get-job-runs output, and in events, however they are wrapped.
 */
public final class RunJson {
  /** The fields that lead inwards, and what has them. */
  private static final List<Map.Entry<String, String>> WRAPPERS =
      List.of(
          Map.entry("JobRun", "this output of get-job-run"),
          Map.entry("JobRuns", "this output of get-job-runs"),
          Map.entry("Records", "this Lambda event"),
          Map.entry("requestPayload", "this Lambda invocation record"),
          Map.entry("Messages", "this output of SQS"),
          Map.entry("Body", "this SQS message"),
          Map.entry("body", "this SQS message"),
          Map.entry("Sns", "this SNS notification"),
          Map.entry("Message", "this SNS notification"));

  private final String name;
  private final List<RunReport> found = new ArrayList<>();
  private @Nullable String firstProblem;

  private RunJson(String name) {
    this.name = name;
  }

  /**
   * At least one run. A queue may hold other messages too, which are passed over.
   *
   * @param name stands for a job that the JSON does not name
   */
  public static List<RunReport> read(JsonNode json, String name) {
    RunJson runs = new RunJson(name);
    runs.search(json, null);
    if (runs.found.isEmpty()) {
      throw new BadInputException(requireNonNullElse(runs.firstProblem, "it holds no run"));
    }
    return runs.found;
  }

  private void search(JsonNode json, @Nullable String wrapper) {
    if (json.isArray() && !json.isEmpty()) {
      json.forEach(item -> search(item, wrapper));
    } else if (json.isTextual()) {
      searchText(json.asText(), wrapper);
    } else if (json.has("JobRunState")) {
      found.add(run(json));
    } else if (json.isArray() && wrapper != null) {
      note(wrapper, "its list is empty");
    } else {
      WRAPPERS.stream()
          .filter(field -> json.has(field.getKey()) && !json.has("detail-type"))
          .findFirst()
          .ifPresentOrElse(
              field -> search(json.get(field.getKey()), field.getValue()),
              () -> event(json, wrapper));
    }
  }

  private void searchText(String text, @Nullable String wrapper) {
    try {
      search(JsonDocument.read(new StringReader(text.isBlank() ? "[]" : text)), wrapper);
    } catch (IOException e) {
      note(wrapper, "not a Glue job event: it is text, not JSON");
    }
  }

  private void event(JsonNode json, @Nullable String wrapper) {
    try {
      GlueEvent event = LambdaEvents.glueEvent(json);
      found.add(new RunReport(event, RunDetails.UNKNOWN, event.time()));
    } catch (BadInputException e) {
      note(wrapper, String.valueOf(e.getMessage()));
    }
  }

  private RunReport run(JsonNode run) {
    RunDetails details = RunDetails.ofRun(run);
    return new RunReport(
        new SavedLogs(
            run.path("JobName").asText(name),
            run.path("Id").asText(""),
            Optional.of(run.path("JobRunState").asText("")).filter(state -> !state.isEmpty()),
            run.path("ErrorMessage").asText("")),
        details,
        requireNonNullElse(details.startedOn(), Instant.EPOCH));
  }

  private void note(@Nullable String wrapper, String problem) {
    if (firstProblem == null) {
      firstProblem = wrapper == null ? problem : wrapper + " holds no Glue run: " + problem;
    }
  }
}
