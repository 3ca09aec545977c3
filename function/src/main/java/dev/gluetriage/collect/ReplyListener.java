package dev.gluetriage.collect;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.log.LogEvent;
import java.util.List;
import java.util.stream.Stream;

/**
 * Receives what is read from AWS, unredacted and on several threads, so that it can be recorded.
 */
public interface ReplyListener {
  ReplyListener NONE = new ReplyListener() {};

  /** Glue's {@code JobRun} and {@code Job}. Either may be a missing node. */
  default void runAndJob(JsonNode run, JsonNode job) {}

  default void stream(String group, String name, List<LogEvent> events) {}

  default void sparkEvent(JsonNode event) {}

  /** Those that it kept. */
  default Stream<JsonNode> sparkEvents() {
    return Stream.empty();
  }
}
