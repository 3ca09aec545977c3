package dev.gluetriage.deliver.slack;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.deliver.SendException;
import dev.gluetriage.support.Json;
import java.net.URI;
import java.util.List;
import java.util.stream.Stream;
import software.amazon.awssdk.core.exception.SdkException;

/** Reads the secret for each message, so that rotating it needs no deployment. */
public record SlackSecrets(AwsClients aws, URI api) implements Slack.Connector {
  @Override
  public Slack connect(String secret) throws SendException {
    String value;
    try {
      value =
          aws.forResource(secret)
              .secrets()
              .getSecretValue(request -> request.secretId(secret))
              .secretString();
    } catch (SdkException e) {
      throw new SendException(
          "its secret could not be read, " + AwsFailure.reason(e), AwsFailure.isTransient(e));
    }
    List<Slack> found =
        texts(requireNonNullElse(value, ""))
            .flatMap(text -> SlackClient.of(text, api, aws.timeout()).stream())
            .toList();
    if (found.size() != 1) {
      throw new SendException(
          "its secret must hold exactly one https address or bot token, alone or as a value in JSON",
          false);
    }
    return found.get(0);
  }

  /** The console saves a secret as JSON unless told otherwise. */
  private static Stream<String> texts(String secret) {
    try {
      JsonNode json = Json.MAPPER.readTree(secret);
      return json.isTextual() ? Stream.of(json.asText()) : json.valueStream().map(JsonNode::asText);
    } catch (JsonProcessingException notJson) {
      return Stream.of(secret);
    }
  }
}
