package dev.gluetriage.lambda;

import static java.util.Objects.requireNonNullElse;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestHandler;
import com.amazonaws.services.lambda.runtime.events.CloudWatchMetricAlarmEvent;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.config.Route;
import dev.gluetriage.config.Settings;
import dev.gluetriage.deliver.AlertSender;
import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.SendException;
import dev.gluetriage.deliver.slack.SlackDestination;
import dev.gluetriage.deliver.slack.SlackUpdates;
import dev.gluetriage.deliver.teams.TeamsDestination;
import dev.gluetriage.render.Bulletin;
import dev.gluetriage.render.Links;
import dev.gluetriage.support.Time;
import dev.gluetriage.support.TimeBudget;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A second function, which posts the responder's alarms in chat with no table or queue. */
public final class AlarmHandler implements RequestHandler<CloudWatchMetricAlarmEvent, String> {
  private final Settings settings;
  private final SlackDestination slack;
  private final TeamsDestination teams;

  public AlarmHandler() {
    this(Environment.settings(new Telemetry(System.out::println, Time.REAL)), Environment.aws());
  }

  public AlarmHandler(Settings settings, AwsClients aws) {
    this.settings = settings;
    this.slack = Environment.slack(aws);
    this.teams = Environment.teams(aws);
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
    Bulletin card =
        new Bulletin(
            "alarm",
            "glue-triage needs attention",
            List.of(new Bulletin.Section("", List.of(new Bulletin.Line(text, link)))));
    AlertSender chats = new AlertSender(List.of(slack, teams), Time.REAL);
    for (AlertSender.Leg leg :
        settings.routing().all().stream().flatMap(route -> chats.on(route).stream()).toList()) {
      Route place = leg.place();
      Delivery.Attempt post =
          leg.destination().equals(slack)
              ? () -> slack.post(place, SlackUpdates.alarm(text, link, place.mentions()))
              : () -> teams.send(card, place);
      try {
        if (!refusals.containsKey(leg.target())) {
          delivery.send(leg.destination(), post);
          return leg.target();
        }
      } catch (SendException | InterruptedException e) {
        refusals.put(leg.target(), e.getMessage());
      }
    }
    throw new IllegalStateException("The alarm was not delivered to Slack or Teams: " + refusals);
  }
}
