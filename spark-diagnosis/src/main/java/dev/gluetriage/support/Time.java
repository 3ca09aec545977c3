package dev.gluetriage.support;

import java.time.Duration;
import java.time.Instant;

/** The wall clock, and waiting. A replay or a test brings its own. */
public interface Time {
  Time REAL = Instant::now;

  Instant now();

  default void pause(Duration duration) throws InterruptedException {
    Thread.sleep(duration.toMillis());
  }
}
