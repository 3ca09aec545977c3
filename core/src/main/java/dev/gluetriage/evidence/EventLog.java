package dev.gluetriage.evidence;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.activity.LogStream;
import dev.gluetriage.support.Gap;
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

  public static boolean isExpected(RunDetails run) {
    return run.writesEventLog() && !run.neverLaunched();
  }

  public static Gap missing() {
    return Gap.worded("unread.event-log.missing");
  }

  public static Gap tooLarge() {
    return Gap.worded("unread.event-log.too-large");
  }
}
