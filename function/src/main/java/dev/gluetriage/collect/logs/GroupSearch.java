package dev.gluetriage.collect.logs;

import dev.gluetriage.activity.LogStream;
import dev.gluetriage.activity.Place;
import dev.gluetriage.log.LogEvent;
import dev.gluetriage.log.SearchLimit;
import dev.gluetriage.log.StreamNames;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.Sizes;
import dev.gluetriage.support.Words;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds what matters in a log that is too large to read. CloudWatch does the filtering, backwards
 * from the end of the run, and only the lines around the earliest errors are fetched in full.
 */
final class GroupSearch {
  private static final List<String> EXHAUSTION =
      terms(
          "lang.OutOfMemoryError|SparkOutOfMemoryError|OutOfDirectMemoryError|No space left|Container killed|Python worker exited|exited with code|insufficient memory");
  private static final List<String> TASK_FAILURES = terms("Exception in task|MemoryError");
  private static final List<String> PROGRESS =
      terms(
          "Starting job|Adding task set|missing tasks from|) finished in|) failed in| finished: |Lost executor|ExecutorLostFailure|.1 in stage|.2 in stage|.3 in stage");
  private static final List<String> TASK_SIZES =
      terms("Running task|Finished task|non-empty blocks|Reading File");

  private static final long MB = 1_000_000;
  private static final int SUSPECTS_OF_A_SORT = 3;
  private static final int CALLS_FOR_CONTEXT = 7;
  private static final int FIRST_STEPS_A_RUN = 32;
  private static final long SHORTEST_STEP_MILLIS = 120_000;
  private static final long TRACE_MILLIS = 2_000;

  private record Suspect(String stream, long time) {}

  private final GroupEvents events;
  private final LogWindow window;
  private final LogReadBudget budget;
  private final long bytes;
  private final Function<List<LogStream>, SearchLimit> limitOf;
  private SearchLimit searchLimit = SearchLimit.UNKNOWN;

  /** Each step gets a share of {@code bytes}, however far the steps before it overdrew theirs. */
  GroupSearch(
      GroupEvents events,
      LogWindow window,
      LogReadBudget budget,
      long bytes,
      Function<List<LogStream>, SearchLimit> limitOf) {
    this.limitOf = limitOf;
    this.bytes = bytes;
    this.events = events;
    this.window = window;
    this.budget = budget;
  }

  /** Searches, and says what that leaves unread. */
  Gap run() {
    readDriver();
    long goal = Math.max(window.from(), searchLimit.time());
    int calls = budget.calls() - Math.min(CALLS_FOR_CONTEXT, budget.calls() / 3);
    long reached = searchBackTo(goal, budget.part(calls, bytes * 4 / 10));
    suspects().forEach(this::readAround);
    events
        .query(window.everyStream().since(goal).withAnyOf(TASK_SIZES))
        .read(budget.part(1, bytes / 10));

    return unread(goal, reached);
  }

  private Gap unread(long goal, long reached) {
    if (reached <= goal) {
      String time = goal > window.from() ? clock(goal) : null;
      return Gap.inLogs(
          Words.of("unread.large-log.searched", "group", window.group(), "time", time));
    }
    String key = reached >= window.end() ? "unread.large-log.only-end" : "unread.large-log.partly";
    String length = Sizes.seconds((reached - window.from()) / 1000);
    return Gap.before(
        Math.min(reached, window.end()),
        Words.of(
            key,
            "group",
            window.group(),
            "time",
            clock(reached),
            "length",
            length,
            "calls",
            LogReadBudget.CALLS_A_RUN,
            "megabytes",
            LogReadBudget.BYTES_A_RUN / MB));
  }

  /** The driver tells which stage failed and when it began, and so how far back to search. */
  private void readDriver() {
    String driver = readEndOfDriver().orElse(null);
    if (driver == null) {
      return;
    }
    GroupEvents.Query progress = events.query(window.stream(driver).withAnyOf(PROGRESS));
    progress.readUntil(
        budget.part(budget.calls() / 5, bytes / 10),
        () -> progress.bytes > 0 && findSearchLimit().time() > 0);
    if (searchLimit.time() == 0) {
      findSearchLimit();
    }
  }

  /** Returns the stream's name: one that has been seen, or else the first guess that has events. */
  private Optional<String> readEndOfDriver() {
    List<String> seen =
        events.byStream().keySet().stream()
            .filter(name -> StreamNames.place(name, window.runId()) == Place.DRIVER)
            .filter(name -> !name.contains("-job-insights-"))
            .toList();
    LogReadBudget share = budget.part(budget.calls() / 3, bytes / 8);
    for (String name : seen.isEmpty() ? window.driverNames() : seen) {
      GroupEvents.Query end = events.query(window.stream(name));
      boolean whole = end.readUntil(share.part(3, bytes / 8), () -> end.bytes > bytes / 16);
      if (end.bytes > 0 || !whole) {
        return Optional.of(name);
      }
    }
    return Optional.empty();
  }

  private SearchLimit findSearchLimit() {
    searchLimit = limitOf.apply(events.scan(place -> place != Place.EXECUTOR, gap -> {}));
    return searchLimit;
  }

  /**
   * Returns how far back it got. An empty page does not say how far it has scanned, so the search
   * goes in steps of time, which grow while they are cheap.
   */
  private long searchBackTo(long goal, LogReadBudget share) {
    List<String> terms = Stream.concat(EXHAUSTION.stream(), TASK_FAILURES.stream()).toList();
    // A Logs Insights query has no empty pages, and takes seconds however little it covers.
    int steps = events.isInfrequentAccess() ? 1 : FIRST_STEPS_A_RUN;
    long step = Math.max(SHORTEST_STEP_MILLIS, (window.end() - window.from()) / steps);
    long reached = window.last() + 1;
    for (int callsBefore = Integer.MAX_VALUE; reached > goal && share.calls() < callsBefore; ) {
      long from = Math.max(goal, Math.min(reached, window.end()) - step);
      callsBefore = share.calls();
      LogFilter request = window.everyStream().since(from).until(reached - 1);
      GroupEvents.Query search = events.query(request.withAnyOf(terms));
      long allowed = terms.size() == EXHAUSTION.size() ? share.bytes() : share.bytes() / 3;
      if (search.read(share.part(callsBefore, allowed))) {
        reached = from;
        step *= callsBefore - share.calls() <= 2 ? 3 : 1;
      } else {
        // A flood of failed tasks must not crowd out the one that ran out of memory.
        reached = search.bytes == 0 ? reached : Math.min(reached, search.oldest + 1);
        terms = EXHAUSTION;
      }
    }
    return reached;
  }

  /** The earliest memory or disk errors, then the failing stage's earliest failed tasks. */
  private List<Suspect> suspects() {
    Map<String, List<LogEvent>> streams = events.byStream();
    String inStage = searchLimit.stage() == null ? "" : " in stage " + searchLimit.stage() + ".";
    return Stream.concat(
            earliest(streams, text -> EXHAUSTION.stream().anyMatch(text::contains)),
            earliest(streams, text -> text.contains("Exception in task") && text.contains(inStage)))
        .distinct()
        .toList();
  }

  private Stream<Suspect> earliest(Map<String, List<LogEvent>> streams, Predicate<String> fits) {
    List<Suspect> found = new ArrayList<>();
    for (Map.Entry<String, List<LogEvent>> stream : streams.entrySet()) {
      stream.getValue().stream()
          .filter(event -> event.time() >= searchLimit.time() && fits.test(event.message()))
          .limit(1)
          .forEach(event -> found.add(new Suspect(stream.getKey(), event.time())));
    }
    return found.stream().sorted(Comparator.comparingLong(Suspect::time)).limit(SUSPECTS_OF_A_SORT);
  }

  /** The rest of its trace, and the lines before it, back to its task's start and size. */
  private void readAround(Suspect suspect) {
    if (budget.calls() <= 1) {
      return;
    }

    GroupEvents.Query around =
        events.query(window.stream(suspect.stream()).until(suspect.time() + TRACE_MILLIS));
    boolean whole =
        around.readUntil(budget.part(2, bytes / 30), () -> around.oldest < suspect.time());
    boolean hasStart =
        events.byStream().getOrDefault(suspect.stream(), List.of()).stream()
            .anyMatch(
                event ->
                    event.time() <= suspect.time() && event.message().contains("Running task"));
    if (!whole
        && !hasStart
        && StreamNames.place(suspect.stream(), window.runId()) != Place.DRIVER) {
      LogFilter before = window.stream(suspect.stream()).until(suspect.time());
      events.query(before.withAnyOf(TASK_SIZES)).read(budget.part(1, bytes / 80));
    }
  }

  private static List<String> terms(String alternatives) {
    return List.of(alternatives.split("\\|", -1));
  }

  private static String clock(long time) {
    return DateTimeFormatter.ofPattern("HH:mm:ss 'UTC'", Locale.ROOT)
        .withZone(ZoneOffset.UTC)
        .format(Instant.ofEpochMilli(time));
  }
}
