package dev.gluetriage.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.log.StreamNames;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunIdTest {
  @ParameterizedTest
  @CsvSource({
    "jr_a, 1, 0",
    "jr_a_attempt_2, 3, 0",
    "jr_a_restart_4, 1, 4",
    "jr_a_attempt_1_restart_12, 2, 12"
  })
  void aRestartIsNoAttempt(String id, int attempt, int restart) {
    assertThat(RunId.of(id)).isEqualTo(new RunId("jr_a", attempt, restart));
  }

  @ParameterizedTest
  @CsvSource({"jr_a_g-1f, true", "jr_a_restart_1, false", "jr_a_restart_1_g-1f, false"})
  void aRestartsStreamsAreNotTheFirstRuns(String stream, boolean belongs) {
    assertThat(StreamNames.belongsTo(stream, "jr_a")).isEqualTo(belongs);
  }
}
