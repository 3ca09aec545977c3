package dev.gluetriage.infra;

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
  private static final int AN_HOUR = 3_600;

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
        0,
        "glue-triage's function failed, so an alert may be late or missing. Its log group says why.");
  }

  /** Failures from the queue are reported by message, and do not count as the function's errors. */
  void onBacklog(IQueue retries) {
    alarm(
        "AlertsLate",
        retries.metricApproximateAgeOfOldestMessage(),
        AN_HOUR,
        "glue-triage has been retrying an alert for an hour. Its log group says why.");
  }

  void onMessages(String id, IQueue queue, String description) {
    alarm(id, queue.metricApproximateNumberOfMessagesVisible(), 0, description);
  }

  private void alarm(String id, Metric metric, int threshold, String description) {
    Alarm.Builder.create(scope, id)
        .alarmDescription(description)
        .metric(metric)
        .comparisonOperator(ComparisonOperator.GREATER_THAN_THRESHOLD)
        .threshold(threshold)
        .evaluationPeriods(1)
        .treatMissingData(TreatMissingData.NOT_BREACHING)
        .build()
        .addAlarmAction(new SnsAction(topic));
  }
}
