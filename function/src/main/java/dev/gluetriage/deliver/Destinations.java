package dev.gluetriage.deliver;

import static dev.gluetriage.settings.DestinationType.EMAIL;
import static dev.gluetriage.settings.DestinationType.PAGERDUTY;
import static dev.gluetriage.settings.DestinationType.SNS;
import static dev.gluetriage.settings.DestinationType.TEAMS;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.deliver.pagerduty.PagerDutyDestination;
import dev.gluetriage.deliver.slack.SlackClient;
import dev.gluetriage.deliver.slack.SlackDestination;
import dev.gluetriage.deliver.sns.SnsDestination;
import dev.gluetriage.deliver.sns.Subscriptions;
import dev.gluetriage.deliver.teams.TeamsDestination;
import dev.gluetriage.settings.DestinationType;
import dev.gluetriage.settings.Routing;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.stack.VariableNames;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Words;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Builds the destinations as the environment says, in the order of every report. It makes no call
 * and builds no client.
 */
public final class Destinations {
  /** Stands for a secret's name in a replay, which has the secret itself in a variable. */
  private static final String REPLAY_SECRET = "replay";

  private Destinations() {}

  public static List<Destination> forLambda(Variables variables, AwsClients aws) {
    SnsDestination.Publisher sns = SnsDestination.publisher(aws);
    List<Destination> all = new ArrayList<>(forAlarms(variables, aws));
    all.add(0, new SnsDestination(SNS, sns, variables.required(VariableNames.TOPIC)));
    variables
        .get(VariableNames.EMAIL_TOPIC)
        .ifPresent(topic -> all.add(new SnsDestination(EMAIL, sns, topic)));
    return List.copyOf(all);
  }

  /** Those that need only a secret. */
  public static List<Destination> forAlarms(Variables variables, AwsClients aws) {
    Secrets secrets = Secrets.of(aws);
    Http http = Http.within(aws.timeout());
    URI slack = variables.get(Variables.SLACK_API).flatMap(Http::address).orElse(SlackClient.API);
    URI pagerDuty = variables.get(Variables.PAGERDUTY_API).flatMap(Http::address).orElse(null);
    return List.of(
        new SlackDestination(
            new SlackClient(secrets, http, slack),
            variables.get(VariableNames.SLACK_SECRET).orElse(null)),
        new TeamsDestination(secrets, http),
        new PagerDutyDestination(secrets, http, pagerDuty));
  }

  /**
   * For {@code replay --send}, which goes only where the user says, and never reaches the topics
   * and secrets that routes name.
   */
  public static List<Destination> forReplay(
      Variables variables, Settings settings, Function<String, AwsClients> awsInRegion) {
    Http http = Http.within(AwsClients.Timeouts.USUAL.timeout());
    List<Destination> all = new ArrayList<>();
    topicIn(variables, VariableNames.TOPIC)
        .or(() -> Optional.ofNullable(settings.replayTopicArn()))
        .ifPresent(topic -> all.add(onlyTo(SNS, topic, awsInRegion)));
    URI slack = variables.address(Variables.SLACK_API).orElse(SlackClient.API);
    variables
        .parsed("SLACK_BOT_TOKEN", "start with xoxb-", SlackClient::credential)
        .or(
            () ->
                variables.parsed(
                    "SLACK_WEBHOOK_URL", "be " + Variables.SAFE_ADDRESS, SlackClient::credential))
        .map(credential -> new SlackClient(named -> credential, http, slack))
        .ifPresent(client -> all.add(new SlackDestination(client, REPLAY_SECRET)));
    variables
        .address("TEAMS_WEBHOOK_URL")
        .ifPresent(webhook -> all.add(new TeamsDestination(named -> webhook.toString(), http)));
    URI pagerDuty = variables.address(Variables.PAGERDUTY_API).orElse(null);
    variables
        .parsed(
            "PAGERDUTY_ROUTING_KEY",
            "be an integration key of 32 characters",
            PagerDutyDestination::key)
        .ifPresent(key -> all.add(new PagerDutyDestination(named -> key, http, pagerDuty)));
    topicIn(variables, VariableNames.EMAIL_TOPIC)
        .ifPresent(topic -> all.add(onlyTo(EMAIL, topic, awsInRegion)));
    if (all.isEmpty()) {
      throw new BadInputException(
          "--send has nowhere to send: set SLACK_WEBHOOK_URL, SLACK_BOT_TOKEN, TEAMS_WEBHOOK_URL or PAGERDUTY_ROUTING_KEY, or replayTopicArn in "
              + Settings.FILE_NAME);
    }
    return all;
  }

  /** A replay's variables are enough for Teams and PagerDuty, unless some route names its own. */
  public static Routing replayed(Routing routing) {
    return routing.reaching(TEAMS, REPLAY_SECRET).reaching(PAGERDUTY, REPLAY_SECRET);
  }

  /** What {@code test-alert} adds on success, as a service may accept what no one will get. */
  public static Optional<String> testAlertNote(String destination, String where, AwsClients aws) {
    if (destination.equals(TEAMS.title)) {
      return Optional.of(Words.of("health.destination.teams.sent"));
    }
    return destination.equals(PAGERDUTY.title)
        ? Optional.of(Words.of("health.destination.pagerduty.sent"))
        : Subscriptions.note(aws, where);
  }

  private static Optional<String> topicIn(Variables variables, String name) {
    return variables.parsed(
        name,
        "be the ARN of an SNS topic",
        text -> Optional.of(text).filter(arn -> arn.matches(Settings.TOPIC_ARN)));
  }

  private static Destination onlyTo(
      DestinationType type, String topic, Function<String, AwsClients> awsInRegion) {
    SnsDestination.Publisher sns =
        SnsDestination.publisher(awsInRegion.apply(topic.split(":", -1)[3]));
    return new SnsDestination(type, (named, message) -> sns.publish(topic, message), topic);
  }
}
