package dev.gluetriage.lambda;

import com.amazonaws.services.lambda.runtime.Context;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.deliver.Variables;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.telemetry.Telemetry;
import java.nio.file.Path;
import java.time.Duration;

/** What Lambda gives the function: its variables, its settings file and its time. */
public final class Environment {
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
