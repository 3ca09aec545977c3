package dev.gluetriage.cli.live;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.support.Json;
import java.time.Duration;
import java.util.Map;
import org.apache.commons.io.function.Uncheck;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.lambda.LambdaClient;
import software.amazon.awssdk.services.lambda.model.InvokeResponse;

/** The stack's function, as the command line calls it. */
public record DeployedFunction(AwsClients aws, String name) {
  /** Longer than the function may run. */
  public static final AwsClients.Timeouts TIMEOUTS =
      new AwsClients.Timeouts(Duration.ofSeconds(130), Duration.ofSeconds(8));

  /** Returns its reply, which has {@code errorMessage} if it failed. */
  public JsonNode invoke(Map<String, Object> event) {
    SdkBytes payload = SdkBytes.fromUtf8String(Json.text(event));
    LambdaClient lambda = aws.other(LambdaClient.class, LambdaClient::builder);
    InvokeResponse reply =
        AwsCallException.during(
            "lambda:InvokeFunction",
            () -> lambda.invoke(request -> request.functionName(name).payload(payload)));
    return Uncheck.get(() -> Json.MAPPER.readTree(reply.payload().asByteArray()));
  }

  /** For a question that the command cannot do without. */
  public <T> T ask(Map<String, Object> event, Class<T> answer) {
    JsonNode reply = invoke(event);
    if (reply.has("errorMessage")) {
      throw new AwsCallException(name + " failed. It said: " + reply.path("errorMessage").asText());
    }
    return Json.MAPPER.convertValue(reply, answer);
  }
}
