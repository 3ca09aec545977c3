package dev.gluetriage.cli.html;

import dev.gluetriage.activity.Place;
import dev.gluetriage.cause.Partition;
import dev.gluetriage.cause.StageProfile;
import dev.gluetriage.evidence.Metrics;
import dev.gluetriage.slowdown.Timing;
import dev.gluetriage.support.Sizes;
import dev.gluetriage.support.Words;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The page's charts. Their labels are HTML, so they stay legible at any width. */
final class Charts {
  private static final int BARS = 12;
  private static final int MOST_POINTS = 600;
  private static final DateTimeFormatter CLOCK =
      DateTimeFormatter.ofPattern("HH:mm", Locale.ROOT).withZone(ZoneOffset.UTC);

  /** {@code known} says for how many partitions, and is empty for none. */
  record Partitions(int stage, List<Bar> bars, String known) {}

  record Bar(String label, String style, String percent, String size) {}

  record Chart(String title, List<Line> lines, List<String> times) {}

  record Line(String place, boolean ofDriver, String peak, boolean dot, String path) {}

  record Lane(String title, List<Stretch> stretches) {}

  record Stretch(String label, String from, String percent, String time) {}

  private Charts() {}

  /** A run and its baseline, on one scale. */
  static List<Lane> timelines(Timing timing) {
    double longest =
        timing.timelines().stream().mapToDouble(Timing.Timeline::seconds).reduce(1, Math::max);
    Function<Timing.Span, Stretch> stretch =
        span ->
            new Stretch(
                span.label(),
                number(100 * span.from() / longest),
                number(100 * span.seconds() / longest),
                Sizes.seconds(Math.round(span.seconds())));
    return timing.timelines().stream()
        .map(run -> new Lane(run.title(), run.spans().stream().map(stretch).toList()))
        .toList();
  }

  /** The largest partitions, any others that failed, and the median. */
  static @Nullable Partitions partitions(StageProfile stage) {
    List<Partition> measured = stage.measured();
    if (measured.isEmpty()) {
      return new Partitions(stage.info().id(), List.of(), "");
    }
    // Bars of about one length tell the reader nothing.
    if (measured.size() > 2 && measured.get(0).bytes() < 2 * stage.medianBytes()) {
      return null;
    }
    double percent = 100.0 / measured.get(0).bytes();
    List<Bar> bars = new ArrayList<>();
    Stream<Partition> failed = measured.stream().skip(BARS).filter(other -> other.failures() > 0);
    for (Partition partition :
        Stream.concat(measured.stream().limit(BARS), failed.limit(4)).toList()) {
      int failures = partition.failures();
      String note = failures == 0 ? "" : " · failed " + (failures == 1 ? "once" : failures + "×");
      String size = Sizes.bytes(partition.bytes()) + note;
      String width = number(percent * partition.bytes());
      bars.add(new Bar("#" + partition.number(), failures > 0 ? "bad" : "", width, size));
    }
    long median = stage.medianBytes();
    bars.add(new Bar("median", "median", number(percent * median), Sizes.bytes(median)));
    return new Partitions(
        stage.info().id(), bars, measured.size() + (stage.size() > 0 ? " of " + stage.size() : ""));
  }

  /** The driver's and the executors' share of something, from 0 to 100%. Null if it is unknown. */
  static @Nullable Chart overTime(String title, Function<Place, List<Metrics.Point>> series) {
    List<Place> places =
        Stream.of(Place.DRIVER, Place.EXECUTOR)
            .filter(place -> !series.apply(place).isEmpty())
            .toList();
    if (places.isEmpty()) {
      return null;
    }
    LongSummaryStatistics times =
        places.stream()
            .flatMap(place -> series.apply(place).stream())
            .mapToLong(Metrics.Point::time)
            .summaryStatistics();
    return new Chart(
        title,
        places.stream().map(place -> line(place, peaks(series.apply(place)), times)).toList(),
        Stream.of(times.getMin(), times.getMax())
            .distinct()
            .filter(time -> time > 0)
            .map(time -> CLOCK.format(Instant.ofEpochMilli(time)))
            .toList());
  }

  private static Line line(Place place, List<Metrics.Point> points, LongSummaryStatistics times) {
    long span = times.getMax() - times.getMin();
    StringJoiner path = new StringJoiner("L", "M", "h0");
    for (Metrics.Point point : points) {
      double x = span == 0 ? 500 : 1000.0 * (point.time() - times.getMin()) / span;
      path.add(number(x) + " " + number(100 - 100 * Math.min(1, point.value())));
    }
    String peak = Sizes.percent(points.stream().mapToDouble(Metrics.Point::value).max().orElse(0));
    return new Line(
        Words.id(place), place == Place.DRIVER, peak, points.size() == 1, path.toString());
  }

  /** A long run has more points than the page has pixels. Each stretch keeps its highest. */
  private static List<Metrics.Point> peaks(List<Metrics.Point> points) {
    int step = points.size() / MOST_POINTS + 1;
    List<Metrics.Point> peaks = new ArrayList<>();
    for (int from = 0; from < points.size(); from += step) {
      List<Metrics.Point> stretch = points.subList(from, Math.min(points.size(), from + step));
      peaks.add(Collections.max(stretch, Comparator.comparingDouble(Metrics.Point::value)));
    }
    return peaks;
  }

  private static String number(double value) {
    return String.format(Locale.ROOT, "%.1f", value);
  }
}
