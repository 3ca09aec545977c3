package dev.gluetriage.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds literal words in a pattern, one of which must be in any text that the pattern matches. */
final class RequiredWords {
  private static final int SHORTEST = 3;
  private static final Pattern TOO_SUBTLE = Pattern.compile("\\\\[QxpP0-9]|\\[:|\\[\\^?]");
  private static final Pattern GROUP_START =
      Pattern.compile("\\((?:\\?(?:P?<\\w++>|[a-zA-Z-]*+:?))?");
  private static final Pattern CLASS = Pattern.compile("\\[(?:\\\\.|[^\\]])*+]");
  private static final Pattern REPEAT = Pattern.compile("[?*+]++|\\{\\d++(?:,\\d*+)?}\\??");

  private final String pattern;
  private int at;

  private RequiredWords(String pattern) {
    this.pattern = pattern;
  }

  /** Empty if the pattern has no such words. */
  static List<String> of(String pattern) {
    return TOO_SUBTLE.matcher(pattern).find()
        ? List.of()
        : new RequiredWords(pattern).alternatives();
  }

  private List<String> alternatives() {
    List<String> all = new ArrayList<>();
    boolean eachHasOne = true;
    do {
      List<String> required = sequence();
      eachHasOne &= !required.isEmpty();
      all.addAll(required);
    } while (at < pattern.length() && pattern.charAt(at++) == '|');
    return eachHasOne ? all : List.of();
  }

  /** The most telling part that the sequence cannot match without. */
  private List<String> sequence() {
    List<String> best = List.of();
    StringBuilder word = new StringBuilder();
    while (at < pattern.length() && pattern.charAt(at) != '|' && pattern.charAt(at) != ')') {
      List<String> group = List.of();
      char literal = 0;
      if (skip(GROUP_START)) {
        group = alternatives();
      } else if (!skip(CLASS)) {
        literal = literal();
      }
      boolean repeated = skip(REPEAT);
      if (literal != 0 && !repeated) {
        word.append(literal);
      } else {
        best = better(better(best, List.of(word.toString())), repeated ? List.of() : group);
        word.setLength(0);
      }
    }
    return better(best, List.of(word.toString()));
  }

  /** The character that the next element stands for, or 0 if it is not a plain ASCII one. */
  private char literal() {
    char c = pattern.charAt(at++);
    if (c == '\\' && at < pattern.length()) {
      c = pattern.charAt(at++);
      return Character.isLetter(c) || c > '~' ? 0 : c;
    }
    return ".^$".indexOf(c) >= 0 || c > '~' ? 0 : c;
  }

  private boolean skip(Pattern element) {
    if (at == pattern.length() || "([?*+{".indexOf(pattern.charAt(at)) < 0) {
      return false;
    }
    Matcher matcher = element.matcher(pattern).region(at, pattern.length());
    if (!matcher.lookingAt()) {
      return false;
    }
    at = matcher.end();
    return true;
  }

  private static List<String> better(List<String> one, List<String> other) {
    return shortest(other) >= SHORTEST && shortest(other) > shortest(one) ? other : one;
  }

  private static int shortest(List<String> words) {
    return words.stream().mapToInt(String::length).min().orElse(0);
  }
}
