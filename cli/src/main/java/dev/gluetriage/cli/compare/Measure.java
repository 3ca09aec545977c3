package dev.gluetriage.cli.compare;

import dev.gluetriage.activity.Activity.Tally;
import dev.gluetriage.activity.Place;
import dev.gluetriage.advice.capacity.Cost;
import dev.gluetriage.cause.StageProfile;
import dev.gluetriage.cli.detail.RunDetail;
import dev.gluetriage.render.Alert;
import dev.gluetriage.support.Sizes;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.Optional;

/** A figure by which two runs are compared. */
public enum Measure {
  DURATION("seconds"),
  DPU_HOURS("dpuHours"),
  COST("usd"),
  DRIVER_HEAP("peakDriverHeap"),
  EXECUTOR_HEAP("peakExecutorHeap"),
  HEAP_BYTES("peakHeapBytes"),
  SPILL("spillBytes"),
  SKEW("skew"),
  READ("recordsRead"),
  WRITTEN("recordsWritten");

  /** Its name in the JSON. */
  final String field;

  Measure(String field) {
    this.field = field;
  }

  /** Empty if the run's evidence does not hold it. */
  Optional<Double> of(RunDetail run) {
    Alert alert = run.alert();
    return switch (this) {
      case DURATION ->
          Optional.ofNullable(alert.run().executionSeconds()).map(Integer::doubleValue);
      case DPU_HOURS -> Optional.ofNullable(alert.cost()).map(Cost::dpuHours);
      case COST -> Optional.ofNullable(alert.cost()).map(Cost::usd);
      case DRIVER_HEAP -> alert.background().metrics().heap(Place.DRIVER);
      case EXECUTOR_HEAP -> alert.background().metrics().heap(Place.EXECUTOR);
      case HEAP_BYTES -> tally(run, Tally.PEAK_HEAP_BYTES).filter(bytes -> bytes > 0);
      case SPILL -> tally(run, Tally.SPILLED_BYTES);
      case SKEW -> skew(run);
      case READ -> tally(run, Tally.RECORDS_READ);
      case WRITTEN -> tally(run, Tally.RECORDS_WRITTEN);
    };
  }

  Optional<String> text(RunDetail run) {
    return of(run).map(this::format);
  }

  private String format(double value) {
    return switch (this) {
      case DURATION -> Sizes.seconds(Math.round(value));
      case DPU_HOURS -> String.format(Locale.ROOT, "%.2f", value);
      case COST -> String.format(Locale.ROOT, "$%.2f", value);
      case DRIVER_HEAP, EXECUTOR_HEAP -> Sizes.percent(value);
      case HEAP_BYTES, SPILL -> Sizes.bytes(Math.round(value));
      case SKEW -> String.format(Locale.ROOT, "%.1f", value);
      case READ, WRITTEN -> Sizes.count(Math.round(value));
    };
  }

  /** For JSON: to hundredths, with no exponent and no trailing zeros. */
  public static BigDecimal rounded(double value) {
    BigDecimal hundredths = BigDecimal.valueOf(value).setScale(2, RoundingMode.HALF_UP);
    return new BigDecimal(hundredths.stripTrailingZeros().toPlainString());
  }

  /** A task that died reports no size to the event log, but its executor logged one. */
  private static Optional<Double> skew(RunDetail run) {
    StageProfile failing = run.stage();
    long largest = run.activity().tally(Tally.LARGEST_TASK_BYTES);
    if (failing != null
        && failing.measured().size() > 4
        && failing.measured().get(0).bytes() >= largest) {
      return Optional.of((double) failing.measured().get(0).bytes() / failing.medianBytes());
    }
    return largest == 0
        ? Optional.empty()
        : Optional.of((double) largest / run.activity().tally(Tally.MEDIAN_TASK_BYTES));
  }

  private static Optional<Double> tally(RunDetail run, Tally tally) {
    return run.activity().tally(Tally.EVENT_LOG) == 0
        ? Optional.empty()
        : Optional.of((double) run.activity().tally(tally));
  }
}
