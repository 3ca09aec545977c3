package dev.gluetriage.log;

import java.util.Arrays;
import java.util.List;

/** How much a diagnosis needs an INFO line of a large log. */
enum Need {
  /** A routine line, which matters only if the next one goes on from it. */
  NONE,
  /** One of the few lines that every task logs, about its start, size or end. */
  TASK,
  ALWAYS;

  private record Start(String words, Need need) {}

  private static final String FINISHED = "Finished task ";
  private static final int CASE_BIT = 0x20;

  /** By their first two letters. The first that fits counts. */
  private static final Start[][] STARTS = new Start[32 * 32][0];

  static {
    register(ActivityNotes.TASK_STARTS, TASK);
    register(ActivityNotes.OTHER_STARTS, ALWAYS);
    register(Milestone.starts(), ALWAYS);
    register(StreamScanner.KEPT_STARTS, ALWAYS);
  }

  /** Of a message, by its first words in any case. */
  static Need of(byte[] bytes, int from, int to) {
    if (from + 2 >= to) {
      return NONE;
    }
    for (Start start : STARTS[slot(bytes[from], bytes[from + 1])]) {
      String words = start.words();
      int same = 0;
      while (same < words.length()
          && from + same < to
          && (bytes[from + same] | CASE_BIT) == (words.charAt(same) | CASE_BIT)) {
        same++;
      }
      if (same == words.length()) {
        return words.equals(FINISHED) && isRetry(bytes, from + same, to) ? ALWAYS : start.need();
      }
    }
    return NONE;
  }

  Need or(Need other) {
    return compareTo(other) >= 0 ? this : other;
  }

  /** A later attempt that finished is a milestone: "7.1", where the first is "7.0". */
  private static boolean isRetry(byte[] bytes, int task, int to) {
    int dot = task;
    while (dot < to && bytes[dot] != '.') {
      dot++;
    }
    return dot + 1 < to && bytes[dot + 1] != '0';
  }

  private static void register(List<String> starts, Need need) {
    for (String words : starts) {
      int slot = slot(words.charAt(0), words.charAt(1));
      STARTS[slot] = Arrays.copyOf(STARTS[slot], STARTS[slot].length + 1);
      STARTS[slot][STARTS[slot].length - 1] = new Start(words, need);
    }
  }

  private static int slot(int first, int second) {
    return (first & 31) * 32 + (second & 31);
  }
}
