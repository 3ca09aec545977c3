package dev.gluetriage.incident;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.support.Json;
import org.junit.jupiter.api.Test;

class SlackThreadsTest {
  @Test
  void isStoredUnderItsReleasedNames() throws Exception {
    String stored =
        """
        {"successStarted":1,"successInput":null,"incidents":[],"told":["jr_1"]}""";
    SlackThreads history = Json.MAPPER.readValue(stored, SlackThreads.class);
    assertThat(history.reportedRuns()).containsExactly("jr_1");
    assertThat(Json.text(history)).isEqualTo("{\"incidents\":[],\"told\":[\"jr_1\"]}");
  }
}
