package dev.gluetriage.support;

import java.time.Instant;
import java.util.Locale;

/** Sizes and durations, as Spark writes them and as alerts do. */
public final class Sizes {
  private static final String UNITS = "BKMGT";

  private Sizes() {}

  public static long inBytes(double number, char unit) {
    return Math.round(number * (1L << (10 * UNITS.indexOf(unit))));
  }

  public static String bytes(long bytes) {
    int unit =
        Math.min(UNITS.length() - 1, (63 - Long.numberOfLeadingZeros(Math.max(1, bytes))) / 10);
    double value = bytes / Math.pow(1024, unit);
    return unit == 0
        ? bytes + " B"
        : String.format(
            Locale.ROOT, value < 10 ? "%.1f %cB" : "%.0f %cB", value, UNITS.charAt(unit));
  }

  public static String seconds(long seconds) {
    if (seconds < 60) {
      return seconds + " s";
    }
    return seconds < 3600
        ? seconds / 60 + " min " + seconds % 60 + " s"
        : seconds / 3600 + " h " + seconds % 3600 / 60 + " min";
  }

  /** As in "2026-11-18 at 01:10 UTC". */
  public static String moment(Instant time) {
    return time.toString().replaceFirst("T(\\d\\d:\\d\\d).*", " at $1 UTC");
  }

  public static String count(long count) {
    return String.format(Locale.ROOT, "%,d", count);
  }

  public static String percent(double share) {
    return Math.round(share * 100) + "%";
  }
}
