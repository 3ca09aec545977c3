package dev.gluetriage.collect;

import dev.gluetriage.evidence.Gap;
import java.util.Optional;
import java.util.function.Supplier;
import software.amazon.awssdk.services.cloudwatchlogs.CloudWatchLogsClient;
import software.amazon.awssdk.services.cloudwatchlogs.model.ResourceNotFoundException;

/**
 * Reads the streams with one prefix in one log group: whole if they are small, or else by search.
 */
final class GroupReader {
  private static final int WHOLE_CALLS = 12;
  private static final long WHOLE_BYTES = 3_000_000;

  /** A log that seems larger than this, going by its last page, is not worth reading on. */
  private static final double HOPELESS_BYTES = 200e6;

  private final GroupEvents events;
  private final LogWindow window;
  private final GroupEvents.Query everything;

  GroupReader(Supplier<CloudWatchLogsClient> logs, LogWindow window) {
    this.events = new GroupEvents(logs, window.group(), window.runId());
    this.window = window;
    this.everything = events.query(window.everyStream());
  }

  String group() {
    return window.group();
  }

  GroupEvents events() {
    return events;
  }

  /** Returns whether it got everything. */
  boolean readWhole(Allowance allowance) {
    try {
      return everything.readUntil(allowance.part(WHOLE_CALLS, WHOLE_BYTES), this::isHopeless);
    } catch (ResourceNotFoundException noSuchGroup) {
      return true;
    }
  }

  /** Returns what it had to leave out. */
  Optional<Gap> search(Allowance allowance, long bytes) {
    try {
      return Optional.of(new GroupSearch(events, window, allowance, bytes).run());
    } catch (ResourceNotFoundException noSuchGroup) {
      return Optional.empty();
    }
  }

  private boolean isHopeless() {
    double share =
        (everything.newest - everything.oldest + 1_000.0) / (window.end() - window.from());
    return everything.bytes > 500_000 && everything.bytes / share > HOPELESS_BYTES;
  }

  /** Whether the driver has logged this text yet. */
  boolean hasLogged(String text, Allowance allowance) {
    GroupEvents.Query search =
        events.query(window.stream(window.runId()).filterPattern('"' + text + '"'));
    search.readUntil(allowance, () -> search.bytes > 0);
    return search.bytes > 0;
  }
}
