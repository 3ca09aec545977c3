package dev.gluetriage.time;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** A moment by which work must be over, on a clock that cannot jump. */
public record Deadline(long nanos) {
  public static Deadline in(Duration duration) {
    return new Deadline(System.nanoTime() + duration.toNanos());
  }

  /** Never negative. */
  public Duration left() {
    return Duration.ofNanos(Math.max(0, nanos - System.nanoTime()));
  }

  public boolean passed() {
    return left().isZero();
  }

  /** This deadline, or the given time from now if that is sooner. */
  public Deadline within(Duration most) {
    return left().compareTo(most) <= 0 ? this : in(most);
  }

  /** The deadline that leaves this share of the remaining time for later. */
  public Deadline reserving(double share) {
    return new Deadline(nanos - (long) (left().toNanos() * share));
  }

  /** Sleeps, though not past the deadline. */
  public void pause(Duration duration) throws InterruptedException {
    TimeUnit.NANOSECONDS.sleep(within(duration).left().toNanos());
  }
}
