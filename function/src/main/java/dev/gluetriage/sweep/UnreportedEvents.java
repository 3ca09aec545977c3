package dev.gluetriage.sweep;

import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.aws.RetryQueue;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.store.IncidentStore;
import dev.gluetriage.store.Keys;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Queues what one sweep of an account and Region finds, unless it has been reported. */
final class UnreportedEvents {
  private final IncidentStore incidents;
  private final RetryQueue queue;
  private final List<GlueEvent> queued = new ArrayList<>();

  UnreportedEvents(IncidentStore incidents, RetryQueue queue) {
    this.incidents = incidents;
    this.queue = queue;
  }

  boolean hasAlert(GlueEvent event) {
    return has(Keys.alert(event.alertId()));
  }

  boolean isKnown(GlueEvent event) {
    return hasAlert(event) || has(Keys.swept(event.alertId()));
  }

  void queueOnce(GlueEvent event) {
    if (!isKnown(event)) {
      queue(event);
      write(Keys.swept(event.alertId()), true);
    }
  }

  void queue(GlueEvent event) {
    queue.add(event, Duration.ZERO);
    queued.add(event);
  }

  /** The times of the events that have reported this crawler's failures. */
  List<Instant> failuresOf(GlueEvent crawler) {
    String key = Keys.job(crawler);
    return Stream.concat(
            read(Keys.status(key), JobStatus.class).stream()
                .flatMap(status -> status.runs().failures().stream())
                .filter(failure -> GlueEvent.FAILED_STATES.contains(failure.state()))
                .map(failure -> Instant.ofEpochMilli(failure.time())),
            queued.stream().filter(event -> Keys.job(event).equals(key)).map(GlueEvent::time))
        .toList();
  }

  int count() {
    return queued.size();
  }

  boolean has(String key) {
    return read(key, Object.class).isPresent();
  }

  /** Throws if the table is down, since every failure would then look unreported. */
  <T> Optional<T> read(String key, Class<T> type) {
    Optional<T> value = incidents.read(key, type);
    requireTable();
    return value;
  }

  void write(String key, Object value) {
    incidents.put(key, value);
    requireTable();
  }

  private void requireTable() {
    incidents
        .failure()
        .ifPresent(
            error -> {
              throw new IllegalStateException("The sweep's table: " + AwsFailure.reason(error));
            });
  }
}
