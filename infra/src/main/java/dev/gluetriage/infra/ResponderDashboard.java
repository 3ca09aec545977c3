package dev.gluetriage.infra;

import dev.gluetriage.stack.MetricNames;
import java.util.List;
import software.amazon.awscdk.Duration;
import software.amazon.awscdk.services.cloudwatch.Dashboard;
import software.amazon.awscdk.services.cloudwatch.GraphWidget;
import software.amazon.awscdk.services.cloudwatch.IMetric;
import software.amazon.awscdk.services.cloudwatch.IWidget;
import software.amazon.awscdk.services.cloudwatch.MathExpression;
import software.amazon.awscdk.services.cloudwatch.Metric;
import software.amazon.awscdk.services.sqs.IQueue;
import software.constructs.Construct;

/** A dashboard of the function's own metrics and its queues. */
final class ResponderDashboard {
  private static final Duration PERIOD = Duration.hours(1);

  private ResponderDashboard() {}

  static void create(Construct scope, List<IQueue> queues) {
    IMetric byKind =
        MathExpression.Builder.create()
            .expression(
                "SEARCH('{%s,%s} MetricName=\"%s\"', 'Sum', 3600)"
                    .formatted(MetricNames.NAMESPACE, MetricNames.KIND, MetricNames.FAILURES))
            .label("")
            .period(PERIOD)
            .build();
    IMetric[] waiting =
        queues.stream()
            .map(IQueue::metricApproximateNumberOfMessagesVisible)
            .toArray(IMetric[]::new);
    Dashboard dashboard =
        Dashboard.Builder.create(scope, "Dashboard").defaultInterval(Duration.days(7)).build();
    dashboard.addWidgets(
        graph("Failures by kind", byKind),
        graph("Share unknown, from 0 to 1", hourly(MetricNames.UNKNOWN, "Average")),
        graph("DPU-hours lost", hourly(MetricNames.DPU_HOURS_LOST, "Sum")));
    dashboard.addWidgets(
        graph(
            "Seconds to alert",
            hourly(MetricNames.TIME_TO_ALERT, "p50"),
            hourly(MetricNames.TIME_TO_ALERT, "Maximum")),
        graph(
            "Delivery failures, and runs with no event",
            hourly(MetricNames.DELIVERY_FAILURES, "Sum"),
            hourly(MetricNames.TABLE_FAILURES, "Sum"),
            hourly(MetricNames.SWEPT, "Sum")),
        graph("Events in the queues", waiting));
  }

  /** One that the function publishes itself. */
  static IMetric metric(String name, String statistic, Duration period) {
    return Metric.Builder.create()
        .namespace(MetricNames.NAMESPACE)
        .metricName(name)
        .statistic(statistic)
        .period(period)
        .build();
  }

  private static IMetric hourly(String name, String statistic) {
    return metric(name, statistic, PERIOD);
  }

  private static IWidget graph(String title, IMetric... metrics) {
    return GraphWidget.Builder.create().title(title).left(List.of(metrics)).width(8).build();
  }
}
