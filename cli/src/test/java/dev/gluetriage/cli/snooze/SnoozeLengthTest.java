package dev.gluetriage.cli.snooze;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gluetriage.snooze.Snoozes;
import dev.gluetriage.support.BadInputException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SnoozeLengthTest {
  /** The clocks go forward in the night that follows. */
  private static final ZonedDateTime NOW =
      ZonedDateTime.parse("2027-03-27T15:00+01:00[Europe/Berlin]");

  @ParameterizedTest
  @CsvSource({
    "18:00, 2027-03-27T17:00:00Z",
    "09:00, 2027-03-28T07:00:00Z",
    "15:00, 2027-03-28T13:00:00Z",
    "6pm, 2027-03-27T17:00:00Z",
    "14:30 UTC, 2027-03-27T14:30:00Z",
    "11:00 America/New_York, 2027-03-27T15:00:00Z",
    "09:00 Amsterdam, 2027-03-28T07:00:00Z",
    "2027-03-27, 2027-03-27T23:00:00Z",
    "2027-03-29 Tokyo, 2027-03-29T15:00:00Z",
    "2027-03-29 9:30 am, 2027-03-29T07:30:00Z",
    "2027-03-29 at 16:00 UTC, 2027-03-29T16:00:00Z",
    "2027-03-29T16:00:00+05:30, 2027-03-29T10:30:00Z",
    "2027-04-10T14:00Z, 2027-04-10T14:00:00Z"
  })
  void endsAsPeopleTypeThem(String typed, Instant end) {
    assertThat(SnoozeLength.until(typed, NOW)).isEqualTo(end);
  }

  @ParameterizedTest
  @CsvSource({
    "9, such as",
    "4h, such as",
    "'', such as",
    "UTC, such as",
    "25:00, such as",
    "09:00 EST, such as",
    "2027-02-30, such as",
    "2027-02-30 09:00, such as",
    "03/04/2027, such as",
    "2027-03-26, from now",
    "2027-03-27 14:59, from now",
    "2027-04-10T14:01Z, muteUntil"
  })
  void anEndThatIsUnclearPastOrTooFarIsRefused(String typed, String complaint) {
    assertThatThrownBy(() -> SnoozeLength.until(typed, NOW))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(complaint);
  }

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
