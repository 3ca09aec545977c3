package dev.gluetriage.log;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.activity.LogRecord.Level;
import dev.gluetriage.activity.Place;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LineHeaderTest {
  private static final List<String> LAYOUTS =
      List.of(
          "26/12/01 02:50:30 LEVEL DAGScheduler: TEXT",
          "2026-12-01 02:50:30,000 LEVEL [event-loop] scheduler.DAGScheduler (Logging.scala:logInfo(60)): TEXT",
          "LEVEL\t2026-12-01T02:50:30,000\t4711\torg.apache.spark.scheduler.DAGScheduler\t[main]\t60\tTEXT",
          "2026-12-01 02:50:30 LEVEL DAGScheduler:60 - TEXT",
          "[2026-12-01T02:50:30.000000Z] [main] [LEVEL] DAGScheduler: TEXT",
          "2026-12-01 02:50:30,000 - my.job - LEVEL - DAGScheduler: TEXT");

  private static final List<String> PIECES =
      List.of(
          "26/12/01 02:50:30 ",
          "2026-13-01T",
          "INFO",
          "ERROR ",
          "[",
          "]",
          "a.B",
          "ValueError",
          " (",
          "):",
          ":",
          "12",
          " -",
          "://",
          " ",
          "\t",
          "é",
          "+01:00",
          ".");

  @Property(seed = "71", tries = 2_000)
  void everyLayoutGivesBackItsPartsWhateverTheText(@ForAll Random random) {
    Level level = List.of(Level.INFO, Level.WARN, Level.ERROR).get(random.nextInt(3));
    String text = "x" + pieces(random);
    String line =
        LAYOUTS
            .get(random.nextInt(LAYOUTS.size()))
            .replace("LEVEL", level.name())
            .replace("TEXT", text);

    assertThat(LineHeader.parse(line))
        .as(line)
        .extracting(LineHeader::time, LineHeader::level, LineHeader::logger, LineHeader::text)
        .containsExactly(
            Instant.parse("2026-12-01T02:50:30Z").toEpochMilli(), level, "DAGScheduler", text);
  }

  @Property(seed = "72", tries = 20_000)
  void aHeadersTextIsAlwaysTheEndOfItsLine(@ForAll Random random) {
    String line = pieces(random);

    assertThat(Stream.ofNullable(LineHeader.parse(line)))
        .allMatch(header -> line.endsWith(header.text()));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "INFORMATION: x",
        "ERROR",
        "2026-12-01 02:50:30 a b c ERROR x",
        "26/12/01 02:50 INFO x",
        " INFO x",
        "info x",
        "ERROR_CODE: 3"
      })
  void aNearMissStartsNoRecord(String line) {
    assertThat(LineHeader.parse(line)).isNull();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ValueError: bad date",
        "java.io.IOException: x",
        "s3://bucket is gone",
        "no logger here"
      })
  void whatIsNoLoggerStaysInTheText(String text) {
    assertThat(LineHeader.parse("26/12/01 02:50:30 ERROR " + text).text()).isEqualTo(text);
  }

  @Property(seed = "73", tries = 3_000)
  void noRoutineLineHoweverCutBreaksTheScanner(@ForAll Random random) throws IOException {
    List<String> lines =
        List.of(
            "Starting task 1.0 in stage 2.0 (TID 99999999999999999999) (h, executor 2, partition 1, NODE_LOCAL)",
            "Getting 3 (1.0 KiB) non-empty blocks",
            "TID: 4 - Reading current file: path: s3://b/a.csv, range: 0-9",
            "Submitting 4 missing tasks from ResultStage 2 (MapPartitionsRDD[1] at count at /tmp/a.py:3)",
            "Added rdd_1_2 in memory on host:1 (size: 3.0 MiB)");
    String line = lines.get(random.nextInt(lines.size()));
    String log =
        "26/12/01 02:50:30 INFO Spark: "
            + line.substring(0, random.nextInt(line.length() + 1))
            + pieces(random);

    assertThat(
            new StreamScanner("group", "stream", Place.DRIVER)
                .events(List.of(new LogEvent(0, log)))
                .finish(gap -> {})
                .records())
        .isEmpty();
  }

  private static String pieces(Random random) {
    return random
        .ints(random.nextInt(9), 0, PIECES.size())
        .mapToObj(PIECES::get)
        .collect(Collectors.joining());
  }
}
