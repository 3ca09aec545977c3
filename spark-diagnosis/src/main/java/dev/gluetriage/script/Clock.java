package dev.gluetriage.script;

import java.util.regex.Pattern;

/** Tells the calls that give another result in a rerun, which may start after midnight. */
public final class Clock {
  /** Spark's functions that take the time, or make an id, anew in each query. */
  public static final Pattern IN_SPARK =
      Pattern.compile("current_timestamp|localtimestamp|now|unix_timestamp|uuid4?");

  private static final Pattern CHANGES =
      Pattern.compile(
          "(?i)"
              + IN_SPARK
              + "|current_date|curdate|randn?|utcnow|today|currentTimeMillis|nanoTime");

  private Clock() {}

  /** Also true of a call that looks at the worker's disk, or is given "now" for a time. */
  static boolean isCalled(String path, Call call) {
    return isCalled(call.method(), !call.positional().isEmpty())
        || KnownCalls.is("disk.reads", call.method())
        || (path.equals("time.strftime()") && call.positional().size() < 2)
        || Values.only(Value.Text.class, call.values())
            .anyMatch(word -> word.text().matches("(?i)now|today"));
  }

  /** With an argument, {@code unix_timestamp} only converts it. */
  static boolean isCalled(String function, boolean withArguments) {
    return CHANGES.matcher(function).matches()
        && !(withArguments && function.equalsIgnoreCase("unix_timestamp"));
  }
}
