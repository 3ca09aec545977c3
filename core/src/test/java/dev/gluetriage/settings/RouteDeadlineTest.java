package dev.gluetriage.settings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Yaml;
import java.io.ByteArrayInputStream;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RouteDeadlineTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          06:00                                        | [06:00] Z 1234567
          6:30 PM utc                                  | [18:30] Z 1234567
          12am                                         | [00:00] Z 1234567
          noon daily                                   | [12:00] Z 1234567
          6.15 a.m. every day                          | [06:15] Z 1234567
          06:00:00 UTC+5:30                            | [06:00] +05:30 1234567
          06:00 GMT-5 Sun - Thu                        | [06:00] -05:00 12347
          by 6am europe/london on weekdays             | [06:00] Europe/London 12345
          06:00 (America/Port-au-Prince), Tues, Thurs  | [06:00] America/Port-au-Prince 24
          Mondays at 09:00 Berlin                      | [09:00] Europe/Berlin 1
          06:00 Monday to Friday                       | [06:00] Z 12345
          [18:00, 06:00]                               | [06:00, 18:00] Z 1234567
          {by: 06:00, timezone: America/New York}      | [06:00] America/New_York 1234567
          {by: 6am, timeZone: UTC, days: [Sat, sun]}   | [06:00] Z 67
          every 8 hours                                | [00:00, 08:00, 16:00] Z 1234567
          Every 12h, Mon-Fri, Berlin                   | [00:00, 12:00] Europe/Berlin 12345
          {every: 720 minutes, days: Sat}              | [00:00, 12:00] Z 6
          none                                         | [] Z 1234567
          """)
  void itIsReadAsItIsTyped(String typed, String meant) {
    RouteDeadline deadline = read(typed);
    String days =
        deadline.days().stream().map(day -> "" + day.getValue()).collect(Collectors.joining());

    assertThat(deadline.times() + " " + deadline.zone() + " " + days).isEqualTo(meant);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          6                             | deadline must have a time of day
          24:00                         | deadline must have a time of day
          13pm                          | deadline must have a time of day
          midnight                      | deadline must have a time of day
          0 6 * * ?                     | deadline must have a time of day
          Mon-Fri                       | deadline must have a time of day
          06:00 EST                     | An abbreviation
          06:00 CET                     | An abbreviation
          06:00 Narnia                  | neither a time, a time zone such as Europe/London
          06:00 UTC Europe/Paris        | second time zone
          06:00 UTC+25                  | neither a time
          06:00 within 3h               | within as a key
          every 5 hours                 | that divides a day
          every 10 minutes              | 15 minutes or more
          every 2 days                  | that divides a day
          every 2                       | or an interval such as
          {every: 2}                    | every must have an interval
          every 2h 06:00                | and not both
          every 2h every 3h             | a second interval
          {days: Mon}                   | needs a time
          {time: 06:00}                 | the keys here are by
          {by: 06:00, days: []}         | days needs a value
          {by: 06:00, days: 1-5}        | days must be days such as
          {by: 06:00, days: every}      | days must be days such as
          {by: 06:00, timeZone: Europe} | timeZone must be a time zone
          {by: 06:00, within: 12}       | within must be a length
          {by: 06:00, within: 8d}       | at most 7 days
          """)
  void aMistakeIsRefusedWithItsLine(String typed, String problem) {
    assertThatThrownBy(() -> read(typed))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("glue-triage.yaml:2: ")
        .hasMessageContaining(problem);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          06:00 Europe/London       | 2027-03-28T05:00:00Z | 2027-03-28T05:00:00Z
          06:00 Europe/London       | 2027-03-28T04:59:59Z | 2027-03-27T06:00:00Z
          02:30 America/New_York    | 2027-03-14T12:00:00Z | 2027-03-14T07:30:00Z
          01:30 America/New_York    | 2027-11-07T06:00:00Z | 2027-11-06T05:30:00Z
          01:30 America/New_York    | 2027-11-07T06:30:00Z | 2027-11-07T06:30:00Z
          every 2 hours             | 2027-01-04T05:59:00Z | 2027-01-04T04:00:00Z
          hourly Asia/Kolkata       | 2027-01-04T05:59:00Z | 2027-01-04T05:30:00Z
          every 2 hours Mon-Fri     | 2027-01-04T01:59:00Z | 2027-01-02T00:00:00Z
          06:00 Mon-Fri             | 2027-01-03T23:00:00Z | 2027-01-01T06:00:00Z
          06:00 Asia/Tokyo Mon      | 2027-01-03T21:00:00Z | 2027-01-03T21:00:00Z
          """)
  void theLatestFollowsTheZonesClocksAndDays(String typed, Instant now, Instant expected) {
    assertThat(read(typed).latest(now).orElseThrow().at()).isEqualTo(expected);
  }

  /** Each run's start and end are in hours before the deadline. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          06:00                    | 4  | 3  | true
          06:00                    | 13 | 11 | true
          06:00                    | 16 | 15 | false
          06:00                    | 25 | 11 | false
          17:00                    | 17 | 16 | true
          17:00                    | 20 | 19 | false
          23:00                    | 23 | 22 | false
          [06:00, 18:00]           | 13 | 11 | false
          every 2 hours            | 3  | 1  | true
          every 2 hours            | 4  | 3  | false
          {every: 1h, within: 5h}  | 5  | 4  | true
          {by: 06:00, within: 3d}  | 80 | 70 | true
          {by: 06:00, within: 90m} | 4  | 3  | false
          """)
  void yesterdaysLateSuccessDoesNotCount(String typed, int start, int end, boolean counts) {
    RouteDeadline.Due due = read(typed).latest(Instant.parse("2027-01-05T23:30:00Z")).orElseThrow();

    assertThat(
            due.counts(
                due.at().minus(Duration.ofHours(start)), due.at().minus(Duration.ofHours(end))))
        .isEqualTo(counts);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"01:30 Europe/London", "00:30 America/Santiago", "2am Australia/Lord_Howe"})
  void eachDayOfAYearHasOneDeadline(String typed) {
    RouteDeadline deadline = read(typed);
    List<LocalDate> days =
        Stream.iterate(Instant.parse("2027-01-01T00:00:00Z"), at -> at.plus(Duration.ofHours(5)))
            .limit(365 * 24 / 5)
            .map(now -> deadline.latest(now).orElseThrow().at())
            .distinct()
            .map(at -> LocalDate.ofInstant(at, deadline.zone()))
            .toList();

    assertThat(days)
        .isEqualTo(days.get(0).datesUntil(days.get(0).plusDays(days.size())).toList())
        .hasSizeGreaterThan(364);
  }

  @Test
  void anyWordsAreReadOrRefused() {
    List<String> words =
        List.of(
            "06:00 6 pm 99:99 - + UTC+ UTC-19 +1 Mon fri- to by none , ( Asia/Tokyo é"
                .split(" ", -1));
    Random random = new Random(17);
    int accepted = 0;
    for (int i = 0; i < 2_000; i++) {
      String line =
          random.ints(3, 0, words.size()).mapToObj(words::get).collect(Collectors.joining(" "));
      try {
        RouteDeadline deadline = read('"' + line + '"');
        assertThat(deadline.latest(Instant.EPOCH).isPresent())
            .as(line)
            .isEqualTo(!line.contains("none"));
        accepted++;
      } catch (BadInputException e) {
        assertThat(e).as(line).hasMessageStartingWith("glue-triage.yaml:2: deadline ");
      }
    }
    assertThat(accepted).isPositive();
  }

  private static RouteDeadline read(String typed) {
    byte[] file = ("jobs: a\ndeadline: " + typed).getBytes(UTF_8);
    return DeadlineReader.read(
        Yaml.parse("glue-triage.yaml", new ByteArrayInputStream(file)).get("deadline"));
  }
}
