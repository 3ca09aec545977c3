package dev.gluetriage.incident;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunInput;
import dev.gluetriage.evidence.RunKind;
import dev.gluetriage.incident.Incident.Address;
import dev.gluetriage.incident.Incident.Notice;
import dev.gluetriage.support.Clip;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of one job: whether it is broken, for which inputs, and who has been told.
 * Events come in any order, so a failure is mended only by a success that started after it, with
 * the same input. {@link Incidents} has the rules for telling. Times are epoch milliseconds.
 *
 * @param failures its latest, by their start, and always the first since the last success
 * @param successStarted the start of the latest run that succeeded, or 0
 * @param successes the latest for each of a few inputs, for a failure whose event comes late
 * @param latest what is known of the failure that started last
 * @param firstSeen when the first of its events was recorded
 * @param deleted when the job was found to be gone, or 0
 * @param migrated whether it has taken in the {@link EarlierAlerts}
 */
public record JobStatus(
    List<Failure> failures,
    long successStarted,
    List<Succeeded> successes,
    @Nullable Description latest,
    DroppedFailures dropped,
    long firstSeen,
    long deleted,
    List<Incident> incidents,
    boolean migrated) {
  public static final JobStatus NONE =
      new JobStatus(List.of(), 0, List.of(), null, DroppedFailures.NONE, 0, 0, List.of(), false);

  /** Before any period that a digest covers, so that none calls it a recovery. */
  private static final long DISMISSED = 1;

  private static final int KEPT = 100;
  private static final int SUCCESSES_KEPT = 50;

  /** Of the failures, and again of the successes, so that the item fits the table. */
  private static final int MOST_INPUT_TEXT = 12_000;

  /** Once a success follows it. That is longer than a queue keeps its event. */
  private static final long KEPT_MILLIS = Duration.ofDays(30).toMillis();

  /** Longer than from one weekly deadline to the next. */
  private static final Duration WANTED_FOR = Duration.ofDays(8);

  public JobStatus {
    successes = requireNonNullElse(successes, List.of());
    dropped = requireNonNullElse(dropped, DroppedFailures.NONE);
    incidents = requireNonNullElse(incidents, List.of());
  }

  /**
   * One alert, by the fields of {@link RenderedAlert}.
   *
   * @param usd what the run cost, less what another alert of the same run has counted
   * @param seen when it was recorded, which puts it in one digest however late its event was
   * @param passedOver when the first later success of another date was recorded, or 0
   * @param mended when the success that mended it was recorded, or 0; {@link #DISMISSED} if it will
   *     never be rerun
   */
  public record Failure(
      String runId,
      String state,
      long started,
      long time,
      boolean last,
      RunInput input,
      double usd,
      long seen,
      long passedOver,
      long mended) {
    public Failure {
      input = requireNonNullElse(input, RunInput.UNKNOWN);
    }

    public String glueRunId() {
      return runId.replace(GlueEvent.STUCK_SUFFIX, "");
    }

    boolean hasInput(RunInput other) {
      return input.isCoveredBy(other) && other.isCoveredBy(input);
    }

    /** False for a stuck run and a missed deadline. */
    public boolean endedRun() {
      return GlueEvent.FAILED_STATES.contains(state);
    }

    /** A stuck run that succeeds after all has lost nothing. */
    private Failure after(Succeeded run, long now) {
      boolean itself = !endedRun() && glueRunId().equals(run.runId());
      if (itself) {
        return with(0, passedOver, mended == 0 ? now : mended);
      }
      if (mended != 0 || run.started() <= started || !input.hasSubjectOf(run.input())) {
        return this;
      }
      return input.isCoveredBy(run.input())
          ? with(usd, passedOver, now)
          : with(usd, passedOver == 0 ? now : passedOver, 0);
    }

    private Failure with(double newUsd, long newPassedOver, long newMended) {
      return new Failure(
          runId, state, started, time, last, input, newUsd, seen, newPassedOver, newMended);
    }

    private boolean isForgotten(long now) {
      long over = Math.max(passedOver, mended);
      return over != 0 && now - over > KEPT_MILLIS;
    }
  }

  /** A run that succeeded, and what it worked on. */
  public record Succeeded(String runId, long started, RunInput input) {}

  /** By the fields of {@link RenderedAlert}. */
  public record Description(String kind, String what, Map<String, String> tags) {}

  public JobStatus with(RenderedAlert alert, Instant now) {
    Failure before = failure(alert.runId()).orElse(null);
    if (before == null && alert.started() <= dropped.lastStarted()) {
      return this;
    }
    Failure added =
        new Failure(
            alert.runId(),
            alert.state(),
            alert.started(),
            alert.time(),
            alert.last(),
            IncidentType.of(alert.state()) == IncidentType.MISSED
                ? RunInput.UNKNOWN
                : alert.input(),
            before == null || before.usd() == 0 ? uncounted(alert) : before.usd(),
            before == null ? now.toEpochMilli() : before.seen(),
            before == null ? 0 : before.passedOver(),
            before == null ? 0 : before.mended());
    for (Succeeded run : successes) {
      added = added.after(run, now.toEpochMilli());
    }
    boolean newest = failures.stream().allMatch(old -> old.started() <= alert.started());
    Map<String, String> tags = alert.tagsUnread() && latest != null ? latest.tags() : alert.tags();
    return with(
        added,
        newest ? new Description(alert.kind(), Clip.to(200, alert.what()), tags) : latest,
        now);
  }

  /** With a failure from before any was recorded. It only tells since when the job is broken. */
  public JobStatus withEarlier(GlueEvent failure, long started, Instant now) {
    long time = failure.time().toEpochMilli();
    return with(
        new Failure(
            failure.runId(), failure.state(), started, time, false, RunInput.UNKNOWN, 0, 0, 0, 0),
        latest,
        now);
  }

  private JobStatus with(Failure added, @Nullable Description description, Instant now) {
    List<Failure> all =
        Stream.concat(
                failures.stream().filter(old -> !old.runId().equals(added.runId())),
                Stream.of(added))
            .sorted(Comparator.comparingLong(Failure::started).thenComparing(Failure::runId))
            .collect(Collectors.toCollection(ArrayList::new));
    DroppedFailures rest = dropped;
    while (all.size() > KEPT || (all.size() > 2 && isTooLong(all.stream().map(Failure::input)))) {
      Failure spare = all.stream().filter(old -> isSpare(old, all)).findFirst().orElse(all.get(1));
      all.remove(spare);
      rest = rest.with(spare, now);
    }
    return new JobStatus(
        List.copyOf(all),
        successStarted,
        successes,
        description,
        rest,
        firstSeen(now),
        0,
        incidents,
        migrated);
  }

  /** False if it says since when the job is broken, or is all that keeps an incident open. */
  private boolean isSpare(Failure failure, List<Failure> all) {
    if (failure.mended() != 0 || failure.passedOver() != 0) {
      return true;
    }
    return !failure.equals(all.get(0))
        && incidents.stream()
            .filter(incident -> incident.isOpen() && incident.runs().contains(failure.runId()))
            .allMatch(
                incident ->
                    all.stream()
                            .filter(
                                old -> old.mended() == 0 && incident.runs().contains(old.runId()))
                            .count()
                        > 1);
  }

  /** Only its facts: {@link Incidents#onSuccess} also ends incidents. */
  JobStatus with(Success success, Instant now) {
    Succeeded run = new Succeeded(success.event().runId(), success.started(), success.input());
    List<Failure> kept =
        failures.stream()
            .map(old -> old.after(run, now.toEpochMilli()))
            .filter(old -> !old.isForgotten(now.toEpochMilli()))
            .toList();
    Set<RunInput> inputs = new HashSet<>();
    List<Succeeded> recent = new ArrayList<>(successes);
    recent.add(run);
    recent.sort(Comparator.comparingLong(Succeeded::started).reversed());
    recent.removeIf(earlier -> !inputs.add(earlier.input()));
    while (recent.size() > SUCCESSES_KEPT || isTooLong(recent.stream().map(Succeeded::input))) {
      recent.remove(recent.size() - 1);
    }
    return new JobStatus(
        kept,
        Math.max(successStarted, run.started()),
        List.copyOf(recent),
        kept.isEmpty() ? null : latest,
        kept.isEmpty() ? DroppedFailures.NONE : dropped,
        firstSeen(now),
        0,
        incidents,
        migrated);
  }

  /**
   * In the place of its earlier self. An ended one stays only while a failure or a notice needs it.
   */
  JobStatus with(Incident changed) {
    List<Incident> all =
        incidents.stream()
            .map(old -> old.keeping(run -> failure(run).isPresent()))
            .collect(Collectors.toCollection(ArrayList::new));
    int at = all.stream().map(Incident::id).toList().indexOf(changed.id());
    if (at < 0) {
      all.add(changed);
    } else {
      all.set(at, changed);
    }
    all.removeIf(
        old -> !old.equals(changed) && old.notices().isEmpty() && failuresOf(old).isEmpty());
    while (all.size() > KEPT) {
      all.remove(
          all.stream()
              .filter(old -> old.notices().isEmpty() && !old.isOpen())
              .findFirst()
              .orElse(all.get(0)));
    }
    return with(failures, deleted, List.copyOf(all), migrated);
  }

  /** Takes the incident as it was decided, in case the state has lost it since. */
  public JobStatus noting(Incident decided, Notice notice) {
    Incident incident =
        incidents.stream().filter(old -> old.id().equals(decided.id())).findAny().orElse(decided);
    return with(
        incident.with(
            incident.phase(),
            Stream.concat(incident.notices().stream(), Stream.of(notice)).distinct().toList()));
  }

  public JobStatus withoutNotices(List<Incident> ended, String destination, Address address) {
    List<String> ids = ended.stream().map(Incident::id).toList();
    List<Incident> all =
        incidents.stream()
            .map(
                old ->
                    old.isOpen() || !ids.contains(old.id())
                        ? old
                        : old.with(
                            old.phase(),
                            old.notices().stream()
                                .filter(notice -> !notice.isAt(destination, address))
                                .toList()))
            .toList();
    return with(failures, deleted, all, migrated);
  }

  JobStatus asMigrated() {
    return with(failures, deleted, incidents, true);
  }

  /**
   * Its failures are over, so a new job of the same name starts afresh. But a job that a deadline
   * or a workflow has lately asked for is broken by being gone.
   */
  public JobStatus deletedAt(Instant now) {
    long lately = now.minus(WANTED_FOR).toEpochMilli();
    if (sinceLastSuccess().stream()
        .anyMatch(
            failure -> RunKind.of(failure.runId()) == RunKind.NO_RUN && failure.time() > lately)) {
      return this;
    }
    JobStatus ended = ending(failure -> true, now.toEpochMilli(), 0);
    return with(ended.failures, now.toEpochMilli(), ended.incidents, migrated);
  }

  /** These failures will never be rerun. An incident that has no others ends with them. */
  public JobStatus dismissing(Predicate<Failure> which, Instant now) {
    return ending(which, DISMISSED, now.toEpochMilli());
  }

  private JobStatus ending(Predicate<Failure> which, long mended, long passedOver) {
    List<Failure> all =
        failures.stream()
            .map(
                old ->
                    old.mended() == 0 && which.test(old)
                        ? old.with(old.usd(), passedOver, mended)
                        : old)
            .toList();
    JobStatus state = with(all, deleted, incidents, migrated);
    for (Incident incident : incidents) {
      if (incident.isOpen()
          && state.failuresOf(incident).stream().allMatch(failure -> failure.mended() != 0)) {
        state = state.with(incident.with(Incident.Phase.DISMISSED, incident.notices()));
      }
    }
    return state;
  }

  private JobStatus with(
      List<Failure> newFailures,
      long newDeleted,
      List<Incident> newIncidents,
      boolean nowMigrated) {
    return new JobStatus(
        newFailures,
        successStarted,
        successes,
        latest,
        dropped,
        firstSeen,
        newDeleted,
        newIncidents,
        nowMigrated);
  }

  public Optional<Failure> failure(String runId) {
    return failures.stream().filter(failure -> failure.runId().equals(runId)).findAny();
  }

  public List<Failure> failuresOf(Incident incident) {
    return failures.stream().filter(failure -> incident.runs().contains(failure.runId())).toList();
  }

  /** Whether a run that started later has succeeded with the same input. */
  public boolean isMended(String runId) {
    return failure(runId).filter(failure -> failure.mended() != 0).isPresent();
  }

  /** Whether the runs that failed with this input, and had started by then, are mended. */
  public boolean isRerun(RunInput input, long started) {
    List<Failure> known =
        failures.stream().filter(old -> old.started() <= started && old.hasInput(input)).toList();
    return known.isEmpty()
        ? successes.stream()
            .anyMatch(run -> run.started() > started && input.isCoveredBy(run.input()))
        : known.stream().allMatch(failure -> failure.mended() != 0);
  }

  /** Whether its failures ended with no success, as when they were dismissed or the job deleted. */
  boolean isGivenUp(RunInput input, long started) {
    return !hasSucceededSince(input, started)
        && incidents.stream()
            .filter(incident -> incident.phase() == Incident.Phase.DISMISSED)
            .flatMap(incident -> failuresOf(incident).stream())
            .anyMatch(failure -> failure.hasInput(input));
  }

  /** Whether a run of the same subject, on any date, has started since then and succeeded. */
  public boolean hasSucceededSince(RunInput input, long started) {
    return successes.stream()
        .anyMatch(run -> run.started() > started && input.hasSubjectOf(run.input()));
  }

  /**
   * Of this input's subject, or of the input itself if that is more. Glue's own retries are one.
   */
  public long failuresInARow(RunInput input) {
    List<Failure> counted =
        unmended().filter(failure -> failure.last() && failure.endedRun()).toList();
    return Math.max(
        counted.stream()
            .filter(old -> old.passedOver() == 0 && old.input().hasSubjectOf(input))
            .count(),
        counted.stream().filter(old -> old.hasInput(input)).count());
  }

  /** The incidents, open or ended, that have a notice at this address. */
  public Stream<Incident> toldAt(String destination, Address address) {
    return incidents.stream()
        .filter(
            incident ->
                incident.notices().stream().anyMatch(notice -> notice.isAt(destination, address)));
  }

  /** The addresses that have yet to hear that an incident has ended. */
  public List<Address> awaitingTheirEnd(String destination) {
    return addresses(destination, incident -> !incident.isOpen());
  }

  public List<Address> addresses(String destination, Predicate<Incident> which) {
    return incidents.stream()
        .filter(which)
        .flatMap(incident -> incident.notices().stream())
        .filter(notice -> notice.destination().equals(destination))
        .map(Notice::address)
        .distinct()
        .toList();
  }

  /** The job is broken if there are any. */
  public List<Failure> sinceLastSuccess() {
    return unmended().filter(failure -> failure.passedOver() == 0).toList();
  }

  /** Failures that only successes of other dates have followed. */
  public List<Failure> notRerun() {
    return unmended().filter(failure -> failure.passedOver() != 0).toList();
  }

  private Stream<Failure> unmended() {
    return failures.stream().filter(failure -> failure.mended() == 0);
  }

  /** A run that was stuck and then failed has two alerts, each with its cost so far. */
  private double uncounted(RenderedAlert alert) {
    double counted =
        failures.stream()
            .filter(old -> old.glueRunId().equals(alert.glueRunId()))
            .mapToDouble(Failure::usd)
            .sum();
    return alert.state().equals(GlueEvent.MISSED) ? 0 : Math.max(0, alert.usd() - counted);
  }

  private long firstSeen(Instant now) {
    return firstSeen == 0 ? now.toEpochMilli() : firstSeen;
  }

  private static boolean isTooLong(Stream<RunInput> inputs) {
    return inputs.mapToInt(input -> String.valueOf(input.arguments()).length()).sum()
        > MOST_INPUT_TEXT;
  }
}
