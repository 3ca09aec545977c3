package dev.gluetriage.infra;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.settings.Settings;
import software.amazon.awscdk.Aws;
import software.amazon.awscdk.CfnCondition;
import software.amazon.awscdk.CfnParameter;
import software.amazon.awscdk.Fn;
import software.amazon.awscdk.Stack;
import software.amazon.awscdk.Token;
import software.amazon.awscdk.services.iam.ManagedPolicy;
import software.amazon.awscdk.services.iam.PermissionsBoundary;
import software.constructs.Construct;

/** The permissions boundary of every role in a construct, including those that the CDK adds. */
final class Boundary {
  private static final String PARAMETER = "PermissionsBoundary";

  private Boundary() {}

  /** With none in the settings, a boundary that the enclosing app sets still applies. */
  static void fromSettings(Construct scope, Settings settings) {
    String policy = settings.permissionsBoundary();
    if (policy != null) {
      apply(scope, "Boundary", policy.startsWith("arn:") ? policy : arnOf(policy));
    }
  }

  /** For a plain template. The setting is only the parameter's default. */
  static void fromParameter(Construct scope, Settings settings) {
    Stack stack = Stack.of(scope);
    String policy =
        CfnParameter.Builder.create(stack, PARAMETER)
            .description("The name or ARN of the managed policy that bounds every role, if any")
            .defaultValue(requireNonNullElse(settings.permissionsBoundary(), ""))
            .allowedPattern("(" + Settings.POLICY + ")?")
            .constraintDescription("must be a managed policy's name or ARN, or empty")
            .build()
            .getValueAsString();
    String none = whenEqual(stack, "HasNoBoundary", policy, "");
    String whole = whenEqual(stack, "BoundaryIsArn", Fn.select(0, Fn.split(":", policy)), "arn");
    String arn = Token.asString(Fn.conditionIf(whole, "", arnOf(""))) + policy;
    apply(scope, "BoundaryParameter", Token.asString(Fn.conditionIf(none, Aws.NO_VALUE, arn)));
  }

  private static String whenEqual(Stack stack, String id, String one, String other) {
    return CfnCondition.Builder.create(stack, id)
        .expression(Fn.conditionEquals(one, other))
        .build()
        .getLogicalId();
  }

  private static String arnOf(String name) {
    return "arn:" + Aws.PARTITION + ":iam::" + Aws.ACCOUNT_ID + ":policy/" + name;
  }

  private static void apply(Construct scope, String id, String arn) {
    PermissionsBoundary.of(scope).apply(ManagedPolicy.fromManagedPolicyArn(scope, id, arn));
  }
}
