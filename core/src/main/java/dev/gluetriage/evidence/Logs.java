package dev.gluetriage.evidence;

import dev.gluetriage.activity.LogStream;
import java.util.List;

/**
 * The run's logs.
 *
 * @param streams what a diagnosis uses of them
 * @param captured all that was read, which is kept only to write a recording
 */
public record Logs(List<LogStream> streams, List<CapturedStream> captured) {
  public record CapturedStream(String group, String name, List<Event> events) {}

  public record Event(long timestamp, String message) {}

  public Logs(List<LogStream> streams) {
    this(streams, List.of());
  }
}
