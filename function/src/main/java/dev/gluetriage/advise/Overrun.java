package dev.gluetriage.advise;

import dev.gluetriage.evidence.EarlierRuns;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.support.Sizes;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** A run that is still going, long after its job's runs usually end. */
public record Overrun(Duration elapsed, Duration usual) {
  private static final int TIMES_USUAL = 3;

  /** Below this, a slow start or one retried stage would count. */
  public static final Duration FLOOR = Duration.ofMinutes(30);

  private static final int FEWEST_SUCCESSES = 3;

  /** Empty unless it is one. A job with few successes has no usual length, as a stream has not. */
  public static Optional<Overrun> of(RunDetails run, Instant now, EarlierRuns earlier) {
    List<Duration> lengths =
        earlier.successes().stream()
            .map(RunDetails::ofRun)
            .map(Overrun::length)
            .flatMap(Optional::stream)
            .sorted()
            .toList();
    Instant start = run.startedOn();
    if (start == null || !run.isRunning() || run.streaming() || lengths.size() < FEWEST_SUCCESSES) {
      return Optional.empty();
    }
    Duration usual = lengths.get(lengths.size() / 2);
    // A job with short and long runs is not stuck until it has outlasted the long ones.
    Duration limit =
        Collections.max(
            List.of(FLOOR, usual.multipliedBy(TIMES_USUAL), lengths.get(lengths.size() - 1)));
    return Optional.of(new Overrun(Duration.between(start, now), usual))
        .filter(overrun -> overrun.elapsed.compareTo(limit) >= 0);
  }

  private static Optional<Duration> length(RunDetails run) {
    Instant start = run.startedOn();
    Instant end = run.completedOn();
    return start == null || end == null
        ? Optional.ofNullable(run.executionSeconds()).map(Duration::ofSeconds)
        : Optional.of(Duration.between(start, end));
  }

  public String sentence() {
    return "It has run for %s, where %s is usual."
        .formatted(Sizes.seconds(elapsed.toSeconds()), Sizes.seconds(usual.toSeconds()));
  }
}
