package dev.gluetriage.incident;

import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunInput;
import dev.gluetriage.evidence.RunKind;
import dev.gluetriage.support.Clip;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Whether one job is broken, and for which inputs. Events come in any order, so a failure is mended
 * only by a success that started after it, with the same input. Times are epoch milliseconds.
 *
 * @param failures its latest, by their start, and always the first since the last success
 * @param successStarted the start of the latest run that succeeded, or 0
 * @param successes the latest for each of a few inputs, for a failure whose event comes late
 * @param latest what is known of the failure that started last
 * @param firstSeen when the first of its events was recorded
 * @param deleted when the job was found to be gone, or 0
 */
public record JobRuns(
    List<Failure> failures,
    long successStarted,
    List<Succeeded> successes,
    @Nullable Description latest,
    DroppedFailures dropped,
    long firstSeen,
    long deleted) {

  static final JobRuns NONE =
      new JobRuns(List.of(), 0, List.of(), null, DroppedFailures.NONE, 0, 0);

  /** Before any period that a digest covers, so that none calls it a recovery. */
  private static final long DISMISSED = 1;

  /** Once a success follows it. That is longer than a queue keeps its event. */
  private static final long KEPT_MILLIS = Duration.ofDays(30).toMillis();

  /** Longer than from one weekly deadline to the next. */
  private static final Duration WANTED_FOR = Duration.ofDays(8);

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
    public boolean wasMended() {
      return mended != 0;
    }

    /** Glue's own retries count as one failure. */
    boolean isFinal() {
      return last && endedRun();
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

  JobRuns with(RenderedAlert alert, Instant now) {
    Failure before = failure(alert.runId()).orElse(null);
    if (before == null && alert.run().started() <= dropped.lastStarted()) {
      return this;
    }
    Failure added =
        new Failure(
            alert.runId(),
            alert.run().state(),
            alert.run().started(),
            alert.run().time(),
            alert.run().last(),
            alert.type() == IncidentType.MISSED ? RunInput.UNKNOWN : alert.run().input(),
            before == null || before.usd() == 0 ? uncounted(alert) : before.usd(),
            before == null ? now.toEpochMilli() : before.seen(),
            before == null ? 0 : before.passedOver(),
            before == null ? 0 : before.mended());
    for (Succeeded run : successes) {
      added = added.after(run, now.toEpochMilli());
    }
    boolean newest = failures.stream().allMatch(old -> old.started() <= alert.run().started());
    Map<String, String> tags =
        alert.unread().tags() && latest != null ? latest.tags() : alert.run().tags();
    return with(
        added,
        newest ? new Description(alert.kind(), Clip.to(200, alert.text().what()), tags) : latest,
        now);
  }

  JobRuns with(Failure added, @Nullable Description description, Instant now) {
    List<Failure> all =
        Stream.concat(
                failures.stream().filter(old -> !old.runId().equals(added.runId())),
                Stream.of(added))
            .sorted(Comparator.comparingLong(Failure::started).thenComparing(Failure::runId))
            .toList();
    return new JobRuns(all, successStarted, successes, description, dropped, firstSeen(now), 0);
  }

  JobRuns with(Success success, Instant now) {
    Succeeded run = new Succeeded(success.event().runId(), success.started(), success.input());
    List<Failure> kept =
        failures.stream()
            .map(old -> old.after(run, now.toEpochMilli()))
            .filter(old -> !old.isForgotten(now.toEpochMilli()))
            .toList();
    return new JobRuns(
        kept,
        Math.max(successStarted, run.started()),
        Capacity.successes(Stream.concat(successes.stream(), Stream.of(run))),
        kept.isEmpty() ? null : latest,
        kept.isEmpty() ? DroppedFailures.NONE : dropped,
        firstSeen(now),
        0);
  }

  JobRuns dropping(Failure spare, Instant now) {
    List<Failure> kept = failures.stream().filter(old -> !old.equals(spare)).toList();
    return new JobRuns(
        kept, successStarted, successes, latest, dropped.with(spare, now), firstSeen, deleted);
  }

  /** Whether a deadline or a workflow has lately asked for the job in vain. */
  boolean isWanted(Instant now) {
    long lately = now.minus(WANTED_FOR).toEpochMilli();
    return sinceLastSuccess().stream()
        .anyMatch(
            failure -> RunKind.of(failure.runId()) == RunKind.NO_RUN && failure.time() > lately);
  }

  JobRuns deletedAt(long now) {
    return ending(failure -> true, 0, now, now);
  }

  JobRuns dismissing(Predicate<Failure> which, long now) {
    return ending(which, now, DISMISSED, deleted);
  }

  private JobRuns ending(Predicate<Failure> which, long passedOver, long mended, long gone) {
    List<Failure> all =
        failures.stream()
            .map(
                old ->
                    !old.wasMended() && which.test(old)
                        ? old.with(old.usd(), passedOver, mended)
                        : old)
            .toList();
    return new JobRuns(all, successStarted, successes, latest, dropped, firstSeen, gone);
  }

  public Optional<Failure> failure(String runId) {
    return failures.stream().filter(failure -> failure.runId().equals(runId)).findAny();
  }

  /** Whether a run that started later has succeeded with the same input. */
  public boolean isMended(String runId) {
    return failure(runId).filter(Failure::wasMended).isPresent();
  }

  /** Whether the runs that failed with this input, and had started by then, are mended. */
  public boolean isRerun(RunInput input, long started) {
    List<Failure> known =
        failures.stream().filter(old -> old.started() <= started && old.hasInput(input)).toList();
    return known.isEmpty()
        ? successes.stream()
            .anyMatch(run -> run.started() > started && input.isCoveredBy(run.input()))
        : known.stream().allMatch(Failure::wasMended);
  }

  /** Whether a run of the same subject, on any date, has started since then and succeeded. */
  public boolean hasSucceededSince(RunInput input, long started) {
    return successes.stream()
        .anyMatch(run -> run.started() > started && input.hasSubjectOf(run.input()));
  }

  /** The job is broken if there are any. */
  public List<Failure> sinceLastSuccess() {
    return unmended().filter(failure -> failure.passedOver() == 0).toList();
  }

  /** Failures that only successes of other dates have followed. */
  public List<Failure> notRerun() {
    return unmended().filter(failure -> failure.passedOver() != 0).toList();
  }

  public Stream<Failure> unmended() {
    return failures.stream().filter(failure -> !failure.wasMended());
  }

  /** A run that was stuck and then failed has two alerts, each with its cost so far. */
  private double uncounted(RenderedAlert alert) {
    double counted =
        failures.stream()
            .filter(old -> old.glueRunId().equals(alert.glueRunId()))
            .mapToDouble(Failure::usd)
            .sum();
    return alert.run().state().equals(GlueEvent.MISSED)
        ? 0
        : Math.max(0, alert.run().usd() - counted);
  }

  private long firstSeen(Instant now) {
    return firstSeen == 0 ? now.toEpochMilli() : firstSeen;
  }
}
