package dev.gluetriage.evidence;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.activity.LogStream;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The run's Spark event log.
 *
 * @param stream its failures, tasks and stages
 * @param events those that a diagnosis uses, if they were kept for a recording
 */
public record EventLog(LogStream stream, Supplier<Stream<JsonNode>> events) {
  public EventLog(LogStream stream) {
    this(stream, Stream::empty);
  }
}
