package dev.gluetriage.infra;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.redact.Redactor;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.support.BadInputException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import software.amazon.awscdk.App;
import software.amazon.awscdk.IStackSynthesizer;
import software.amazon.awscdk.Stack;

/** The CDK app: one stack, which is a spoke if the context names a hub. */
public final class GlueTriageApp {
  /** Outputs of a hub, and the parameters of a plain spoke. */
  static final String HUB_BUS = "HubBusArn";

  static final String HUB_ROLE = "HubRoleArn";

  static final String TRIAGE = "Triage";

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
      refuse(e);
    }
  }

  static void refuse(BadInputException e) {
    System.err.println("glue-triage: " + Redactor.PLAIN.text(String.valueOf(e.getMessage())));
    System.exit(2);
  }

  /** It is still empty. With no synthesizer, it has the CDK's own. */
  static Stack spokeStack(App app, @Nullable IStackSynthesizer synthesizer) {
    return Stack.Builder.create(app, "GlueTriageSpoke")
        .description("glue-triage: sends Glue's events to the hub")
        .synthesizer(synthesizer)
        .build();
  }

  static Stack spoke(App app, Settings settings) {
    Stack stack = spokeStack(app, null);
    new GlueTriageSpoke(
        stack,
        "Spoke",
        String.valueOf(app.getNode().tryGetContext("hubBus")),
        String.valueOf(app.getNode().tryGetContext("hubRole")),
        settings);
    return stack;
  }

  public static Stack stack(App app, GlueTriageProps props) {
    return stack(app, props, null);
  }

  static Stack stack(App app, GlueTriageProps props, @Nullable IStackSynthesizer synthesizer) {
    Stack stack =
        Stack.Builder.create(app, "GlueTriage")
            .description("glue-triage: diagnoses failed AWS Glue runs")
            .synthesizer(synthesizer)
            .build();
    GlueTriage triage = new GlueTriage(stack, TRIAGE, props);
    Outputs.add(
        stack, "TopicArn", "Subscribe to this topic for alerts", triage.topic().getTopicArn());
    Outputs.add(stack, "FunctionName", null, triage.function().getFunctionName());
    if (triage.bus().isPresent()) {
      String bus = triage.bus().get().getEventBusArn();
      String role = requireNonNull(triage.function().getRole()).getRoleArn();
      Outputs.add(stack, HUB_BUS, "Where each spoke sends its events", bus);
      Outputs.add(stack, HUB_ROLE, "The role that each spoke lets read its runs", role);
    }
    return stack;
  }
}
