package dev.gluetriage.infra;

import dev.gluetriage.aws.DynamoStore;
import dev.gluetriage.config.Settings;
import dev.gluetriage.evidence.BadInputException;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.lambda.Drill;
import dev.gluetriage.lambda.Environment;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awscdk.CfnOutput;
import software.amazon.awscdk.Duration;
import software.amazon.awscdk.RemovalPolicy;
import software.amazon.awscdk.Stack;
import software.amazon.awscdk.services.dynamodb.Attribute;
import software.amazon.awscdk.services.dynamodb.AttributeType;
import software.amazon.awscdk.services.dynamodb.BillingMode;
import software.amazon.awscdk.services.dynamodb.Table;
import software.amazon.awscdk.services.events.EventPattern;
import software.amazon.awscdk.services.events.IRuleTarget;
import software.amazon.awscdk.services.events.Rule;
import software.amazon.awscdk.services.events.Schedule;
import software.amazon.awscdk.services.events.targets.LambdaFunction;
import software.amazon.awscdk.services.iam.Role;
import software.amazon.awscdk.services.iam.ServicePrincipal;
import software.amazon.awscdk.services.lambda.Architecture;
import software.amazon.awscdk.services.lambda.Function;
import software.amazon.awscdk.services.lambda.RecursiveLoop;
import software.amazon.awscdk.services.lambda.Runtime;
import software.amazon.awscdk.services.lambda.eventsources.SqsEventSource;
import software.amazon.awscdk.services.logs.LogGroup;
import software.amazon.awscdk.services.logs.RetentionDays;
import software.amazon.awscdk.services.secretsmanager.ISecret;
import software.amazon.awscdk.services.sns.ITopic;
import software.amazon.awscdk.services.sqs.DeadLetterQueue;
import software.amazon.awscdk.services.sqs.Queue;
import software.amazon.awscdk.services.sqs.QueueEncryption;
import software.constructs.Construct;

/** Diagnoses every failed Glue run in this account and Region, and posts the alert. */
public final class GlueTriage extends Construct {
  private static final String HANDLER = "dev.gluetriage.lambda.Handler::handleRequest";
  private static final int TIMEOUT_MINUTES = 2;

  /** Both are chosen from the measurements in docs/performance.md. */
  private static final int MEMORY_MB = 1_769;

  /** Each but the last shortens a cold start; docs/performance.md says how. */
  private static final String JVM_OPTIONS =
      "-Xverify:none -XX:MetaspaceSize=64m -XX:-UsePerfData -Djdk.reflect.useNativeAccessorOnly=true --enable-native-access=ALL-UNNAMED";

  /** With the function's back-off, this is about a day of tries. */
  private static final int QUEUED_TRIES = 100;

  private final AlertTopic alerts;
  private final Function function;

  /** With a topic and a key of its own, and no Slack. */
  public GlueTriage(Construct scope, String id) {
    this(scope, id, GlueTriageProps.DEFAULTS);
  }

  public GlueTriage(Construct scope, String id, GlueTriageProps props) {
    super(scope, id);
    if (props.slackSecret() != null && props.settings().slackSecret() != null) {
      throw new BadInputException(
          "Slack's secret is given twice: as a property, and as slackSecret in the settings");
    }
    alerts = new AlertTopic(this, props);
    Queue unreceived = queue(this, "RuleFailures").build();
    Queue undelivered = queue(this, "DeadLetters").build();
    Queue retries =
        queue(this, "Retries")
            .visibilityTimeout(Duration.minutes(6 * TIMEOUT_MINUTES))
            .deadLetterQueue(
                DeadLetterQueue.builder().queue(undelivered).maxReceiveCount(QUEUED_TRIES).build())
            .build();
    function = responder(props, retries);
    function.addEventSource(
        SqsEventSource.Builder.create(retries)
            .batchSize(1)
            .maxConcurrency(5)
            .reportBatchItemFailures(true)
            .build());

    IRuleTarget target =
        LambdaFunction.Builder.create(function).deadLetterQueue(unreceived).build();
    Rule.Builder.create(this, "Rule")
        .description("Sends failed Glue runs, and the successes that end them, to glue-triage")
        .eventPattern(glueEvents(null))
        .targets(List.of(target))
        .build();
    if (props.settings().spokes().any()) {
      Hub hub = new Hub(this, props.settings().spokes(), function);
      Rule.Builder.create(this, "SpokesRule")
          .description("Sends the spokes' Glue runs to glue-triage")
          .eventBus(hub.bus())
          .eventPattern(glueEvents(hub.accounts()))
          .targets(List.of(target))
          .build();
    }
    CfnOutput.Builder.create(this, "Responder")
        .description(Drill.FUNCTION_OUTPUT)
        .value(function.getFunctionName())
        .build();
    Rule.Builder.create(this, "Sweep")
        .description("Has glue-triage look for failed runs that sent no event")
        .schedule(Schedule.rate(Duration.minutes(15)))
        .targets(List.of(new LambdaFunction(function)))
        .build();

    ResponderAlarms alarms = new ResponderAlarms(this, alerts.topic());
    alarms.onErrors(function);
    alarms.onRetries();
    alarms.onMessages(
        "AlertsUndelivered",
        undelivered,
        "glue-triage gave up on an alert. Mend the cause in its log, then run ./glue-triage redrive.");
    alarms.onMessages(
        "EventsUnreceived",
        unreceived,
        "EventBridge could not start glue-triage. Mend the cause, then run ./glue-triage redrive.");
    ResponderDashboard.create(this, List.of(retries, undelivered, unreceived));
  }

  /** Where alerts and the responder's own alarms are published. */
  public ITopic topic() {
    return alerts.topic();
  }

  public Function function() {
    return function;
  }

  /** Failures and successes, of these accounts or of any. */
  static EventPattern glueEvents(@Nullable List<String> accounts) {
    List<String> states =
        Stream.concat(GlueEvent.FAILED_STATES.stream(), Stream.of(GlueEvent.SUCCEEDED)).toList();
    return EventPattern.builder()
        .source(List.of(GlueEvent.SOURCE))
        .detailType(List.of(GlueEvent.DETAIL_TYPE))
        .account(accounts)
        .detail(Map.of("state", states))
        .build();
  }

  private Function responder(GlueTriageProps props, Queue retries) {
    Settings settings = props.settings();
    LogGroup logs =
        LogGroup.Builder.create(this, "Logs")
            .retention(RetentionDays.ONE_MONTH)
            .removalPolicy(RemovalPolicy.DESTROY)
            .build();
    Table table =
        Table.Builder.create(this, "Incidents")
            .partitionKey(
                Attribute.builder().name(DynamoStore.KEY).type(AttributeType.STRING).build())
            .billingMode(BillingMode.PAY_PER_REQUEST)
            .timeToLiveAttribute(DynamoStore.EXPIRY)
            .removalPolicy(RemovalPolicy.DESTROY)
            .build();
    Role role =
        Role.Builder.create(this, "Role")
            .assumedBy(new ServicePrincipal("lambda.amazonaws.com"))
            .build();
    logs.grantWrite(role);
    table.grant(role, "dynamodb:GetItem", "dynamodb:PutItem", "dynamodb:DescribeTable");
    alerts.grantPublish(role);
    Permissions.of(Stack.of(this), props).forEach(role::addToPolicy);

    Map<String, String> environment =
        new TreeMap<>(
            Map.of(
                "JAVA_TOOL_OPTIONS",
                JVM_OPTIONS,
                Environment.TOPIC_ARN,
                alerts.topic().getTopicArn(),
                Environment.TABLE,
                table.getTableName(),
                Environment.RETRY_QUEUE,
                retries.getQueueUrl()));
    Optional.ofNullable(settings.slackSecret())
        .ifPresent(secret -> environment.put(Environment.SLACK_SECRET, secret));
    ISecret given = props.slackSecret();
    if (given != null) {
      // Secrets Manager misreads a partial ARN whose name ends like a whole one, as "slack-alerts"
      // does.
      boolean byName =
          given.getSecretFullArn() == null
              && given.getEnv().getAccount().equals(Stack.of(this).getAccount())
              && given.getEnv().getRegion().equals(Stack.of(this).getRegion());
      environment.put(
          Environment.SLACK_SECRET, byName ? given.getSecretName() : given.getSecretArn());
    }
    Optional.ofNullable(settings.accountName())
        .ifPresent(name -> environment.put(Environment.ACCOUNT_NAME, name));
    return Function.Builder.create(this, "Function")
        .description("Diagnoses failed Glue runs")
        .runtime(Runtime.JAVA_25)
        .architecture(Architecture.ARM_64)
        .code(FunctionBundle.of(props))
        .handler(HANDLER)
        .memorySize(MEMORY_MB)
        .timeout(Duration.minutes(TIMEOUT_MINUTES))
        .role(role)
        .logGroup(logs)
        .environment(environment)
        .deadLetterQueue(retries)
        // An event that waits for a list goes round the queue, which Lambda would stop after 16
        // turns.
        .recursiveLoop(RecursiveLoop.ALLOW)
        .build();
  }

  /**
   * EventBridge cannot write to a queue under SQS's KMS key, but can with SQS-managed encryption.
   */
  static Queue.Builder queue(Construct scope, String id) {
    return Queue.Builder.create(scope, id)
        .encryption(QueueEncryption.SQS_MANAGED)
        .enforceSsl(true)
        .retentionPeriod(Duration.days(14));
  }
}
