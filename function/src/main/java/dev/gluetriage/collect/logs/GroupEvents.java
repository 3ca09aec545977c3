package dev.gluetriage.collect.logs;

import dev.gluetriage.activity.LogStream;
import dev.gluetriage.activity.Place;
import dev.gluetriage.log.LogEvent;
import dev.gluetriage.log.StreamNames;
import dev.gluetriage.log.StreamScanner;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.Time;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.awscore.exception.AwsServiceException;
import software.amazon.awssdk.services.cloudwatchlogs.CloudWatchLogsClient;
import software.amazon.awssdk.services.cloudwatchlogs.model.FilteredLogEvent;

/** The events of one log group that have been fetched so far. It is thread-safe. */
final class GroupEvents {
  private static final int USUAL_EVENT = 300;
  private static final int FEWEST_EVENTS = 50;

  private final Supplier<CloudWatchLogsClient> logs;
  private final Time time;
  private final LogWindow window;

  /** By stream and id. Among events of one millisecond, the newest is first. */
  private final Map<String, FilteredLogEvent> events = new LinkedHashMap<>();

  private record Scanned(List<LogEvent> events, LogStream stream, List<Gap> gaps) {}

  /** By stream. Most have not grown since the last reading. */
  private final Map<String, Scanned> scanned = new ConcurrentHashMap<>();

  /** A page can be limited only by its count of events, so their size is learnt. */
  private volatile long eventSize = USUAL_EVENT;

  private volatile boolean infrequentAccess;

  GroupEvents(Supplier<CloudWatchLogsClient> logs, Time time, LogWindow window) {
    this.logs = logs;
    this.time = time;
    this.window = window;
  }

  /** One request, read newest first, which can be taken up again where it stopped. */
  final class Query {
    private final LogFilter filter;
    private @Nullable LogPages pages;
    private boolean done;
    private boolean standardOnly;
    private long lastPage;
    long bytes;
    long newest;
    long oldest = Long.MAX_VALUE;

    private Query(LogFilter filter) {
      this.filter = filter;
    }

    /** Whether it reached the end. A page can be empty with more to come. */
    boolean read(LogReadBudget budget) {
      return readUntil(budget, () -> false);
    }

    /** Throws for an Infrequent Access group, where a query is billed and takes seconds. */
    void readStandardClass(LogReadBudget budget) {
      standardOnly = true;
      read(budget);
    }

    boolean readUntil(LogReadBudget budget, BooleanSupplier enough) {
      boolean granted = true;
      while (granted && !done && !enough.getAsBoolean()) {
        long room = budget.bytes();
        granted = budget.spend(Math.min(lastPage, Math.max(0, room)), () -> page(room));
      }
      return done;
    }

    private long page(long room) {
      int limit = (int) Math.max(FEWEST_EVENTS, Math.min(10_000, room / eventSize));
      LogPages.Page page = next(limit);
      lastPage = 0;
      for (FilteredLogEvent event : page.events()) {
        lastPage += LogPages.bytesOf(event);
        newest = Math.max(newest, event.timestamp());
        oldest = Math.min(oldest, event.timestamp());
      }
      keep(page.events(), filter.terms().isEmpty());
      eventSize =
          page.events().size() < FEWEST_EVENTS || !filter.terms().isEmpty()
              ? eventSize
              : Math.max(USUAL_EVENT, lastPage / page.events().size());
      bytes += lastPage;
      done = page.last();
      return lastPage;
    }

    /**
     * A group's class is learnt from the first refusal, since asking would cost every run a call.
     */
    private LogPages.Page next(int limit) {
      if (pages == null) {
        pages =
            infrequentAccess
                ? new InsightsPages(logs.get(), time, window.group(), filter)
                : new FilteredPages(logs.get(), window.group(), filter);
      }
      try {
        return pages.next(limit);
      } catch (AwsServiceException e) {
        if (standardOnly || infrequentAccess || !InsightsPages.isNeededAfter(e)) {
          throw e;
        }
        infrequentAccess = true;
        pages = null;
        return next(limit);
      }
    }
  }

  Query query(LogFilter filter) {
    return new Query(filter);
  }

  boolean isInfrequentAccess() {
    return infrequentAccess;
  }

  /** Only an unfiltered page shows the order within a millisecond, so its order wins. */
  private synchronized void keep(List<FilteredLogEvent> page, boolean unfiltered) {
    for (FilteredLogEvent event : page) {
      String key = event.logStreamName() + "/" + event.eventId();
      if (unfiltered) {
        events.remove(key);
      }
      events.putIfAbsent(key, event);
    }
  }

  /** The run's own streams, each oldest first. */
  synchronized Map<String, List<LogEvent>> byStream() {
    List<FilteredLogEvent> oldestFirst = new ArrayList<>(events.values());
    Collections.reverse(oldestFirst);
    oldestFirst.sort(Comparator.comparingLong(FilteredLogEvent::timestamp));
    Map<String, List<LogEvent>> streams = new TreeMap<>();
    for (FilteredLogEvent event : oldestFirst) {
      streams
          .computeIfAbsent(event.logStreamName(), name -> new ArrayList<>())
          .add(new LogEvent(event.timestamp(), event.message()));
    }
    streams.keySet().retainAll(Set.copyOf(StreamNames.select(streams.keySet(), window.runId())));
    return streams;
  }

  List<LogStream> scan(Predicate<Place> places, Consumer<Gap> gaps) {
    List<LogStream> streams = new ArrayList<>();
    for (Map.Entry<String, List<LogEvent>> stream : byStream().entrySet()) {
      Place place = StreamNames.place(stream.getKey(), window.runId());
      if (places.test(place)) {
        Scanned latest =
            scanned.compute(
                stream.getKey(),
                (name, before) ->
                    before != null && before.events().equals(stream.getValue())
                        ? before
                        : scan(name, place, stream.getValue()));
        latest.gaps().forEach(gaps);
        streams.add(latest.stream());
      }
    }
    return streams;
  }

  private Scanned scan(String name, Place place, List<LogEvent> read) {
    List<Gap> gaps = new ArrayList<>();
    return new Scanned(
        read, new StreamScanner(window.group(), name, place).events(read).finish(gaps::add), gaps);
  }
}
