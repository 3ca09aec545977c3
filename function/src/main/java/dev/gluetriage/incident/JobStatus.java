package dev.gluetriage.incident;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunInput;
import dev.gluetriage.support.Clip;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Whether a job is broken, whatever its route. Events come in any order, so a failure is mended
 * only by a success that started after it, with the same input. Times are epoch milliseconds.
 *
 * @param failures its latest, by their start, and always the first since the last success
 * @param successStarted the start of the latest run that succeeded, or 0
 * @param successes the latest for each of a few inputs, for a failure whose event comes late
 * @param latest what is known of the failure that started last
 * @param firstSeen when the first of its events was recorded
 * @param deleted when the job was found to be gone, or 0
 */
public record JobStatus(
    List<Failure> failures,
    long successStarted,
    List<Succeeded> successes,
    @Nullable Description latest,
    DroppedFailures dropped,
    long firstSeen,
    long deleted) {
  public static final JobStatus NONE =
      new JobStatus(List.of(), 0, List.of(), null, DroppedFailures.NONE, 0, 0);

  private static final int KEPT = 100;
  private static final int SUCCESSES_KEPT = 5;
  private static final int LONGEST_INPUT = 120;

  /** Once a success follows it. That is longer than a queue keeps its event. */
  private static final long KEPT_MILLIS = Duration.ofDays(30).toMillis();

  public JobStatus {
    successes = requireNonNullElse(successes, List.of());
    dropped = requireNonNullElse(dropped, DroppedFailures.NONE);
  }

  /**
   * One alert, by the fields of {@link RenderedAlert}.
   *
   * @param usd what the run cost, less what another alert of the same run has counted
   * @param seen when it was recorded, which puts it in one digest however late its event was
   * @param passedOver when the first later success with another input was recorded, or 0
   * @param mended when the success that mended it was recorded, or 0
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
      if (mended != 0 || run.started() <= started) {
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
    Failure before =
        failures.stream().filter(old -> old.runId().equals(alert.runId())).findAny().orElse(null);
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
            brief(alert.input()),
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
    if (all.size() > KEPT) {
      rest = dropped.with(all.remove(all.get(0).started() >= successStarted ? 1 : 0), now);
    }
    return new JobStatus(
        List.copyOf(all), successStarted, successes, description, rest, firstSeen(now), 0);
  }

  public JobStatus with(Success success, Instant now) {
    Succeeded run =
        new Succeeded(success.event().runId(), success.started(), brief(success.input()));
    long latestStart = Math.max(successStarted, run.started());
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
    return new JobStatus(
        kept,
        latestStart,
        recent.stream().limit(SUCCESSES_KEPT).toList(),
        kept.isEmpty() ? null : latest,
        kept.isEmpty() ? DroppedFailures.NONE : dropped,
        firstSeen(now),
        0);
  }

  /** Its failures are over, so a new job of the same name starts afresh. */
  public JobStatus deletedAt(Instant now) {
    long time = now.toEpochMilli();
    List<Failure> ended =
        failures.stream()
            .map(old -> old.mended() == 0 ? old.with(old.usd(), 0, time) : old)
            .toList();
    return new JobStatus(ended, successStarted, successes, latest, dropped, firstSeen, time);
  }

  /** Runs that failed since the last success. Glue's own retries of a run count as one. */
  public long failuresInARow() {
    return sinceLastSuccess().stream()
        .filter(failure -> failure.last() && failure.endedRun())
        .count();
  }

  /** The job is broken if there are any. */
  public List<Failure> sinceLastSuccess() {
    return unmended().filter(failure -> failure.passedOver() == 0).toList();
  }

  /** Failures that only successes with other arguments have followed. */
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

  /** A hundred are stored, so a long one is cut. What is cut off still counts, by its hash. */
  private static RunInput brief(RunInput input) {
    Map<String, String> arguments = input.arguments();
    String text = arguments == null ? "" : new TreeMap<>(arguments).toString();
    return text.length() <= LONGEST_INPUT ? input : RunInput.of(Map.of("arguments", text));
  }
}
