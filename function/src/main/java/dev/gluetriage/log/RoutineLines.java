package dev.gluetriage.log;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tells the INFO lines that a diagnosis can do without, and parses none of them whole. */
final class RoutineLines {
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
  static final String INFO = "INFO";

  /** The level stands first, or after a time. A time and a stream's name may come before both. */
  private static final Pattern START =
      Pattern.compile(
          "(?:\\d\\S{18,40}+(?: \\S{1,512}+)?[ \\t])??(?:\\[?\\d[\\d/:,.TZ+ -]{15,30}?\\]?[ |:\\t-]{1,3}\\[?)?(INFO)[ \\t\\]]");

  private static final int LONGEST_START = 600;
  private static final int MAX_LAYOUTS = 8;
  private static final int HEADER_TABS = 6;

  /** For each layout seen so far, where its lines have their level, and what stands before it. */
  private final int[] levelAt = new int[MAX_LAYOUTS];

  private final String[] beforeLevel = new String[MAX_LAYOUTS];
  private int layouts;
  private String text = "";
  private int nextColon;

  /** Turns to another text, whose lines must then be asked about in order. */
  RoutineLines in(String lines) {
    text = lines;
    nextColon = -1;
    return this;
  }

  /** Whether the message is one routine line, and no more. */
  boolean isOne(String message) {
    int feed = message.indexOf('\n');
    if (message.isEmpty() || (feed >= 0 && feed < message.length() - 1)) {
      return false;
    }
    int level = in(message).level(0, message.length());
    return level >= 0 && !isTelling(level, message.length());
  }

  /** As much of a line as can hold its header. */
  String start(int from, int to) {
    return text.substring(from, Math.min(to - 1, from + LONGEST_START));
  }

  /** Where in the line its level is, if that is INFO; or else -1. */
  int level(int from, int to) {
    if (text.charAt(from) != 'I' && text.charAt(from) != '[' && !isDigit(text.charAt(from))) {
      return -1;
    }
    for (int i = 0; i < Math.min(layouts, MAX_LAYOUTS); i++) {
      int at = from + levelAt[i];
      if (at + INFO.length() + 1 < to
          && text.charAt(at) == 'I'
          && text.charAt(at + 1) == 'N'
          && text.charAt(at + 2) == 'F'
          && text.charAt(at + 3) == 'O'
          && (levelAt[i] < 2
              || isDigit(text.charAt(at - 2))
              || text.startsWith(beforeLevel[i], at - 2))) {
        return levelAt[i];
      }
    }
    String start = start(from, to);
    Matcher info = START.matcher(start);
    if (!start.contains(INFO) || !info.lookingAt()) {
      return -1;
    }
    levelAt[layouts % MAX_LAYOUTS] = info.start(1);
    beforeLevel[layouts++ % MAX_LAYOUTS] =
        start.substring(Math.max(0, info.start(1) - 2), info.start(1));
    return info.start(1);
  }

  /** The message follows the level, a tab, "Logger: " or "Logger:12 - ". */
  boolean isTelling(int level, int to) {
    int afterLevel = level + INFO.length();
    if (text.charAt(afterLevel) == '\t') {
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
      } while (at < to && isDigit(text.charAt(at)));
      if (at < to && text.charAt(at) == ' ') {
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
    if (text.charAt(at) == 'F' && text.charAt(at + 1) == 'i' && text.startsWith(FINISHED, at)) {
      return !text.startsWith(".0 ", text.indexOf('.', at));
    }
    for (String start : BY_INITIAL[text.charAt(at) & 0xFF]) {
      if (text.charAt(at + 1) == start.charAt(1) && text.startsWith(start, at)) {
        return true;
      }
    }
    return false;
  }

  static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }
}
