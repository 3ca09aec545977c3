package dev.gluetriage.lambda;

import static java.util.Objects.requireNonNullElse;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestHandler;
import com.amazonaws.services.lambda.runtime.events.CloudWatchMetricAlarmEvent;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.config.Route;
import dev.gluetriage.config.Settings;
import dev.gluetriage.deliver.AlarmPager;
import dev.gluetriage.deliver.AlarmPager.Alarm;
import dev.gluetriage.deliver.AlertSender;
import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.Destination;
import dev.gluetriage.deliver.DestinationType;
import dev.gluetriage.deliver.SendException;
import dev.gluetriage.deliver.Variables;
import dev.gluetriage.render.Links;
import dev.gluetriage.support.Time;
import dev.gluetriage.support.TimeBudget;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A second function, which posts the responder's alarms and pages, with no table or queue. */
public final class AlarmHandler implements RequestHandler<CloudWatchMetricAlarmEvent, String> {
  private static final Telemetry TELEMETRY = new Telemetry(System.out::println, Time.REAL);

  private final Settings settings;
  private final AlertSender chats;
  private final @Nullable AlarmPager pager;

  public AlarmHandler() {
    this(Environment.settings(TELEMETRY), Environment.aws(), new Variables(System.getenv()));
  }

  public AlarmHandler(Settings settings, AwsClients aws, Variables variables) {
    this.settings = settings;
    this.chats =
        Environment.sender(
            DestinationType.all().stream().filter(DestinationType::isChat).toList(), aws);
    Route place = settings.alarmsTo();
    this.pager =
        place == null
            ? null
            : DestinationType.all().stream()
                .flatMap(type -> type.forAlarms(place, variables, aws).stream())
                .findFirst()
                .orElse(null);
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
    Alarm alarm =
        new Alarm(
            event.getAccountId(),
            event.getRegion(),
            data.getAlarmName(),
            requireNonNullElse(settings.accountName(), event.getAccountId())
                + ": "
                + data.getConfiguration().getDescription());
    Delivery delivery = Delivery.unrecorded(Time.REAL, budget);
    boolean cleared = data.getState() != null && "OK".equals(data.getState().getValue());
    if (pager == null) {
      return cleared ? "nowhere" : post(alarm, delivery);
    }
    try {
      if (cleared) {
        pager.resolve(alarm, delivery);
      } else {
        pager.trigger(alarm, delivery);
      }
      return "the pager";
    } catch (SendException | InterruptedException e) {
      throw new IllegalStateException(
          "The alarm was not delivered to the pager: " + e.getMessage());
    } finally {
      if (!cleared) {
        postBesidePage(alarm, delivery);
      }
    }
  }

  /** It does not throw: another try could open the page again after the alarm has cleared. */
  private void postBesidePage(Alarm alarm, Delivery delivery) {
    try {
      if (!recipients().isEmpty()) {
        post(alarm, delivery);
      }
    } catch (RuntimeException e) {
      TELEMETRY.problem("the alarm was not posted", e);
    }
  }

  private List<AlertSender.Recipient> recipients() {
    return settings.routing().all().stream().flatMap(route -> chats.on(route).stream()).toList();
  }

  /** Posts in the first channel that takes it, and returns that. Throws if none did. */
  private String post(Alarm alarm, Delivery delivery) {
    String link = Links.alarm(alarm.region(), alarm.name());
    Map<String, String> refusals = new LinkedHashMap<>();
    for (AlertSender.Recipient recipient : recipients()) {
      try {
        if (!refusals.containsKey(recipient.target())) {
          delivery.send(
              recipient.destination(),
              () -> recipient.destination().alarm(alarm.text(), link, recipient.place()));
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
