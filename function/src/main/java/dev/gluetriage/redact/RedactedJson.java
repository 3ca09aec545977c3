package dev.gluetriage.redact;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/** Redacted copies of AWS's and Spark's JSON. */
public final class RedactedJson {
  /** A job's definition can also hold tokens and a visual job's nodes, so only these are kept. */
  private static final List<String> TEXTS =
      List.of(
          "Attempt",
          "JobRunState",
          "StartedOn",
          "CompletedOn",
          "LastModifiedOn",
          "ErrorMessage",
          "ExecutionTime",
          "DPUSeconds",
          "Command",
          "GlueVersion",
          "WorkerType",
          "NumberOfWorkers",
          "MaxCapacity",
          "Timeout",
          "MaxRetries",
          "ExecutionClass",
          "ExecutionRoleSessionPolicy");

  private static final List<String> NAMES =
      List.of(
          "Id",
          "Name",
          "JobName",
          "PreviousRunId",
          "LogGroupName",
          "Role",
          "SecurityConfiguration");

  public static final List<String> ARGUMENTS =
      List.of("Arguments", "DefaultArguments", "NonOverridableArguments");

  private RedactedJson() {}

  /** Of a {@code Job} or a {@code JobRun}, the fields that a diagnosis uses. */
  public static ObjectNode ofGlue(JsonNode original, Redactor redactor) {
    ObjectNode copy = JsonNodeFactory.instance.objectNode();
    NAMES.stream()
        .filter(original::hasNonNull)
        .forEach(field -> copy.set(field, original.get(field)));
    TEXTS.stream()
        .filter(original::hasNonNull)
        .forEach(field -> copy.set(field, of(original.get(field), redactor)));
    for (String field : ARGUMENTS) {
      original
          .path(field)
          .forEachEntry(
              (name, value) ->
                  copy.withObjectProperty(field)
                      .put(redactor.text(name), redactor.argument(name, value.asText())));
    }
    return copy;
  }

  public static JsonNode of(JsonNode json, Redactor redactor) {
    if (json.isObject()) {
      ObjectNode copy = JsonNodeFactory.instance.objectNode();
      json.forEachEntry((name, value) -> copy.set(name, of(value, redactor)));
      return copy;
    }
    if (json.isArray()) {
      return JsonNodeFactory.instance
          .arrayNode()
          .addAll(json.valueStream().map(item -> of(item, redactor)).toList());
    }
    return json.isTextual()
        ? JsonNodeFactory.instance.textNode(redactor.text(json.asText()))
        : json;
  }
}
