package dev.gluetriage.deliver.sns;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.deliver.Recovery;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.incident.Incident;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** An SNS message, with attributes to filter on. */
public record SnsMessage(String subject, String body, Map<String, String> attributes) {
  static SnsMessage of(Recovery news, List<Incident> ended, JobStatus state, SnsFormat format) {
    SnsMessage message = SnsBulletin.of(news.bulletin(ended, state), format);
    Map<String, String> about =
        new TreeMap<>(
            Map.of("job", news.job(), "account", news.account(), "state", GlueEvent.SUCCEEDED));
    String body = message.body();
    if (format == SnsFormat.JSON) {
      ObjectNode json = Json.object(body);
      about.forEach(json::put);
      body = json.toString();
    }
    about.replaceAll((name, value) -> attribute(value));
    return new SnsMessage(message.subject(), body, message.attributes()).with(about);
  }

  SnsMessage with(Map<String, String> more) {
    Map<String, String> all = new LinkedHashMap<>(attributes);
    all.putAll(more);
    return new SnsMessage(subject, body, all);
  }

  public static SnsMessage of(RenderedAlert rendered, SnsFormat format, List<String> mentions) {
    Map<String, String> attributes = new LinkedHashMap<>();
    attributes.put("job", attribute(rendered.run().job()));
    attributes.put("state", attribute(rendered.run().state()));
    attributes.put("kind", rendered.kind());
    attributes.put("finalAttempt", String.valueOf(rendered.run().last()));
    attributes.put("runId", attribute(rendered.glueRunId()));
    attributes.put("fingerprint", rendered.fingerprint());
    attributes.put("account", attribute(rendered.account()));
    String body =
        switch (format) {
          case TEXT -> rendered.body(SnsBodies.TEXT);
          case JSON -> rendered.body(SnsBodies.JSON);
          case AMAZON_Q ->
              withMentions(
                  rendered.body(SnsBodies.AMAZON_Q),
                  rendered.run().last() && !rendered.kind().equals(RenderedAlert.TEST)
                      ? mentions
                      : List.of());
        };
    return new SnsMessage(rendered.body(SnsBodies.SUBJECT), body, attributes);
  }

  private static String withMentions(String notification, List<String> mentions) {
    ObjectNode json = Json.object(notification);
    json.withObject("content")
        .put(
            "description",
            (String.join(" ", mentions) + " " + json.at("/content/description").asText()).strip());
    return json.toString();
  }

  /** SNS refuses emoji and control characters in an attribute. */
  static String attribute(String value) {
    return value.isEmpty()
        ? "?"
        : Clip.to(1_000, value.replaceAll("[\\p{C}\\p{So}\\x{10000}-\\x{10FFFF}\\x{FE0F}]", "?"));
  }
}
