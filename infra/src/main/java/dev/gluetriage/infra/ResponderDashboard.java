package dev.gluetriage.infra;

import dev.gluetriage.lambda.Telemetry;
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
                    .formatted(Telemetry.NAMESPACE, Telemetry.KIND, Telemetry.FAILURES))
            .label("")
            .period(PERIOD)
            .build();
    Dashboard.Builder.create(scope, "Dashboard")
        .defaultInterval(Duration.days(7))
        .widgets(
            List.of(
                List.of(
                    graph("Failures by kind", List.of(byKind)),
                    graph(
                        "Share unknown, from 0 to 1",
                        List.of(metric(Telemetry.UNKNOWN, "Average"))),
                    graph("DPU-hours lost", List.of(metric(Telemetry.DPU_HOURS_LOST, "Sum")))),
                List.of(
                    graph(
                        "Seconds to alert",
                        List.of(
                            metric(Telemetry.TIME_TO_ALERT, "p50"),
                            metric(Telemetry.TIME_TO_ALERT, "Maximum"))),
                    graph(
                        "Delivery failures, and runs with no event",
                        List.of(
                            metric(Telemetry.DELIVERY_FAILURES, "Sum"),
                            metric(Telemetry.TABLE_FAILURES, "Sum"),
                            metric(Telemetry.SWEPT, "Sum"))),
                    graph(
                        "Events in the queues",
                        queues.stream()
                            .<IMetric>map(IQueue::metricApproximateNumberOfMessagesVisible)
                            .toList()))))
        .build();
  }

  private static IMetric metric(String name, String statistic) {
    return Metric.Builder.create()
        .namespace(Telemetry.NAMESPACE)
        .metricName(name)
        .statistic(statistic)
        .period(PERIOD)
        .build();
  }

  private static IWidget graph(String title, List<IMetric> metrics) {
    return GraphWidget.Builder.create().title(title).left(metrics).width(8).build();
  }
}
