package dev.gluetriage.support;

import java.time.Duration;

/** A moment by which work must be over, on a clock that cannot jump. */
public record Deadline(long nanos) {
  public static Deadline in(Duration duration) {
    return new Deadline(System.nanoTime() + duration.toNanos());
  }

  /** Never negative. */
  public Duration left() {
    return Duration.ofNanos(Math.max(0, nanos - System.nanoTime()));
  }

  /** An earlier one, by which this share of the time that is left has gone by. */
  public Deadline share(double share) {
    return in(Duration.ofNanos((long) (left().toNanos() * share)));
  }

  public boolean passed() {
    return left().isZero();
  }
}
