package dev.gluetriage.infra;

import dev.gluetriage.stack.Invocations;
import dev.gluetriage.stack.MetricNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import software.amazon.awscdk.Duration;
import software.amazon.awscdk.Stack;
import software.amazon.awscdk.services.cloudwatch.Alarm;
import software.amazon.awscdk.services.cloudwatch.ComparisonOperator;
import software.amazon.awscdk.services.cloudwatch.IAlarmAction;
import software.amazon.awscdk.services.cloudwatch.IMetric;
import software.amazon.awscdk.services.cloudwatch.MathExpression;
import software.amazon.awscdk.services.cloudwatch.MetricOptions;
import software.amazon.awscdk.services.cloudwatch.TreatMissingData;
import software.amazon.awscdk.services.cloudwatch.actions.LambdaAction;
import software.amazon.awscdk.services.cloudwatch.actions.LambdaActionProps;
import software.amazon.awscdk.services.cloudwatch.actions.SnsAction;
import software.amazon.awscdk.services.iam.PolicyStatement;
import software.amazon.awscdk.services.lambda.Function;
import software.amazon.awscdk.services.lambda.IFunction;
import software.amazon.awscdk.services.sns.ITopic;
import software.amazon.awscdk.services.sqs.IQueue;
import software.constructs.Construct;

/**
 * Alarms for when the responder itself fails. They reach the topic, chat and PagerDuty without it.
 */
final class ResponderAlarms {
  private static final int RELAY_MEMORY_MB = 1_024;

  /** There are 15 minutes between two tries, or two sweeps. */
  private static final int LONGER_THAN_A_TURN_MINUTES = 20;

  private final Construct scope;
  private final List<IAlarmAction> actions = new ArrayList<>();
  private final List<IAlarmAction> whenCleared = new ArrayList<>();

  ResponderAlarms(Construct scope, ITopic topic, Functions functions, GlueTriageProps props) {
    this.scope = scope;
    actions.add(new SnsAction(topic));
    List<PolicyStatement> toPage = Permissions.toPageForAlarms(Stack.of(scope), props.settings());
    List<PolicyStatement> secrets =
        new ArrayList<>(Permissions.toReadChatSecrets(Stack.of(scope), props));
    secrets.addAll(toPage);
    if (!secrets.isEmpty()) {
      Function relay =
          functions
              .create(new Construct(scope, "AlarmsToSlack"), Invocations.ALARM_HANDLER, Map.of())
              .description("Posts glue-triage's own alarms in Slack")
              .memorySize(RELAY_MEMORY_MB)
              .timeout(Duration.minutes(1))
              .initialPolicy(secrets)
              .build();
      IAlarmAction action =
          new LambdaAction(relay, LambdaActionProps.builder().useUniquePermissionId(true).build());
      actions.add(action);
      if (!toPage.isEmpty()) {
        whenCleared.add(action);
      }
    }
  }

  void onErrors(IFunction function) {
    alarm(
        "FunctionFailing",
        function.metricErrors(MetricOptions.builder().period(Duration.minutes(1)).build()),
        1,
        "glue-triage's function failed, so an alert may be late or missing. Its log group says why.");
    // A throttled invocation is no error.
    alarm(
        "FunctionThrottled",
        function.metricThrottles(MetricOptions.builder().period(Duration.minutes(5)).build()),
        3,
        "Lambda has been throttling glue-triage's function for 15 minutes, so alerts are late. Check the account's concurrency.");
  }

  /** An alert that does not get through is queued, and tried at least every 15 minutes. */
  void onRetries() {
    IMetric failures = sum(MetricNames.DELIVERY_FAILURES);
    alarm(
        "DeliveryFailing",
        failures,
        1,
        "glue-triage could not deliver an alert, and keeps trying. Its log group says why.");
    alarm(
        "AlertsLate",
        failures,
        3,
        "glue-triage has been failing to deliver for an hour. Its log group says why.");
  }

  void onSweep(IFunction sweep) {
    alarm(
        "SweepFailing",
        MathExpression.Builder.create()
            .expression("FILL(errors, 0) + FILL(throttles, 0)")
            .usingMetrics(
                new TreeMap<>(
                    Map.of("errors", sweep.metricErrors(), "throttles", sweep.metricThrottles())))
            .period(Duration.minutes(LONGER_THAN_A_TURN_MINUTES))
            .build(),
        1,
        "glue-triage's sweep failed or was throttled, so stuck runs, missed deadlines and lost events may go unreported. Its log group says why.");
    alarm(
        "SweepIncomplete",
        sum(MetricNames.SWEEP_GAPS),
        3,
        "For an hour, glue-triage's sweep could not read some spoke, job, crawler or workflow, and cannot alert on it. Run ./glue-triage doctor.");
  }

  void onBlockedSpokes() {
    alarm(
        "SpokeBlocked",
        sum(MetricNames.SPOKES_BLOCKED),
        1,
        "A spoke could not send Glue's events to glue-triage, so only the sweep reports its failures. The function's log names it. Mend the cause, then purge the spoke's RuleFailures queue.");
  }

  void onMessages(String id, IQueue queue, String description) {
    alarm(id, queue.metricApproximateNumberOfMessagesVisible(), 1, description);
  }

  static Alarm.Builder whenAboveZero(Construct scope, String id, IMetric metric, int periods) {
    return Alarm.Builder.create(scope, id)
        .metric(metric)
        .comparisonOperator(ComparisonOperator.GREATER_THAN_THRESHOLD)
        .threshold(0)
        .evaluationPeriods(periods)
        .treatMissingData(TreatMissingData.NOT_BREACHING);
  }

  private void alarm(String id, IMetric metric, int periods, String description) {
    Alarm alarm = whenAboveZero(scope, id, metric, periods).alarmDescription(description).build();
    actions.forEach(alarm::addAlarmAction);
    whenCleared.forEach(alarm::addOkAction);
  }

  private static IMetric sum(String name) {
    return ResponderDashboard.metric(name, "Sum", Duration.minutes(LONGER_THAN_A_TURN_MINUTES));
  }
}
