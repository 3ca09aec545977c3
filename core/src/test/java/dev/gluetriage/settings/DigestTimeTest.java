package dev.gluetriage.settings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gluetriage.support.Yaml;
import java.io.ByteArrayInputStream;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DigestTimeTest {
  private static @Nullable DigestTime read(String value) {
    byte[] file = ("\ndigest: " + value).getBytes(UTF_8);
    return DigestTime.read(Yaml.parse("f.yaml", new ByteArrayInputStream(file)).get("digest"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          08:00 Europe/London | 08:00 Europe/London
          8:00 | 08:00 UTC
          8am america/new_york | 08:00 America/New_York
          8:30 P.M. New York | 20:30 America/New_York
          12am utc | 00:00 UTC
          12:15pm, Berlin | 12:15 Europe/Berlin
          08:00 Amsterdam | 08:00 Europe/Amsterdam
          07.45 (Asia/Kolkata) | 07:45 Asia/Kolkata
          09:00 UTC+5:30 | 09:00 UTC+05:30
          09:00 GMT-8 | 09:00 GMT-08:00
          """)
  void timesAsPeopleTypeThem(String typed, String meant) {
    assertThat(requireNonNull(read(typed)).text()).isEqualTo(meant);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "off", "false"})
  void itIsOffWithNoTime(String typed) {
    assertThat(read(typed)).isNull();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "true",
        "8",
        "24:00",
        "13pm",
        "8:60",
        "08:00 EST",
        "08:00 IST",
        "08:00 Europe/Lodnon",
        "08:00 Etc/GMT+2",
        "08:00 UTC+25",
        "{at: '08:00'}",
        "[8am, 9am]"
      })
  void whatCouldBeMisreadIsRefusedWithItsLine(String typed) {
    assertThatThrownBy(() -> read(typed)).hasMessageStartingWith("f.yaml:2: digest ");
  }

  @ParameterizedTest
  @CsvSource({
    "2027-03-28T01:29:00Z, 2027-03-27T01:30:00Z",
    "2027-03-28T01:30:00Z, 2027-03-28T01:30:00Z",
    "2027-03-29T00:30:00Z, 2027-03-29T00:30:00Z",
    "2027-10-31T01:30:00Z, 2027-10-31T00:30:00Z"
  })
  void aTimeThatTheClocksSkipOrRepeatIsDueOnce(Instant now, Instant due) {
    assertThat(requireNonNull(read("02:30 Europe/Berlin")).latest(now).toInstant()).isEqualTo(due);
  }

  private static @Nullable DigestTime weekly(String value) {
    byte[] file = ("report: " + value).getBytes(UTF_8);
    return DigestTime.readWeekly(
        Yaml.parse("f.yaml", new ByteArrayInputStream(file)).get("report"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Monday 08:00 Europe/London | 08:00 Europe/London on Monday
          fri, 4:30pm New York | 16:30 America/New_York on Friday
          Sundays at noon | 12:00 UTC on Sunday
          """)
  void aWeeklyTimeStartsWithItsDay(String typed, String meant) {
    assertThat(requireNonNull(weekly(typed)).text()).isEqualTo(meant);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"true", "08:00", "Monday", "Mon-Fri 08:00", "Mon, Tue 8am", "Mon 8am EST"})
  void aWeeklyTimeNeedsOneDayAndATime(String typed) {
    assertThatThrownBy(() -> weekly(typed)).hasMessageStartingWith("f.yaml:1: report ");
  }

  @Test
  void inAnyZoneItIsDueAtOneOfItsTimesInUtc() {
    Random random = new Random(17);
    Instant start = Instant.parse("2027-01-01T00:00:00Z");
    List<String> zones = ZoneId.getAvailableZoneIds().stream().sorted().toList();
    for (int i = 0; i < 200; i++) {
      DigestTime time =
          new DigestTime(
              null,
              LocalTime.of(random.nextInt(24), random.nextInt(60)),
              ZoneId.of(zones.get(random.nextInt(zones.size()))));
      Instant now = start.plus(Duration.ofHours(random.nextInt(48, 9_000)));
      Instant due = time.latest(now).toInstant();
      assertThat(due).isBetween(now.minus(Duration.ofHours(26)), now);
      assertThat(time.inUtc(start)).contains(due.atZone(ZoneOffset.UTC));
    }
  }
}
