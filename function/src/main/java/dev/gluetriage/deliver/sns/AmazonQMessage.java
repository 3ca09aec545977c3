package dev.gluetriage.deliver.sns;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.support.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A custom notification for Amazon Q in chat. Its text is already in the chat's markup. */
record AmazonQMessage(
    String title, String description, String keyword, @Nullable AlertFields alert) {
  static final int TITLE_LIMIT = 248;

  /** What an alert has and a bulletin does not. */
  record AlertFields(String id, List<String> nextSteps, String threadId, String summary) {}

  String json() {
    ObjectNode message =
        Json.MAPPER.createObjectNode().put("version", "1.0").put("source", "custom");
    if (alert != null) {
      message.put("id", alert.id());
    }
    ObjectNode content = message.putObject("content").put("textType", "client-markdown");
    content.put("title", title).put("description", description);
    if (alert != null) {
      alert.nextSteps().forEach(content.putArray("nextSteps")::add);
      message
          .putObject("metadata")
          .put("threadId", alert.threadId())
          .put("summary", alert.summary());
    }
    content.putArray("keywords").add(keyword);
    return message.toString();
  }
}
