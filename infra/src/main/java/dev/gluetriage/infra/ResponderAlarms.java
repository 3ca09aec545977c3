package dev.gluetriage.infra;

import dev.gluetriage.lambda.Telemetry;
import software.amazon.awscdk.Duration;
import software.amazon.awscdk.services.cloudwatch.Alarm;
import software.amazon.awscdk.services.cloudwatch.ComparisonOperator;
import software.amazon.awscdk.services.cloudwatch.Metric;
import software.amazon.awscdk.services.cloudwatch.MetricOptions;
import software.amazon.awscdk.services.cloudwatch.TreatMissingData;
import software.amazon.awscdk.services.cloudwatch.actions.SnsAction;
import software.amazon.awscdk.services.lambda.IFunction;
import software.amazon.awscdk.services.sns.ITopic;
import software.amazon.awscdk.services.sqs.IQueue;
import software.constructs.Construct;

/** Alarms for when the responder itself fails. They reach the topic without the function. */
final class ResponderAlarms {

  private final Construct scope;
  private final ITopic topic;

  ResponderAlarms(Construct scope, ITopic topic) {
    this.scope = scope;
    this.topic = topic;
  }

  void onErrors(IFunction function) {
    alarm(
        "FunctionFailing",
        function.metricErrors(MetricOptions.builder().period(Duration.minutes(1)).build()),
        1,
        "glue-triage's function failed, so an alert may be late or missing. Its log group says why.");
  }

  /** Failures from the queue are not the function's errors. It tries at least every 15 minutes. */
  void onRetries() {
    Metric failures =
        Metric.Builder.create()
            .namespace(Telemetry.NAMESPACE)
            .metricName(Telemetry.DELIVERY_FAILURES)
            .statistic("Sum")
            .period(Duration.minutes(20))
            .build();
    alarm(
        "AlertsLate",
        failures,
        3,
        "glue-triage has been failing to deliver for an hour. Its log group says why.");
  }

  void onMessages(String id, IQueue queue, String description) {
    alarm(id, queue.metricApproximateNumberOfMessagesVisible(), 1, description);
  }

  private void alarm(String id, Metric metric, int periods, String description) {
    Alarm.Builder.create(scope, id)
        .alarmDescription(description)
        .metric(metric)
        .comparisonOperator(ComparisonOperator.GREATER_THAN_THRESHOLD)
        .threshold(0)
        .evaluationPeriods(periods)
        .treatMissingData(TreatMissingData.NOT_BREACHING)
        .build()
        .addAlarmAction(new SnsAction(topic));
  }
}
