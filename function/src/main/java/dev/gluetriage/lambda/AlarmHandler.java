package dev.gluetriage.lambda;

import static java.util.Objects.requireNonNullElse;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestHandler;
import com.amazonaws.services.lambda.runtime.events.CloudWatchMetricAlarmEvent;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.deliver.AlertSender;
import dev.gluetriage.deliver.AlertSender.Recipient;
import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.Destination.Alarm;
import dev.gluetriage.deliver.Destinations;
import dev.gluetriage.deliver.SendException;
import dev.gluetriage.deliver.Variables;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.support.Time;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.telemetry.Telemetry;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A second function, which posts the responder's alarms and pages, with no table or queue. */
public final class AlarmHandler implements RequestHandler<CloudWatchMetricAlarmEvent, String> {
  private static final Telemetry TELEMETRY = new Telemetry(System.out::println, Time.REAL);

  private final Settings settings;
  private final AlertSender sender;

  public AlarmHandler() {
    this(Environment.settings(TELEMETRY), Environment.aws(), Environment.VARIABLES);
  }

  public AlarmHandler(Settings settings, AwsClients aws, Variables variables) {
    this.settings = settings;
    this.sender = new AlertSender(Destinations.forAlarms(variables, aws), Time.REAL);
  }

  @Override
  public String handleRequest(CloudWatchMetricAlarmEvent alarm, Context context) {
    return relay(alarm, Environment.budget(context));
  }

  /**
   * Returns where the alarm went. Throws, so that Lambda tries again, if the pager did not take it,
   * or if it pages no one and no channel took it.
   */
  public String relay(CloudWatchMetricAlarmEvent event, TimeBudget budget) {
    var data = event.getAlarmData();
    String text =
        requireNonNullElse(settings.accountName(), event.getAccountId())
            + ": "
            + data.getConfiguration().getDescription();
    boolean cleared = data.getState() != null && "OK".equals(data.getState().getValue());
    Alarm alarm =
        new Alarm(event.getAccountId(), event.getRegion(), data.getAlarmName(), text, cleared);
    Delivery delivery = Delivery.unrecorded(Time.REAL, budget);
    List<Recipient> chats =
        settings.routing().all().stream()
            .flatMap(route -> sender.on(route.targets()).stream())
            .filter(to -> !to.target().type().pages())
            .toList();
    if (settings.alarmsTo().isEmpty()) {
      return cleared ? "nowhere" : toFirst(chats, "Slack or Teams", alarm, delivery);
    }
    try {
      toFirst(sender.on(settings.alarmsTo()), "the pager", alarm, delivery);
      return "the pager";
    } finally {
      try {
        if (!cleared && !chats.isEmpty()) {
          toFirst(chats, "Slack or Teams", alarm, delivery);
        }
      } catch (RuntimeException e) {
        // Another try could open the page again after the alarm has cleared.
        TELEMETRY.problem("the alarm was not posted", e);
      }
    }
  }

  /** Sends to the first that takes it, and returns that. Throws if none did. */
  private static String toFirst(List<Recipient> all, String whom, Alarm alarm, Delivery delivery) {
    Map<String, String> refusals = new LinkedHashMap<>();
    for (Recipient to : all) {
      try {
        if (!refusals.containsKey(to.where())) {
          delivery.send(() -> to.destination().alarm(alarm, to.target()));
          return to.where();
        }
      } catch (SendException e) {
        refusals.put(to.where(), e.getMessage());
      }
    }
    throw new IllegalStateException("The alarm was not delivered to " + whom + ": " + refusals);
  }
}
