package dev.gluetriage.deliver.pagerduty;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.deliver.AlarmPager;
import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.SendException;
import dev.gluetriage.render.Links;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.Json;
import java.util.UUID;

/** One page for each of the responder's own alarms. */
record PagerDutyAlarms(PagerDutyClient client, Pager pager) implements AlarmPager {
  @Override
  public void trigger(Alarm alarm, Delivery delivery) throws SendException, InterruptedException {
    ObjectNode event = event("trigger", alarm).put("client", "glue-triage");
    event
        .putObject("payload")
        .put("summary", Clip.to(1_024, alarm.text()))
        .put("source", alarm.account() + "/" + alarm.region() + "/glue-triage")
        .put("severity", pager.severity().spelling());
    event
        .putArray("links")
        .addObject()
        .put("href", Links.alarm(alarm.region(), alarm.name()))
        .put("text", "Open the alarm");
    send(event, delivery);
  }

  @Override
  public void resolve(Alarm alarm, Delivery delivery) throws SendException, InterruptedException {
    send(event("resolve", alarm), delivery);
  }

  /** The key is a hash, since an alarm's name alone can be as long as a key may be. */
  private static ObjectNode event(String action, Alarm alarm) {
    String id = String.join("/", alarm.account(), alarm.region(), alarm.name());
    return Json.MAPPER
        .createObjectNode()
        .put("event_action", action)
        .put("dedup_key", "glue-triage/alarm/" + UUID.nameUUIDFromBytes(id.getBytes(UTF_8)));
  }

  private void send(ObjectNode event, Delivery delivery)
      throws SendException, InterruptedException {
    delivery.retrying(
        () -> {
          client.send(pager.secret(), pager.region(), event);
          return true;
        });
  }
}
