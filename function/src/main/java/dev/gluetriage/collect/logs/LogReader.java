package dev.gluetriage.collect.logs;

import dev.gluetriage.activity.LogStream;
import dev.gluetriage.activity.Place;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.LogGroups;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.log.LogEvent;
import dev.gluetriage.log.SearchLimit;
import dev.gluetriage.log.StreamNames;
import dev.gluetriage.support.Background;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.support.TimeBudget.Phase;
import dev.gluetriage.support.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Reads all of a run's log groups side by side. */
public final class LogReader {

  /** Another round must leave enough of the budget to search a log that has grown large. */
  private static final int ROUNDS_IN_RESERVE = 3;

  /**
   * One reading of the groups.
   *
   * @param tooLarge those that could not be read whole
   * @param canRepeat whether the budget allows for the same again
   */
  private record Round(List<GroupReader> tooLarge, List<Gap> gaps, boolean canRepeat) {}

  /** Receives each stream's events as they were read. */
  public interface StreamListener {
    void stream(String group, String name, List<LogEvent> events);
  }

  private final GlueEvent event;
  private final RunDetails run;
  private final LateLogs lateLogs;
  private final LateLogs.Wait wait;
  private final TimeBudget time;
  private final LogReadBudget budget = LogReadBudget.ofRun();
  private final List<GroupReader> groups = new ArrayList<>();
  private Round round = new Round(List.of(), List.of(), true);
  private boolean open;

  public LogReader(
      AwsClients aws, GlueEvent event, RunDetails run, LateLogs lateLogs, TimeBudget time) {
    this.event = event;
    this.run = run;
    this.lateLogs = lateLogs;
    this.wait = lateLogs.new Wait(event);
    this.time = time;
    for (LogWindow window : LogWindow.all(event, run)) {
      groups.add(new GroupReader(aws::logs, lateLogs.time(), window));
    }
  }

  /** For a success: only the driver's lines on errors, so a trace may be cut. */
  public List<LogStream> errorLines() {
    Deadline deadline = time.until(Phase.WHOLE_LOGS);
    List<Background<List<LogStream>>> searches =
        groups.stream().map(group -> Background.start(() -> group.errorLines(budget))).toList();
    return searches.stream()
        .flatMap(search -> search.await(deadline, unread -> List.of()).stream())
        .toList();
  }

  /**
   * Reads the groups that are small enough, and again while more may arrive and matter. Returns
   * whether the run had only just ended.
   */
  public boolean readUntilQuiet() throws InterruptedException {
    boolean mayTrail = wait.mayTrail();
    round = readWhole(groups);
    open = mayChange();
    // A large log is searched only once, so it waits without being read again.
    while (open
        && round.gaps().isEmpty()
        && (round.canRepeat() || !round.tooLarge().isEmpty())
        && !time.until(Phase.LATE_LOGS).passed()
        && wait.untilNextRound(!round.tooLarge().isEmpty() || hasDriver())) {
      int before = eventCount();
      if (round.tooLarge().isEmpty()) {
        round =
            readWhole(before == 0 ? groups : groups.stream().filter(GroupReader::exists).toList());
      }
      if (eventCount() > before) {
        wait.logsGrew();
        open = mayChange();
      }
    }
    return mayTrail;
  }

  /** Searches the groups that were too large, and returns all that has been read. */
  public List<LogStream> finish(
      Function<List<LogStream>, SearchLimit> limit, StreamListener listener, Consumer<Gap> gaps) {
    round.gaps().forEach(gaps);
    search(round.tooLarge(), limit, gaps);
    if (open && (round.tooLarge().isEmpty() || mayChange())) {
      gaps.accept(Gap.lateLogs());
    }
    for (GroupReader group : groups) {
      group
          .events()
          .byStream()
          .forEach((name, events) -> listener.stream(group.group(), name, events));
    }
    return streams(gaps);
  }

  private boolean mayChange() {
    Supplier<Evidence> soFar = () -> new Evidence(event, run, streams(gap -> {}), List.of());
    return wait.mayTrail() && !run.neverLaunched() && !lateLogs.conclusive().test(soFar.get());
  }

  private boolean hasDriver() {
    return groups.stream()
        .flatMap(group -> group.events().byStream().keySet().stream())
        .anyMatch(name -> StreamNames.place(name, event.runId()) != Place.EXECUTOR);
  }

  private int eventCount() {
    return groups.stream()
        .flatMap(group -> group.events().byStream().values().stream())
        .mapToInt(List::size)
        .sum();
  }

  private List<LogStream> streams(Consumer<Gap> gaps) {
    return groups.stream()
        .flatMap(group -> group.events().scan(place -> true, gaps).stream())
        .toList();
  }

  /** With up to half of the budget. The rest is for searching those that are too large. */
  private Round readWhole(List<GroupReader> chosen) {
    int calls = budget.calls();
    long bytes = budget.bytes();
    LogReadBudget half = budget.part(Math.max(chosen.size(), calls / 2), bytes * 4 / 10);
    List<Background<Boolean>> reads =
        chosen.stream().map(group -> Background.start(() -> group.readWhole(half))).toList();
    List<Gap> gaps = new ArrayList<>();
    List<GroupReader> tooLarge = new ArrayList<>();
    Deadline deadline = time.until(Phase.WHOLE_LOGS);
    for (int i = 0; i < chosen.size(); i++) {
      GroupReader group = chosen.get(i);
      if (!reads.get(i).await(deadline, error -> gaps.add(unread(group, error)))) {
        tooLarge.add(group);
      }
    }
    boolean callsLeft = ROUNDS_IN_RESERVE * (calls - budget.calls()) <= budget.calls();
    boolean bytesLeft = ROUNDS_IN_RESERVE * (bytes - budget.bytes()) <= budget.bytes();
    return new Round(tooLarge, gaps, callsLeft && bytesLeft);
  }

  private void search(
      List<GroupReader> large, Function<List<LogStream>, SearchLimit> limit, Consumer<Gap> gaps) {
    int calls = budget.calls() / Math.max(1, large.size());
    long bytes = budget.bytes() / Math.max(1, large.size());
    Map<GroupReader, Background<Optional<Gap>>> searches = new LinkedHashMap<>();
    for (GroupReader group : large) {
      LogReadBudget share = budget.part(calls, Long.MAX_VALUE);
      searches.put(group, Background.start(() -> group.search(share, bytes, limit)));
    }
    Deadline deadline = time.until(Phase.LOG_SEARCH);
    searches.forEach(
        (group, search) ->
            search.await(deadline, error -> Optional.of(unread(group, error))).ifPresent(gaps));
  }

  private static Gap unread(GroupReader group, Throwable error) {
    boolean denied = AwsFailure.isDenial(error);
    String reason =
        error instanceof InsightsPages.UnfinishedException
            ? error.getMessage()
            : AwsFailure.reason(error);
    Gap gap =
        Gap.inLogs(
                Words.of(
                    "unread.log-group", "group", group.group(), "reason", reason, "denied", denied))
            .transientIf(AwsFailure.isTransient(error));
    // No setting fixes a key's policy.
    boolean byOurPolicy =
        denied && !String.valueOf(error.getMessage()).matches("(?s).*(?:\\bkms:|\\bKMS\\b).*");
    return LogGroups.settingFor(group.group())
        .filter(setting -> byOurPolicy)
        .map(gap::closedBy)
        .orElse(gap);
  }
}
