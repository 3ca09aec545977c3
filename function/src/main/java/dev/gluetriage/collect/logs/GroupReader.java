package dev.gluetriage.collect.logs;

import dev.gluetriage.activity.LogStream;
import dev.gluetriage.activity.Place;
import dev.gluetriage.log.SearchLimit;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.Time;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import software.amazon.awssdk.services.cloudwatchlogs.CloudWatchLogsClient;
import software.amazon.awssdk.services.cloudwatchlogs.model.ResourceNotFoundException;

/** Reads one prefix's streams in one log group: whole if they are small, or by search. */
final class GroupReader {
  private static final int WHOLE_CALLS = 12;
  private static final long SMALL_BYTES = 500_000;
  private static final long WHOLE_BYTES = 3_000_000;

  /** A log that seems larger than this, going by its last page, is not worth reading on. */
  private static final double HOPELESS_BYTES = 200e6;

  /** Spark's routine lines say "failed" and name classes such as GlueExceptionAnalysisListener. */
  private static final List<String> LOGGED =
      List.of("Traceback", "ERROR", "Exception:", "Error:", "An error occurred", "Job aborted");

  /** Only the script writes to the output group, in words of its own. */
  private static final List<String> PRINTED =
      List.of(
          "Traceback", "ERROR", "xception", "rror", "fail", "Fail", "FAIL", "ould not", "nable to");

  /** A page can be empty with more to come. */
  private static final int SCREENING_CALLS = 2;

  private static final long SCREENING_BYTES = 100_000;

  private final GroupEvents events;
  private final LogWindow window;
  private volatile GroupEvents.Query everything;
  private volatile boolean exists = true;

  GroupReader(Supplier<CloudWatchLogsClient> logs, Time time, LogWindow window) {
    this.events = new GroupEvents(logs, time, window);
    this.window = window;
    this.everything = events.query(window.everyStream());
  }

  String group() {
    return window.group();
  }

  GroupEvents events() {
    return events;
  }

  /** False once CloudWatch has said that there is no such group. */
  boolean exists() {
    return exists;
  }

  /** Returns whether it got everything. Late lines have any time, so it starts afresh. */
  boolean readWhole(LogReadBudget budget) {
    everything = events.query(window.everyStream());
    try {
      exists = true;
      return everything.readUntil(budget.part(WHOLE_CALLS, WHOLE_BYTES), this::isHopeless);
    } catch (ResourceNotFoundException noSuchGroup) {
      exists = false;
      return true;
    }
  }

  /** Returns what it had to leave out. */
  Optional<Gap> search(
      LogReadBudget budget, long bytes, Function<List<LogStream>, SearchLimit> limit) {
    try {
      // Empty pages are no sign of a large log, and a search would meet as many for each query.
      return everything.readUntil(budget, () -> everything.bytes > SMALL_BYTES)
          ? Optional.empty()
          : Optional.of(new GroupSearch(events, window, budget, bytes, limit).run());
    } catch (ResourceNotFoundException noSuchGroup) {
      return Optional.empty();
    }
  }

  /** Asks, in a call or two, whether a successful run's driver logged an error. */
  List<LogStream> errorLines(LogReadBudget budget) {
    // Only in Glue's two usual groups, and with no prefix, is the driver's stream's name certain.
    LogFilter streams =
        window.prefix().equals(window.runId()) && group().matches(".*/(?:error|output)")
            ? window.stream(window.runId())
            : window.everyStream();
    events
        .query(streams.withAnyOf(group().endsWith("/output") ? PRINTED : LOGGED))
        .readStandardClass(budget.part(SCREENING_CALLS, SCREENING_BYTES));
    return events.scan(place -> place != Place.EXECUTOR, gap -> {});
  }

  private boolean isHopeless() {
    double share =
        (everything.newest - everything.oldest + 1_000.0) / (window.end() - window.from());
    return everything.bytes > SMALL_BYTES && everything.bytes / share > HOPELESS_BYTES;
  }
}
