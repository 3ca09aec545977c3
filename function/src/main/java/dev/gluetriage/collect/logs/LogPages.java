package dev.gluetriage.collect.logs;

import java.nio.charset.StandardCharsets;
import java.util.List;
import software.amazon.awssdk.services.cloudwatchlogs.model.FilteredLogEvent;

/** The events that pass one filter, newest first, a page at a time. */
interface LogPages {
  int EVENT_OVERHEAD = 26;

  /** A page can be empty with more to come. */
  record Page(List<FilteredLogEvent> events, boolean last) {}

  /** About {@link LogReadBudget#PAGE} bytes at most. */
  Page next(int mostEvents);

  /** As CloudWatch counts it. */
  static long bytesOf(FilteredLogEvent event) {
    return (long) event.message().getBytes(StandardCharsets.UTF_8).length + EVENT_OVERHEAD;
  }
}
