package dev.gluetriage.deliver;

import dev.gluetriage.time.Deadline;
import dev.gluetriage.time.Time;
import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** The one retry loop. What still fails after it is left to the retry queue. */
record Retries(Time time, Deadline deadline) {
  private static final int ATTEMPTS = 4;
  private static final Duration FIRST_PAUSE = Duration.ofMillis(250);

  interface Call<T> {
    T call() throws SendException;
  }

  <T> T call(Call<T> call) throws SendException, InterruptedException {
    for (int attempt = 1; ; attempt++) {
      try {
        return call.call();
      } catch (SendException e) {
        Duration pause =
            Collections.max(List.of(e.retryAfter(), FIRST_PAUSE.multipliedBy(1L << (attempt - 1))));
        if (!e.worthRetrying() || attempt == ATTEMPTS || pause.compareTo(deadline.left()) >= 0) {
          throw e;
        }
        time.pause(pause);
      }
    }
  }
}
