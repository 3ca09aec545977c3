package dev.gluetriage.fleet;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Steady growth in a daily figure. A day is compared with the same weekday four weeks and five
 * weeks before. A weekly cycle cancels out, and a monthly one cannot raise both comparisons.
 * Medians leave out single spikes.
 *
 * @param peak what the heaviest run of a usual month would use today
 * @param rate a day's growth, as a share of that peak
 */
record Trend(double peak, double rate) {
  /** The days of history that it takes to tell growth from a monthly cycle. */
  static final int FEWEST_DAYS = 56;

  private static final int FEWEST_PAIRS = 4;
  private static final double SLOWEST = 0.04 / JobUsage.MONTH;

  /** Takes the positive values by day. Empty unless they have grown, and still do. */
  static Optional<Trend> of(NavigableMap<Long, Double> values, long today) {
    List<Double> four = rates(values, 28);
    List<Double> five = rates(values, 35);
    if (five.size() < FEWEST_PAIRS || today - values.firstKey() < FEWEST_DAYS) {
      return Optional.empty();
    }
    double rate = Math.min(quantile(four, 0.5), quantile(five, 0.5));
    boolean steady =
        rate >= SLOWEST
            && Math.min(quantile(four, 0.3), quantile(five, 0.3)) > 0
            // One step up is not growth: it leaves most weeks like the week before.
            && quantile(rates(values, 7), 0.5) > rate / 3
            && quantile(rates(values.tailMap(today - 35, true), 28), 0.5) > rate / 3;
    // The rate is that of the middle of the history. On a straight line it is a smaller share now.
    double now = rate / (1 + rate * (today - values.firstKey()) / 2);
    return steady ? Optional.of(new Trend(peak(values, now, today), now)) : Optional.empty();
  }

  /** The growth a day between each value and the one that many days before, or up to two more. */
  private static List<Double> rates(NavigableMap<Long, Double> values, int lag) {
    List<Double> rates = new ArrayList<>();
    values.forEach(
        (day, value) -> {
          Map.Entry<Long, Double> before = values.floorEntry(day - lag);
          if (before != null && day - before.getKey() <= lag + 2) {
            rates.add(Math.log(value / before.getValue()) / (day - before.getKey()));
          }
        });
    return rates;
  }

  /** The highest recent value that also came about a month earlier, and so is no spike. */
  private static double peak(NavigableMap<Long, Double> values, double rate, long today) {
    NavigableMap<Long, Double> grown = new TreeMap<>(values);
    grown.replaceAll((day, value) -> value / Math.max(0.1, 1 - rate * (today - day)));
    double peak = 0;
    for (Map.Entry<Long, Double> day : grown.tailMap(today - 62).entrySet()) {
      for (double before : grown.subMap(day.getKey() - 31, day.getKey() - 27).values()) {
        peak = Math.max(peak, Math.min(day.getValue(), before));
      }
    }
    return peak;
  }

  /** 0 if there are no values. */
  static double quantile(List<Double> values, double share) {
    return values.stream()
        .sorted()
        .skip((long) (share * Math.max(0, values.size() - 1)))
        .findFirst()
        .orElse(0.0);
  }

  /** By a straight line. */
  double daysUntil(double limit) {
    return Math.max(0, (limit / peak - 1) / rate);
  }
}
