package dev.gluetriage.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.cli.Samples;
import java.util.List;
import java.util.Map;

/** An HTTP reply from a stand-in. */
@SuppressWarnings("ArrayRecordComponent") // Replies are compared only by identity.
record Reply(int status, byte[] bytes, Map<String, String> headers) {
  /** The connection closes with no answer, which a caller cannot tell from a time-out. */
  static final Reply DROPPED = status(0, "");

  Reply(int status, String body, Map<String, String> headers) {
    this(status, body.getBytes(UTF_8), headers);
  }

  String body() {
    return new String(bytes, UTF_8);
  }

  /** An error in S3's protocol. */
  static Reply s3Error(int status, String code) {
    return new Reply(
        status,
        "<Error><Code>" + code + "</Code></Error>",
        Map.of("Content-Type", "application/xml"));
  }

  static Reply ok(Object body) {
    return new Reply(200, body.toString(), Map.of());
  }

  /** One page of a list of Glue's, which may hold fewer items than were asked for. */
  static Reply gluePage(StandIn.Call call, String field, List<? extends JsonNode> items) {
    int from = call.body().path("NextToken").asInt();
    int to = Math.min(items.size(), from + Math.min(3, call.body().path("MaxResults").asInt(3)));
    ObjectNode page = Samples.JSON.createObjectNode();
    page.putArray(field).addAll(items.subList(from, to));
    return ok(to < items.size() ? page.put("NextToken", String.valueOf(to)) : page);
  }

  static Reply status(int status, String body) {
    return new Reply(status, body, Map.of());
  }

  /** An error in the JSON protocol of Glue, CloudWatch Logs and Secrets Manager. */
  static Reply awsError(String code) {
    return status(400, "{\"__type\":\"" + code + "\",\"message\":\"refused\"}");
  }

  /** Never answers, until the stand-in is closed. */
  static Reply hang() {
    try {
      Thread.sleep(600_000);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return status(500, "");
  }
}
