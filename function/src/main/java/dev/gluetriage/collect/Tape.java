package dev.gluetriage.collect;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.log.LogEvent;
import java.util.List;

/**
 * Is shown what the collector reads, unredacted and from several threads, to make a recording of.
 */
public interface Tape {
  Tape NONE = new Tape() {};

  /**
   * A reply in the AWS CLI's form: {@code JobRun}, {@code Job}, {@code JobRuns} or {@code
   * MetricDataResults}.
   */
  default void reply(String field, JsonNode value) {}

  default void stream(String group, String name, List<LogEvent> events) {}

  /** Without the parts that no diagnosis uses. */
  default void sparkEvent(JsonNode event) {}
}
