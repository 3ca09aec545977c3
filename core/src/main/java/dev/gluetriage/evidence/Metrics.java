package dev.gluetriage.evidence;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.activity.Place;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The run's CloudWatch metrics by label, each oldest first. */
public record Metrics(Map<String, List<Point>> series) {
  static final Metrics NONE = new Metrics(Map.of());
  public static final String BYTES_READ = "glue.driver.aggregate.bytesRead";

  /** The label of the same metric for the last successful run. */
  public static final String BYTES_READ_BEFORE = BYTES_READ + " (last success)";

  /** A label's suffix for each period's lowest value. An earlier run's is its id. */
  public static final String MINIMUM = "minimum";

  /** {@code time} is in epoch milliseconds, or 0. */
  public record Point(long time, double value) {}

  /** Takes the results of GetMetricData, with each metric's name as its label. */
  public static Metrics from(JsonNode results) {
    Map<String, List<Point>> series = new TreeMap<>();
    for (JsonNode result : results) {
      for (int i = 0; i < result.path("Values").size(); i++) {
        Instant time =
            requireNonNullElse(RunDetails.time(result.path("Timestamps").path(i)), Instant.EPOCH);
        series
            .computeIfAbsent(result.path("Label").asText(), label -> new ArrayList<>())
            .add(new Point(time.toEpochMilli(), result.path("Values").path(i).asDouble()));
      }
    }
    series.values().forEach(points -> points.sort(Comparator.comparingLong(Point::time)));
    return new Metrics(series);
  }

  public static String label(String name, String mark) {
    return name + " (" + mark + ")";
  }

  /** The series with this mark, under their plain names. */
  public Metrics marked(String mark) {
    String suffix = label("", mark);
    Map<String, List<Point>> found = new TreeMap<>();
    series.keySet().stream()
        .filter(label -> label.endsWith(suffix))
        .forEach(
            label ->
                found.put(label.substring(0, label.length() - suffix.length()), shares(label)));
    return new Metrics(found);
  }

  /** Each series' last two points up to a moment, unless they are over five minutes older. */
  public Metrics justBefore(Instant moment) {
    long from = moment.minus(Duration.ofMinutes(5)).toEpochMilli();
    Map<String, List<Point>> last = new TreeMap<>();
    for (String label : series.keySet()) {
      List<Point> near =
          shares(label).stream()
              .filter(point -> point.time() >= from && point.time() <= moment.toEpochMilli())
              .toList();
      last.put(label, near.subList(Math.max(0, near.size() - 2), near.size()));
    }
    return new Metrics(last);
  }

  /** The share of heap in use, from 0 to 1. For executors it is their average. */
  public List<Point> heapOverTime(Place place) {
    List<Point> usage = shares(prefix(place) + "jvm.heap.usage");
    return usage.isEmpty() ? shares(prefix(place) + "memory.heap.used.percentage") : usage;
  }

  public List<Point> diskOverTime(Place place) {
    return shares(prefix(place) + "disk.used.percentage");
  }

  public Optional<Double> heap(Place place) {
    return peak(heapOverTime(place));
  }

  public Optional<Double> disk(Place place) {
    return peak(diskOverTime(place));
  }

  /** Glue's skewness: 0 while the longest task takes under 5 times the median, 1 at 10 times. */
  public Optional<Double> skewness() {
    return peak(series.getOrDefault("glue.driver.skewness.stage", List.of()));
  }

  public Optional<Long> total(String name) {
    return Optional.ofNullable(series.get(name))
        .map(points -> Math.round(points.stream().mapToDouble(Point::value).sum()));
  }

  private static String prefix(Place place) {
    return place == Place.DRIVER ? "glue.driver." : "glue.ALL.";
  }

  private static Optional<Double> peak(List<Point> points) {
    return points.stream().map(Point::value).max(Double::compare);
  }

  /** AWS does not publish the scale of its "percentages". If none passes 1, they are shares. */
  private List<Point> shares(String label) {
    List<Point> points = series.getOrDefault(label, List.of());
    boolean percent =
        label.contains("percentage")
            && series.entrySet().stream()
                .anyMatch(
                    other ->
                        other.getKey().contains("percentage")
                            && peak(other.getValue()).orElse(0.0) > 1);
    return percent
        ? points.stream().map(point -> new Point(point.time(), point.value() / 100)).toList()
        : points;
  }

  /** As the results of GetMetricData. Null if there are none. */
  public @Nullable JsonNode json() {
    ArrayNode results = JsonNodeFactory.instance.arrayNode();
    for (Map.Entry<String, List<Point>> one : series.entrySet()) {
      ObjectNode result = results.addObject().put("Label", one.getKey());
      for (Point point : one.getValue()) {
        result.withArray("Timestamps").add(Instant.ofEpochMilli(point.time()).toString());
        result.withArray("Values").add(point.value());
      }
    }
    return results.isEmpty() ? null : results;
  }
}
