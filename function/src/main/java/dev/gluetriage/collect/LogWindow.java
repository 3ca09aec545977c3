package dev.gluetriage.collect;

import java.time.Duration;
import java.util.List;

/** Where and when some of a run's streams may be. Times are epoch milliseconds. */
record LogWindow(String group, String prefix, String runId, long from, long end) {
  /** Processes go on logging for a while after the run has ended. */
  private static final long MARGIN = Duration.ofMinutes(5).toMillis();

  LogFilter everyStream() {
    return new LogFilter(prefix, false, from, last(), List.of());
  }

  /** One at a time, since CloudWatch fails the whole call if any that it names is missing. */
  LogFilter stream(String name) {
    return new LogFilter(name, true, from, last(), List.of());
  }

  /** The names that the driver's stream may have, likeliest first. */
  List<String> driverNames() {
    List<String> stems =
        prefix.equals(runId)
            ? List.of(runId)
            : List.of(prefix + "-" + runId, prefix + runId, prefix);
    List<String> suffixes =
        group.matches(".*/(?:error|output)") ? List.of("", "-driver") : List.of("-driver", "");
    return suffixes.stream().flatMap(suffix -> stems.stream().map(stem -> stem + suffix)).toList();
  }

  long last() {
    return end + MARGIN;
  }
}
