package dev.gluetriage.script;

import dev.gluetriage.script.Value.Opaque;
import dev.gluetriage.script.Value.Text;
import java.util.regex.Pattern;

/** Tells the calls whose result is different in each run. The date stays, as a rerun comes soon. */
public final class Clock {
  /** Spark's functions that take the time, or make an id, anew in each query. */
  public static final Pattern IN_SPARK =
      Pattern.compile("current_timestamp|localtimestamp|now|unix_timestamp|uuid4?");

  private static final Pattern NOW =
      Pattern.compile(
          "(?:utc)?now|today|time(?:_ns)?|(?:gm|local|asc|c)time|monotonic|currentTimeMillis|nanoTime|applicationId");
  private static final Pattern OF_THE_DAY =
      Pattern.compile(
          "(?:to_)?date|year|month|day(?:ofmonth)?|weekday|toLocalDate|(?:date_)?trunc|date_(?:add|sub)");
  private static final Pattern SHOWS_THE_TIME =
      Pattern.compile("(?s).*(?:%-?[HIMSfsTXcR]|HH|hh|ss|" + Text.HOLE + ").*");

  private Clock() {}

  /** Takes a function with its whole path, or the owner of an attribute. */
  static boolean changes(Opaque function, Call call) {
    String method = call.method();
    if (OF_THE_DAY.matcher(method).matches()
        || function.path().matches(".*\\b(?:LocalDate|date)\\.\\w++")) {
      return false;
    }
    boolean given =
        function.nature() == Nature.CHANGING
            || Values.natureOf(call.arguments()) == Nature.CHANGING;
    if (method.matches("strftime|date_format")) {
      return (given || function.path().equals("time.strftime"))
          && SHOWS_THE_TIME
              .matcher(call.text(method.equals("strftime") ? 0 : 1, "format"))
              .matches();
    }
    return given
        || (function.nature() == Nature.COLUMN
            ? IN_SPARK.matcher(method).matches() && call.positional().isEmpty()
            : NOW.matcher(method).matches());
  }
}
