package dev.gluetriage.collect;

import java.util.List;
import software.amazon.awssdk.services.cloudwatchlogs.model.FilteredLogEvent;

/** The events that pass one filter, newest first, a page at a time. */
interface LogPages {
  /** A page can be empty with more to come. */
  record Page(List<FilteredLogEvent> events, boolean last) {}

  /** Takes how many events are wanted at most, and how large they have been so far. */
  Page next(int mostEvents, long eventBytes);
}
