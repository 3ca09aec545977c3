package dev.gluetriage.cli.command;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.cli.terminal.Console;
import dev.gluetriage.config.Pager;
import dev.gluetriage.config.Route;
import dev.gluetriage.config.Settings;
import dev.gluetriage.deliver.Destination;
import dev.gluetriage.deliver.Http;
import dev.gluetriage.deliver.pagerduty.PagerDutyClient;
import dev.gluetriage.deliver.pagerduty.PagerDutyDestination;
import dev.gluetriage.deliver.slack.SlackClient;
import dev.gluetriage.deliver.slack.SlackDestination;
import dev.gluetriage.deliver.sns.EmailDestination;
import dev.gluetriage.deliver.sns.SnsDestination;
import dev.gluetriage.deliver.teams.TeamsDestination;
import dev.gluetriage.lambda.Environment;
import dev.gluetriage.support.BadInputException;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where {@code replay --send} delivers. It never reaches the topics and secrets that routes name.
 */
record ReplayDestinations(Console console, Settings settings) {
  private static final String WEBHOOK = "SLACK_WEBHOOK_URL";
  private static final String BOT_TOKEN = "SLACK_BOT_TOKEN";
  private static final String TEAMS = "TEAMS_WEBHOOK_URL";
  private static final String PAGERDUTY_KEY = "PAGERDUTY_ROUTING_KEY";
  private static final String SECRET = "replay";
  private static final String HTTPS = " must be an https address, or an http one on loopback";
  private static final Http HTTP = new Http(AwsClients.Timeouts.USUAL.timeout());

  List<Destination> all() {
    List<Destination> all =
        Stream.of(sns(), slack(), teams(), pagerDuty(), email())
            .<Destination>flatMap(Optional::stream)
            .toList();
    if (all.isEmpty()) {
      String problem = "--send has nowhere to send: set %s, %s, %s or %s, or replayTopicArn in %s";
      throw new BadInputException(
          problem.formatted(WEBHOOK, BOT_TOKEN, TEAMS, PAGERDUTY_KEY, Settings.FILE_NAME));
    }
    return all;
  }

  private Optional<Destination> sns() {
    return topic(Environment.TOPIC_ARN)
        .or(() -> Optional.ofNullable(settings.replayTopicArn()))
        .map(topic -> new SnsDestination(publisher(topic), topic));
  }

  private Optional<Destination> email() {
    return topic(Environment.EMAIL_TOPIC_ARN)
        .map(topic -> new EmailDestination(publisher(topic), topic));
  }

  private Optional<Destination> slack() {
    String name = console.variable(BOT_TOKEN).isPresent() ? BOT_TOKEN : WEBHOOK;
    URI api = address(Environment.SLACK_API).orElse(SlackClient.API);
    String problem = name + (name.equals(WEBHOOK) ? HTTPS : " must start with xoxb-");
    return console
        .variable(name)
        .map(
            text ->
                SlackClient.of(text, api, HTTP.timeout())
                    .orElseThrow(() -> new BadInputException(problem)))
        .map(slack -> new SlackDestination(named -> slack, SECRET));
  }

  private Optional<Destination> teams() {
    return address(TEAMS)
        .map(
            webhook ->
                new TeamsDestination(
                    named -> webhook.toString(), HTTP, named(Route::teamsSecret) ? null : SECRET));
  }

  private Optional<Destination> pagerDuty() {
    Optional<String> key = console.variable(PAGERDUTY_KEY).map(String::strip);
    if (key.filter(text -> !PagerDutyClient.isKey(text)).isPresent()) {
      throw new BadInputException(PAGERDUTY_KEY + " must be an integration key of 32 characters");
    }
    URI api = address(Environment.PAGERDUTY_API).orElse(null);
    Pager usual = named(Route::pagerDutySecret) ? null : Pager.usual(SECRET);
    return key.map(
        text -> new PagerDutyDestination(new PagerDutyClient(named -> text, HTTP, api), usual));
  }

  /** If some routes lead to a service, the others must not. */
  private boolean named(Function<Route, @Nullable String> secret) {
    return !settings.routing().named(secret).isEmpty();
  }

  private SnsDestination.Publisher publisher(String topic) {
    SnsDestination.Publisher sns =
        SnsDestination.publisher(console.aws(topic.split(":", -1)[3], AwsClients.Timeouts.USUAL));
    return (named, message) -> sns.publish(topic, message);
  }

  private Optional<String> topic(String variable) {
    Optional<String> topic = console.variable(variable);
    if (topic.filter(arn -> !arn.matches(Settings.TOPIC_ARN)).isPresent()) {
      throw new BadInputException(variable + " must be the ARN of an SNS topic");
    }
    return topic;
  }

  private Optional<URI> address(String variable) {
    return console
        .variable(variable)
        .map(
            text ->
                Http.address(text.strip())
                    .orElseThrow(() -> new BadInputException(variable + HTTPS)));
  }
}
