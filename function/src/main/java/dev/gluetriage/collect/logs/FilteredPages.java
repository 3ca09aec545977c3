package dev.gluetriage.collect.logs;

import java.util.List;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.cloudwatchlogs.CloudWatchLogsClient;
import software.amazon.awssdk.services.cloudwatchlogs.model.FilterLogEventsRequest;
import software.amazon.awssdk.services.cloudwatchlogs.model.FilterLogEventsResponse;
import software.amazon.awssdk.services.cloudwatchlogs.model.ResourceNotFoundException;

/** Reads a group of the Standard class, with FilterLogEvents. */
final class FilteredPages implements LogPages {
  private final CloudWatchLogsClient logs;
  private final FilterLogEventsRequest request;
  private @Nullable String token;

  FilteredPages(CloudWatchLogsClient logs, String group, LogFilter filter) {
    this.logs = logs;
    FilterLogEventsRequest.Builder wanted =
        FilterLogEventsRequest.builder()
            .logGroupName(group)
            .startFromHead(false)
            .startTime(filter.from())
            .endTime(filter.to());
    if (!filter.terms().isEmpty()) {
      wanted.filterPattern("?\"" + String.join("\" ?\"", filter.terms()) + "\"");
    }
    request =
        (filter.exact()
                ? wanted.logStreamNames(filter.stream())
                : wanted.logStreamNamePrefix(filter.stream()))
            .build();
  }

  @Override
  public Page next(int mostEvents) {
    try {
      FilterLogEventsResponse page =
          logs.filterLogEvents(request.toBuilder().nextToken(token).limit(mostEvents).build());
      token = page.nextToken();
      return new Page(page.events(), token == null);
    } catch (ResourceNotFoundException e) {
      if (!request.hasLogStreamNames()) {
        throw e;
      }
      // A stream that is named must exist, so this says nothing about the group.
      return new Page(List.of(), true);
    }
  }
}
