package dev.gluetriage.deliver.pagerduty;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.deliver.Destination;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.Links;
import dev.gluetriage.render.TextReport;
import dev.gluetriage.render.Wording;
import dev.gluetriage.settings.Target;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.Hash;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.Words;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;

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
    Links.labelled(alert).forEach((label, address) -> link(details, address, label));
    return Map.of(DETAILS, details.toString());
  }

  public static ObjectNode trigger(RenderedAlert alert, Target pager) {
    ObjectNode stored = Json.object(alert.bodies().getOrDefault(DETAILS, "{}"));
    String source = Clip.to(255, Wording.oneLine(alert.account() + "/" + alert.run().job()));
    ObjectNode event = page(keyOf(alert, alert.runId()), alert.text().headline(), source, pager);
    ObjectNode details =
        event
            .withObject("payload")
            .put("timestamp", Instant.ofEpochMilli(alert.run().time()).toString())
            .put("class", alert.kind())
            .putObject("custom_details")
            .put("outlook", alert.text().outlook())
            .put("why", Clip.to(2_000, alert.text().summary()));
    if (stored.has("alert")) {
      details.set("alert", stored.get("alert"));
    }
    if (stored.has("links")) {
      event.set("links", stored.get("links"));
    } else {
      link(event, alert.text().link(), alert.linkLabel());
    }
    return event;
  }

  /** One job's alert, as the page of all that fail with it. */
  static ObjectNode sharedTrigger(RenderedAlert alert, String key, Target pager) {
    ObjectNode event = trigger(alert, pager).put("dedup_key", key);
    String summary = Words.of("chat.flood.page", "headline", alert.text().headline());
    event.withObject("payload").put("summary", Clip.to(1_024, summary));
    return event;
  }

  /** The key is a hash, since an alarm's name alone can be as long as a key may be. */
  static ObjectNode of(Destination.Alarm alarm, Target pager) {
    String place = alarm.account() + "/" + alarm.region() + "/";
    String key =
        "glue-triage/alarm/" + UUID.nameUUIDFromBytes((place + alarm.name()).getBytes(UTF_8));
    return alarm.cleared()
        ? resolve(key)
        : link(
            page(key, alarm.text(), place + "glue-triage", pager), alarm.link(), "Open the alarm");
  }

  /** Of the page for one of the job's runs. It needs no table. */
  static String keyOf(RenderedAlert alert, String run) {
    return "glue-triage/" + Hash.of(alert.jobKey()) + "/" + Hash.of(run);
  }

  static ObjectNode resolve(String key) {
    return event("resolve", key);
  }

  private static ObjectNode page(String key, String summary, String source, Target pager) {
    ObjectNode event = event("trigger", key).put("client", "glue-triage");
    event
        .putObject("payload")
        .put("summary", Clip.to(1_024, summary))
        .put("source", source)
        .put("severity", pager.setting("severity").orElseThrow());
    return event;
  }

  private static ObjectNode link(ObjectNode event, String address, String label) {
    event.withArray("links").addObject().put("href", address).put("text", label);
    return event;
  }

  private static ObjectNode event(String action, String key) {
    return Json.MAPPER.createObjectNode().put("event_action", action).put("dedup_key", key);
  }
}
