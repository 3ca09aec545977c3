package dev.gluetriage.render;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.config.Route;
import dev.gluetriage.evidence.Clip;
import dev.gluetriage.incident.Notice;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An SNS message, with attributes to filter on. */
public record SnsMessage(String subject, String body, Map<String, String> attributes) {
  public static SnsMessage of(Notice notice, Route route) {
    Map<String, String> attributes = new LinkedHashMap<>();
    attributes.put("job", attribute(notice.job()));
    attributes.put("state", attribute(notice.state()));
    attributes.put("kind", notice.kind());
    attributes.put("finalAttempt", String.valueOf(notice.last()));
    attributes.put("runId", attribute(notice.runId()));
    attributes.put("fingerprint", notice.fingerprint());
    attributes.put("account", attribute(notice.account()));
    String body =
        switch (route.format()) {
          case TEXT -> notice.bodies().text();
          case JSON -> notice.bodies().json();
          case AMAZON_Q ->
              withMentions(notice.bodies().amazonQ(), notice.last() ? route.mentions() : List.of());
        };
    return new SnsMessage(notice.bodies().subject(), body, attributes);
  }

  /** In the shape of the Publish request. */
  public String toJson() {
    ObjectNode json =
        JsonNodeFactory.instance.objectNode().put("Subject", subject).put("Message", body);
    ObjectNode typed = json.putObject("MessageAttributes");
    attributes.forEach(
        (name, value) -> typed.putObject(name).put("DataType", "String").put("StringValue", value));
    return json.toString();
  }

  private static String withMentions(String notification, List<String> mentions) {
    ObjectNode json = Notices.object(notification);
    json.withObject("content")
        .put(
            "description",
            (String.join(" ", mentions) + " " + json.at("/content/description").asText()).strip());
    return json.toString();
  }

  /** SNS refuses emoji and control characters in an attribute. */
  private static String attribute(String value) {
    return value.isEmpty()
        ? "?"
        : Clip.to(1_000, value.replaceAll("[\\p{C}\\p{So}\\x{10000}-\\x{10FFFF}\\x{FE0F}]", "?"));
  }
}
