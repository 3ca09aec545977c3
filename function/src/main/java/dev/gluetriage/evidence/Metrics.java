package dev.gluetriage.evidence;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The run's CloudWatch metrics, each reduced to one figure. */
public record Metrics(Map<String, List<Double>> series) {
  public static final Metrics NONE = new Metrics(Map.of());
  public static final String BYTES_READ = "glue.driver.aggregate.bytesRead";

  /** The label of the same metric for the last successful run. */
  public static final String BYTES_READ_BEFORE = BYTES_READ + " (last success)";

  /** Takes the reply of GetMetricData, with each metric's name as its label. */
  public static Metrics from(JsonNode reply) {
    Map<String, List<Double>> series = new TreeMap<>();
    for (JsonNode result : reply.path("MetricDataResults")) {
      result
          .path("Values")
          .forEach(
              value ->
                  series
                      .computeIfAbsent(result.path("Label").asText(), label -> new ArrayList<>())
                      .add(value.asDouble()));
    }
    return new Metrics(series);
  }

  /** The peak share of heap in use, from 0 to 1. For executors it is their average. */
  public Optional<Double> heap(Place place) {
    String prefix = place == Place.DRIVER ? "glue.driver." : "glue.ALL.";
    return peak(prefix + "jvm.heap.usage").or(() -> share(prefix + "memory.heap.used.percentage"));
  }

  public Optional<Double> disk() {
    return share("glue.ALL.disk.used.percentage");
  }

  /** Glue's skewness: 0 while the longest task takes under 5 times the median, 1 at 10 times. */
  public Optional<Double> skewness() {
    return peak("glue.driver.skewness.stage");
  }

  public Optional<Long> total(String name) {
    return Optional.ofNullable(series.get(name))
        .map(values -> Math.round(values.stream().mapToDouble(Double::doubleValue).sum()));
  }

  private Optional<Double> peak(String name) {
    return series.getOrDefault(name, List.of()).stream().max(Double::compare);
  }

  /** AWS does not publish the scale of its "percentages", and some run from 0 to 1. */
  private Optional<Double> share(String name) {
    return peak(name).map(value -> value > 1 ? value / 100 : value);
  }
}
