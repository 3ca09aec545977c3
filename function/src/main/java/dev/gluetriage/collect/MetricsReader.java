package dev.gluetriage.collect;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.SdkJson;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.Metrics;
import dev.gluetriage.evidence.RunDetails;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.cloudwatch.model.Dimension;
import software.amazon.awssdk.services.cloudwatch.model.MetricDataQuery;

/** Reads the metrics that the job has turned on. A query must name exactly their dimensions. */
final class MetricsReader {
  private static final List<String> HEAP =
      List.of("glue.driver.jvm.heap.usage", "glue.ALL.jvm.heap.usage");
  private static final List<String> UTILIZATION =
      List.of(
          "glue.driver.memory.heap.used.percentage",
          "glue.ALL.memory.heap.used.percentage",
          "glue.ALL.disk.used.percentage");
  private static final Duration MARGIN = Duration.ofMinutes(5);

  private final GlueEvent event;
  private final List<MetricDataQuery> queries = new ArrayList<>();

  private MetricsReader(GlueEvent event) {
    this.event = event;
  }

  /** Takes the last successful run, or a missing node. */
  static Metrics read(AwsClients aws, GlueEvent event, RunDetails run, JsonNode lastSuccess) {
    MetricsReader reader = new MetricsReader(event);
    Instant from = requireNonNullElse(run.startedOn(), event.time().minus(Duration.ofDays(2)));
    if (run.arguments().containsKey("--enable-metrics")) {
      HEAP.forEach(name -> reader.add(name, name, event.runId(), "gauge", null));
      reader.add(Metrics.BYTES_READ, Metrics.BYTES_READ, event.runId(), "count", null);
      if (lastSuccess.has("Id")) {
        reader.add(
            Metrics.BYTES_READ,
            Metrics.BYTES_READ_BEFORE,
            lastSuccess.path("Id").asText(),
            "count",
            null);
        from = requireNonNullElse(RunDetails.ofRun(lastSuccess).startedOn(), from);
      }
    }
    if ("true".equalsIgnoreCase(run.arguments().get("--enable-observability-metrics"))) {
      UTILIZATION.forEach(
          name -> reader.add(name, name, event.runId(), "gauge", "resource_utilization"));
      reader.add(
          "glue.driver.skewness.stage",
          "glue.driver.skewness.stage",
          event.runId(),
          "gauge",
          "job_performance");
    }
    Instant start = from.minus(MARGIN);
    return reader.queries.isEmpty() || run.pythonShell()
        ? Metrics.NONE
        : Metrics.from(
            SdkJson.of(
                aws.metrics()
                    .getMetricData(
                        request ->
                            request
                                .startTime(start)
                                .endTime(event.time().plus(MARGIN))
                                .metricDataQueries(reader.queries))));
  }

  /**
   * Only peaks and totals are used, and hourly points are the ones that CloudWatch keeps longest.
   */
  private void add(String name, String label, String runId, String type, @Nullable String group) {
    List<Dimension> dimensions =
        new ArrayList<>(
            List.of(
                dimension("JobName", event.jobName()),
                dimension("JobRunId", runId),
                dimension("Type", type)));
    if (group != null) {
      dimensions.add(dimension("ObservabilityGroup", group));
    }
    queries.add(
        MetricDataQuery.builder()
            .id("m" + queries.size())
            .label(label)
            .metricStat(
                stat ->
                    stat.metric(
                            metric ->
                                metric.namespace("Glue").metricName(name).dimensions(dimensions))
                        .period(3600)
                        .stat(type.equals("count") ? "Sum" : "Maximum"))
            .build());
  }

  private static Dimension dimension(String name, String value) {
    return Dimension.builder().name(name).value(value).build();
  }
}
