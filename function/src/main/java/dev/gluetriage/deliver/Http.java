package dev.gluetriage.deliver;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/**
 * Posts JSON, once. An address, a header and a reply may each hold a secret, so no error has any.
 */
public interface Http {
  int CONNECT_MILLIS = 3_000;
  int MAX_REPLY = 1_000_000;

  /** What the service answered. */
  record Reply(int status, String text, Duration retryAfter) {
    /** For a reply that was not the service's acceptance. A proxy's page comes with HTTP 200. */
    public SendException refusal(String service, String cause) {
      String reason =
          "it answered HTTP "
              + status
              + (status / 100 == 2 ? ", but not as " + service + " does" : cause);
      return status == 429
          ? SendException.rateLimited(reason, retryAfter)
          : new SendException(reason, status < 400 || status == 408 || status >= 500);
    }
  }

  /** Empty unless the text is an https address, or an http one on loopback. */
  static Optional<URI> address(String text) {
    try {
      URI uri = new URI(text);
      boolean loopback =
          uri.getHost() != null && uri.getHost().matches("localhost|127(\\.\\d{1,3}){3}|\\[::1]");
      boolean safe =
          "https".equals(uri.getScheme()) || (loopback && "http".equals(uri.getScheme()));
      return safe && uri.getHost() != null ? Optional.of(uri) : Optional.empty();
    } catch (URISyntaxException e) {
      return Optional.empty();
    }
  }

  Reply post(URI uri, Map<String, String> headers, JsonNode json) throws SendException;

  static Http within(Duration timeout) {
    return (uri, headers, json) -> post(uri, headers, json, timeout);
  }

  private static Reply post(URI uri, Map<String, String> headers, JsonNode json, Duration timeout)
      throws SendException {
    byte[] bytes = json.toString().getBytes(UTF_8);
    try {
      HttpURLConnection http = (HttpURLConnection) uri.toURL().openConnection();
      http.setConnectTimeout(CONNECT_MILLIS);
      http.setReadTimeout((int) timeout.toMillis());
      http.setInstanceFollowRedirects(false);
      http.setRequestProperty("Content-Type", "application/json; charset=utf-8");
      headers.forEach(http::setRequestProperty);
      // This also stops the JDK from repeating a POST by itself when a connection drops.
      http.setFixedLengthStreamingMode(bytes.length);
      http.setDoOutput(true);
      try (OutputStream out = http.getOutputStream()) {
        out.write(bytes);
      }
      int status = http.getResponseCode();
      try (InputStream in = status < 400 ? http.getInputStream() : http.getErrorStream()) {
        String text = in == null ? "" : new String(in.readNBytes(MAX_REPLY), UTF_8).strip();
        return new Reply(
            status, text, Duration.ofSeconds(http.getHeaderFieldInt("Retry-After", 0)));
      }
    } catch (IOException | IllegalArgumentException e) {
      throw unreached(e);
    }
  }

  static SendException unreached(Exception error) {
    return new SendException(
        "it could not be reached (" + error.getClass().getSimpleName() + ")", true);
  }
}
