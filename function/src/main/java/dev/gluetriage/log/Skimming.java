package dev.gluetriage.log;

import dev.gluetriage.evidence.Gap;
import java.util.List;

/**
 * What is read of a large saved log: every warning, error and trace, and every sign of progress.
 * Routine lines are read only at the end, and just before a task's failure. Sizes are in bytes.
 */
final class Skimming {
  /** A log up to this size is read whole. */
  static final int WHOLE = 32 << 20;

  static final int END = 3 << 20;

  /** How much is read before one failure, and before all of them. */
  static final int CONTEXT = 1 << 20;

  static final int ALL_CONTEXT = 16 << 20;

  private static final List<String> FAILURES =
      List.of(
          "Exception in task ",
          "java.lang.OutOfMemoryError",
          "No space left",
          "ExecutorLostFailure");

  private Skimming() {}

  static boolean showsFailure(String lines) {
    return FAILURES.stream().anyMatch(lines::contains);
  }

  static Gap gap(String file) {
    return Gap.of(
        "Routine INFO lines of "
            + file
            + ", but for its last "
            + (END >> 20)
            + " MB and those just before a failed task. Every warning and error was read.");
  }
}
