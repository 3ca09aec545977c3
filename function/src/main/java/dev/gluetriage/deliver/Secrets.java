package dev.gluetriage.deliver;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.support.Json;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import software.amazon.awssdk.core.exception.SdkException;

/** Secrets by name. Each is read for each message, so that rotating it needs no deployment. */
public interface Secrets {
  String value(String name) throws SendException;

  static Secrets of(AwsClients aws) {
    return name -> {
      try {
        return requireNonNullElse(
            aws.forResource(name)
                .secrets()
                .getSecretValue(request -> request.secretId(name))
                .secretString(),
            "");
      } catch (SdkException e) {
        throw new SendException(
            "its secret could not be read, " + AwsFailure.reason(e), AwsFailure.isTransient(e));
      }
    };
  }

  /** The one text in the secret that the parser takes. */
  default <T> T find(String name, String expected, Function<String, Optional<T>> parser)
      throws SendException {
    List<T> found =
        texts(value(name)).flatMap(text -> parser.apply(text.strip()).stream()).toList();
    if (found.size() != 1) {
      throw new SendException(
          "its secret must hold exactly one " + expected + ", alone or as a value in JSON", false);
    }
    return found.get(0);
  }

  /** The console saves a secret as JSON unless told otherwise. A bare key may start as a number. */
  private static Stream<String> texts(String secret) {
    try {
      JsonNode json = Json.MAPPER.readTree(secret);
      return json.isContainerNode()
          ? json.valueStream().map(JsonNode::asText)
          : Stream.of(json.isTextual() ? json.asText() : secret);
    } catch (JsonProcessingException notJson) {
      return Stream.of(secret);
    }
  }
}
