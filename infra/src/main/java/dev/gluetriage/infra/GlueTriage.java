package dev.gluetriage.infra;

import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.settings.RoutingMistakes;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.stack.Invocations;
import dev.gluetriage.stack.OutputNames;
import dev.gluetriage.stack.TableNames;
import dev.gluetriage.stack.VariableNames;
import dev.gluetriage.support.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import software.amazon.awscdk.Annotations;
import software.amazon.awscdk.Duration;
import software.amazon.awscdk.RemovalPolicy;
import software.amazon.awscdk.Stack;
import software.amazon.awscdk.Token;
import software.amazon.awscdk.regioninfo.RegionInfo;
import software.amazon.awscdk.services.dynamodb.Attribute;
import software.amazon.awscdk.services.dynamodb.AttributeType;
import software.amazon.awscdk.services.dynamodb.BillingMode;
import software.amazon.awscdk.services.dynamodb.GlobalSecondaryIndexProps;
import software.amazon.awscdk.services.dynamodb.Table;
import software.amazon.awscdk.services.events.EventPattern;
import software.amazon.awscdk.services.events.IEventBus;
import software.amazon.awscdk.services.events.IRuleTarget;
import software.amazon.awscdk.services.events.Rule;
import software.amazon.awscdk.services.events.targets.LambdaFunction;
import software.amazon.awscdk.services.lambda.Function;
import software.amazon.awscdk.services.lambda.eventsources.SqsEventSource;
import software.amazon.awscdk.services.sns.ITopic;
import software.amazon.awscdk.services.sqs.DeadLetterQueue;
import software.amazon.awscdk.services.sqs.Queue;
import software.amazon.awscdk.services.sqs.QueueEncryption;
import software.constructs.Construct;

/** Diagnoses every failed Glue run in this account and Region, and posts the alert. */
public final class GlueTriage extends Construct {

  private static final int TIMEOUT_MINUTES = 2;

  /** Both are chosen from the measurements in docs/development/measurements.md. */
  static final int MEMORY_MB = 1_769;

  /** It spares a cold start a full collection. A module option here could stop the JVM. */
  private static final String JVM_OPTIONS = "-XX:MetaspaceSize=64m";

  /** With the function's back-off, this is about a day of tries. */
  private static final int QUEUED_TRIES = 100;

  private final AlertTopic alerts;
  private final Function function;
  private @Nullable IEventBus bus;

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
    warnOfMistakes(props.settings());
    Boundary.fromSettings(this, props.settings());
    alerts = new AlertTopic(this, props);
    Queue unreceived = queue(this, "RuleFailures").build();
    Queue undelivered = queue(this, "DeadLetters").build();
    Queue retries =
        queue(this, "Retries")
            .visibilityTimeout(Duration.minutes(6 * TIMEOUT_MINUTES))
            .deadLetterQueue(
                DeadLetterQueue.builder().queue(undelivered).maxReceiveCount(QUEUED_TRIES).build())
            .build();
    Functions functions = new Functions(Stack.of(this), props);
    Table table = table();
    function = responder(functions, props, table, retries);
    ResponderAlarms alarms = new ResponderAlarms(this, alerts.topic(), functions, props);
    function.addEventSource(
        SqsEventSource.Builder.create(retries)
            .batchSize(1)
            .maxConcurrency(5)
            .reportBatchItemFailures(true)
            .build());

    IRuleTarget target =
        LambdaFunction.Builder.create(function).deadLetterQueue(unreceived).build();
    Rule rule =
        Rule.Builder.create(this, "Rule")
            .description("Sends failed Glue runs, and the successes that end them, to glue-triage")
            .eventPattern(glueEvents())
            .targets(List.of(target))
            .build();
    Outputs.add(rule, OutputNames.RULE);
    Outputs.add(unreceived, OutputNames.UNRECEIVED);
    Outputs.add(undelivered, OutputNames.UNDELIVERED);
    if (props.settings().spokes().any()) {
      bus = Hub.create(this, props.settings().spokes(), function);
      alarms.onBlockedSpokes();
      Rule spokes =
          Rule.Builder.create(this, "SpokesRule")
              .description("Sends the spokes' Glue runs to glue-triage")
              .eventBus(bus)
              .eventPattern(glueEvents())
              .targets(List.of(target))
              .build();
      Outputs.add(spokes, OutputNames.SPOKES_RULE);
    }
    Outputs.add(this, "Responder", OutputNames.FUNCTION, function.getFunctionName());
    SweepSchedule.add(this, function, functions, alarms, bus != null);
    // The commands need the index even if no digest is sent. The table itself cannot be scanned.
    String index = table.getTableArn() + "/index/" + TableNames.LISTED;
    function.addToRolePolicy(Permissions.allow(List.of("dynamodb:Scan"), List.of(index)));
    if (props.settings().digest() != null) {
      DigestSchedule.add(this, props.settings().digest(), function, retries);
    }
    if (props.settings().report() != null) {
      DigestSchedule.add(this, props.settings().report(), function, retries);
    }
    props
        .settings()
        .modelToAsk()
        .ifPresent(model -> QuestionQueue.add(this, model, function, functions));
    alarms.onResponder(function, undelivered, unreceived);
    ResponderDashboard.create(this, List.of(retries, undelivered, unreceived));
  }

  /** Where alerts and the responder's own alarms are published. */
  public ITopic topic() {
    return alerts.topic();
  }

  public Function function() {
    return function;
  }

  /** Where spokes send their events. Empty unless the settings make this a hub. */
  public Optional<IEventBus> bus() {
    return Optional.ofNullable(bus);
  }

  /** The CDK prints each, and goes on unless it is told to be strict. */
  private void warnOfMistakes(Settings settings) {
    String account = Stack.of(this).getAccount();
    List<RoutingMistakes.Mistake> mistakes =
        RoutingMistakes.of(
            settings,
            () -> RegionInfo.getRegions().stream().map(RegionInfo::getName).toList(),
            Token.isUnresolved(account) ? System.getenv("CDK_DEFAULT_ACCOUNT") : account);
    for (RoutingMistakes.Mistake mistake : mistakes) {
      Annotations.of(this).addWarningV2("glue-triage:routing", Redactor.PLAIN.text(mistake.text()));
    }
  }

  /** Failures and successes, of jobs and of crawlers. A crawler that did not start has no state. */
  static EventPattern glueEvents() {
    List<Object> states = new ArrayList<>(GlueEvent.FAILED_STATES);
    states.addAll(List.of(GlueEvent.SUCCEEDED, "Failed", "Succeeded", Map.of("exists", false)));
    return EventPattern.builder()
        .source(List.of(GlueEvent.SOURCE))
        .detailType(
            List.of(
                GlueEvent.DETAIL_TYPE, Invocations.CRAWLER_STATE, Invocations.CRAWLER_NOT_STARTED))
        .detail(Map.of("state", states))
        .build();
  }

  private Table table() {
    Table table =
        Table.Builder.create(this, "Incidents")
            .partitionKey(text(TableNames.KEY))
            .billingMode(BillingMode.PAY_PER_REQUEST)
            .timeToLiveAttribute(TableNames.EXPIRY)
            .removalPolicy(RemovalPolicy.DESTROY)
            .build();
    Outputs.add(this, "IncidentTable", OutputNames.TABLE, table.getTableName());
    table.addGlobalSecondaryIndex(
        GlobalSecondaryIndexProps.builder()
            .indexName(TableNames.LISTED)
            .partitionKey(text(TableNames.LISTED))
            .build());
    return table;
  }

  private static Attribute text(String name) {
    return Attribute.builder().name(name).type(AttributeType.STRING).build();
  }

  private Function responder(
      Functions functions, GlueTriageProps props, Table table, Queue retries) {
    Map<String, String> environment = new TreeMap<>();
    environment.put("JAVA_TOOL_OPTIONS", JVM_OPTIONS);
    environment.put(VariableNames.TOPIC, alerts.topic().getTopicArn());
    environment.put(VariableNames.TABLE, table.getTableName());
    environment.put(VariableNames.RETRY_QUEUE, retries.getQueueUrl());
    Optional.ofNullable(props.settings().accountName())
        .ifPresent(name -> environment.put(VariableNames.ACCOUNT_NAME, name));
    Function responder =
        functions
            .create(this, Invocations.HANDLER, environment)
            .description("Diagnoses failed Glue runs")
            .memorySize(MEMORY_MB)
            .timeout(Duration.minutes(TIMEOUT_MINUTES))
            .deadLetterQueue(retries)
            .build();
    table.grant(responder, "dynamodb:GetItem", "dynamodb:PutItem", "dynamodb:DescribeTable");
    alerts.grantPublish(responder);
    Permissions.ofResponder(Stack.of(this), props, alerts.topic())
        .forEach(responder::addToRolePolicy);
    // An event that waits for a list goes round the queue, which Lambda would stop after 16 turns.
    Functions.allowLoops(this, responder);
    return responder;
  }

  /** EventBridge can write under SQS-managed encryption, but not under SQS's KMS key. */
  static Queue.Builder queue(Construct scope, String id) {
    return Queue.Builder.create(scope, id)
        .encryption(QueueEncryption.SQS_MANAGED)
        .enforceSsl(true)
        .retentionPeriod(Duration.days(14));
  }
}
