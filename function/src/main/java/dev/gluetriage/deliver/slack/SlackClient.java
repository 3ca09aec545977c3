package dev.gluetriage.deliver.slack;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.config.Settings;
import dev.gluetriage.deliver.Http;
import dev.gluetriage.deliver.Readiness;
import dev.gluetriage.deliver.SendException;
import dev.gluetriage.incident.SlackThreads.Posted;
import dev.gluetriage.support.Json;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Slack over HTTP. The webhook's address and the token are secrets: no message may hold either. */
public final class SlackClient implements Slack {
  public static final URI API = URI.create("https://slack.com/api/");

  private static final Pattern TOKEN = Pattern.compile("xox[be][\\w.-]{10,500}");
  private static final Pattern REFUSED_CONTENT =
      Pattern.compile("invalid_(?:blocks|payload)\\w*|msg_(?:blocks_)?too_long");
  private static final Pattern NO_TEXT =
      Pattern.compile("no_text|invalid_payload|missing_text\\w*");
  private static final Pattern RATE_LIMITED = Pattern.compile("rate_?limited");
  private static final Pattern PASSING =
      Pattern.compile("internal_error|fatal_error|service_unavailable|request_timeout");

  private final URI address;
  private final @Nullable String token;
  private final Duration timeout;

  /** {@code error} is empty on success. */
  private record Reply(int status, String error, JsonNode json, Duration retryAfter) {}

  private SlackClient(URI address, @Nullable String token, Duration timeout) {
    this.address = address;
    this.token = token;
    this.timeout = timeout;
  }

  /** Empty unless the text is a bot token or a webhook's address. */
  public static Optional<Slack> of(String credential, URI api, Duration timeout) {
    String text = credential.strip();
    return TOKEN.matcher(text).matches()
        ? Optional.of(new SlackClient(api, text, timeout))
        : Http.address(text).map(webhook -> new SlackClient(webhook, null, timeout));
  }

  @Override
  public @Nullable Posted post(@Nullable String channel, @Nullable Posted thread, SlackBody body)
      throws SendException {
    if (token == null) {
      send(address, body, Map.of());
      return null;
    }
    Map<String, String> where;
    if (thread != null) {
      where = Map.of("channel", thread.channelId(), "thread_ts", thread.ts());
    } else if (channel != null) {
      where = Map.of("channel", channel);
    } else {
      throw noChannel();
    }
    JsonNode posted = send(method("chat.postMessage"), body, where);
    return new Posted(posted.path("channel").asText(), posted.path("ts").asText());
  }

  @Override
  public Posted update(Posted message, SlackBody body) throws SendException {
    Map<String, String> where = Map.of("channel", message.channelId(), "ts", message.ts());
    if (token != null) {
      send(method("chat.update"), body, where);
    }
    return message;
  }

  /** A webhook has no call for this, but only a live one complains of a message with no text. */
  @Override
  public Readiness check(@Nullable String channel) throws SendException {
    ObjectNode nothing = Json.MAPPER.createObjectNode();
    if (token != null) {
      if (channel == null) {
        throw noChannel();
      }
      accepted(request(method("auth.test"), nothing, Map.of()));
      return Readiness.ready(
          "Slack accepts the bot token. Only test-alert shows whether the bot is in the channel.");
    }
    // A workflow's trigger, or another product's webhook, might act on an empty message.
    if (address.getPath().startsWith("/services/")) {
      Reply reply = request(address, nothing, Map.of());
      if (NO_TEXT.matcher(reply.error()).matches()) {
        return Readiness.ready(
            "Slack knows the webhook."
                + (channel == null ? "" : " Its channel is fixed, so slackChannel has no effect."));
      }
      if (reply.status() != 400) {
        accepted(reply);
      }
    }
    return Readiness.unknown("The secret holds an address. Only test-alert can try it.");
  }

  private static SendException noChannel() {
    return new SendException("a bot token needs slackChannel in " + Settings.FILE_NAME, false);
  }

  private URI method(String name) {
    return URI.create(address.toString().replaceFirst("/?$", "/") + name);
  }

  private JsonNode send(URI uri, SlackBody body, Map<String, String> where) throws SendException {
    Reply reply = request(uri, body.blocks(), where);
    if (reply.status() == 400 || REFUSED_CONTENT.matcher(reply.error()).matches()) {
      reply = request(uri, body.text(), where);
    }
    return accepted(reply);
  }

  private static JsonNode accepted(Reply reply) throws SendException {
    if (!reply.error().isEmpty()) {
      // Slack's own codes are safe to repeat. A proxy's error page might quote the address.
      boolean fromSlack = reply.error().matches("[a-z_]{1,60}");
      String stranger = reply.status() / 100 == 2 ? ", but not as Slack does" : "";
      String reason =
          "it answered HTTP " + reply.status() + (fromSlack ? " " + reply.error() : stranger);
      if (reply.status() == 429 || RATE_LIMITED.matcher(reply.error()).matches()) {
        throw SendException.rateLimited(reason, reply.retryAfter());
      }
      boolean passing = reply.status() >= 500 || PASSING.matcher(reply.error()).matches();
      throw new SendException(reason, passing || (reply.status() < 400 && !fromSlack));
    }
    return reply.json();
  }

  private Reply request(URI uri, ObjectNode message, Map<String, String> where)
      throws SendException {
    ObjectNode json = message.deepCopy();
    where.forEach(json::put);
    if (!where.containsKey("thread_ts")) {
      json.remove("reply_broadcast");
    }
    Map<String, String> headers =
        token == null ? Map.of() : Map.of("Authorization", "Bearer " + token);
    Http.Reply reply = new Http(timeout).post(uri, headers, json);
    try {
      return reply(reply.status(), reply.text(), reply.retryAfter());
    } catch (IOException e) {
      throw Http.unreached(e);
    }
  }

  /**
   * The API refuses with HTTP 200 and {@code ok: false}; a webhook with a status and a word. Only
   * Slack's own "ok" counts as delivered, since a proxy's page comes with HTTP 200 too.
   */
  private Reply reply(int status, String text, Duration retryAfter) throws IOException {
    JsonNode json = text.startsWith("{") ? Json.MAPPER.readTree(text) : MissingNode.getInstance();
    boolean ok =
        status / 100 == 2 && (json.path("ok").asBoolean() || (token == null && text.equals("ok")));
    return new Reply(
        status, ok ? "" : json.path("error").asText(text.isEmpty() ? "?" : text), json, retryAfter);
  }
}
