package dev.gluetriage.aws;

import dev.gluetriage.support.Time;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Keeps one thread's calls to a rate. The time that a call takes counts towards the next. */
public final class Pace {
  private final Time time;
  private final Duration interval;
  private Instant next = Instant.EPOCH;

  public Pace(Time time, Duration interval) {
    this.time = time;
    this.interval = interval;
  }

  public static Pace unlimited() {
    return new Pace(Time.REAL, Duration.ZERO);
  }

  public <T> T call(Supplier<T> call) {
    Instant now = time.now();
    // A clock that is set back must not lengthen the wait.
    Duration wait =
        now.isBefore(next)
            ? Collections.min(List.of(Duration.between(now, next), interval))
            : Duration.ZERO;
    next = now.plus(wait).plus(interval);
    try {
      time.pause(wait);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return call.get();
  }

  /** A paginator's pages, each fetched in its turn and only if it is needed. */
  <T> Stream<T> pages(Iterable<T> paginator) {
    Iterator<T> pages = paginator.iterator();
    return Stream.generate(pages::hasNext).takeWhile(more -> more).map(more -> call(pages::next));
  }
}
