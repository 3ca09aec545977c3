package dev.gluetriage.collect;

import dev.gluetriage.activity.LogStream;
import dev.gluetriage.activity.Place;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.log.LogEvent;
import dev.gluetriage.log.StreamNames;
import dev.gluetriage.support.Background;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.support.TimeBudget.Phase;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Reads all of a run's log groups side by side, and again while more may arrive and matter. */
final class LogReader {

  /** Another look must leave enough of the budget to search a log that has grown large. */
  private static final int LOOKS_IN_RESERVE = 3;

  /**
   * One reading of the groups.
   *
   * @param tooLarge those that could not be read whole
   * @param canRepeat whether the budget allows for the same again
   */
  private record Look(List<GroupReader> tooLarge, List<Gap> gaps, boolean canRepeat) {}

  private final RunReader reader;
  private final RunDetails run;
  private final LateLogs lateLogs;
  private final TimeBudget time;
  private final LogReadBudget budget = LogReadBudget.ofRun();
  private final List<GroupReader> groups = new ArrayList<>();

  LogReader(RunReader reader) {
    this.reader = reader;
    this.run = reader.run();
    this.lateLogs = reader.lateLogs();
    this.time = reader.budget();
    for (LogWindow window : LogWindow.all(reader.event(), run)) {
      groups.add(new GroupReader(reader.aws()::logs, lateLogs.time(), window));
    }
  }

  List<LogStream> read(Consumer<Gap> gaps) throws InterruptedException {
    LateLogs.Wait wait = lateLogs.new Wait(reader.event());
    Look look = readWhole(groups);
    boolean open = mayChange(wait);
    // A large log is searched only once, so it waits without being read again.
    while (open
        && look.gaps().isEmpty()
        && (look.canRepeat() || !look.tooLarge().isEmpty())
        && !time.until(Phase.LATE_LOGS).passed()
        && wait.untilNextLook(!look.tooLarge().isEmpty() || hasDriver())) {
      int before = eventCount();
      if (look.tooLarge().isEmpty()) {
        look =
            readWhole(before == 0 ? groups : groups.stream().filter(GroupReader::exists).toList());
      }
      if (eventCount() > before) {
        wait.logsGrew();
        open = mayChange(wait);
      }
    }
    reader.logsArrived();
    look.gaps().forEach(gaps);
    search(look.tooLarge(), gaps);
    if (open && (look.tooLarge().isEmpty() || mayChange(wait))) {
      gaps.accept(Gap.LATE_LOGS);
    }
    for (GroupReader group : groups) {
      Map<String, List<LogEvent>> streams = group.events().byStream();
      streams.forEach((name, events) -> reader.streamRead(group.group(), name, events));
    }
    return streams(gaps);
  }

  private boolean mayChange(LateLogs.Wait wait) {
    Supplier<Evidence> soFar =
        () -> new Evidence(reader.event(), run, streams(gap -> {}), List.of());
    return wait.mayTrail() && !run.neverLaunched() && !lateLogs.conclusive().test(soFar.get());
  }

  private boolean hasDriver() {
    return groups.stream()
        .flatMap(group -> group.events().byStream().keySet().stream())
        .anyMatch(name -> StreamNames.place(name, reader.event().runId()) != Place.EXECUTOR);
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
  private Look readWhole(List<GroupReader> chosen) {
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
    boolean callsLeft = LOOKS_IN_RESERVE * (calls - budget.calls()) <= budget.calls();
    boolean bytesLeft = LOOKS_IN_RESERVE * (bytes - budget.bytes()) <= budget.bytes();
    return new Look(tooLarge, gaps, callsLeft && bytesLeft);
  }

  private void search(List<GroupReader> large, Consumer<Gap> gaps) {
    int calls = budget.calls() / Math.max(1, large.size());
    long bytes = budget.bytes() / Math.max(1, large.size());
    Map<GroupReader, Background<Optional<Gap>>> searches = new LinkedHashMap<>();
    for (GroupReader group : large) {
      LogReadBudget share = budget.part(calls, Long.MAX_VALUE);
      searches.put(group, Background.start(() -> group.search(share, bytes)));
    }
    Deadline deadline = time.until(Phase.LOG_SEARCH);
    searches.forEach(
        (group, search) ->
            search.await(deadline, error -> Optional.of(unread(group, error))).ifPresent(gaps));
  }

  private static Gap unread(GroupReader group, Throwable error) {
    String advice =
        AwsFailure.isDenial(error)
            ? " Check that logGroups in glue-triage.yaml lists it and, if it is encrypted, that its key's policy lets the function decrypt."
            : "";
    String reason =
        error instanceof InsightsPages.UnfinishedException
            ? error.getMessage()
            : AwsFailure.reason(error);
    Gap gap =
        Gap.inLogs("The log group " + group.group() + ": " + reason + "." + advice)
            .transientIf(AwsFailure.isTransient(error));
    // No setting mends a key's policy.
    boolean byOurPolicy =
        AwsFailure.isDenial(error)
            && !String.valueOf(error.getMessage()).matches("(?s).*(?:\\bkms:|\\bKMS\\b).*");
    return LogGroups.settingFor(group.group())
        .filter(setting -> byOurPolicy)
        .map(gap::closedBy)
        .orElse(gap);
  }
}
