package dev.gluetriage.log;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.activity.LogRecord;
import dev.gluetriage.activity.LogRecord.Level;
import dev.gluetriage.activity.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StreamScannerTest {
  private static final String LOG =
      """
      26/12/01 03:00:00 INFO Executor: Running task 5.0 in stage 3.0 (TID 22)
      26/12/01 03:00:01 INFO MemoryStore: Block broadcast_3 stored as values in memory
      26/12/01 03:00:02 ERROR Executor: Exception in task 5.0 in stage 3.0 (TID 22)
      org.apache.spark.SparkException: Task failed while writing rows.
      \tat org.apache.spark.Writer.write(Writer.scala:12)
      Caused by: java.lang.OutOfMemoryError: Java heap space
      \tat java.util.Arrays.copyOf(Arrays.java:3537)
      \t... 4 more
      26/12/01 03:00:03 INFO Executor: Driver commanded a shutdown
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2026-12-01 03:00:02,500 ERROR [main] glue.Launcher (Logging.scala:logError(73)): it broke | Launcher | main
          26/12/01 03:00:02 ERROR Launcher: it broke                                                | Launcher | ''
          ERROR\t2026-12-01T03:00:02,500\t812\torg.glue.Launcher\t[main]\tit broke                  | Launcher | main
          2026-12-01 03:00:02 ERROR Launcher:88 - it broke                                          | Launcher | ''
          2026-12-01 03:00:02,500 - my.job - ERROR - it broke                                       | ''       | ''
          [2026-12-01T03:00:02.500Z] [ERROR] it broke                                               | ''       | ''
          2026-12-01 03:00:02,500 ERROR [stream for [id = 1]] streaming.Batch: it broke             | Batch    | stream for [id = 1]
          ERROR:root:it broke                                                                       | root     | ''
          """)
  void readsEachLayout(String line, String logger, String thread) {
    assertThat(scan(List.of(line)))
        .filteredOn(record -> record.milestone() == null)
        .containsExactly(new LogRecord(1, Level.ERROR, logger, thread, "it broke"));
  }

  @Test
  void aLineOfJsonIsReadByItsLevelAndItsTexts() {
    List<LogRecord> records =
        scan(
            List.of(
                "{\"level\": 3, \"id\": 7}",
                "{\"level\": \"error\", \"msg\": \"load failed\", \"trace\": \"KeyError: 'a'\"}"));

    assertThat(records)
        .filteredOn(record -> record.milestone() == null)
        .containsExactly(new LogRecord(1, Level.ERROR, "", "", "load failed\nKeyError: 'a'"));
  }

  @Property(seed = "11", tries = 500)
  void anyCutIntoEventsGivesTheSameError(
      @ForAll Random random, @ForAll @IntRange(min = 1, max = 200) int longest) {
    // The first event shows that this stream carries its own line breaks.
    List<String> events = new ArrayList<>(List.of("starting\n"));
    for (int at = 0; at < LOG.length(); ) {
      int end = Math.min(LOG.length(), at + 1 + random.nextInt(longest));
      events.add(LOG.substring(at, end));
      at = end;
    }

    assertThat(scan(events)).isEqualTo(scan(List.of(LOG)));
  }

  @Test
  void oneLineAnEventGivesTheSameRecords() {
    assertThat(scan(LOG.lines().toList())).isEqualTo(scan(List.of(LOG))).hasSize(2);
    assertThat(scan(List.of(LOG.replace("\n", "\r\n")))).isEqualTo(scan(List.of(LOG)));
  }

  @Test
  void aNameCutInTwoIsMendedEvenWithNoLineBreakInSight() {
    assertThat(scan(List.of("java.lang.OutOf", "MemoryError: Java heap space")))
        .extracting(LogRecord::text)
        .containsExactly("java.lang.OutOfMemoryError: Java heap space");
  }

  @Test
  void anEndlessTraceKeepsItsRootCause() {
    String frames = "\tat a.B.c(B.java:1)\n".repeat(100_000);
    List<LogRecord> records =
        scan(
            List.of(
                "java.lang.RuntimeException: x\n"
                    + frames
                    + "Caused by: java.io.IOException: root\n"
                    + frames));

    assertThat(records.get(0).text()).hasSizeLessThan(3_000);
    assertThat(Trace.parse(records.get(0).text()).root().text())
        .isEqualTo("java.io.IOException: root");
  }

  @Test
  void anEndlessLineIsCutBetweenWords() {
    assertThat(scan(List.of("ValueError: bad " + "x".repeat(1_000_000))).get(0).text())
        .isEqualTo("ValueError: bad");
  }

  @Property(seed = "12", tries = 500)
  void anyTextScansAndParses(@ForAll("fragments") List<String> events) {
    assertThat(scan(events))
        .allSatisfy(record -> assertThat(Trace.parse(record.text()).links()).isNotEmpty());
  }

  @Provide
  Arbitrary<List<String>> fragments() {
    Arbitrary<String> piece =
        Arbitraries.oneOf(
            Arbitraries.strings().ofMaxLength(6),
            Arbitraries.of(
                "\n",
                "\tat a.B(",
                "Caused by: ",
                "  File \"a\", line 3",
                "Traceback (most recent call last):",
                "ValueError",
                ": ",
                "ERROR ",
                "99/99/99 99:99:99 ",
                "During handling of the above exception",
                "\tSuppressed: ",
                "    "));
    return piece.list().ofMaxSize(8).map(pieces -> String.join("", pieces)).list().ofMaxSize(12);
  }

  private static List<LogRecord> scan(List<String> events) {
    return new StreamScanner("g", "s", Place.DRIVER)
        .events(events.stream().map(event -> new LogEvent(1, event)).toList())
        .finish(gap -> {})
        .records();
  }
}
