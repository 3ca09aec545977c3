package dev.gluetriage.log;

import java.util.BitSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The quoted values in a message. Words inside one are data, whatever they say. */
final class QuotedData {
  private static final Pattern QUOTED =
      Pattern.compile("(?s)(?<![\\w\\\\])[bu]?(['\"`])(.{0,2000}?)(?<!\\\\)\\1(?!\\w)");

  /** Python's repr(), a driver's tuple and a JSON reply all put the message itself in quotes. */
  private static final Pattern BEFORE_A_MESSAGE =
      Pattern.compile(
          "(?i)(?:(?<!Key)(?:Error|Exception)\\w{0,9}(?: ?: ?|\\()|^|\\(-?\\d{1,6}, |\\('[^']{0,30}', |: \\(|(?<![a-z])(?:message|msg|error|reason|details?|description|cause|broken by|'M)['\"]? ?[:=]? ?)$");

  /** PostgreSQL and Spark print a row's values in brackets, with no quotes. */
  private static final Pattern ROW =
      Pattern.compile(
          "(?s)(?:Failing row contains \\(|\\)=\\(|in record parsing: \\[).{0,2000}?[)\\]](?:\\.| already| is |$)");

  private static final int LOOK_BEHIND = 40;

  private final BitSet inside = new BitSet();

  QuotedData(String text) {
    mark(text, 0, text.length());
    ROW.matcher(text).results().forEach(row -> inside.set(row.start(), row.end()));
  }

  /** Whether this stretch of the text lies wholly within one value. */
  boolean holds(int start, int end) {
    return inside.get(start) && inside.nextClearBit(start) >= end;
  }

  private void mark(String text, int from, int to) {
    Matcher quoted = QUOTED.matcher(text).region(from, to);
    while (quoted.find()) {
      String before = text.substring(Math.max(0, quoted.start() - LOOK_BEHIND), quoted.start());
      if (BEFORE_A_MESSAGE.matcher(before).find()) {
        mark(text, quoted.start(2), quoted.end(2));
      } else {
        inside.set(quoted.start(), quoted.end());
      }
    }
  }
}
