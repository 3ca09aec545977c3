package dev.gluetriage.cli.snooze;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gluetriage.incident.Snoozes;
import dev.gluetriage.support.BadInputException;
import java.time.Duration;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SnoozeLengthTest {
  @ParameterizedTest
  @CsvSource({
    "4h, 240",
    "4H, 240",
    "4 hours, 240",
    "1hr, 60",
    "90m, 90",
    "45 mins, 45",
    "1h30m, 90",
    "1h30, 90",
    "1.5h, 90",
    "1 day and 2 hours, 1560",
    "2w, 20160",
    ".5d, 720"
  })
  void lengthsAsPeopleTypeThem(String typed, long minutes) {
    assertThat(SnoozeLength.of(typed)).isEqualTo(Duration.ofMinutes(minutes));
  }

  @ParameterizedTest
  @CsvSource({
    "4, its unit", "1mo, its unit", "1 month, its unit", "500ms, its unit", "-4h, its unit",
    "'1,5h', its unit", "forever, its unit", "0m, --lift", "15d, muteUntil", "999999w, muteUntil"
  })
  void whatCouldBeMisreadIsRefused(String typed, String complaint) {
    assertThatThrownBy(() -> SnoozeLength.of(typed))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(complaint);
  }

  @Test
  void anyMixOfUnitsAddsUp() {
    Random random = new Random(17);
    for (int i = 0; i < 500; i++) {
      Duration length = Duration.ofMinutes(random.nextLong(1, Snoozes.LONGEST.toMinutes()));
      String typed =
          String.join(
              random.nextBoolean() ? " " : "",
              length.toDays() + "d",
              length.toHoursPart() + "h",
              length.toMinutesPart() + "min");
      assertThat(SnoozeLength.of(typed)).as(typed).isEqualTo(length);
    }
  }
}
