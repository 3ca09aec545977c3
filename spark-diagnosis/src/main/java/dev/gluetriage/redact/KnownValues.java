package dev.gluetriage.redact;

import static dev.gluetriage.redact.Span.isWordAt;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;

/** Secrets whose values are known, to be found wherever they turn up, however many there are. */
final class KnownValues {
  static final KnownValues NONE = new KnownValues();

  /** Shorter values would match all over a log. They are still hidden next to their names. */
  private static final int SHORTEST = 4;

  private static final int MATCHED_INSIDE_WORDS = 8;

  /** A longer value is searched for in pieces of this length. */
  private static final int LONGEST = 200;

  private final NavigableSet<String> values = new TreeSet<>();

  /** A hash of the start of each value, which rules out nearly every position in a text. */
  private final BitSet starts = new BitSet();

  private KnownValues() {}

  /** Also knows these, as they are and as a string's escapes or a URL's plus signs change them. */
  KnownValues plus(Collection<String> more) {
    KnownValues all = new KnownValues();
    values.forEach(all::add);
    for (String value : more) {
      if (value.length() >= SHORTEST && !value.matches("(?i)true|false|null|none")) {
        String escaped = value.replace("\\", "\\\\");
        all.add(value);
        all.add(value.replace(' ', '+'));
        all.add(escaped.replace("\"", "\\\""));
        all.add(escaped.replace("'", "\\'"));
      }
    }
    return all;
  }

  private void add(String value) {
    for (int end = LONGEST; end - LONGEST < value.length(); end += LONGEST) {
      int to = Math.min(end, value.length());
      String piece = value.substring(Math.max(0, to - LONGEST), to);
      values.add(piece);
      starts.set(hash(piece, 0));
    }
  }

  void find(String text, List<Span> spans) {
    find(text, new Span(0, text.length()), spans);
  }

  void find(String text, Span region, List<Span> spans) {
    for (int at = region.start(); !values.isEmpty() && at + SHORTEST <= region.end(); at++) {
      if (starts.get(hash(text, at))) {
        int length = lengthAt(text, at);
        if (length > 0) {
          spans.add(new Span(at, at + length));
        }
      }
    }
  }

  private int lengthAt(String text, int at) {
    String ahead = text.substring(at, Math.min(text.length(), at + LONGEST));
    // Glue cuts long messages, and may cut one in the middle of a secret. A lone name is whole.
    String longer = values.higher(ahead);
    if (longer != null && longer.startsWith(ahead) && at > 0) {
      return ahead.length();
    }
    // Any value that starts here sorts before the text, and the longest of them comes last.
    while (ahead.length() >= SHORTEST) {
      String value = values.floor(ahead);
      if (value == null) {
        break;
      }
      if (!ahead.startsWith(value)) {
        ahead = ahead.substring(0, Arrays.mismatch(ahead.toCharArray(), value.toCharArray()));
      } else if (standsOut(text, at, value)) {
        return value.length();
      } else {
        ahead = value.substring(0, value.length() - 1);
      }
    }
    return 0;
  }

  /** A weak password, such as "postgres", is also part of many an innocent name. */
  private static boolean standsOut(String text, int at, String value) {
    int end = at + value.length();
    boolean inPackageName =
        text.startsWith(".", at - 1) && text.startsWith(".", end) && isWordAt(text, end + 1);
    return value.length() == LONGEST
        || (value.length() >= MATCHED_INSIDE_WORDS && !value.matches("[a-z]++"))
        // As in mysql's -p.
        || (text.startsWith("-p", at - 2) && !isWordAt(text, end))
        || !(isWordAt(text, at - 1) || isWordAt(text, end) || inPackageName);
  }

  private static int hash(String text, int at) {
    int hash = 0;
    for (int i = at; i < at + SHORTEST; i++) {
      hash = hash * 31 + text.charAt(i);
    }
    return hash & 0xFFFF;
  }
}
