package dev.gluetriage.collect;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.evidence.Gap;
import dev.gluetriage.evidence.LogStream;
import dev.gluetriage.evidence.Place;
import dev.gluetriage.log.LogEvent;
import dev.gluetriage.log.StreamNames;
import dev.gluetriage.log.StreamScanner;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import software.amazon.awssdk.services.cloudwatchlogs.CloudWatchLogsClient;
import software.amazon.awssdk.services.cloudwatchlogs.model.FilterLogEventsRequest;
import software.amazon.awssdk.services.cloudwatchlogs.model.FilterLogEventsResponse;
import software.amazon.awssdk.services.cloudwatchlogs.model.FilteredLogEvent;
import software.amazon.awssdk.services.cloudwatchlogs.model.ResourceNotFoundException;

/**
 * Reads a run's streams in one log group, newest first. A small log is read whole. Of a large one
 * it reads the end, the end of the driver's, and what CloudWatch finds by searching the rest.
 *
 * <p>What has been read can be taken at any moment, so a slow group still yields its newest part.
 */
final class GroupReader {
  private static final int WHOLE_BYTES = 3_000_000;
  private static final int DRIVER_BYTES = 1_000_000;
  private static final int SEARCH_BYTES = 2_000_000;
  private static final int MAX_PAGES = 100;
  private static final int PROBE_PAGES = 3;
  private static final int EVENT_OVERHEAD = 26;

  /** These have their own search, so that a flood of ordinary errors cannot crowd them out. */
  private static final String EXHAUSTION =
      "?MemoryError ?\"No space left\" ?\"Container killed\" ?\"Python worker exited\" ?\"exited with code\"";

  private static final String FAILURES_AND_PROGRESS =
      "?\"Lost task\" ?\"Exception in task\" ?\"Caused by\" ?\"Starting job\" ?\"finished in\" ?\"failed in\" ?\"finished:\"";

  private static final String TASK_SIZES =
      "?\"ing task \" ?\"Finished task\" ?\"non-empty blocks\" ?\"missing tasks from\"";

  private final Supplier<CloudWatchLogsClient> logs;
  private final LogSource source;
  private final String runId;
  private final FilterLogEventsRequest window;

  /** By event id, newest first. */
  private final Map<String, FilteredLogEvent> events =
      Collections.synchronizedMap(new LinkedHashMap<>());

  GroupReader(
      Supplier<CloudWatchLogsClient> logs,
      LogSource source,
      String runId,
      Instant from,
      Instant to) {
    this.logs = logs;
    this.source = source;
    this.runId = runId;
    this.window =
        FilterLogEventsRequest.builder()
            .logGroupName(source.group())
            .startTime(from.toEpochMilli())
            .endTime(to.toEpochMilli())
            .startFromHead(false)
            .build();
  }

  String group() {
    return source.group();
  }

  /** Reads, and returns what it had to leave out. */
  Optional<Gap> read() {
    try {
      boolean whole = true;
      for (String prefix : source.streamPrefixes()) {
        FilterLogEventsRequest all = window.toBuilder().logStreamNamePrefix(prefix).build();
        if (!pages(all, WHOLE_BYTES)) {
          whole = false;
          sample(all);
        }
      }
      return whole
          ? Optional.empty()
          : Optional.of(
              Gap.inLogs(
                  "Most of "
                      + group()
                      + ", which is large: its last "
                      + WHOLE_BYTES / 1_000_000
                      + " MB were read, and the rest only searched for errors."));
    } catch (ResourceNotFoundException noSuchGroup) {
      return Optional.empty();
    }
  }

  /** Whether the driver has logged this text yet. */
  boolean hasLogged(String text) {
    FilterLogEventsRequest search =
        window.toBuilder().logStreamNames(runId).filterPattern('"' + text + '"').build();
    try {
      return logs.get().filterLogEventsPaginator(search).stream()
          .limit(PROBE_PAGES)
          .anyMatch(page -> !page.events().isEmpty());
    } catch (ResourceNotFoundException noSuchGroup) {
      return false;
    }
  }

  /** The run's streams, as far as they have been read. */
  List<LogStream> streams(Consumer<Gap> gaps) {
    Map<String, List<LogEvent>> byStream = byStream();
    return StreamNames.select(byStream.keySet(), runId).stream()
        .map(
            name ->
                new StreamScanner(group(), name, StreamNames.place(name, runId))
                    .events(requireNonNull(byStream.get(name)))
                    .finish(gaps))
        .toList();
  }

  private void sample(FilterLogEventsRequest all) {
    Set<String> drivers = new TreeSet<>(List.of(runId, runId + "-driver"));
    StreamNames.select(byStream().keySet(), runId).stream()
        .filter(name -> StreamNames.place(name, runId) == Place.DRIVER)
        .limit(10)
        .forEach(drivers::add);
    pages(window.toBuilder().logStreamNames(drivers).build(), DRIVER_BYTES);
    pages(all.toBuilder().filterPattern(EXHAUSTION).build(), SEARCH_BYTES);
    pages(all.toBuilder().filterPattern(FAILURES_AND_PROGRESS).build(), SEARCH_BYTES);
    pages(all.toBuilder().filterPattern(TASK_SIZES).build(), SEARCH_BYTES);
  }

  /** Whether it reached the end. A page can be empty with more to come. */
  private boolean pages(FilterLogEventsRequest request, int maxBytes) {
    String token = null;
    long bytes = 0;
    for (int page = 0; page < MAX_PAGES && bytes < maxBytes; page++) {
      FilterLogEventsResponse response =
          logs.get().filterLogEvents(request.toBuilder().nextToken(token).build());
      for (FilteredLogEvent event : response.events()) {
        events.putIfAbsent(event.logStreamName() + "/" + event.eventId(), event);
        bytes += event.message().length() + EVENT_OVERHEAD;
      }
      token = response.nextToken();
      if (token == null) {
        return true;
      }
    }
    return false;
  }

  private Map<String, List<LogEvent>> byStream() {
    List<FilteredLogEvent> oldestFirst = new ArrayList<>(events.values());
    Collections.reverse(oldestFirst);
    return oldestFirst.stream()
        .collect(
            Collectors.groupingBy(
                FilteredLogEvent::logStreamName,
                Collectors.mapping(
                    event -> new LogEvent(event.timestamp(), event.message()),
                    Collectors.toList())));
  }
}
