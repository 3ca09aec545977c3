package dev.gluetriage.collect;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.SdkJson;
import dev.gluetriage.evidence.EarlierRuns;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.Metrics;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.parts.EvidencePart;
import dev.gluetriage.parts.ReadScope;
import dev.gluetriage.support.Background;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.cloudwatch.model.Dimension;
import software.amazon.awssdk.services.cloudwatch.model.GetMetricDataRequest;
import software.amazon.awssdk.services.cloudwatch.model.Metric;
import software.amazon.awssdk.services.cloudwatch.model.MetricDataQuery;

/** Reads the metrics that the job has turned on. A query must name exactly their dimensions. */
final class MetricQueries {
  private static final List<String> HEAP =
      List.of("glue.driver.jvm.heap.usage", "glue.ALL.jvm.heap.usage");
  private static final List<String> HEAP_PERCENT =
      List.of("glue.driver.memory.heap.used.percentage", "glue.ALL.memory.heap.used.percentage");
  private static final List<String> DISK =
      List.of("glue.driver.disk.used.percentage", "glue.ALL.disk.used.percentage");
  private static final String SKEWNESS = "glue.driver.skewness.stage";
  private static final Duration MARGIN = Duration.ofMinutes(5);
  private static final int HOUR = 3_600;

  private final GlueEvent event;
  private final boolean basic;
  private final boolean observed;
  private final Instant start;

  /** By how far back they must reach: this run's, and earlier runs'. */
  private final List<MetricDataQuery> own = new ArrayList<>();

  private final List<MetricDataQuery> earlier = new ArrayList<>();
  private Instant earliest;

  static Metrics read(RunReader reader) {
    List<EarlierRuns.Success> earlier =
        reader.part(EvidencePart.EARLIER_RUNS, EarlierRuns.class).orElse(EarlierRuns.NONE).trend();
    MetricQueries queries = new MetricQueries(reader.event(), reader.run());
    if (reader.scope().screening()) {
      queries.nearLimits();
    } else {
      queries.heapAndDisk(reader.event().succeeded() ? earlier : List.of());
    }
    if (!reader.scope().screening() && !reader.scope().equals(ReadScope.TREND)) {
      queries.work(earlier.isEmpty() ? null : earlier.get(earlier.size() - 1));
    }
    reader.awaitLogs();
    return Metrics.from(queries.results(reader.aws()));
  }

  private MetricQueries(GlueEvent event, RunDetails run) {
    this.event = event;
    basic = !run.pythonShell() && run.arguments().containsKey("--enable-metrics");
    observed =
        !run.pythonShell()
            && "true".equalsIgnoreCase(run.arguments().get("--enable-observability-metrics"));
    start = requireNonNullElse(run.startedOn(), event.time().minus(Duration.ofDays(2)));
    earliest = start;
  }

  /** Heap and disk over this run, and their peaks in recent ones. */
  private void heapAndDisk(List<EarlierRuns.Success> recent) {
    List<String> heap = new ArrayList<>(basic ? HEAP : List.of());
    heap.addAll(observed ? HEAP_PERCENT : List.of());
    for (String name :
        Stream.concat(heap.stream(), DISK.stream().filter(unused -> observed)).toList()) {
      addPeaks(name);
      if (event.succeeded() && heap.contains(name)) {
        addTroughs(name);
      }
      for (EarlierRuns.Success run : recent) {
        String label = Metrics.label(name, run.id());
        addEarlier(query(name, label, run.id(), "Maximum", HOUR), run.startedOn());
      }
    }
  }

  /** The fewest that tell whether a success came close to a limit, since each is billed. */
  private void nearLimits() {
    (basic ? HEAP : observed ? HEAP_PERCENT : List.<String>of()).forEach(this::addTroughs);
    if (observed) {
      DISK.forEach(this::addPeaks);
    }
  }

  /** How much was read, now and in the last success, and how evenly. */
  private void work(EarlierRuns.@Nullable Success lastSuccess) {
    if (basic) {
      own.add(query(Metrics.BYTES_READ, Metrics.BYTES_READ, event.runId(), "Sum", HOUR));
    }
    if (basic && lastSuccess != null) {
      addEarlier(
          query(Metrics.BYTES_READ, Metrics.BYTES_READ_BEFORE, lastSuccess.id(), "Sum", HOUR),
          lastSuccess.startedOn());
    }
    if (observed) {
      addPeaks(SKEWNESS);
    }
  }

  /** The {@code MetricDataResults}. Old runs have no minutes, so they get their own call. */
  private JsonNode results(AwsClients aws) {
    Background<ArrayNode> old = Background.start(() -> call(aws, earlier, earliest));
    return call(aws, own, start).addAll(old.join());
  }

  private ArrayNode call(AwsClients aws, List<MetricDataQuery> queries, Instant from) {
    ArrayNode results = JsonNodeFactory.instance.arrayNode();
    if (!queries.isEmpty()) {
      GetMetricDataRequest.Builder request =
          GetMetricDataRequest.builder().metricDataQueries(queries);
      request.startTime(from.minus(MARGIN)).endTime(event.time().plus(MARGIN));
      aws.metrics()
          .getMetricDataPaginator(request.build())
          .metricDataResults()
          .forEach(result -> results.add(SdkJson.of(result)));
    }
    return results;
  }

  /** CloudWatch keeps minutes for 15 days, and hours for over a year. */
  private int finestPeriod() {
    return Duration.between(start, Instant.now()).toDays() < 14 ? 60 : HOUR;
  }

  private void addPeaks(String name) {
    own.add(query(name, name, event.runId(), "Maximum", finestPeriod()));
  }

  private void addTroughs(String name) {
    String label = Metrics.label(name, Metrics.MINIMUM);
    own.add(query(name, label, event.runId(), "Minimum", finestPeriod()));
  }

  private void addEarlier(MetricDataQuery query, Instant from) {
    earlier.add(query);
    earliest = from.isBefore(earliest) ? from : earliest;
  }

  private MetricDataQuery query(
      String name, String label, String runId, String statistic, int period) {
    List<Dimension> dimensions = new ArrayList<>();
    dimensions.add(dimension("JobName", event.jobName()));
    dimensions.add(dimension("JobRunId", runId));
    dimensions.add(dimension("Type", statistic.equals("Sum") ? "count" : "gauge"));
    if (name.endsWith("percentage") || name.equals(SKEWNESS)) {
      String group = name.equals(SKEWNESS) ? "job_performance" : "resource_utilization";
      dimensions.add(dimension("ObservabilityGroup", group));
    }
    Metric metric =
        Metric.builder().namespace("Glue").metricName(name).dimensions(dimensions).build();
    return MetricDataQuery.builder()
        .id("m" + (own.size() + earlier.size()))
        .label(label)
        .metricStat(stat -> stat.metric(metric).period(period).stat(statistic))
        .build();
  }

  private static Dimension dimension(String name, String value) {
    return Dimension.builder().name(name).value(value).build();
  }
}
