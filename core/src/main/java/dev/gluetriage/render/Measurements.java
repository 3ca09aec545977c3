package dev.gluetriage.render;

import dev.gluetriage.activity.Place;
import dev.gluetriage.cause.Explanation;
import dev.gluetriage.cause.Partition;
import dev.gluetriage.cause.StageProfile;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.evidence.Metrics;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.support.Sizes;
import dev.gluetriage.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The figures behind a cause, as a small chart and a line of text. */
public final class Measurements {
  private static final int BAR = 16;
  private static final int LARGEST_SHOWN = 3;
  private static final Set<String> PLUMBING =
      Set.of(
          "Project",
          "Filter",
          "Exchange",
          "AQEShuffleRead",
          "ColumnarToRow",
          "WriteFiles",
          "Sort",
          "Scan ExistingRDD",
          "DeserializeToObject",
          "SQLExecutionRDD");

  private Measurements() {}

  /** The largest partitions against the median. Empty unless their sizes tell the story. */
  public static String chart(Finding finding) {
    Explanation why = finding.explanation();
    StageProfile stage = why == null || why.cause() != Cause.SKEW ? null : why.stage();
    if (stage == null
        || stage.measured().size() <= LARGEST_SHOWN
        || stage.measured().get(0).bytes() < 2 * stage.medianBytes()) {
      return "";
    }
    long largest = stage.measured().get(0).bytes();
    Stream<String> rows =
        stage.measured().stream()
            .limit(LARGEST_SHOWN)
            .map(partition -> row("#" + partition.number(), partition.bytes(), largest));
    return Stream.concat(rows, Stream.of(row("median", stage.medianBytes(), largest)))
        .collect(Collectors.joining("\n"));
  }

  /** What else was measured, for a failure that has a cause. */
  static List<String> facts(Alert alert) {
    Explanation why = alert.finding() == null ? null : alert.finding().explanation();
    if (why == null) {
      return List.of();
    }
    List<String> facts = new ArrayList<>();
    StageProfile stage = why.stage();
    if (stage != null) {
      List<String> operators =
          stage.info().operators().stream()
              .filter(operator -> !PLUMBING.contains(operator))
              .limit(5)
              .toList();
      long spill =
          stage.partitions().stream().mapToLong(partition -> partition.load().spillBytes()).sum();
      double gc =
          stage.partitions().stream().mapToDouble(partition -> partition.load().gcMillis()).sum()
              / Math.max(1, stage.partitions().stream().mapToLong(Partition::millis).sum());
      if (!operators.isEmpty()) {
        facts.add(Words.of("alert.measured.operators", "value", String.join(", ", operators)));
      }
      if (spill > 0) {
        String bytes = Sizes.bytes(spill);
        facts.add(Words.of("alert.measured.spill", "sampled", stage.sampled(), "bytes", bytes));
      }
      if (gc >= 0.1 && gc <= 1) {
        facts.add(share("alert.measured.gc", gc));
      }
    }
    long lost = alert.background().lostExecutors();
    if (lost > 0) {
      facts.add(Words.of("alert.measured.lost", "count", lost, "many", lost > 1));
    }
    Metrics peaks = alert.background().metrics();
    peaks.heap(Place.DRIVER).ifPresent(at -> facts.add(share("alert.measured.driver-heap", at)));
    peaks
        .heap(Place.EXECUTOR)
        .ifPresent(at -> facts.add(share("alert.measured.executor-heap", at)));
    peaks.disk(Place.EXECUTOR).ifPresent(at -> facts.add(share("alert.measured.disk", at)));
    return facts;
  }

  private static String share(String key, double share) {
    return Words.of(key, "value", Sizes.percent(share));
  }

  private static String row(String label, long bytes, long largest) {
    int length = (int) Math.round((double) BAR * bytes / largest);
    String bar = length == 0 ? "▏" : "█".repeat(length);
    return String.format(Locale.ROOT, "%-6s %s %s", label, bar, Sizes.bytes(bytes));
  }
}
