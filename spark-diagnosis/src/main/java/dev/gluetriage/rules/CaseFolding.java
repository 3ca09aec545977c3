package dev.gluetriage.rules;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the patterns that RE2/J never finishes compiling. To ignore case it follows a letter's
 * other forms until it is back at the letter, and from nine old Cyrillic letters it never gets
 * back.
 */
final class CaseFolding {
  static final int FIRST_ENDLESS = 0x1C80;
  static final int LAST_ENDLESS = 0x1C88;

  /** RE2/J takes a range that holds both of these as it is. */
  private static final int FIRST_FOLDED = 'A';

  private static final int LAST_FOLDED = 0x1044F;

  private static final Pattern FLAGS =
      Pattern.compile("\\(\\?([a-zA-Z]*+)(?:-([a-zA-Z]*+))?([:)])");
  private static final Pattern HEX =
      Pattern.compile("\\\\x(?:\\{0*(\\p{XDigit}{1,6})}|(\\p{XDigit}{2}))");
  private static final Pattern OCTAL = Pattern.compile("\\\\([0-7]{1,3})");
  private static final Pattern NAMED_CLASS =
      Pattern.compile("\\[:\\^?[a-z]++:]|\\\\(?:[pP](?:\\{[^}]*+}|.)|[dDsSwW])");
  private static final Pattern QUOTED = Pattern.compile("(?s)\\\\Q(.*?)(?:\\\\E|\\z)");

  private final String pattern;
  private final Matcher matcher;
  private int at;

  private CaseFolding(String pattern) {
    this.pattern = pattern;
    this.matcher = FLAGS.matcher(pattern);
  }

  static boolean neverEnds(String pattern) {
    return new CaseFolding(pattern).search();
  }

  private boolean search() {
    Deque<Boolean> outer = new ArrayDeque<>();
    boolean folds = false;
    while (at < pattern.length()) {
      boolean endless = false;
      if (skip(FLAGS)) {
        if (matcher.group(3).equals(":")) {
          outer.push(folds);
        }
        boolean off = matcher.group(2) != null && matcher.group(2).contains("i");
        folds = !off && (folds || matcher.group(1).contains("i"));
      } else if (skip('(')) {
        outer.push(folds);
      } else if (skip(')')) {
        folds = outer.isEmpty() ? folds : outer.pop();
      } else if (skip(QUOTED)) {
        endless = matcher.group(1).chars().anyMatch(letter -> isEndless(letter, letter));
      } else if (skip('[')) {
        endless = classIsEndless();
      } else {
        int letter = character();
        endless = isEndless(letter, letter);
      }
      if (folds && endless) {
        return true;
      }
    }
    return false;
  }

  private boolean classIsEndless() {
    boolean endless = false;
    skip('^');
    // A "]" that comes first is a member.
    for (int first = at; at < pattern.length() && (at == first || !skip(']')); ) {
      if (!skip(NAMED_CLASS)) {
        int low = character();
        boolean range = at + 1 < pattern.length() && pattern.charAt(at + 1) != ']' && skip('-');
        endless |= isEndless(low, range ? character() : low);
      }
    }
    return endless;
  }

  private int character() {
    if (skip(HEX)) {
      return Integer.parseInt(matcher.group(matcher.group(1) == null ? 2 : 1), 16);
    }
    if (skip(OCTAL)) {
      return Integer.parseInt(matcher.group(1), 8);
    }
    boolean escaped = at + 1 < pattern.length() && skip('\\');
    int character = pattern.codePointAt(at);
    at += Character.charCount(character);
    // An escaped letter, such as \t, stands for a control character.
    return escaped && "afnrtv".indexOf(character) >= 0 ? 0 : character;
  }

  private static boolean isEndless(int low, int high) {
    return low <= LAST_ENDLESS
        && high >= FIRST_ENDLESS
        && !(low <= FIRST_FOLDED && high >= LAST_FOLDED);
  }

  private boolean skip(char expected) {
    boolean found = at < pattern.length() && pattern.charAt(at) == expected;
    at += found ? 1 : 0;
    return found;
  }

  private boolean skip(Pattern element) {
    boolean found = matcher.usePattern(element).region(at, pattern.length()).lookingAt();
    at = found ? matcher.end() : at;
    return found;
  }
}
