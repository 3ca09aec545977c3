package dev.gluetriage.infra;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.stack.VariableNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import software.amazon.awscdk.Aws;
import software.amazon.awscdk.CfnCondition;
import software.amazon.awscdk.Fn;
import software.amazon.awscdk.ICfnConditionExpression;
import software.amazon.awscdk.IResolvable;
import software.amazon.awscdk.RemovalPolicy;
import software.amazon.awscdk.Stack;
import software.amazon.awscdk.Token;
import software.amazon.awscdk.services.iam.Role;
import software.amazon.awscdk.services.iam.ServicePrincipal;
import software.amazon.awscdk.services.lambda.Architecture;
import software.amazon.awscdk.services.lambda.CfnFunction;
import software.amazon.awscdk.services.lambda.Code;
import software.amazon.awscdk.services.lambda.Function;
import software.amazon.awscdk.services.lambda.Runtime;
import software.amazon.awscdk.services.logs.LogGroup;
import software.amazon.awscdk.services.logs.RetentionDays;
import software.amazon.awscdk.services.secretsmanager.ISecret;
import software.amazon.jsii.JsiiObject;
import software.amazon.jsii.UnsafeCast;
import software.constructs.Construct;

/** What the stack's functions have in common: their code, their runtime and a log of their own. */
final class Functions {
  /** The Regions of the aws partition that have no recursive loop detection. No other has it. */
  private static final List<String> WITHOUT_LOOP_DETECTION =
      List.of("mx-central-1", "ap-southeast-6");

  private final Code code;
  private final Map<String, String> shared = new TreeMap<>();

  Functions(Stack stack, GlueTriageProps props) {
    code = FunctionBundle.of(props);
    Optional.ofNullable(props.settings().slackSecret())
        .ifPresent(secret -> shared.put(VariableNames.SLACK_SECRET, secret));
    ISecret given = props.slackSecret();
    if (given != null) {
      // Secrets Manager misreads a partial ARN whose name ends like a whole one, as "slack-alerts"
      // does.
      boolean byName =
          given.getSecretFullArn() == null
              && given.getEnv().getAccount().equals(stack.getAccount())
              && given.getEnv().getRegion().equals(stack.getRegion());
      shared.put(VariableNames.SLACK_SECRET, byName ? given.getSecretName() : given.getSecretArn());
    }
  }

  /** The role may only write its log. */
  Function.Builder create(Construct scope, String handler, Map<String, String> variables) {
    LogGroup logs =
        LogGroup.Builder.create(scope, "Logs")
            .retention(RetentionDays.ONE_MONTH)
            .removalPolicy(RemovalPolicy.DESTROY)
            .build();
    Role role =
        Role.Builder.create(scope, "Role")
            .assumedBy(new ServicePrincipal("lambda.amazonaws.com"))
            .build();
    logs.grantWrite(role);
    Map<String, String> environment = new TreeMap<>(shared);
    environment.putAll(variables);
    return builder(scope).handler(handler).role(role).logGroup(logs).environment(environment);
  }

  /** With the other's handler, log and role. A spoke trusts only the one role. */
  Function.Builder copyOf(Function other, Construct scope) {
    return builder(scope)
        .handler(requireNonNull(resource(other).getHandler()))
        .role(requireNonNull(other.getRole()))
        .logGroup(other.getLogGroup());
  }

  /** It is resolved at synthesis, so it has the variables that are added later too. */
  static void shareEnvironment(Function from, Function to) {
    JsiiObject variables = (JsiiObject) requireNonNull(resource(from).getEnvironment());
    resource(to).setEnvironment(UnsafeCast.unsafeCast(variables, IResolvable.class));
  }

  private Function.Builder builder(Construct scope) {
    return Function.Builder.create(scope, "Function")
        .runtime(Runtime.JAVA_25)
        .architecture(Architecture.ARM_64)
        .code(code);
  }

  private static CfnFunction resource(Function function) {
    return (CfnFunction) requireNonNull(function.getNode().getDefaultChild());
  }

  /** Turns loop detection off where there is any. Elsewhere, the property fails the deployment. */
  static void allowLoops(Construct scope, Function function) {
    List<ICfnConditionExpression> tests =
        new ArrayList<>(List.of(Fn.conditionEquals(Aws.PARTITION, "aws")));
    WITHOUT_LOOP_DETECTION.forEach(
        region -> tests.add(Fn.conditionNot(Fn.conditionEquals(Aws.REGION, region))));
    CfnCondition detected =
        CfnCondition.Builder.create(scope, "LoopsAreDetected")
            .expression(Fn.conditionAnd(tests.toArray(ICfnConditionExpression[]::new)))
            .build();
    resource(function)
        .setRecursiveLoop(
            Token.asString(Fn.conditionIf(detected.getLogicalId(), "Allow", Aws.NO_VALUE)));
  }
}
