package dev.gluetriage.deliver;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gluetriage.render.SlackMessage;
import dev.gluetriage.triage.Alert;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.time.Duration;

/** A Slack incoming webhook. */
public record SlackWebhook(WebhookAddress address) implements Destination {
  private static final int CONNECT_MILLIS = 3_000;
  private static final int READ_MILLIS = 8_000;

  private record Reply(int status, String body, Duration retryAfter) {}

  @Override
  public String name() {
    return "Slack";
  }

  @Override
  public void send(Alert alert) throws SendException {
    URI uri = address.get();
    Reply reply = post(uri, SlackMessage.blocks(alert));
    if (reply.status() == 400) {
      reply = post(uri, SlackMessage.plain(alert));
    }
    if (reply.status() / 100 != 2 || reply.body().replace(" ", "").contains("\"ok\":false")) {
      // Slack's own codes are safe to repeat. A proxy's error page might quote the address.
      String code = reply.body().matches("[a-z_]{1,60}") ? " " + reply.body() : "";
      throw new SendException(
          "it answered HTTP " + reply.status() + code,
          reply.status() == 429 || reply.status() >= 500,
          reply.retryAfter());
    }
  }

  private static Reply post(URI uri, String json) throws SendException {
    try {
      HttpURLConnection http = (HttpURLConnection) uri.toURL().openConnection();
      http.setConnectTimeout(CONNECT_MILLIS);
      http.setReadTimeout(READ_MILLIS);
      http.setInstanceFollowRedirects(false);
      http.setRequestProperty("Content-Type", "application/json; charset=utf-8");
      http.setDoOutput(true);
      try (OutputStream out = http.getOutputStream()) {
        out.write(json.getBytes(UTF_8));
      }
      int status = http.getResponseCode();
      try (InputStream in = status < 400 ? http.getInputStream() : http.getErrorStream()) {
        String body = in == null ? "" : new String(in.readNBytes(1_000), UTF_8).strip();
        return new Reply(
            status, body, Duration.ofSeconds(http.getHeaderFieldInt("Retry-After", 0)));
      }
    } catch (IOException e) {
      throw new SendException(
          "it could not be reached (" + e.getClass().getSimpleName() + ")", true);
    }
  }
}
