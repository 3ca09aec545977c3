package dev.gluetriage.lambda;

import com.amazonaws.services.lambda.runtime.Context;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.deliver.Variables;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.telemetry.Telemetry;
import java.nio.file.Path;
import java.time.Duration;

/**
 * The function's environment variables, which the construct sets. {@link Variables} has those of
 * the destinations.
 */
public final class Environment {
  public static final String ACCOUNT_NAME = "ACCOUNT_NAME";
  public static final String TABLE = "INCIDENT_TABLE";
  public static final String RETRY_QUEUE = "RETRY_QUEUE_URL";

  /** A hub's own account, and the ids of those that it accepts, with commas between. */
  public static final String HUB_ACCOUNT = "HUB_ACCOUNT";

  public static final String SPOKE_ACCOUNTS = "SPOKE_ACCOUNTS";

  /** The description of the stack's output that names the table, for the command line. */
  public static final String TABLE_OUTPUT = "The glue-triage incident table";

  static final Variables VARIABLES = new Variables(System.getenv());

  private Environment() {}

  static AwsClients aws() {
    return new AwsClients(VARIABLES.required("AWS_REGION"), null, AwsClients.Timeouts.USUAL);
  }

  static TimeBudget budget(Context context) {
    return TimeBudget.of(Duration.ofMillis(context.getRemainingTimeInMillis()));
  }

  static Path settingsFile() {
    return Path.of(VARIABLES.get("LAMBDA_TASK_ROOT").orElse(""), Settings.FILE_NAME);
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
