package dev.gluetriage.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.deliver.Http;
import dev.gluetriage.deliver.Secrets;
import dev.gluetriage.deliver.Variables;
import dev.gluetriage.deliver.pagerduty.PagerDutyDestination;
import dev.gluetriage.deliver.teams.TeamsDestination;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;

/** PagerDuty's Events API and a Teams workflow, on loopback. */
final class FakePaging implements AutoCloseable {
  static final String KEY = "0123456789abcdef0123456789abcdef";

  static final String OTHER_KEY = "fedcba9876543210fedcba9876543210";
  static final String SIGNATURE = "notARealWebhookSecret";

  final List<JsonNode> events = new CopyOnWriteArrayList<>();
  final List<JsonNode> cards = new CopyOnWriteArrayList<>();

  /** The name of the workflow that each card went to. */
  final List<String> flows = new CopyOnWriteArrayList<>();

  /** The source of each open page, by its service's key and its own. */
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
                    : card(exchange.getRequestURI(), json, body.length);
          });
  private final Http http = Http.within(Duration.ofMinutes(10));

  /** What Secrets Manager holds for the two, by name. */
  final Map<String, String> secrets =
      new ConcurrentHashMap<>(
          Map.of(
              "pd",
              KEY,
              "pd2",
              "{\"key\": \"" + OTHER_KEY + "\"}",
              "teams",
              webhook("main"),
              "teams2",
              "{\"url\": \"" + webhook("second") + "\"}"));

  URI eventsApi() {
    return server.address().resolve("/v2/enqueue");
  }

  Variables variables() {
    return new Variables(Map.of(Variables.PAGERDUTY_API, eventsApi().toString()));
  }

  String webhook(String flow) {
    return server.address() + "/" + flow + "?sig=" + SIGNATURE;
  }

  PagerDutyDestination pagerDuty(AwsClients aws) {
    return new PagerDutyDestination(Secrets.of(aws), http, eventsApi());
  }

  TeamsDestination teams(AwsClients aws) {
    return new TeamsDestination(Secrets.of(aws), http);
  }

  /** Null for a secret of some other service. */
  Reply secret(StandIn.Call call) {
    String value = secrets.get(call.body().path("SecretId").asText());
    return value == null
        ? null
        : Reply.ok(Samples.JSON.createObjectNode().put("SecretString", value));
  }

  List<JsonNode> triggers() {
    return events.stream().filter(event -> event.has("payload")).toList();
  }

  /** Each card as it reads. */
  List<String> texts() {
    return cards.stream().map(card -> String.join("\n", card.findValuesAsText("text"))).toList();
  }

  private Reply event(JsonNode event) {
    String key = event.path("dedup_key").asText();
    boolean trigger = event.path("event_action").asText().equals("trigger");
    boolean whole =
        event.at("/payload/summary").asText().matches(".{1,1024}")
            && event.at("/payload/severity").asText().matches("critical|error|warning|info")
            && !event.at("/payload/source").asText().isEmpty();
    String service = event.path("routing_key").asText();
    if (!List.of(KEY, OTHER_KEY).contains(service)) {
      return Reply.status(400, "Invalid routing key " + service);
    }
    if (!key.matches(".{1,255}") || (trigger && !whole)) {
      return Reply.status(400, "{\"status\":\"invalid event\"}");
    }
    events.add(event);
    open.compute(
        service + "/" + key,
        (unused, old) -> trigger ? event.at("/payload/source").asText() : null);
    return Reply.status(202, "{\"status\":\"success\"}");
  }

  private Reply card(URI address, JsonNode card, int bytes) {
    if (!("sig=" + SIGNATURE).equals(address.getQuery())) {
      return Reply.status(401, "The signature of " + address + " is not valid");
    }
    if (bytes > 28_000
        || !card.at("/attachments/0/contentType")
            .asText()
            .equals("application/vnd.microsoft.card.adaptive")) {
      return Reply.status(400, "");
    }
    cards.add(card);
    flows.add(address.getPath().substring(1));
    return Reply.status(202, "");
  }

  @Override
  public void close() {
    server.close();
  }
}
