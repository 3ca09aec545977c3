package dev.gluetriage.collect.logs;

import dev.gluetriage.aws.GlueRuns;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.LogGroups;
import dev.gluetriage.evidence.RunDetails;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Where and when some of a run's streams may be. Times are epoch milliseconds. */
record LogWindow(String group, String prefix, String runId, long from, long end) {
  /** Processes go on logging for a while after the run has ended. */
  private static final long MARGIN = Duration.ofMinutes(5).toMillis();

  /** CloudWatch Logs reads backwards only from here on. */
  private static final Instant EARLIEST = Instant.parse("2024-01-01T00:00:00Z");

  /** One for each group and prefix that the run may have used. */
  static List<LogWindow> all(GlueEvent event, RunDetails run) {
    Instant from =
        run.startedOn() == null
            ? event.time().minus(GlueRuns.LONGEST_RUN)
            : run.startedOn().minusSeconds(5);
    long start = Collections.max(List.of(from, EARLIEST)).toEpochMilli();
    long end = event.time().toEpochMilli();
    return LogGroups.of(run).stream()
        .flatMap(
            group ->
                Stream.concat(Stream.of(event.runId()), run.streamPrefixes().stream())
                    .distinct()
                    .map(prefix -> new LogWindow(group, prefix, event.runId(), start, end)))
        .toList();
  }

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
