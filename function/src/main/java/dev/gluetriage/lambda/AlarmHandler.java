package dev.gluetriage.lambda;

import static java.util.Objects.requireNonNullElse;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestHandler;
import com.amazonaws.services.lambda.runtime.events.CloudWatchMetricAlarmEvent;
import dev.gluetriage.config.Route;
import dev.gluetriage.config.Settings;
import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.SendException;
import dev.gluetriage.deliver.slack.SlackDestination;
import dev.gluetriage.deliver.slack.SlackUpdates;
import dev.gluetriage.render.Links;
import dev.gluetriage.support.Time;
import java.util.LinkedHashMap;
import java.util.Map;

/** A second function, which posts the responder's alarms in Slack with no table or queue. */
public final class AlarmHandler implements RequestHandler<CloudWatchMetricAlarmEvent, String> {
  private final Settings settings =
      Environment.settings(new Telemetry(System.out::println, Time.REAL));
  private final SlackDestination slack = Environment.slack(Environment.aws());

  /** Posts in the first channel that takes it, and returns that. Throws if none did. */
  @Override
  public String handleRequest(CloudWatchMetricAlarmEvent alarm, Context context) {
    String text =
        requireNonNullElse(settings.accountName(), alarm.getAccountId())
            + ": "
            + alarm.getAlarmData().getConfiguration().getDescription();
    String link = Links.alarm(alarm.getRegion(), alarm.getAlarmData().getAlarmName());
    Delivery delivery = Delivery.unrecorded(Time.REAL, Environment.budget(context));
    Map<String, String> refusals = new LinkedHashMap<>();
    for (Route route : settings.routing().all()) {
      String target = slack.target(route).orElse(null);
      try {
        if (target != null && !refusals.containsKey(target)) {
          delivery.retrying(
              () -> slack.post(route, SlackUpdates.alarm(text, link, route.mentions())));
          return target;
        }
      } catch (SendException | InterruptedException e) {
        refusals.put(target, e.getMessage());
      }
    }
    throw new IllegalStateException("The alarm was not delivered to Slack: " + refusals);
  }
}
