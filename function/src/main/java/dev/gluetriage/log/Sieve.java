package dev.gluetriage.log;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Takes the routine lines out of one block of a log's bytes, without parsing any of them whole. */
final class Sieve {
  /**
   * How the INFO lines start that {@link Milestone}, {@link ActivityNotes} and the scanner need.
   */
  private static final List<String> TELLING =
      List.of(
          "Starting job",
          "Job ",
          "ShuffleMapStage",
          "ResultStage",
          "Adding task set",
          "Submitting ",
          "Added rdd_",
          "Added taskresult",
          "MemoryStore started",
          "Persisting block",
          "Listing leaf",
          "It took",
          GlueAnalysis.MARK,
          "Final app status",
          "Unregistering App");

  private static final String[][] BY_INITIAL =
      IntStream.range(0, 256)
          .mapToObj(
              initial ->
                  TELLING.stream()
                      .filter(start -> start.charAt(0) == initial)
                      .toArray(String[]::new))
          .toArray(String[][]::new);
  private static final String FINISHED = "Finished task ";
  private static final String INFO = "INFO";

  /** The level stands first, or after a time. A time and a stream's name may come before both. */
  private static final Pattern START =
      Pattern.compile(
          "(?:\\d\\S{18,40}+(?: \\S{1,512}+)?[ \\t])??(?:\\[?\\d[\\d/:,.TZ+ -]{15,30}?\\]?[ |:\\t-]{1,3}\\[?)?(INFO)[ \\t\\]]");

  private static final int LONGEST_START = 600;
  private static final int MAX_LAYOUTS = 8;
  private static final int HEADER_TABS = 6;

  private final byte[] bytes;

  /** The same bytes. A string is searched with vector instructions. */
  private final String text;

  private final ByteArrayOutputStream kept = new ByteArrayOutputStream(256);

  /**
   * For each layout seen so far, where its lines have their level, and where its first line's is.
   */
  private final int[] levelAt = new int[MAX_LAYOUTS];

  private final int[] firstAt = new int[MAX_LAYOUTS];

  private int layouts;
  private int nextColon = -1;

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
    boolean recordOpen = true;
    int dropped = -1;
    int droppedLevel = 0;
    for (int from = 0, to; from < text.length(); from = to) {
      int feed = text.indexOf('\n', from);
      to = feed < 0 ? text.length() : feed + 1;
      int level = level(from, to);
      if (dropped >= 0
          && level < 0
          && !isDigit(bytes[from])
          && LineHeader.parse(start(from, to)) == null) {
        // A line with no header may belong to the INFO line above it.
        kept.write(bytes, dropped, from - dropped);
      } else if (dropped >= 0 && recordOpen) {
        keepStart(dropped, droppedLevel);
      }
      boolean keep = level < 0 || isTelling(from + level + INFO.length(), to);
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

  private String start(int from, int to) {
    return text.substring(from, Math.min(to - 1, from + LONGEST_START));
  }

  private void keepStart(int from, int level) {
    kept.write(bytes, from, level + INFO.length() + 1);
    kept.write('\n');
  }

  /** Where in the line its level is, if that is INFO; or else -1. */
  private int level(int from, int to) {
    if (bytes[from] != 'I' && bytes[from] != '[' && !isDigit(bytes[from])) {
      return -1;
    }
    for (int i = 0; i < Math.min(layouts, MAX_LAYOUTS); i++) {
      int at = from + levelAt[i];
      if (at + INFO.length() + 1 < to
          && bytes[at] == 'I'
          && bytes[at + 1] == 'N'
          && bytes[at + 2] == 'F'
          && bytes[at + 3] == 'O'
          && (levelAt[i] < 2
              || isDigit(bytes[at - 2])
              || text.regionMatches(at - 2, text, firstAt[i] - 2, 2))) {
        return levelAt[i];
      }
    }
    String start = start(from, to);
    Matcher info = START.matcher(start);
    if (!start.contains(INFO) || !info.lookingAt()) {
      return -1;
    }
    levelAt[layouts % MAX_LAYOUTS] = info.start(1);
    firstAt[layouts++ % MAX_LAYOUTS] = from + info.start(1);
    return info.start(1);
  }

  /** The message follows the level, a tab, "Logger: " or "Logger:12 - ". */
  private boolean isTelling(int afterLevel, int to) {
    if (bytes[afterLevel] == '\t') {
      for (int tab = afterLevel, seen = 0;
          tab >= 0 && tab < to && seen < HEADER_TABS;
          tab = text.indexOf('\t', tab + 1), seen++) {
        if (startsTelling(tab + 1, to)) {
          return true;
        }
      }
      return false;
    }
    for (int at = colonFrom(afterLevel); at < to - 2; at = colonFrom(at)) {
      do {
        at++;
      } while (at < to && isDigit(bytes[at]));
      if (at < to && bytes[at] == ' ') {
        return startsTelling(at + (text.startsWith(" - ", at) ? 3 : 1), to)
            || startsTelling(afterLevel + 1, to);
      }
    }
    return startsTelling(afterLevel + 1, to);
  }

  /** Remembered, so that a log with few colons is not searched to its end for every line. */
  private int colonFrom(int from) {
    if (nextColon < from) {
      int found = text.indexOf(':', from);
      nextColon = found < 0 ? text.length() : found;
    }
    return nextColon;
  }

  private boolean startsTelling(int at, int to) {
    if (at + 2 >= to) {
      return false;
    }
    if (bytes[at] == 'F' && bytes[at + 1] == 'i' && text.startsWith(FINISHED, at)) {
      return !text.startsWith(".0 ", text.indexOf('.', at));
    }
    for (String start : BY_INITIAL[Byte.toUnsignedInt(bytes[at])]) {
      if (bytes[at + 1] == start.charAt(1) && text.startsWith(start, at)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isDigit(byte b) {
    return b >= '0' && b <= '9';
  }
}
