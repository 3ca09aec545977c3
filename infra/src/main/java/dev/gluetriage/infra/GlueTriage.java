package dev.gluetriage.infra;

import dev.gluetriage.config.Settings;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.lambda.Environment;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import software.amazon.awscdk.Duration;
import software.amazon.awscdk.RemovalPolicy;
import software.amazon.awscdk.Stack;
import software.amazon.awscdk.services.events.EventPattern;
import software.amazon.awscdk.services.events.Rule;
import software.amazon.awscdk.services.events.targets.LambdaFunction;
import software.amazon.awscdk.services.iam.Role;
import software.amazon.awscdk.services.iam.ServicePrincipal;
import software.amazon.awscdk.services.lambda.Architecture;
import software.amazon.awscdk.services.lambda.Function;
import software.amazon.awscdk.services.lambda.Runtime;
import software.amazon.awscdk.services.logs.LogGroup;
import software.amazon.awscdk.services.logs.RetentionDays;
import software.amazon.awscdk.services.sns.ITopic;
import software.amazon.awscdk.services.sqs.Queue;
import software.amazon.awscdk.services.sqs.QueueEncryption;
import software.constructs.Construct;

/** Diagnoses every failed Glue run in this account and Region, and posts the alert. */
public final class GlueTriage extends Construct {
  private static final String HANDLER = "dev.gluetriage.lambda.Handler::handleRequest";

  private final AlertTopic alerts;
  private final Function function;

  public GlueTriage(Construct scope, String id, GlueTriageProps props) {
    super(scope, id);
    alerts = new AlertTopic(this, props.settings().emails());
    Queue undelivered = failureQueue("FunctionFailures");
    Queue unreceived = failureQueue("RuleFailures");
    function = responder(props, undelivered);

    Rule.Builder.create(this, "Rule")
        .description("Sends failed Glue runs to glue-triage")
        .eventPattern(
            EventPattern.builder()
                .source(List.of(GlueEvent.SOURCE))
                .detailType(List.of(GlueEvent.DETAIL_TYPE))
                .detail(Map.of("state", GlueEvent.FAILED_STATES))
                .build())
        .targets(
            List.of(LambdaFunction.Builder.create(function).deadLetterQueue(unreceived).build()))
        .build();

    ResponderAlarms alarms = new ResponderAlarms(this, alerts.topic());
    alarms.onErrors(function);
    alarms.onMessages(
        "AlertsUndelivered",
        undelivered,
        "glue-triage gave up on an alert. The failed run's event is in the FunctionFailures queue.");
    alarms.onMessages(
        "EventsUnreceived",
        unreceived,
        "EventBridge could not start glue-triage. The failed run's event is in the RuleFailures queue.");
  }

  /** Where alerts and the responder's own alarms are published. */
  public ITopic topic() {
    return alerts.topic();
  }

  public Function function() {
    return function;
  }

  private Function responder(GlueTriageProps props, Queue failures) {
    LogGroup logs =
        LogGroup.Builder.create(this, "Logs")
            .retention(RetentionDays.ONE_MONTH)
            .removalPolicy(RemovalPolicy.DESTROY)
            .build();
    Role role =
        Role.Builder.create(this, "Role")
            .assumedBy(new ServicePrincipal("lambda.amazonaws.com"))
            .build();
    logs.grantWrite(role);
    alerts.grantPublish(role);
    ReadPermissions.of(Stack.of(this), props.settings()).forEach(role::addToPolicy);
    return Function.Builder.create(this, "Function")
        .description("Diagnoses failed Glue runs")
        .runtime(Runtime.JAVA_25)
        .architecture(Architecture.ARM_64)
        .code(FunctionBundle.of(props))
        .handler(HANDLER)
        .memorySize(1024)
        .timeout(Duration.minutes(2))
        .role(role)
        .logGroup(logs)
        .environment(environment(props.settings()))
        .deadLetterQueue(failures)
        .build();
  }

  private Map<String, String> environment(Settings settings) {
    Map<String, String> environment =
        new TreeMap<>(Map.of(Environment.TOPIC_ARN, alerts.topic().getTopicArn()));
    Optional.ofNullable(settings.slackSecret())
        .ifPresent(secret -> environment.put(Environment.SLACK_SECRET, secret));
    Optional.ofNullable(settings.accountName())
        .ifPresent(name -> environment.put(Environment.ACCOUNT_NAME, name));
    return environment;
  }

  /**
   * EventBridge cannot write to a queue under SQS's KMS key, but can with SQS-managed encryption.
   */
  private Queue failureQueue(String id) {
    return Queue.Builder.create(this, id)
        .encryption(QueueEncryption.SQS_MANAGED)
        .enforceSsl(true)
        .retentionPeriod(Duration.days(14))
        .build();
  }
}
