package dev.gluetriage.lambda;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestHandler;
import com.amazonaws.services.lambda.runtime.events.ScheduledEvent;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.SdkJson;
import dev.gluetriage.collect.Collector;
import dev.gluetriage.config.Settings;
import dev.gluetriage.deliver.Destination;
import dev.gluetriage.deliver.SlackWebhook;
import dev.gluetriage.deliver.SnsTopic;
import dev.gluetriage.deliver.WebhookAddress;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.time.Deadline;
import dev.gluetriage.triage.Triage;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The Lambda's entry point. {@link ScheduledEvent} is AWS's class for any EventBridge event. */
public final class Handler implements RequestHandler<ScheduledEvent, String> {
  private final Responder responder;

  public Handler() {
    AwsClients aws =
        new AwsClients(
            variable("AWS_REGION")
                .orElseThrow(() -> new IllegalStateException("AWS_REGION is not set")),
            null);
    List<Destination> destinations = new ArrayList<>();
    variable(Environment.TOPIC_ARN).ifPresent(arn -> destinations.add(new SnsTopic(aws, arn)));
    variable(Environment.SLACK_SECRET)
        .ifPresent(id -> destinations.add(new SlackWebhook(WebhookAddress.inSecret(aws, id))));
    if (destinations.isEmpty()) {
      throw new IllegalStateException(
          "Alerts have nowhere to go: set "
              + Environment.TOPIC_ARN
              + " or "
              + Environment.SLACK_SECRET);
    }
    Path settings = Path.of(variable("LAMBDA_TASK_ROOT").orElse(""), Settings.FILE_NAME);
    Triage triage =
        new Triage(
            variable(Environment.ACCOUNT_NAME).orElse(null),
            () -> Settings.readIfPresent(settings));
    responder =
        new Responder(
            new Collector(aws, Collector.LATE_LOG_WAIT), triage, destinations, System.out::println);
  }

  @Override
  public String handleRequest(ScheduledEvent input, Context context) {
    Deadline deadline = Deadline.in(Duration.ofMillis(context.getRemainingTimeInMillis()));
    ObjectNode json = JsonNodeFactory.instance.objectNode();
    json.put("source", input.getSource())
        .put("detail-type", input.getDetailType())
        .put("account", input.getAccount())
        .put("region", input.getRegion());
    json.put("time", Objects.toString(input.getTime(), null))
        .set("detail", SdkJson.of(input.getDetail()));
    GlueEvent event = GlueEvent.from(json);
    responder.respond(event, deadline);
    return event.failed() ? "delivered" : "ignored";
  }

  private static Optional<String> variable(String name) {
    return Optional.ofNullable(System.getenv(name)).filter(value -> !value.isBlank());
  }
}
