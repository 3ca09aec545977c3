package dev.gluetriage.log;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells how much each line of a log is needed, by its first words, and parses none whole. */
final class LineSorter {
  /** Words that a message starts with, in any case. */
  private record Start(String words, char second, Need need) {}

  /** By first letter. The first that fits counts. */
  private static final Start[][] STARTS = starts();

  private static final String FINISHED = "Finished task ";
  private static final String INFO = "INFO";

  /** The level stands first, or after a time. A time and a stream's name may come before both. */
  private static final Pattern START =
      Pattern.compile(
          "(?:\\d\\S{18,40}+(?: \\S{1,512}+)?[ \\t])??(?:\\[?\\d[\\d/:,.TZ+ -]{15,30}?\\]?[ |:\\t-]{1,3}\\[?)?(INFO)[ \\t\\]]");

  static final int LONGEST_START = 600;
  private static final int MAX_LAYOUTS = 8;
  private static final int HEADER_TABS = 6;

  /** For each layout seen so far, where its lines have their level, and what stands before it. */
  private final int[] levelAt = new int[MAX_LAYOUTS];

  private final String[] beforeLevel = new String[MAX_LAYOUTS];
  private int layouts;
  private String text = "";
  private int nextColon;

  /** Turns to another text, whose lines must then be asked about in order. */
  LineSorter in(String lines) {
    text = lines;
    nextColon = -1;
    return this;
  }

  /** An event of several lines is always needed. */
  Need ofEvent(String message) {
    int feed = message.indexOf('\n');
    if (message.isEmpty() || (feed >= 0 && feed < message.length() - 1)) {
      return Need.ALWAYS;
    }
    int level = in(message).level(0, message.length());
    return level < 0 ? Need.ALWAYS : need(level, message.length());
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
    String start = text.substring(from, Math.min(to - 1, from + LONGEST_START));
    Matcher info = START.matcher(start);
    if (!start.contains(INFO) || !info.lookingAt()) {
      return -1;
    }
    levelAt[layouts % MAX_LAYOUTS] = info.start(1);
    beforeLevel[layouts++ % MAX_LAYOUTS] =
        start.substring(Math.max(0, info.start(1) - 2), info.start(1));
    return info.start(1);
  }

  /** Of an INFO line. Its message follows the level, a tab, "Logger: " or "Logger:12 - ". */
  Need need(int level, int to) {
    int afterLevel = level + INFO.length();
    Need need = needAt(afterLevel + 1, to);
    if (text.charAt(afterLevel) == '\t') {
      for (int tab = text.indexOf('\t', afterLevel + 1), seen = 1;
          tab >= 0 && tab < to && seen < HEADER_TABS;
          tab = text.indexOf('\t', tab + 1), seen++) {
        need = need.or(needAt(tab + 1, to));
      }
      return need;
    }
    for (int at = colonFrom(afterLevel); at < to - 2; at = colonFrom(at)) {
      do {
        at++;
      } while (at < to && isDigit(text.charAt(at)));
      if (at < to && text.charAt(at) == ' ') {
        return need.or(needAt(at + (text.startsWith(" - ", at) ? 3 : 1), to));
      }
    }
    return need;
  }

  /** Remembered, so that a log with few colons is not searched to its end for every line. */
  private int colonFrom(int from) {
    if (nextColon < from) {
      int found = text.indexOf(':', from);
      nextColon = found < 0 ? text.length() : found;
    }
    return nextColon;
  }

  private Need needAt(int at, int to) {
    if (at + 2 >= to) {
      return Need.NONE;
    }
    for (Start start : STARTS[lower(text.charAt(at))]) {
      String words = start.words();
      if (lower(text.charAt(at + 1)) == start.second()
          && text.regionMatches(true, at, words, 0, words.length())) {
        // A later attempt that finished is a milestone.
        return words.equals(FINISHED) && !text.startsWith(".0 ", text.indexOf('.', at))
            ? Need.ALWAYS
            : start.need();
      }
    }
    return Need.NONE;
  }

  private static Start[][] starts() {
    List<Start> all =
        Stream.concat(
                ActivityNotes.TASK_STARTS.stream().map(words -> start(words, Need.TASK)),
                Stream.of(ActivityNotes.OTHER_STARTS, Milestone.starts(), StreamScanner.KEPT_STARTS)
                    .flatMap(List::stream)
                    .map(words -> start(words, Need.ALWAYS)))
            .toList();
    Start[][] byInitial = new Start[128][0];
    for (Start start : all) {
      char initial = lower(start.words().charAt(0));
      byInitial[initial] = Arrays.copyOf(byInitial[initial], byInitial[initial].length + 1);
      byInitial[initial][byInitial[initial].length - 1] = start;
    }
    return byInitial;
  }

  private static Start start(String words, Need need) {
    return new Start(words, lower(words.charAt(1)), need);
  }

  /** Right for ASCII letters, and under 128 for any character. */
  private static char lower(char c) {
    return (char) ((c | 0x20) & 0x7F);
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }
}
