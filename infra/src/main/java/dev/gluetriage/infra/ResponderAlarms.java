package dev.gluetriage.infra;

import dev.gluetriage.stack.Invocations;
import dev.gluetriage.stack.MetricNames;
import dev.gluetriage.support.Words;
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

  /** An alert that does not get through is queued, and tried at least every 15 minutes. */
  void onResponder(IFunction function, IQueue undelivered, IQueue unreceived) {
    alarm("FunctionFailing", function.metricErrors(period(1)), 1);
    // A throttled invocation is no error.
    alarm("FunctionThrottled", function.metricThrottles(period(5)), 3);
    alarm("DeliveryFailing", sum(MetricNames.DELIVERY_FAILURES), 1);
    alarm("AlertsLate", sum(MetricNames.DELIVERY_FAILURES), 3);
    alarm("AlertsUndelivered", undelivered.metricApproximateNumberOfMessagesVisible(), 1);
    alarm("EventsUnreceived", unreceived.metricApproximateNumberOfMessagesVisible(), 1);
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
        1);
    alarm("SweepIncomplete", sum(MetricNames.SWEEP_GAPS), 3);
  }

  void onBlockedSpokes() {
    alarm("SpokeBlocked", sum(MetricNames.SPOKES_BLOCKED), 1);
  }

  static Alarm.Builder whenAboveZero(Construct scope, String id, IMetric metric, int periods) {
    return Alarm.Builder.create(scope, id)
        .metric(metric)
        .comparisonOperator(ComparisonOperator.GREATER_THAN_THRESHOLD)
        .threshold(0)
        .evaluationPeriods(periods)
        .treatMissingData(TreatMissingData.NOT_BREACHING);
  }

  private void alarm(String id, IMetric metric, int periods) {
    String description = Words.of("alarms." + id);
    Alarm alarm = whenAboveZero(scope, id, metric, periods).alarmDescription(description).build();
    actions.forEach(alarm::addAlarmAction);
    whenCleared.forEach(alarm::addOkAction);
  }

  private static IMetric sum(String name) {
    return ResponderDashboard.metric(name, "Sum", Duration.minutes(LONGER_THAN_A_TURN_MINUTES));
  }

  private static MetricOptions period(int minutes) {
    return MetricOptions.builder().period(Duration.minutes(minutes)).build();
  }
}
