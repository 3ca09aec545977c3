package dev.gluetriage.log;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells how much each line of a log is needed, by its first words, and parses none whole. */
final class LineSorter {
  static final int LONGEST_START = 600;

  /** The level stands first, or after a time. A time and a stream's name may come before both. */
  private static final Pattern START =
      Pattern.compile(
          "(?:\\d\\S{18,40}+(?: \\S{1,512}+)?[ \\t])??(?:\\[?\\d[\\d/:,.TZ+ -]{15,30}?\\]?[ |:\\t-]{1,3}\\[?)?(INFO)[ \\t\\]]");

  private static final String INFO = "INFO";
  private static final int MAX_LAYOUTS = 8;
  private static final int HEADER_TABS = 6;

  /** For each layout seen so far, where its lines have their level, and what stands before it. */
  private final int[] levelAt = new int[MAX_LAYOUTS];

  private final String[] beforeLevel = new String[MAX_LAYOUTS];
  private int layouts;
  private byte[] bytes = {};

  /** The same bytes. A string is searched with vector instructions. */
  private String text = "";

  private int nextColon;

  /** Turns to other lines, which must then be asked about in order. Returns them as Latin-1. */
  String turnTo(byte[] lines, int length) {
    bytes = lines;
    text = new String(lines, 0, length, ISO_8859_1);
    nextColon = -1;
    return text;
  }

  /** An event of several lines is always needed. */
  Need ofEvent(String message) {
    int feed = message.indexOf('\n');
    if (message.isEmpty() || (feed >= 0 && feed < message.length() - 1)) {
      return Need.ALWAYS;
    }
    byte[] line = message.getBytes(ISO_8859_1);
    turnTo(line, line.length);
    int level = level(0, line.length);
    return level < 0 ? Need.ALWAYS : need(level, line.length);
  }

  /** Where in the line its level is, if that is INFO; or else -1. */
  int level(int from, int to) {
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
              || text.startsWith(beforeLevel[i], at - 2))) {
        return levelAt[i];
      }
    }
    return warns(from, to) ? -1 : learnLayout(from, to);
  }

  /** Whether it plainly starts a warning or an error, with a time in front. */
  boolean warns(int from, int to) {
    for (int i = 0; i < Math.min(layouts, MAX_LAYOUTS); i++) {
      int at = from + levelAt[i];
      if (levelAt[i] > 2
          && at < to
          && isDigit(bytes[from])
          && isDigit(bytes[at - 2])
          && (text.startsWith("ERROR ", at) || text.startsWith("WARN ", at))) {
        return true;
      }
    }
    return false;
  }

  private int learnLayout(int from, int to) {
    String start = text.substring(from, Math.min(to - 1, from + LONGEST_START));
    Matcher info = START.matcher(start);
    if (!start.contains(INFO) || !info.lookingAt()) {
      return -1;
    }
    int at = info.start(1);
    levelAt[layouts % MAX_LAYOUTS] = at;
    beforeLevel[layouts++ % MAX_LAYOUTS] = start.substring(Math.max(0, at - 2), at);
    return at;
  }

  /** Of an INFO line. Its message follows the level, a tab, "Logger: " or "Logger:12 - ". */
  Need need(int level, int to) {
    int afterLevel = level + INFO.length();
    Need need = Need.of(bytes, afterLevel + 1, to);
    if (bytes[afterLevel] == '\t') {
      for (int tab = text.indexOf('\t', afterLevel + 1), seen = 1;
          tab >= 0 && tab < to && seen < HEADER_TABS;
          tab = text.indexOf('\t', tab + 1), seen++) {
        need = need.or(Need.of(bytes, tab + 1, to));
      }
      return need;
    }
    for (int at = colonFrom(afterLevel); at < to - 3; at = colonFrom(at)) {
      do {
        at++;
      } while (at < to - 3 && isDigit(bytes[at]));
      if (bytes[at] == ' ') {
        boolean dash = bytes[at + 1] == '-' && bytes[at + 2] == ' ';
        return need.or(Need.of(bytes, at + (dash ? 3 : 1), to));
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

  private static boolean isDigit(byte b) {
    return b >= '0' && b <= '9';
  }
}
