package dev.gluetriage.log;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;

/** Takes the routine lines out of one block of a log's bytes. */
final class Sieve {
  /**
   * The lines that are always needed; those and the ones about tasks; and whether a task failed.
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Sifted(byte[] lean, byte[] withTasks, boolean showsFailure) {}

  /** In the text of {@code aws logs tail}, a stream's name follows this. */
  private static final String TAIL_ZONE = "+00:00 ";

  private static final int USUAL_LINE = 128;

  private final byte[] bytes;

  private final LineSorter sorter = new LineSorter();
  private final String text;

  /** Line {@code i} runs from {@code starts[i]} to {@code starts[i + 1]}. */
  private int[] starts;

  private Need[] needs;

  private int lines;

  private Sieve(byte[] bytes, int length) {
    this.bytes = bytes;
    this.text = sorter.turnTo(bytes, length);
    this.starts = new int[length / USUAL_LINE + 2];
    this.needs = new Need[starts.length];
  }

  /** Whole lines in, fewer out. */
  static Sifted sift(byte[] block, int length) {
    Sieve sieve = new Sieve(block, length);
    sieve.sort();
    byte[] lean = sieve.lines(Need.ALWAYS);
    return new Sifted(
        lean, sieve.lines(Need.TASK), TaskWindow.showsFailure(new String(lean, ISO_8859_1)));
  }

  private void sort() {

    for (int from = 0, to; from < text.length(); from = to) {
      int feed = text.indexOf('\n', from);
      to = feed < 0 ? text.length() : feed + 1;
      if (lines + 1 == starts.length) {
        starts = Arrays.copyOf(starts, 2 * starts.length);
        needs = Arrays.copyOf(needs, starts.length);
      }
      int level = sorter.level(from, to);
      if (level < 0 && !sorter.warns(from, to)) {
        keepLineBefore(from, to);
      }
      // The last line tells the time, and the next block may go on from it.
      Need need = level < 0 || to == text.length() ? Need.ALWAYS : sorter.need(from + level, to);
      needs[lines] = need;
      starts[++lines] = to;
    }
  }

  /** In its own stream, that line ends the record above it, and may begin this one's. */
  private void keepLineBefore(int from, int to) {
    String start = text.substring(from, Math.min(to, from + LineSorter.LONGEST_START));
    int name = start.indexOf(' ') + 1;
    int end =
        start.startsWith(TAIL_ZONE, name - TAIL_ZONE.length()) ? start.indexOf(' ', name) : -1;
    String stream = end < 0 ? "" : start.substring(name, end + 1);
    for (int line = lines - 1; line >= 0; line--) {
      if (end < 0 || text.startsWith(stream, starts[line] + name)) {
        needs[line] = Need.ALWAYS;
        return;
      }
    }
  }

  private byte[] lines(Need least) {
    int size = 0;
    for (int line = 0; line < lines; line++) {
      size += needs[line].compareTo(least) >= 0 ? starts[line + 1] - starts[line] : 0;
    }
    byte[] kept = new byte[size];
    for (int line = 0, at = 0; at < size; line++) {
      if (needs[line].compareTo(least) >= 0) {
        System.arraycopy(bytes, starts[line], kept, at, starts[line + 1] - starts[line]);
        at += starts[line + 1] - starts[line];
      }
    }
    return kept;
  }
}
