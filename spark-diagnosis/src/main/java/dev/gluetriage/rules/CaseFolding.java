package dev.gluetriage.rules;

import static java.util.Objects.requireNonNullElse;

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

  private static final String CHARACTER =
      "\\\\x\\{0*\\p{XDigit}{1,6}}|\\\\x\\p{XDigit}{2}|\\\\[0-7]{1,3}|\\\\?.";
  private static final String POSIX_CLASS = "\\[:\\^?[a-z]++:]";
  private static final String FLAGS = "\\(\\?(?<on>[a-zA-Z]*+)(?:-(?<off>[a-zA-Z]*+))?[:)]";
  private static final String QUOTED = "\\\\Q(?<quoted>.*?)(?:\\\\E|\\z)";

  /** A "]" that comes first is a member. */
  private static final String CLASS =
      "\\[\\^?+(?<members>]?+(?:" + POSIX_CLASS + "|\\\\.|[^\\]])*+)]?";

  private static final Pattern ELEMENT =
      Pattern.compile(String.join("|", FLAGS, QUOTED, CLASS, CHARACTER), Pattern.DOTALL);
  private static final String NAMED = POSIX_CLASS + "|\\\\(?:[pP](?:\\{[^}]*+}|.)|[dDsSwW])";
  private static final Pattern MEMBER =
      Pattern.compile("(?s)%s|(%s)(?:-(%2$s))?".formatted(NAMED, CHARACTER));

  private CaseFolding() {}

  static boolean neverEnds(String pattern) {
    Deque<Boolean> outer = new ArrayDeque<>();
    boolean folds = false;
    for (Matcher element = ELEMENT.matcher(pattern); element.find(); ) {
      String text = element.group();
      if (text.startsWith("(") && !text.endsWith(")")) {
        outer.push(folds);
      }
      if (element.group("on") != null) {
        boolean off = element.group("off") != null && element.group("off").contains("i");
        folds = !off && (folds || element.group("on").contains("i"));
      } else if (text.equals(")") && !outer.isEmpty()) {
        folds = outer.pop();
      } else if (folds && isEndless(element)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isEndless(Matcher element) {
    if (element.group("quoted") != null) {
      return element.group("quoted").chars().anyMatch(letter -> isEndless(letter, letter));
    }
    return MEMBER
        .matcher(requireNonNullElse(element.group("members"), element.group()))
        .results()
        .filter(range -> range.group(1) != null)
        .anyMatch(
            range ->
                isEndless(
                    code(range.group(1)),
                    code(requireNonNullElse(range.group(2), range.group(1)))));
  }

  private static boolean isEndless(int low, int high) {
    return low <= LAST_ENDLESS
        && high >= FIRST_ENDLESS
        && !(low <= FIRST_FOLDED && high >= LAST_FOLDED);
  }

  private static int code(String character) {
    if (character.matches("\\\\x.+")) {
      return Integer.parseInt(character.replaceAll("\\P{XDigit}", ""), 16);
    }
    if (character.matches("\\\\[0-7]++")) {
      return Integer.parseInt(character.substring(1), 8);
    }
    // An escaped letter, such as \t, stands for a control character.
    return character.matches("\\\\[afnrtv]") ? 0 : character.codePointBefore(character.length());
  }
}
