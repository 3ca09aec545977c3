package dev.gluetriage.log;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;

/** Takes the routine lines out of one block of a log's bytes. */
final class Sieve {
  private final byte[] bytes;

  /** The same bytes. A string is searched with vector instructions. */
  private final String text;

  private final ByteArrayOutputStream kept = new ByteArrayOutputStream(256);

  private Sieve(byte[] bytes, int length) {
    this.bytes = bytes;
    this.text = new String(bytes, 0, length, ISO_8859_1);
  }

  /**
   * Whole lines in, fewer out. A routine line after a kept one leaves its start, to end that
   * record.
   */
  static byte[] sift(byte[] block, int length) {
    return new Sieve(block, length).sift();
  }

  private byte[] sift() {
    RoutineLines lines = new RoutineLines().in(text);
    boolean recordOpen = true;
    int dropped = -1;
    int droppedLevel = 0;
    for (int from = 0, to; from < text.length(); from = to) {
      int feed = text.indexOf('\n', from);
      to = feed < 0 ? text.length() : feed + 1;
      int level = lines.level(from, to);
      if (dropped >= 0
          && level < 0
          && !RoutineLines.isDigit(text.charAt(from))
          && LineHeader.parse(lines.start(from, to)) == null) {
        // A line with no header may belong to the INFO line above it.
        kept.write(bytes, dropped, from - dropped);
      } else if (dropped >= 0 && recordOpen) {
        keepStart(dropped, droppedLevel);
      }
      boolean keep = level < 0 || lines.isTelling(from + level, to);
      recordOpen = keep || (recordOpen && dropped < 0);
      dropped = keep ? -1 : from;
      droppedLevel = level;
      if (keep) {
        kept.write(bytes, from, to - from);
      }
    }
    if (dropped >= 0) {
      keepStart(dropped, droppedLevel);
    }
    return kept.toByteArray();
  }

  private void keepStart(int from, int level) {
    kept.write(bytes, from, level + RoutineLines.INFO.length() + 1);
    kept.write('\n');
  }
}
