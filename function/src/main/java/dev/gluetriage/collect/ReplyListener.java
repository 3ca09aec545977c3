package dev.gluetriage.collect;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.log.LogEvent;
import java.util.List;
import java.util.stream.Stream;

/** Receives unredacted log events for {@code capture}, from several threads. */
public interface ReplyListener {
  ReplyListener NONE = new ReplyListener() {};

  default void stream(String group, String name, List<LogEvent> events) {}

  default void sparkEvent(JsonNode event) {}

  /** Those that it kept. */
  default Stream<JsonNode> sparkEvents() {
    return Stream.empty();
  }
}
