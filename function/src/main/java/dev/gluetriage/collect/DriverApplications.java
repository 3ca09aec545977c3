package dev.gluetriage.collect;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.log.LogEvent;
import dev.gluetriage.spark.LegacyLogNames;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Passes every reply on, and notes which Spark applications the run's own driver names. */
final class DriverApplications implements ReplyListener {
  private final ReplyListener next;
  private final String runId;
  private final Set<Long> named = ConcurrentHashMap.newKeySet();

  DriverApplications(ReplyListener next, String runId) {
    this.next = next;
    this.runId = runId;
  }

  Set<Long> named() {
    return Set.copyOf(named);
  }

  @Override
  public void stream(String group, String name, List<LogEvent> events) {
    if (name.endsWith(runId) || name.endsWith(runId + "-driver")) {
      events.forEach(event -> named.addAll(LegacyLogNames.applicationsIn(event.message())));
    }
    next.stream(group, name, events);
  }

  @Override
  public void sparkEvent(JsonNode event) {
    next.sparkEvent(event);
  }

  @Override
  public Stream<JsonNode> sparkEvents() {
    return next.sparkEvents();
  }
}
