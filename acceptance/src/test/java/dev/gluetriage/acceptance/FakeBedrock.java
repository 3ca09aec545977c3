package dev.gluetriage.acceptance;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.cli.Samples;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;

/** Bedrock's Converse, with one model that answers only through its inference profile. */
final class FakeBedrock {
  static final String ACTION = "bedrock:InvokeModel";
  static final String MODEL = "example.sage-v1:0";
  static final String PROFILE = "us." + MODEL;

  /** A sample that is worth a question, and which the usual answer patches. */
  static final String SAMPLE = "bad-column-after-recovered-oom";

  static final String ANSWER =
      """
      {"why": "The sum is named points_total.", "fix": "Use that name.", "line": 14, "sure": true,
       "edits": [{"file": "script", "old": "total_points", "new": "points_total"}]}
      """;

  private static final int MAX_TOKENS = 4_096;

  /** The text of each question that was accepted. */
  final List<String> questions = new CopyOnWriteArrayList<>();

  volatile String text = ANSWER;
  volatile String stopReason = "end_turn";

  static StandIn.Call call(URI uri, JsonNode body) {
    String id = uri.getPath().replaceFirst("^/model/(.+)/converse$", "$1");
    String kind =
        id.startsWith("us.")
            ? StandIn.ARN_SCOPE + ":inference-profile/"
            : "us-east-1::foundation-model/";
    return new StandIn.Call(
        ACTION, id.startsWith("arn:") ? id : "arn:aws:bedrock:" + kind + id, body);
  }

  static Reply error(int status, String code) {
    return new Reply(status, "{\"message\":\"refused\"}", Map.of("x-amzn-ErrorType", code));
  }

  Reply answer(StandIn.Call call) {
    if (!call.resource().endsWith(":inference-profile/" + PROFILE) || !isValid(call.body())) {
      return error(400, "ValidationException");
    }
    questions.add(call.body().at("/messages/0/content/0/text").asText());
    ObjectNode reply = Samples.JSON.createObjectNode().put("stopReason", stopReason);
    ArrayNode content =
        reply.putObject("output").putObject("message").put("role", "assistant").putArray("content");
    content.addObject().putObject("reasoningContent").putObject("reasoningText").put("text", "{");
    content.addObject().put("text", text);
    return Reply.ok(reply);
  }

  /** Like some real models, it takes no temperature, tool or format. */
  private static boolean isValid(JsonNode request) {
    JsonNode limits = request.path("inferenceConfig");
    JsonNode messages = request.path("messages");
    int tokens = limits.path("maxTokens").asInt(MAX_TOKENS);
    return request
            .propertyStream()
            .allMatch(
                field -> Set.of("messages", "system", "inferenceConfig").contains(field.getKey()))
        && limits.propertyStream().allMatch(field -> field.getKey().equals("maxTokens"))
        && tokens >= 1
        && tokens <= MAX_TOKENS
        && messages.path(0).path("role").asText().equals("user")
        && messages
            .valueStream()
            .allMatch(message -> !message.at("/content/0/text").asText().isBlank());
  }
}
