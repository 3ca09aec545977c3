package dev.gluetriage.deliver;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.render.SnsMessage;
import dev.gluetriage.triage.Alert;
import java.util.LinkedHashMap;
import java.util.Map;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.sns.model.MessageAttributeValue;

/** An SNS topic. */
public record SnsTopic(AwsClients aws, String arn) implements Destination {
  @Override
  public String name() {
    return "SNS";
  }

  @Override
  public void send(Alert alert) throws SendException {
    SnsMessage message = SnsMessage.of(alert);
    Map<String, MessageAttributeValue> attributes = new LinkedHashMap<>();
    message
        .attributes()
        .forEach(
            (name, value) ->
                attributes.put(
                    name,
                    MessageAttributeValue.builder().dataType("String").stringValue(value).build()));
    try {
      aws.forResource(arn)
          .sns()
          .publish(
              request ->
                  request
                      .topicArn(arn)
                      .subject(message.subject())
                      .message(message.body())
                      .messageAttributes(attributes));
    } catch (SdkException e) {
      throw new SendException(AwsFailure.reason(e), AwsFailure.isTransient(e));
    }
  }
}
