package dev.gluetriage.infra;

import dev.gluetriage.config.Settings;
import dev.gluetriage.evidence.BadInputException;
import dev.gluetriage.redact.Redactor;
import java.nio.file.Path;
import software.amazon.awscdk.App;
import software.amazon.awscdk.CfnOutput;
import software.amazon.awscdk.Stack;

/** The CDK app: one stack that holds one {@link GlueTriage}. */
public final class GlueTriageApp {
  private GlueTriageApp() {}

  /** Takes the settings file, which need not exist, and the function's jar. */
  public static void main(String[] args) {
    Path file = Path.of(args[0]);
    try {
      Settings settings = Settings.readIfPresent(file);
      App app = new App();
      stack(app, new GlueTriageProps(settings, Path.of(args[1])));
      app.synth();
    } catch (BadInputException e) {
      System.err.println("glue-triage: " + Redactor.PLAIN.text(String.valueOf(e.getMessage())));
      System.exit(2);
    }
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
