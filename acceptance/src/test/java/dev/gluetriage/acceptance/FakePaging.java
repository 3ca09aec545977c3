package dev.gluetriage.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.deliver.Http;
import dev.gluetriage.deliver.pagerduty.PagerDutyClient;
import dev.gluetriage.deliver.pagerduty.PagerDutyDestination;
import dev.gluetriage.deliver.teams.TeamsDestination;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;

/** PagerDuty's Events API and a Teams workflow, on loopback. */
final class FakePaging implements AutoCloseable {
  static final String KEY = "0123456789abcdef0123456789abcdef";

  final List<JsonNode> events = new CopyOnWriteArrayList<>();
  final List<JsonNode> cards = new CopyOnWriteArrayList<>();

  /** The source of each open page, by its key. */
  final Map<String, String> open = new ConcurrentHashMap<>();

  /** A reply of null lets the request through. */
  volatile Supplier<Reply> fault = () -> null;

  private final LoopbackServer server =
      new LoopbackServer(
          (exchange, body) -> {
            Reply refusal = fault.get();
            JsonNode json = Samples.json(new String(body, UTF_8));
            return refusal != null
                ? refusal
                : exchange.getRequestURI().getPath().equals("/v2/enqueue")
                    ? event(json)
                    : card(json, body.length);
          });
  private final Http http = new Http(Duration.ofMinutes(10));

  PagerDutyDestination pagerDuty() {
    return new PagerDutyDestination(
        new PagerDutyClient(name -> KEY, http, server.address().resolve("/v2/enqueue")), null);
  }

  TeamsDestination teams() {
    return new TeamsDestination(
        name -> server.address() + "/flow?sig=notARealWebhookSecret", http, null);
  }

  private Reply event(JsonNode event) {
    String key = event.path("dedup_key").asText();
    boolean trigger = event.path("event_action").asText().equals("trigger");
    boolean whole =
        event.at("/payload/summary").asText().matches(".{1,1024}")
            && event.at("/payload/severity").asText().matches("critical|error|warning|info")
            && !event.at("/payload/source").asText().isEmpty();
    if (!event.path("routing_key").asText().equals(KEY)
        || !key.matches(".{1,255}")
        || (trigger && !whole)) {
      return Reply.status(400, "{\"status\":\"invalid event\"}");
    }
    events.add(event);
    open.compute(key, (unused, old) -> trigger ? event.at("/payload/source").asText() : null);
    return Reply.status(202, "{\"status\":\"success\"}");
  }

  private Reply card(JsonNode card, int bytes) {
    if (bytes > 28_000
        || !card.at("/attachments/0/contentType")
            .asText()
            .equals("application/vnd.microsoft.card.adaptive")) {
      return Reply.status(400, "");
    }
    cards.add(card);
    return Reply.status(202, "");
  }

  @Override
  public void close() {
    server.close();
  }
}
