package dev.gluetriage.lambda;

import static java.util.Objects.requireNonNullElse;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestHandler;
import com.amazonaws.services.lambda.runtime.events.CloudWatchMetricAlarmEvent;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.config.Settings;
import dev.gluetriage.deliver.AlertSender;
import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.Destination;
import dev.gluetriage.deliver.DestinationType;
import dev.gluetriage.deliver.SendException;
import dev.gluetriage.render.Links;
import dev.gluetriage.support.Time;
import dev.gluetriage.support.TimeBudget;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** A second function, which posts the responder's alarms in chat with no table or queue. */
public final class AlarmHandler implements RequestHandler<CloudWatchMetricAlarmEvent, String> {
  private final Settings settings;
  private final AlertSender chats;

  public AlarmHandler() {
    this(Environment.settings(new Telemetry(System.out::println, Time.REAL)), Environment.aws());
  }

  public AlarmHandler(Settings settings, AwsClients aws) {
    this.settings = settings;
    this.chats =
        Environment.sender(
            DestinationType.all().stream().filter(DestinationType::isChat).toList(), aws);
  }

  @Override
  public String handleRequest(CloudWatchMetricAlarmEvent alarm, Context context) {
    return relay(alarm, Environment.budget(context));
  }

  /** Posts in the first channel that takes it, and returns that. Throws if none did. */
  public String relay(CloudWatchMetricAlarmEvent alarm, TimeBudget budget) {
    String text =
        requireNonNullElse(settings.accountName(), alarm.getAccountId())
            + ": "
            + alarm.getAlarmData().getConfiguration().getDescription();
    String link = Links.alarm(alarm.getRegion(), alarm.getAlarmData().getAlarmName());
    Delivery delivery = Delivery.unrecorded(Time.REAL, budget);
    Map<String, String> refusals = new LinkedHashMap<>();

    for (AlertSender.Recipient recipient :
        settings.routing().all().stream().flatMap(route -> chats.on(route).stream()).toList()) {

      try {
        if (!refusals.containsKey(recipient.target())) {
          delivery.send(
              recipient.destination(),
              () -> recipient.destination().alarm(text, link, recipient.place()));
          return recipient.target();
        }
      } catch (SendException | InterruptedException e) {
        refusals.put(recipient.target(), e.getMessage());
      }
    }
    String names =
        chats.destinations().stream().map(Destination::name).collect(Collectors.joining(" or "));
    throw new IllegalStateException("The alarm was not delivered to " + names + ": " + refusals);
  }
}
