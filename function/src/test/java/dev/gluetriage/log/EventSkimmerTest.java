package dev.gluetriage.log;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.evidence.LogStream;
import dev.gluetriage.evidence.Place;
import dev.gluetriage.evidence.TaskSample;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EventSkimmerTest {
  private static final String HEADER = "26/12/01 02:50:30 ";
  private static final String ROUTINE = HEADER + "INFO Executor: Got assigned task 7";

  /** Long, so that few of them fill the window. */
  private static final String ABOUT_A_TASK = HEADER + "INFO Fetcher: Getting " + "x".repeat(30_000);

  private static final List<List<String>> RECORDS =
      List.of(
          List.of(ROUTINE),
          List.of(ABOUT_A_TASK),
          List.of(ROUTINE, ABOUT_A_TASK, ABOUT_A_TASK, ABOUT_A_TASK, ROUTINE),
          List.of(
              HEADER + "ERROR Utils: failed", "java.io.IOException: disk", "\tat a.B.c(B.java:1)"),
          List.of(HEADER + "INFO Utils: Retrying after an Exception", "java.io.IOException: echo"),
          List.of(HEADER + "INFO Utils: fine\n" + HEADER + "ERROR Utils: in one event with it"),
          List.of(HEADER + "INFO DAGScheduler: Job 3 finished: count"),
          List.of(ABOUT_A_TASK, "ValueError: with no header"),
          List.of(HEADER + "WARN Utils: slow"));

  private final StreamScanner stream = scanner();
  private final EventSkimmer skimmer =
      new EventSkimmer((time, to, message) -> to.event(time, message));

  @Property(seed = "73", tries = 10)
  void eachOfSeveralStreamsKeepsEveryRecordAndItsLastTime(@ForAll Random random)
      throws IOException {
    List<StreamScanner> whole = Stream.generate(EventSkimmerTest::scanner).limit(3).toList();
    List<StreamScanner> thinned = Stream.generate(EventSkimmerTest::scanner).limit(3).toList();
    List<Deque<String>> due = Stream.<Deque<String>>generate(ArrayDeque::new).limit(3).toList();
    EventSkimmer thinner = new EventSkimmer((time, to, message) -> to.event(time, message));
    String end = random.nextBoolean() ? "\n" : "";
    for (int time = 1; time < 1_000; time++) {
      // The third stream falls silent long before the end.
      int i = random.nextInt(time < 300 ? 3 : 2);
      if (due.get(i).isEmpty()) {
        due.get(i).addAll(RECORDS.get(random.nextInt(RECORDS.size())));
      }
      String message = due.get(i).remove() + end;
      whole.get(i).event(time, message);
      thinner.add(time, thinned.get(i), message);
    }

    assertThat(thinner.finish("all.json")).isPresent();
    for (int i = 0; i < 3; i++) {
      LogStream expected = whole.get(i).finish(gap -> {});
      LogStream found = thinned.get(i).finish(gap -> {});
      assertThat(found.records()).isNotEmpty().isEqualTo(expected.records());
      assertThat(found.lastTime()).isEqualTo(expected.lastTime());
    }
  }

  @ParameterizedTest
  @CsvSource({"Exception in task 9.0 in stage 2.0 (TID 9), true", "Error sending result, false"})
  void earlierTasksAreKeptOnlyBeforeATasksFailure(String error, boolean kept) throws IOException {
    add(
        "INFO Executor: Running task 1.0 in stage 2.0 (TID 1)",
        "INFO Executor: Finished task 1.0 in stage 2.0 (TID 1)");
    fill(10);
    add("ERROR Executor: " + error);
    fill(200);

    assertThat(tasks().containsKey(1L)).isEqualTo(kept);
  }

  /** Half its sizes would make a task look small, and a missed end would make it a straggler. */
  @ParameterizedTest
  @CsvSource({"10, 3072", "200, 0"})
  void aTaskIsToldInFullOrNotAtAll(int linesBetween, long bytes) throws IOException {
    add(
        "INFO Executor: Running task 1.0 in stage 2.0 (TID 1)",
        "INFO Fetcher: Getting 1 (1.0 KiB) non-empty blocks",
        "ERROR Executor: Exception in task 9.0 in stage 2.0 (TID 9)",
        "INFO Fetcher: Getting 1 (1.0 KiB) non-empty blocks");
    fill(linesBetween);
    add(
        "INFO Fetcher: Getting 1 (1.0 KiB) non-empty blocks",
        "ERROR Executor: Exception in task 1.0 in stage 2.0 (TID 1)");

    assertThat(tasks().get(1L).load().bytesRead()).isEqualTo(bytes);
  }

  @Test
  void nothingIsSaidToBeLeftOutIfEveryTaskWasRead() throws IOException {
    fill(100);
    for (int i = 0; i < 200_000; i++) {
      skimmer.add(0, stream, ROUTINE);
    }

    assertThat(skimmer.finish("all.json")).isEmpty();
  }

  private Map<Long, TaskSample> tasks() throws IOException {
    skimmer.finish("all.json");
    return stream.finish(gap -> {}).activity().tasks();
  }

  private void add(String... lines) throws IOException {
    for (String line : lines) {
      skimmer.add(0, stream, HEADER + line);
    }
  }

  private void fill(int lines) throws IOException {
    for (int i = 0; i < lines; i++) {
      skimmer.add(0, stream, ABOUT_A_TASK);
    }
  }

  private static StreamScanner scanner() {
    return new StreamScanner("group", "stream", Place.DRIVER);
  }
}
