package dev.gluetriage.infra;

import dev.gluetriage.config.Settings;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.support.BadInputException;
import java.nio.file.Path;
import software.amazon.awscdk.App;
import software.amazon.awscdk.CfnOutput;
import software.amazon.awscdk.Stack;

/** The CDK app: one stack, which is a spoke if the context names a hub. */
public final class GlueTriageApp {
  private GlueTriageApp() {}

  /** Takes the settings file, which need not exist. */
  public static void main(String[] args) {
    Path file = Path.of(args[0]);
    try {
      Settings settings = Settings.readIfPresent(file);
      App app = new App();
      if (app.getNode().tryGetContext("hubBus") == null
          && app.getNode().tryGetContext("hubRole") == null) {
        stack(app, new GlueTriageProps(settings, null));
      } else {
        spoke(app, settings);
      }
      app.synth();
    } catch (BadInputException e) {
      System.err.println("glue-triage: " + Redactor.PLAIN.text(String.valueOf(e.getMessage())));
      System.exit(2);
    }
  }

  static Stack spoke(App app, Settings settings) {
    Stack stack =
        Stack.Builder.create(app, "GlueTriageSpoke")
            .description("glue-triage: sends Glue's events to the hub")
            .build();
    new GlueTriageSpoke(
        stack,
        "Spoke",
        String.valueOf(app.getNode().tryGetContext("hubBus")),
        String.valueOf(app.getNode().tryGetContext("hubRole")),
        settings);
    return stack;
  }

  public static Stack stack(App app, GlueTriageProps props) {
    Stack stack =
        Stack.Builder.create(app, "GlueTriage")
            .description("glue-triage: diagnoses failed AWS Glue runs")
            .build();
    GlueTriage triage = new GlueTriage(stack, "Triage", props);
    CfnOutput.Builder.create(stack, "TopicArn")
        .description("Subscribe to this topic for alerts")
        .value(triage.topic().getTopicArn())
        .build();
    CfnOutput.Builder.create(stack, "FunctionName")
        .value(triage.function().getFunctionName())
        .build();
    return stack;
  }
}
