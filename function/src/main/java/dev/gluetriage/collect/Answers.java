package dev.gluetriage.collect;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What AWS has been asked about one event, so that nothing that it answered is asked again. */
final class Answers {
  /** The two questions on which all others depend. */
  enum Basis {
    RUN,
    JOB
  }

  /** When the Spark applications began that the run's own driver names in its log. */
  final Set<Long> applications = ConcurrentHashMap.newKeySet();

  private final Map<Object, PendingRead> reads = new HashMap<>();

  /** Starts the read, unless the question has been asked. */
  synchronized PendingRead to(Object question, Supplier<PendingRead> start) {
    return reads.computeIfAbsent(question, unused -> start.get());
  }

  synchronized boolean has(Object question) {
    return reads.containsKey(question);
  }

  /** Forgets the reads that were throttled or late, and all that may have gone by those. */
  synchronized void forgetFailures() {
    if (Stream.of(Basis.values())
        .map(reads::get)
        .anyMatch(read -> read != null && read.isWorthRepeating())) {
      reads.clear();
    }
    reads.values().removeIf(PendingRead::isWorthRepeating);
  }
}
