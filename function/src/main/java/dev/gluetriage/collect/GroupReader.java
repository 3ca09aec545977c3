package dev.gluetriage.collect;

import dev.gluetriage.support.Gap;
import dev.gluetriage.support.Time;
import java.util.Optional;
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
  Optional<Gap> search(LogReadBudget budget, long bytes) {
    try {
      // Empty pages are no sign of a large log, and a search would meet as many for each query.
      return everything.readUntil(budget, () -> everything.bytes > SMALL_BYTES)
          ? Optional.empty()
          : Optional.of(new GroupSearch(events, window, budget, bytes).run());
    } catch (ResourceNotFoundException noSuchGroup) {
      return Optional.empty();
    }
  }

  private boolean isHopeless() {
    double share =
        (everything.newest - everything.oldest + 1_000.0) / (window.end() - window.from());
    return everything.bytes > SMALL_BYTES && everything.bytes / share > HOPELESS_BYTES;
  }
}
