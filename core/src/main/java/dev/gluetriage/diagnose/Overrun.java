package dev.gluetriage.diagnose;

import dev.gluetriage.evidence.EarlierRuns;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.support.Sizes;
import dev.gluetriage.support.Words;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * A run that is still going, long after like runs usually end.
 *
 * @param asLong how many of their successes took longer than it has so far
 */
public record Overrun(Duration elapsed, Duration usual, long asLong) {
  private static final int TIMES_USUAL = 3;

  /** Below this, a slow start or one retried stage would count. */
  public static final Duration FLOOR = Duration.ofMinutes(30);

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
    if (start == null
        || !run.isRunning()
        || run.streaming()
        || lengths.size() < EarlierRuns.FEWEST_TO_COMPARE) {
      return Optional.empty();
    }
    // The upper quartile: where lengths vary widely, healthy runs reach three times the median.
    Duration usual = lengths.get((lengths.size() - 1) * 3 / 4);
    Duration elapsed = Duration.between(start, now);
    long asLong = lengths.stream().filter(length -> length.compareTo(elapsed) > 0).count();
    return isAtLeast(elapsed, usual.multipliedBy(TIMES_USUAL))
        ? Optional.of(new Overrun(elapsed, usual, asLong))
        : Optional.empty();
  }

  /** Takes how long the run has shown no progress, which is zero if that is not known. */
  boolean isStuck(Duration idle) {
    return asLong == 0 || isAtLeast(idle, usual);
  }

  private static boolean isAtLeast(Duration time, Duration limit) {
    return time.compareTo(FLOOR) >= 0 && time.compareTo(limit) >= 0;
  }

  private static Optional<Duration> length(RunDetails run) {
    Instant start = run.startedOn();
    Instant end = run.completedOn();
    return start == null || end == null
        ? Optional.ofNullable(run.executionSeconds()).map(Duration::ofSeconds)
        : Optional.of(Duration.between(start, end));
  }

  public String sentence() {
    String soFar = Sizes.seconds(elapsed.toSeconds());
    return Words.of("finding.overrun", "elapsed", soFar, "usual", Sizes.seconds(usual.toSeconds()));
  }
}
