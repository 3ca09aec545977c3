package dev.gluetriage.lambda;

import static java.util.Objects.requireNonNullElse;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.config.Settings;
import dev.gluetriage.deliver.Courier;
import dev.gluetriage.deliver.Progress;
import dev.gluetriage.evidence.Json;
import dev.gluetriage.render.Links;
import dev.gluetriage.render.SlackUpdates;
import dev.gluetriage.time.Deadline;
import dev.gluetriage.time.Time;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;

/**
 * The entry point of a second function, which posts the responder's own alarms in Slack. It needs
 * no table, queue or topic, so it works when those or the responder do not.
 */
public final class AlarmHandler implements RequestStreamHandler {
  private final Settings settings =
      Environment.settings(new Telemetry(System.out::println, Time.REAL));
  private final Courier courier =
      Environment.courier(
          new AwsClients(Environment.required("AWS_REGION"), null, AwsClients.Patience.USUAL),
          null);

  /** Takes what CloudWatch sends to an alarm's Lambda action. Throws if no channel took it. */
  @Override
  public void handleRequest(InputStream input, OutputStream output, Context context)
      throws IOException {
    JsonNode alarm = Json.MAPPER.readTree(input);
    String name = alarm.at("/alarmData/alarmName").asText();
    String text =
        requireNonNullElse(settings.accountName(), alarm.path("accountId").asText())
            + ": "
            + alarm.at("/alarmData/configuration/description").asText(name);
    String link = Links.alarm(alarm.path("region").asText(), name);
    List<Progress> tried =
        courier.toAnyChannel(
            settings.routing().all(),
            route -> SlackUpdates.alarm(text, link, route.mentions()),
            Deadline.in(Duration.ofMillis(context.getRemainingTimeInMillis())).reserving(0.1));
    if (tried.stream().noneMatch(step -> step.state() == Progress.State.SENT)) {
      throw new IllegalStateException(
          "The alarm was not delivered to Slack: " + tried.stream().map(Progress::detail).toList());
    }
  }
}
