package dev.gluetriage.acceptance;

import java.util.Map;

/** An HTTP reply from a stand-in. */
record Reply(int status, String body, Map<String, String> headers) {
  static Reply ok(Object body) {
    return new Reply(200, body.toString(), Map.of());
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
