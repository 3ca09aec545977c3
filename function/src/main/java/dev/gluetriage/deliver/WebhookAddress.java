package dev.gluetriage.deliver;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.AwsFailure;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import software.amazon.awssdk.core.exception.SdkException;

/** Where a Slack webhook's address comes from. The address is a secret: no message may hold it. */
public interface WebhookAddress {
  URI get() throws SendException;

  /** Empty unless the text is an https address, or an http one on loopback. */
  static Optional<URI> parse(String text) {
    try {
      URI uri = new URI(text.strip());
      boolean loopback =
          uri.getHost() != null && uri.getHost().matches("localhost|127(\\.\\d{1,3}){3}|\\[::1]");
      return Optional.of(uri)
          .filter(
              found ->
                  found.getHost() != null
                      && ("https".equals(found.getScheme())
                          || (loopback && "http".equals(found.getScheme()))));
    } catch (URISyntaxException e) {
      return Optional.empty();
    }
  }

  /** Read afresh for each attempt, so that a rotated secret needs no deployment. */
  static WebhookAddress inSecret(AwsClients aws, String secretId) {
    return () -> {
      String value;
      try {
        value =
            aws.forResource(secretId)
                .secrets()
                .getSecretValue(request -> request.secretId(secretId))
                .secretString();
      } catch (SdkException e) {
        throw new SendException(
            "its secret could not be read, " + AwsFailure.reason(e), AwsFailure.isTransient(e));
      }
      List<URI> found =
          texts(requireNonNullElse(value, "")).flatMap(text -> parse(text).stream()).toList();
      if (found.size() != 1) {
        throw new SendException(
            "its secret must hold exactly one https address, alone or as a value in JSON", false);
      }
      return found.get(0);
    };
  }

  /** The console saves a secret as JSON unless told otherwise. */
  private static Stream<String> texts(String secret) {
    try {
      JsonNode json = new ObjectMapper().readTree(secret);
      return json.isTextual() ? Stream.of(json.asText()) : json.valueStream().map(JsonNode::asText);
    } catch (JsonProcessingException notJson) {
      return Stream.of(secret);
    }
  }
}
