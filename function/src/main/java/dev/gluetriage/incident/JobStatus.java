package dev.gluetriage.incident;

import dev.gluetriage.evidence.GlueEvent;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Whether a job is broken, whatever its route. Times are epoch milliseconds.
 *
 * @param failures its latest, by their start
 * @param successStarted the start of the latest run that succeeded, or 0
 */
public record JobStatus(List<Failure> failures, long successStarted) {
  public static final JobStatus NONE = new JobStatus(List.of(), 0);
  private static final int KEPT = 100;

  /** One alert, by the fields of {@link RenderedAlert}. */
  public record Failure(String runId, String state, long started, long time, boolean last) {}

  public JobStatus with(RenderedAlert alert) {
    List<Failure> all =
        Stream.concat(
                failures.stream().filter(old -> !old.runId().equals(alert.runId())),
                Stream.of(
                    new Failure(
                        alert.runId(), alert.state(), alert.started(), alert.time(), alert.last())))
            .sorted(Comparator.comparingLong(Failure::started).thenComparing(Failure::runId))
            .toList();
    return new JobStatus(all.subList(Math.max(0, all.size() - KEPT), all.size()), successStarted);
  }

  public JobStatus with(Success success) {
    return new JobStatus(failures, Math.max(successStarted, success.started()));
  }

  /** Runs that failed since the last success. Glue's own retries of a run count as one. */
  public long failuresInARow() {
    return failures.stream()
        .filter(
            failure ->
                failure.started() >= successStarted
                    && failure.last()
                    && GlueEvent.FAILED_STATES.contains(failure.state()))
        .count();
  }
}
