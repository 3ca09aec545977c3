package dev.gluetriage.redact;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Most of a failed run's log is the stack frames of Java and Spark, which hold only their names.
 */
final class LibraryFrames {
  private static final String FRAME =
      "\\n\\tat (?:java|jdk|sun|scala|org\\.apache|io\\.netty|py4j)\\.[\\w$./<>]++"
          + "\\((?:[\\w$]++\\.(?:java|scala)(?::\\d++)?|Native Method|Unknown Source)\\)"
          + "(?: ~?\\[[\\w.:?-]++\\])?(?=\\n)";

  /** The first frame stays, since it shows where a message ends. */
  private static final Pattern AFTER_THE_FIRST = Pattern.compile(FRAME + "((?:" + FRAME + ")++)");

  private LibraryFrames() {}

  /** Searches the text without them, and adds what is found at its place in the whole text. */
  static void findAround(String text, BiConsumer<String, List<Span>> search, List<Span> spans) {
    StringBuilder rest = new StringBuilder();
    NavigableMap<Integer, Integer> leftOutBefore = new TreeMap<>();
    int done = 0;
    for (Matcher frames = AFTER_THE_FIRST.matcher(text); frames.find(); done = frames.end()) {
      rest.append(text, done, frames.start(1));
      leftOutBefore.put(rest.length(), frames.end() - rest.length());
    }
    List<Span> found = new ArrayList<>();
    search.accept(rest.append(text, done, text.length()).toString(), found);
    for (Span span : found) {
      int last = span.end() - 1;
      spans.add(new Span(moved(span.start(), leftOutBefore), moved(last, leftOutBefore) + 1));
    }
  }

  private static int moved(int at, NavigableMap<Integer, Integer> leftOutBefore) {
    var cut = leftOutBefore.floorEntry(at);
    return cut == null ? at : at + cut.getValue();
  }
}
