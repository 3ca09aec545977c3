package dev.gluetriage.html;

import dev.gluetriage.cause.Partition;
import dev.gluetriage.cause.StageProfile;
import dev.gluetriage.evidence.Metrics;
import dev.gluetriage.evidence.Place;
import dev.gluetriage.evidence.Sizes;
import dev.gluetriage.render.Wording;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The page's two kinds of chart. Their labels are HTML, so they stay legible at any width. */
final class Charts {
  private static final int BARS = 12;
  private static final int MOST_POINTS = 600;
  private static final DateTimeFormatter CLOCK =
      DateTimeFormatter.ofPattern("HH:mm", Locale.ROOT).withZone(ZoneOffset.UTC);

  private Charts() {}

  /** The largest partitions, any others that failed, and the median. */
  static void partitions(Html page, StageProfile stage) {
    List<Partition> measured = stage.measured();
    long largest = measured.get(0).bytes();
    page.open("div", "class", "bars");
    Stream.concat(
            measured.stream().limit(BARS),
            measured.stream().skip(BARS).filter(partition -> partition.failures() > 0).limit(4))
        .forEach(
            partition ->
                bar(
                    page,
                    "#" + partition.number(),
                    partition.bytes(),
                    largest,
                    partition.failures() > 0 ? "bad" : "",
                    partition.failures() == 0
                        ? ""
                        : " · failed "
                            + (partition.failures() == 1 ? "once" : partition.failures() + "×")));
    bar(page, "median", stage.medianBytes(), largest, "median", "");
    page.close("div")
        .element(
            "p",
            "What each task read. Sizes are known for "
                + measured.size()
                + (stage.size() > 0 ? " of " + stage.size() : "")
                + " partitions.",
            "class",
            "quiet");
  }

  private static void bar(
      Html page, String label, long bytes, long largest, String style, String note) {
    page.element("span", label)
        .open("span", "class", "track")
        .open(
            "span",
            "class",
            "bar " + style,
            "style",
            "width:" + number(100.0 * bytes / largest) + "%")
        .close("span")
        .close("span")
        .element("span", Sizes.bytes(bytes) + note);
  }

  /** The driver's and the executors' share of something, from 0 to 100%. */
  static void overTime(Html page, String title, Function<Place, List<Metrics.Point>> series) {
    List<Place> places =
        Stream.of(Place.DRIVER, Place.EXECUTOR)
            .filter(place -> !series.apply(place).isEmpty())
            .toList();
    LongSummaryStatistics times =
        places.stream()
            .flatMap(place -> series.apply(place).stream())
            .mapToLong(Metrics.Point::time)
            .summaryStatistics();
    if (places.isEmpty()) {
      return;
    }
    page.open("figure").open("figcaption").element("b", title);
    places.forEach(
        place ->
            page.element(
                "span",
                (place == Place.DRIVER ? "driver" : "executors")
                    + ", up to "
                    + Sizes.percent(
                        series.apply(place).stream()
                            .mapToDouble(Metrics.Point::value)
                            .max()
                            .orElse(0)),
                "class",
                "key " + Wording.name(place)));
    page.close("figcaption")
        .open("div", "class", "plot")
        .open("div", "class", "scale")
        .element("span", "100%")
        .element("span", "50%")
        .element("span", "0%")
        .close("div");
    page.open(
            "svg",
            "viewBox",
            "0 0 1000 100",
            "preserveAspectRatio",
            "none",
            "role",
            "img",
            "aria-label",
            title + " over time")
        .open("path", "class", "grid", "d", "M0 0H1000M0 50H1000M0 100H1000")
        .close("path");
    for (Place place : places) {
      List<String> points =
          peaks(series.apply(place)).stream()
              .map(
                  point ->
                      number(
                              times.getMax() == times.getMin()
                                  ? 500
                                  : 1000.0
                                      * (point.time() - times.getMin())
                                      / (times.getMax() - times.getMin()))
                          + " "
                          + number(100 - 100 * Math.min(1, point.value())))
              .toList();
      page.open(
              "path",
              "class",
              "line " + Wording.name(place) + (points.size() == 1 ? " dot" : ""),
              "d",
              "M" + String.join("L", points) + "h0")
          .close("path");
    }
    page.close("svg").open("span").close("span").open("div", "class", "times");
    Stream.of(times.getMin(), times.getMax())
        .distinct()
        .filter(time -> time > 0)
        .forEach(time -> page.element("span", CLOCK.format(Instant.ofEpochMilli(time)) + " UTC"));
    page.close("div").close("div").close("figure");
  }

  /** A long run has more points than the page has pixels. Each stretch keeps its highest. */
  private static List<Metrics.Point> peaks(List<Metrics.Point> points) {
    int step = points.size() / MOST_POINTS + 1;
    return IntStream.iterate(0, from -> from < points.size(), from -> from + step)
        .mapToObj(
            from ->
                Collections.max(
                    points.subList(from, Math.min(points.size(), from + step)),
                    Comparator.comparingDouble(Metrics.Point::value)))
        .toList();
  }

  private static String number(double value) {
    return String.format(Locale.ROOT, "%.1f", value);
  }
}
