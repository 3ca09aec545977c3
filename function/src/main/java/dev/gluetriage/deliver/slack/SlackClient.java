package dev.gluetriage.deliver.slack;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.chat.SlackThreads.Channel;
import dev.gluetriage.chat.SlackThreads.Posted;
import dev.gluetriage.deliver.Http;
import dev.gluetriage.deliver.Readiness;
import dev.gluetriage.deliver.Secrets;
import dev.gluetriage.deliver.SendException;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.support.Background;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.Words;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Slack over HTTP. The webhook's address and the token are secrets: no message may hold either. */
public record SlackClient(Secrets secrets, Http http, URI api) {
  public static final URI API = URI.create("https://slack.com/api/");

  private static final Pattern TOKEN = Pattern.compile("xox[be][\\w.-]{10,500}");
  private static final Pattern REFUSED_CONTENT =
      Pattern.compile("invalid_(?:blocks|payload)\\w*|msg_(?:blocks_)?too_long");
  private static final Pattern NO_TEXT =
      Pattern.compile("no_text|invalid_payload|missing_text\\w*");
  private static final Pattern RATE_LIMITED = Pattern.compile("rate_?limited");
  private static final Pattern PASSING =
      Pattern.compile("internal_error|fatal_error|service_unavailable|request_timeout");

  /** {@code error} is empty on success. */
  private record Reply(int status, String error, JsonNode json, Duration retryAfter) {}

  /** Empty unless the text is a bot token or a webhook's address. */
  public static Optional<String> credential(String text) {
    return Optional.of(text).filter(any -> isToken(text) || Http.address(text).isPresent());
  }

  /** Starts to read the channel's secret for the next message. Later ones read it anew. */
  SlackClient readingAhead(Channel channel, Deadline deadline) {
    Queue<Background<String>> ahead =
        new ConcurrentLinkedQueue<>(
            List.of(Background.start(() -> secrets.value(channel.secret()))));
    Secrets once =
        name -> {
          Optional<String> read =
              Optional.ofNullable(name.equals(channel.secret()) ? ahead.poll() : null)
                  .flatMap(reading -> reading.ifReady(deadline, readAgain -> {}));
          return read.isPresent() ? read.get() : secrets.value(name);
        };
    return new SlackClient(once, http, api);
  }

  /**
   * Posts a message, and returns where it is. A webhook cannot tell.
   *
   * @param thread the message to reply to
   */
  Optional<Posted> post(Channel channel, @Nullable Posted thread, SlackBody body)
      throws SendException {
    String credential = credentialOf(channel);
    if (!isToken(credential)) {
      send(credential, "", body, Map.of());
      return Optional.empty();
    }
    Map<String, String> where =
        thread == null
            ? Map.of("channel", nameOf(channel))
            : Map.of("channel", thread.channelId(), "thread_ts", thread.ts());
    JsonNode posted = send(credential, "chat.postMessage", body, where);
    return Optional.of(new Posted(posted.path("channel").asText(), posted.path("ts").asText()));
  }

  /** Replaces a message. Through a webhook it does nothing. */
  void update(Channel channel, Posted message, SlackBody body) throws SendException {
    String credential = credentialOf(channel);
    if (isToken(credential)) {
      send(
          credential,
          "chat.update",
          body,
          Map.of("channel", message.channelId(), "ts", message.ts()));
    }
  }

  /** A webhook has no call for this, but only a live one complains of a message with no text. */
  Readiness check(Channel channel) throws SendException {
    String credential = credentialOf(channel);
    ObjectNode nothing = Json.MAPPER.createObjectNode();
    if (isToken(credential)) {
      nameOf(channel);
      accepted(request(credential, "auth.test", nothing, Map.of()));
      return Readiness.ready(Words.of("health.destination.slack.token"));
    }
    // A workflow's trigger, or another product's webhook, might act on an empty message.
    if (URI.create(credential).getPath().startsWith("/services/")) {
      Reply reply = request(credential, "", nothing, Map.of());
      if (NO_TEXT.matcher(reply.error()).matches()) {
        return Readiness.ready(
            Words.of("health.destination.slack.webhook", "channel", channel.name() != null));
      }
      if (reply.status() != 400) {
        accepted(reply);
      }
    }
    return Readiness.unknown(Words.of("health.destination.untried"));
  }

  private String credentialOf(Channel channel) throws SendException {
    return secrets.find(channel.secret(), "https address or bot token", SlackClient::credential);
  }

  private static boolean isToken(String credential) {
    return TOKEN.matcher(credential).matches();
  }

  private static String nameOf(Channel channel) throws SendException {
    if (channel.name() == null) {
      throw new SendException("a bot token needs slackChannel in " + Settings.FILE_NAME, false);
    }
    return channel.name();
  }

  private JsonNode send(String credential, String method, SlackBody body, Map<String, String> where)
      throws SendException {
    Reply reply = request(credential, method, body.blocks(), where);
    if (reply.status() == 400 || REFUSED_CONTENT.matcher(reply.error()).matches()) {
      reply = request(credential, method, body.text(), where);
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

  /**
   * The API refuses with HTTP 200 and {@code ok: false}; a webhook with a status and a word. Only
   * Slack's own "ok" counts as delivered, since a proxy's page comes with HTTP 200 too.
   */
  private Reply request(
      String credential, String method, ObjectNode message, Map<String, String> where)
      throws SendException {
    ObjectNode request = message.deepCopy();
    where.forEach(request::put);
    if (!where.containsKey("thread_ts")) {
      request.remove("reply_broadcast");
    }
    boolean bot = isToken(credential);
    URI uri = URI.create(bot ? api.toString().replaceFirst("/?$", "/") + method : credential);
    Http.Reply reply =
        http.post(uri, bot ? Map.of("Authorization", "Bearer " + credential) : Map.of(), request);
    String text = reply.text();
    try {
      JsonNode json = text.startsWith("{") ? Json.MAPPER.readTree(text) : MissingNode.getInstance();
      boolean ok =
          reply.status() / 100 == 2 && (json.path("ok").asBoolean() || (!bot && text.equals("ok")));
      String error = ok ? "" : json.path("error").asText(text.isEmpty() ? "?" : text);
      return new Reply(reply.status(), error, json, reply.retryAfter());
    } catch (IOException e) {
      throw Http.unreached(e);
    }
  }
}
