package dev.gluetriage.render;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.evidence.Clip;
import dev.gluetriage.triage.Alert;
import java.util.LinkedHashMap;
import java.util.Map;

/** The alert as an SNS message: readable text, with attributes to filter on. */
public record SnsMessage(String subject, String body, Map<String, String> attributes) {
  private static final int SUBJECT_LIMIT = 99;

  /** A char is at most three bytes, which leaves room for attributes within SNS's 262,144. */
  private static final int BODY_LIMIT = 80_000;

  public static SnsMessage of(Alert alert) {
    Map<String, String> attributes = new LinkedHashMap<>();
    attributes.put("job", attribute(alert.event().jobName()));
    attributes.put("state", attribute(alert.event().state()));
    if (alert.finding() != null) {
      attributes.put("kind", alert.finding().kind().id());
    }
    // ASCII is the one thing that every version of SNS's rules for a subject allows.
    String subject =
        Wording.headline(alert, SUBJECT_LIMIT).replace("…", "~").replaceAll("[^ -~]", "?");
    return new SnsMessage(
        subject, Clip.to(BODY_LIMIT, TextReport.of(alert, Integer.MAX_VALUE, false)), attributes);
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

  /** SNS refuses emoji and control characters in an attribute. */
  private static String attribute(String value) {
    return Clip.to(1_000, value.replaceAll("[\\p{C}\\p{So}\\x{10000}-\\x{10FFFF}\\x{FE0F}]", "?"));
  }
}
