package dev.gluetriage.log;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.evidence.LogRecord;
import dev.gluetriage.evidence.LogStream;
import dev.gluetriage.evidence.Place;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** The quick ways of reading a log lose nothing that the general ones find. */
class FastPathsTest {
  private static final List<String> PIECES =
      List.of(
          "2026-12-01 02:50:30,123 ",
          "26/12/01 02:50:30 ",
          "26/13/01 02:50:30 ",
          "INFO ",
          "WARN ",
          "ERROR ",
          "[main] ",
          "[a] b] ",
          "[",
          "spark.Executor",
          "ValueError",
          "java.io.IOException",
          " (Logging.scala:logInfo(60))",
          " ()",
          " (a b)",
          ": ",
          ":",
          ":12 - ",
          "://",
          " ",
          "\t",
          "text",
          "é");
  private static final List<String> LAYOUTS =
      List.of(
          "26/12/01 02:50:30 %s DAGScheduler: %s",
          "2026-12-01 02:50:30,123 %s [dag-scheduler-event-loop] scheduler.DAGScheduler (Logging.scala:logInfo(60)): %s",
          "%s\t2026-12-01T02:50:30,123\t4711\torg.apache.spark.scheduler.DAGScheduler\t[main]\t60\t%s",
          "2026-12-01 02:50:30 %s DAGScheduler:60 - %s",
          "2026-12-01 02:50:30,123 - %s - Job: %s");
  private static final List<String> ROUTINE =
      List.of("Got assigned task 7", "Started 3 remote fetches", "Code generated: in 3 ms");
  private static final List<String> ABOUT_TASKS =
      List.of(
          "Starting task 1.0 in stage 2.0 (TID 9)",
          "Running task 1.0 in stage 2.0 (TID 9)",
          "Getting 3 (1.0 KiB) non-empty blocks",
          "Reading File path: s3://b/a.csv, range: 0-9",
          "Thread 5 spilling sort data of 3.0 MiB",
          "Finished task 1.0 in stage 2.0 (TID 9) in 3 ms");
  private static final List<String> TELLING =
      List.of(
          "Lost task 3.0 in stage 2.0 (TID 11) on host, executor 2: boom [duplicate 1]",
          "ETL job completed successfully",
          "Successfully committed job",
          "done",
          "Starting job: count at /tmp/a.py:3",
          "Job 3 finished: count",
          "ResultStage 2 (count at /tmp/a.py:3) finished in 3 s",
          "ShuffleMapStage 2 (x) failed in 3 s due to y",
          "Adding task set 2.0 with 4 tasks",
          "Finished task 1.2 in stage 2.0 (TID 9)",
          "Submitting 4 missing tasks from ResultStage 2 (MapPartitionsRDD[1] at count at /tmp/a.py:3)",
          "Added rdd_1_2 in memory on host:1 (size: 3.0 MiB)",
          "MemoryStore started with capacity 5.8 GiB",
          "Persisting block rdd_1_2 to disk",
          "Listing leaf files and directories",
          "Final app status: FAILED, exitCode: 1",
          "[Glue Exception Analysis] {}",
          "Retrying after an Exception\njava.io.IOException: echo\n\tat a.B.c(B.java:1)");

  @Property(seed = "71", tries = 20_000)
  void theCommonLayoutsReadAsAnyLayoutDoes(@ForAll Random random) {
    String line =
        PIECES.get(random.nextInt(3))
            + PIECES.get(3 + random.nextInt(3))
            + random
                .ints(random.nextInt(7), 0, PIECES.size())
                .mapToObj(PIECES::get)
                .collect(Collectors.joining());
    assertThat(LineHeader.parse(line)).as(line).isEqualTo(LineHeader.parseAnyLayout(line));
  }

  @Test
  void sparksOwnLinesTakeTheQuickWay() {
    assertThat(LAYOUTS.subList(0, 2))
        .allMatch(layout -> CommonLayout.parse(layout.formatted("INFO", "text")) != null);
  }

  @Property(seed = "72", tries = 500)
  void siftingKeepsEveryRecordAndDropsRoutineLines(@ForAll Random random) throws IOException {
    String layout = LAYOUTS.get(random.nextInt(LAYOUTS.size()));
    String end = random.nextBoolean() ? "\n" : "\r\n";
    String log =
        random
            .ints(60, 0, 10)
            .mapToObj(
                draw ->
                    switch (draw) {
                      case 0 ->
                          layout.formatted(
                              "ERROR",
                              "INFO failed\njava.io.IOException: disk "
                                  + random.nextInt(9)
                                  + "\n\tat a.B.c(B.java:1)");
                      case 1 -> layout.formatted("WARN", "slow");
                      case 2, 3 ->
                          layout.formatted("INFO", TELLING.get(random.nextInt(TELLING.size())));
                      case 4, 5 ->
                          layout.formatted(
                              "INFO", ABOUT_TASKS.get(random.nextInt(ABOUT_TASKS.size())));
                      default ->
                          layout.formatted("INFO", ROUTINE.get(random.nextInt(ROUTINE.size())));
                    })
            .collect(Collectors.joining("\n", "", "\n"))
            .replace("\n", end);
    byte[] bytes = log.getBytes(UTF_8);
    Sieve.Sifted sifted = Sieve.sift(bytes, bytes.length);

    assertThat(scan(new String(sifted.withTasks(), UTF_8))).isEqualTo(scan(log));
    assertThat(sifted.withTasks().length).isBetween(sifted.lean().length + 1, bytes.length - 1);
    assertThat(withoutTasks(scan(new String(sifted.lean(), UTF_8))))
        .isEqualTo(withoutTasks(scan(log)));
  }

  @Test
  void inTheTextOfATailATraceKeepsTheLineAboveItInItsOwnStream() {
    String ours = "2026-12-01T02:50:30.123000+00:00 jr_0a_g-1f ";
    String other = "2026-12-01T02:50:30.123000+00:00 jr_0a_g-2f ";
    String routine = "26/12/01 02:50:30 INFO Executor: Got assigned task 7\n";
    String owner = ours + "26/12/01 02:50:30 INFO Client: Retrying after an Exception\n";
    String trace = ours + "java.io.IOException: echo\n";
    byte[] bytes = (ours + routine + owner + other + routine + trace).getBytes(UTF_8);

    assertThat(new String(Sieve.sift(bytes, bytes.length).lean(), UTF_8)).isEqualTo(owner + trace);
  }

  @Test
  void anErrorKeepsTheTaskThatWasRunningHoweverManyFollow() throws IOException {
    String running = "26/12/01 02:50:30 INFO Executor: Running task %d.0 in stage 2.0 (TID 9)\n";
    Function<Integer, String> tasks =
        from ->
            IntStream.range(from, from + 500)
                .mapToObj(running::formatted)
                .collect(Collectors.joining());
    assertThat(
            scan(tasks.apply(0)
                    + "26/12/01 02:50:30 ERROR Utils: No space left on device\n"
                    + tasks.apply(500))
                .records())
        .extracting(LogRecord::text)
        .containsSequence("Running task 499.0 in stage 2.0 (TID 9)", "No space left on device");
  }

  private static LogStream scan(String log) throws IOException {
    return new StreamScanner("group", "stream", Place.DRIVER)
        .text(new StringReader(log))
        .finish(gap -> {});
  }

  private static List<LogRecord> withoutTasks(LogStream stream) {
    return stream.records().stream()
        .filter(record -> !record.text().startsWith("Running task"))
        .toList();
  }
}
