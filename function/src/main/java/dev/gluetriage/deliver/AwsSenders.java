package dev.gluetriage.deliver;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.evidence.Json;
import dev.gluetriage.render.SnsMessage;
import java.net.URI;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.sns.model.MessageAttributeValue;

/** SNS, and Slack with a credential from Secrets Manager. */
public record AwsSenders(AwsClients aws, URI slackApi) implements Senders {
  @Override
  public void warmUp() {
    aws.sns();
    aws.secrets();
  }

  @Override
  public void publish(String topic, SnsMessage message) throws SendException {
    Map<String, MessageAttributeValue> attributes = new LinkedHashMap<>();
    message
        .attributes()
        .forEach(
            (name, value) ->
                attributes.put(
                    name,
                    MessageAttributeValue.builder().dataType("String").stringValue(value).build()));
    String messageId;
    try {
      messageId =
          aws.forResource(topic)
              .sns()
              .publish(
                  request ->
                      request
                          .topicArn(topic)
                          .subject(message.subject())
                          .message(message.body())
                          .messageAttributes(attributes))
              .messageId();
    } catch (SdkException e) {
      throw new SendException(AwsFailure.reason(e), AwsFailure.isTransient(e));
    }
    if (messageId == null) {
      throw new SendException("it answered, but not as SNS does", true);
    }
  }

  @Override
  public Slack slack(String secret) throws SendException {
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
            .flatMap(text -> SlackClient.of(text, slackApi, aws.timeout()).stream())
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
