package dev.gluetriage.deliver.pagerduty;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.incident.Fingerprint;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.Links;
import dev.gluetriage.render.TextReport;
import dev.gluetriage.render.Wording;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.Json;
import java.time.Instant;
import java.util.Map;

/** The request bodies of PagerDuty's Events API v2, less the key. PagerDuty shows them as text. */
public final class PagerDutyEvents {
  private static final String DETAILS = "pagerDutyDetails";
  private static final int DETAILS_LIMIT = 8_000;

  /** Leaves room for the rest, so that a cut falls in no code. */
  private static final int CODE_LIMIT = 3_000;

  private PagerDutyEvents() {}

  /**
   * The alert as text, and its links. A text that is too long is left out, since code is never cut.
   */
  public static Map<String, String> bodies(Alert alert) {
    ObjectNode details = Json.MAPPER.createObjectNode();
    String text = TextReport.forMessage(alert, CODE_LIMIT);
    if (text.length() <= DETAILS_LIMIT) {
      details.put("alert", text);
    }
    ArrayNode links = details.putArray("links");
    Links.labelled(alert)
        .forEach((label, link) -> links.addObject().put("href", link).put("text", label));
    return Map.of(DETAILS, details.toString());
  }

  public static ObjectNode trigger(RenderedAlert alert, Pager.Severity severity) {
    ObjectNode stored = Json.object(alert.bodies().getOrDefault(DETAILS, "{}"));
    ObjectNode event = event("trigger", keyOf(alert, alert.runId())).put("client", "glue-triage");
    ObjectNode details =
        event
            .putObject("payload")
            .put("summary", Clip.to(1_024, alert.headline()))
            .put("source", Clip.to(255, Wording.oneLine(alert.account() + "/" + alert.job())))
            .put("severity", severity.spelling())
            .put("timestamp", Instant.ofEpochMilli(alert.time()).toString())
            .put("class", alert.kind())
            .putObject("custom_details")
            .put("outlook", alert.outlook())
            .put("why", Clip.to(2_000, alert.summary()));
    if (stored.has("alert")) {
      details.set("alert", stored.get("alert"));
    }
    if (stored.has("links")) {
      event.set("links", stored.get("links"));
    } else {
      event.putArray("links").addObject().put("href", alert.link()).put("text", alert.linkLabel());
    }
    return event;
  }

  /** One job's alert, as the page of all that fail with it. */
  static ObjectNode sharedTrigger(RenderedAlert alert, String key, Pager.Severity severity) {
    ObjectNode event = trigger(alert, severity).put("dedup_key", key);
    event
        .withObject("payload")
        .put(
            "summary",
            Clip.to(1_024, "Many jobs fail for one reason, such as " + alert.headline()));
    return event;
  }

  /** Of the page for one of the job's runs. It needs no table. */
  static String keyOf(RenderedAlert alert, String run) {
    return "glue-triage/" + Fingerprint.hash(alert.jobKey()) + "/" + Fingerprint.hash(run);
  }

  static ObjectNode resolve(String key) {
    return event("resolve", key);
  }

  private static ObjectNode event(String action, String key) {
    return Json.MAPPER.createObjectNode().put("event_action", action).put("dedup_key", key);
  }
}
