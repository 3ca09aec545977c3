package dev.gluetriage.collect;

import java.time.Duration;
import java.util.Collection;
import software.amazon.awssdk.services.cloudwatchlogs.model.FilterLogEventsRequest;

/** Where and when some of a run's streams may be. Times are epoch milliseconds. */
record LogWindow(String group, String prefix, String runId, long from, long end) {
  /** Processes go on logging for a while after the run has ended. */
  private static final long MARGIN = Duration.ofMinutes(5).toMillis();

  FilterLogEventsRequest.Builder everyStream() {
    return during().logStreamNamePrefix(prefix);
  }

  FilterLogEventsRequest.Builder streams(Collection<String> names) {
    return during().logStreamNames(names);
  }

  long last() {
    return end + MARGIN;
  }

  private FilterLogEventsRequest.Builder during() {
    return FilterLogEventsRequest.builder().startTime(from).endTime(last());
  }
}
