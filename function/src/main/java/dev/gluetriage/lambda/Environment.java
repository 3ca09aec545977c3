package dev.gluetriage.lambda;

import com.amazonaws.services.lambda.runtime.Context;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.config.Settings;
import dev.gluetriage.deliver.Destination;
import dev.gluetriage.deliver.Http;
import dev.gluetriage.deliver.Secrets;
import dev.gluetriage.deliver.pagerduty.PagerDutyClient;
import dev.gluetriage.deliver.pagerduty.PagerDutyDestination;
import dev.gluetriage.deliver.slack.SlackClient;
import dev.gluetriage.deliver.slack.SlackDestination;
import dev.gluetriage.deliver.slack.SlackSecrets;
import dev.gluetriage.deliver.sns.EmailDestination;
import dev.gluetriage.deliver.sns.SnsDestination;
import dev.gluetriage.deliver.teams.TeamsDestination;
import dev.gluetriage.support.TimeBudget;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The function's environment variables, which the construct sets. */
public final class Environment {
  public static final String TOPIC_ARN = "SNS_TOPIC_ARN";
  public static final String SLACK_SECRET = "SLACK_SECRET_ID";

  /** The topic of the routes' own e-mail addresses, if they have any. */
  public static final String EMAIL_TOPIC_ARN = "EMAIL_TOPIC_ARN";

  public static final String ACCOUNT_NAME = "ACCOUNT_NAME";
  public static final String TABLE = "INCIDENT_TABLE";
  public static final String RETRY_QUEUE = "RETRY_QUEUE_URL";

  /** A hub's own account, and the ids of those that it accepts, with commas between. */
  public static final String HUB_ACCOUNT = "HUB_ACCOUNT";

  public static final String SPOKE_ACCOUNTS = "SPOKE_ACCOUNTS";

  /** Replaces Slack's API, for GovSlack or a stand-in. The construct does not set it. */
  public static final String SLACK_API = "SLACK_API_URL";

  /** Replaces the whole address of PagerDuty's Events API. The construct does not set it. */
  public static final String PAGERDUTY_API = "PAGERDUTY_EVENTS_URL";

  /** The description of the stack's output that names the table, for the command line. */
  public static final String TABLE_OUTPUT = "The glue-triage incident table";

  private Environment() {}

  static String required(String name) {
    return variable(name).orElseThrow(() -> new IllegalStateException(name + " is not set"));
  }

  static Optional<String> variable(String name) {
    return Optional.ofNullable(System.getenv(name)).filter(value -> !value.isBlank());
  }

  static AwsClients aws() {
    return new AwsClients(required("AWS_REGION"), null, AwsClients.Timeouts.USUAL);
  }

  static SlackDestination slack(AwsClients aws) {
    URI api = variable(SLACK_API).flatMap(Http::address).orElse(SlackClient.API);
    return new SlackDestination(new SlackSecrets(aws, api), variable(SLACK_SECRET).orElse(null));
  }

  static TeamsDestination teams(AwsClients aws) {
    return new TeamsDestination(Secrets.of(aws), new Http(aws.timeout()), null);
  }

  static List<Destination> destinations(AwsClients aws) {
    SnsDestination.Publisher sns = SnsDestination.publisher(aws);
    URI pagerDuty = variable(PAGERDUTY_API).flatMap(Http::address).orElse(null);
    List<Destination> all =
        new ArrayList<>(
            List.of(
                new SnsDestination(sns, required(TOPIC_ARN)),
                slack(aws),
                teams(aws),
                new PagerDutyDestination(
                    new PagerDutyClient(Secrets.of(aws), new Http(aws.timeout()), pagerDuty),
                    null)));
    variable(EMAIL_TOPIC_ARN).ifPresent(topic -> all.add(new EmailDestination(sns, topic)));
    return all;
  }

  static TimeBudget budget(Context context) {
    return TimeBudget.of(Duration.ofMillis(context.getRemainingTimeInMillis()));
  }

  /** If the file cannot be read, alerts take the default route and quote nothing. */
  static Settings settings(Telemetry telemetry) {
    try {
      return Settings.readIfPresent(
          Path.of(variable("LAMBDA_TASK_ROOT").orElse(""), Settings.FILE_NAME));
    } catch (RuntimeException | LinkageError e) {
      telemetry.problem("the settings could not be read", e);
      return Settings.UNREADABLE;
    }
  }
}
