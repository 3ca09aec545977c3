package dev.gluetriage.sweep;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;

/** When a run must have ended for the sweep to report it. */
record Window(Instant since, Instant until) {
  /** Glue's own event gets this long to arrive first. */
  private static final Duration GRACE = Duration.ofMinutes(10);

  private static final Duration LOOK_BACK = Duration.ofDays(1);

  static Window at(Instant now, Instant deployed) {
    return new Window(Collections.max(List.of(deployed, now.minus(LOOK_BACK))), now.minus(GRACE));
  }

  boolean holds(Instant end) {
    return end.isAfter(since) && end.isBefore(until);
  }
}
