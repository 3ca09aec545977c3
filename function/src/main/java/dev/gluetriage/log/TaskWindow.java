package dev.gluetriage.log;

import dev.gluetriage.evidence.Gap;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * Chooses which of a large log's lines about tasks are read: the last few megabytes of them, and
 * some before a task's failure. The log passes through it in pieces, which keep their order.
 */
final class TaskWindow<T> {
  /** A log up to this size is read whole. */
  static final int WHOLE_LOG = 32 << 20;

  /** The line that tells a scanner where lines about tasks were left out. */
  static final String SKIPPED = "\u001eskipped";

  private static final int TASK_BYTES = 4 << 20;
  private static final int ALL_BYTES = 4 * TASK_BYTES;
  private static final int BYTES_BEFORE_A_FAILURE = 1 << 20;
  private static final int BYTES_BEFORE_FAILURES = 4 * TASK_BYTES;
  private static final List<String> FAILURES =
      List.of(
          "Exception in task ",
          "java.lang.OutOfMemoryError",
          "No space left",
          "ExecutorLostFailure");

  interface Sink<T> {
    void pass(T piece, boolean withTasks) throws IOException;
  }

  private record Held<T>(T piece, int taskBytes, int bytes) {}

  private final Sink<T> sink;
  private final Deque<Held<T>> held = new ArrayDeque<>();
  private long heldTaskBytes;
  private long heldBytes;
  private long readBeforeFailures;
  private boolean skipped;

  /** Whether the last lines about tasks that left the window were left out. */
  private boolean skipping;

  TaskWindow(Sink<T> sink) {
    this.sink = sink;
  }

  static boolean showsFailure(String lines) {
    return FAILURES.stream().anyMatch(lines::contains);
  }

  /** Takes a piece of {@code bytes}, of which {@code taskBytes} are about tasks. */
  void add(T piece, int taskBytes, int bytes, boolean showsFailure) throws IOException {
    held.add(new Held<>(piece, taskBytes, bytes));
    heldTaskBytes += taskBytes;
    heldBytes += bytes;
    if (showsFailure && readBeforeFailures < BYTES_BEFORE_FAILURES) {
      // A task that fails again and again logs its size each time, so a little is enough.
      while (skipping && heldTaskBytes > BYTES_BEFORE_A_FAILURE) {
        release(false);
      }
      readBeforeFailures += heldTaskBytes;
      flush();
    }
    // Where most of a log has to be read anyway, leaving out its tasks would save little.
    while (heldTaskBytes > TASK_BYTES || heldBytes > ALL_BYTES) {
      release(heldTaskBytes <= TASK_BYTES);
    }
  }

  void flush() throws IOException {
    while (!held.isEmpty()) {
      release(true);
    }
  }

  /** What was left out of that file. */
  Optional<Gap> gap(String file) {
    return skipped
        ? Optional.of(
            Gap.of(
                "The starts and sizes of earlier tasks in "
                    + file
                    + ", but for those just before a failed task. Every warning and error was read."))
        : Optional.empty();
  }

  private void release(boolean withTasks) throws IOException {
    Held<T> oldest = held.remove();
    heldTaskBytes -= oldest.taskBytes();
    heldBytes -= oldest.bytes();
    boolean whole = withTasks || oldest.taskBytes() == 0;
    skipping = oldest.taskBytes() == 0 ? skipping : !whole;
    skipped |= skipping;
    sink.pass(oldest.piece(), whole);
  }
}
