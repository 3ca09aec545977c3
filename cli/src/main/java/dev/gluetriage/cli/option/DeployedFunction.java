package dev.gluetriage.cli.option;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.cli.live.AwsCallException;
import dev.gluetriage.support.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Map;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.lambda.LambdaClient;
import software.amazon.awssdk.services.lambda.model.InvokeRequest;
import software.amazon.awssdk.services.lambda.model.InvokeResponse;

/** The stack's function, as the command line calls it. */
public record DeployedFunction(AwsClients aws, String name) {
  /** Longer than the function may run. */
  public static final AwsClients.Timeouts TIMEOUTS =
      new AwsClients.Timeouts(Duration.ofSeconds(130), Duration.ofSeconds(8));

  /** Returns its reply, which has {@code errorMessage} if it failed. */
  public JsonNode invoke(Map<String, Object> event) {
    InvokeRequest request =
        InvokeRequest.builder()
            .functionName(name)
            .payload(SdkBytes.fromUtf8String(Json.text(event)))
            .build();
    InvokeResponse reply =
        AwsCallException.during(
            "lambda:InvokeFunction",
            () -> aws.other(LambdaClient.class, LambdaClient::builder).invoke(request));
    try {
      return Json.MAPPER.readTree(reply.payload().asByteArray());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
