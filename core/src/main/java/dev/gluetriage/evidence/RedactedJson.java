package dev.gluetriage.evidence;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.redact.Redactor;
import java.util.List;
import java.util.Map;

/** Redacted copies of AWS's and Spark's JSON. */
final class RedactedJson {
  /** A job's definition can also hold tokens and a visual job's nodes, so only these are kept. */
  private static final String TEXTS =
      "Attempt|JobRunState|(?:Started|Completed|LastModified)On|ErrorMessage|Command|GlueVersion|WorkerType|NumberOfWorkers|Max(?:Capacity|Retries)|Timeout|Execution(?:Time|Class)|DPUSeconds|Connections|ExecutionProperty";

  /** The links and the search for logs need these as they are. */
  private static final String KEPT = "Id|(?:Job|LogGroup)?Name|PreviousRunId";

  /** These hold no secret, and a command must repeat them. */
  private static final String NAMES = "Role|SecurityConfiguration|ExecutionRoleSessionPolicy";

  static final List<String> ARGUMENTS =
      List.of("Arguments", "DefaultArguments", "NonOverridableArguments");

  private RedactedJson() {}

  /** Of a {@code Job} or a {@code JobRun}, the fields that a diagnosis uses. */
  static JsonNode ofGlue(JsonNode original, Redactor redactor) {
    ObjectNode copy = JsonNodeFactory.instance.objectNode();
    for (Map.Entry<String, JsonNode> field : original.properties()) {
      String key = field.getKey();
      if (ARGUMENTS.contains(key)) {
        RunDetails.texts(field.getValue())
            .forEach(
                (name, value) ->
                    copy.withObjectProperty(key)
                        .put(redactor.text(name), redactor.argument(name, value)));
      } else if (key.matches(NAMES) && field.getValue().isTextual()) {
        copy.put(key, redactor.name(field.getValue().asText()));
      } else if (!field.getValue().isNull() && key.matches(TEXTS + "|" + KEPT)) {
        copy.set(key, key.matches(KEPT) ? field.getValue() : of(field.getValue(), redactor));
      }
    }
    return original.isObject() ? copy : original;
  }

  static JsonNode of(JsonNode json, Redactor redactor) {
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
