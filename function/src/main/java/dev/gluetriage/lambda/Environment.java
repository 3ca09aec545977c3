package dev.gluetriage.lambda;

import com.amazonaws.services.lambda.runtime.Context;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.config.Settings;
import dev.gluetriage.deliver.AlertSender;
import dev.gluetriage.deliver.DestinationType;
import dev.gluetriage.deliver.Variables;
import dev.gluetriage.support.Time;
import dev.gluetriage.support.TimeBudget;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The function's environment variables, which the construct sets. A destination names its own. */
public final class Environment {
  public static final String ACCOUNT_NAME = "ACCOUNT_NAME";
  public static final String TABLE = "INCIDENT_TABLE";
  public static final String RETRY_QUEUE = "RETRY_QUEUE_URL";

  /** A hub's own account, and the ids of those that it accepts, with commas between. */
  public static final String HUB_ACCOUNT = "HUB_ACCOUNT";

  public static final String SPOKE_ACCOUNTS = "SPOKE_ACCOUNTS";

  /** The description of the stack's output that names the table, for the command line. */
  public static final String TABLE_OUTPUT = "The glue-triage incident table";

  private static final Variables VARIABLES = new Variables(System.getenv());

  private Environment() {}

  static String required(String name) {
    return VARIABLES.required(name);
  }

  static Optional<String> variable(String name) {
    return VARIABLES.get(name);
  }

  static AwsClients aws() {
    return new AwsClients(required("AWS_REGION"), null, AwsClients.Timeouts.USUAL);
  }

  static AlertSender sender(List<DestinationType> types, AwsClients aws) {
    return new AlertSender(
        types.stream().flatMap(type -> type.forLambda(VARIABLES, aws).stream()).toList(),
        Time.REAL);
  }

  static TimeBudget budget(Context context) {
    return TimeBudget.of(Duration.ofMillis(context.getRemainingTimeInMillis()));
  }

  static Path settingsFile() {
    return Path.of(variable("LAMBDA_TASK_ROOT").orElse(""), Settings.FILE_NAME);
  }

  /** If the file cannot be read, alerts take the default route and quote nothing. */
  static Settings settings(Telemetry telemetry) {
    try {
      return Settings.readIfPresent(settingsFile());
    } catch (RuntimeException | LinkageError e) {
      telemetry.problem("the settings could not be read", e);
      return Settings.UNREADABLE;
    }
  }
}
