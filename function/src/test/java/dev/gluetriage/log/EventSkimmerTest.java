package dev.gluetriage.log;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.evidence.LogStream;
import dev.gluetriage.evidence.Place;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EventSkimmerTest {
  private static final String HEADER = "26/12/01 02:50:30 ";

  /** Long, so that few events fill the part at the end that is always kept. */
  private static final String ROUTINE = HEADER + "INFO Executor: Got " + "x".repeat(30_000);

  private static final List<List<String>> RARE =
      List.of(
          List.of(
              HEADER + "ERROR Utils: failed", "java.io.IOException: disk", "\tat a.B.c(B.java:1)"),
          List.of(HEADER + "INFO Utils: Retrying after an Exception", "java.io.IOException: echo"),
          List.of(HEADER + "INFO Utils: fine\n" + HEADER + "ERROR Utils: in one event with it"),
          List.of(HEADER + "INFO DAGScheduler: Job 3 finished: count"),
          List.of(HEADER + "INFO Utils: printed next", "ValueError: with no header"),
          List.of(HEADER + "WARN Utils: slow"));

  private final List<String> passed = new ArrayList<>();
  private final StreamScanner stream = scanner();
  private final EventSkimmer skimmer =
      new EventSkimmer((time, from, message) -> passed.add(message));

  @Property(seed = "73", tries = 20)
  void eachOfSeveralStreamsKeepsEveryRecordAndItsLastTime(@ForAll Random random)
      throws IOException {
    List<StreamScanner> whole = Stream.generate(EventSkimmerTest::scanner).limit(3).toList();
    List<StreamScanner> thinned = Stream.generate(EventSkimmerTest::scanner).limit(3).toList();
    List<Deque<String>> due = Stream.<Deque<String>>generate(ArrayDeque::new).limit(3).toList();
    EventSkimmer thinner = new EventSkimmer((time, to, message) -> to.event(time, message));
    String end = random.nextBoolean() ? "\n" : "";
    for (int time = 1; time < 500; time++) {
      // The third stream falls silent long before the end.
      int i = random.nextInt(time < 200 ? 3 : 2);
      if (due.get(i).isEmpty()) {
        due.get(i)
            .addAll(
                random.nextInt(6) > 0 ? List.of(ROUTINE) : RARE.get(random.nextInt(RARE.size())));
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
  @CsvSource({"Exception in task 1.0 in stage 2.0 (TID 9), true", "Error sending result, false"})
  void routineEventsAreKeptOnlyBeforeATasksFailure(String error, boolean kept) throws IOException {
    String size = HEADER + "INFO Fetcher: Getting 3 (9.0 GiB) non-empty blocks";
    addRoutine(10);
    skimmer.add(0, stream, size);
    addRoutine(10);
    skimmer.add(0, stream, HEADER + "ERROR Executor: " + error);
    addRoutine(200);

    assertThat(passed.contains(size)).isEqualTo(kept);
  }

  @Test
  void nothingIsSaidToBeLeftOutOfAShortExport() throws IOException {
    addRoutine(50);

    assertThat(skimmer.finish("all.json")).isEmpty();
    assertThat(passed).hasSize(50);
  }

  private void addRoutine(int events) throws IOException {
    for (int i = 0; i < events; i++) {
      skimmer.add(0, stream, ROUTINE);
    }
  }

  private static StreamScanner scanner() {
    return new StreamScanner("group", "stream", Place.DRIVER);
  }
}
