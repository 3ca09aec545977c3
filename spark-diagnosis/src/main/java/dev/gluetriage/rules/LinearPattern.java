package dev.gluetriage.rules;

import com.google.re2j.Matcher;
import com.google.re2j.PatternSyntaxException;
import dev.gluetriage.support.Yaml;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An RE2 pattern, which matches in linear time. RE2 is slow to compile and to run, so both wait
 * until a text holds one of the words that every match must hold.
 */
public final class LinearPattern {
  private static final Pattern GROUP_NAME = Pattern.compile("\\(\\?P?<(\\w++)>");

  private static final int MAX_PATTERN = 2_000;
  private static final int MAX_EXPANSION = 5_000;
  private static final Pattern COUNT = Pattern.compile("(\\)?)\\{(?:\\d*+,)?(\\d{1,4}),?}");

  private static final Pattern ESCAPE_CLASS_OR_BAR =
      Pattern.compile(
          "(?s)\\\\Q.*?(?:\\\\E|\\z)|\\\\.|\\[\\^?+]?+(?:\\[:\\^?[a-z]++:]|\\\\.|[^\\]])*+]|\\|");

  private final String source;

  private final List<String> words;
  private final String[] required;
  private volatile com.google.re2j.@Nullable Pattern compiled;

  /** A text to search, with its lower-case form worked out once. */
  record Text(String original, String lowerCase) {
    static Text of(String text) {
      return new Text(text, text.toLowerCase(Locale.ROOT));
    }
  }

  LinearPattern(String source) {
    this.source = source;

    this.words = RequiredWords.of(source);
    this.required =
        words.stream().map(word -> word.toLowerCase(Locale.ROOT)).toArray(String[]::new);
  }

  /** Reads and checks a pattern. */
  static LinearPattern read(Yaml value) {
    String source = value.text();
    if (source.length() > MAX_PATTERN || expansion(source) > MAX_EXPANSION) {
      throw value.error(
          "is too large a pattern: keep it under "
              + MAX_PATTERN
              + " characters, and use * or + in place of large {n} counts");
    }
    if (CaseFolding.neverEnds(source)) {
      throw value.error(
          "ignores case in a range that holds U+1C80 to U+1C88, which RE2/J cannot do; put the range inside (?-i:...)");
    }
    try {
      com.google.re2j.Pattern.compile(source);
    } catch (PatternSyntaxException e) {
      String problem = "is not an RE2 pattern, which has no look-around or back-references: ";
      throw value.error(problem + e.getDescription() + " at " + e.getPattern());
    }
    return new LinearPattern(source);
  }

  /** Reads a pattern whose matches are dropped, and which therefore must not match everywhere. */
  public static LinearPattern readSelective(Yaml value) {
    LinearPattern pattern = read(value);
    if (pattern.compiled().matcher("x").find() && pattern.compiled().matches("")) {
      throw value.error("has a pattern that matches every text; look for a stray | or a lone *");
    }
    return pattern;
  }

  /** RE2 writes counted repeats out, and nested ones multiply. This errs on the large side. */
  private static double expansion(String source) {
    double nested = 1;
    double flat = 1;
    // The braces of \x{2000} hold a character, not a count.
    String counts = source.replaceAll("\\\\(?:\\\\|x\\{\\d++})", "x");
    for (MatchResult count : COUNT.matcher(counts).results().toList()) {
      int times = Math.max(1, Integer.parseInt(count.group(2)));
      nested *= count.group(1).isEmpty() ? 1 : times;
      flat += count.group(1).isEmpty() ? times : 0;
    }
    return nested * flat;
  }

  /** Gives the start and end of each match; or of its group of this name, if that took part. */
  public void forEachMatch(String text, String group, BiConsumer<Integer, Integer> bounds) {
    Matcher match = find(Text.of(text));
    boolean named = groupNames().contains(group);
    while (match != null) {
      boolean part = named && match.start(group) >= 0;
      bounds.accept(
          part ? match.start(group) : match.start(), part ? match.end(group) : match.end());
      match = match.find() ? match : null;
    }
  }

  /** The matcher at the first match, or null. */
  @Nullable Matcher find(Text text) {
    if (!holdsRequiredWord(text)) {
      return null;
    }
    Matcher matcher = compiled().matcher(text.original());
    return matcher.find() ? matcher : null;
  }

  private boolean holdsRequiredWord(Text text) {
    for (String word : required) {
      if (text.lowerCase().contains(word)) {
        return true;
      }
    }
    return required.length == 0;
  }

  static boolean anyIn(List<LinearPattern> patterns, Text text) {
    return patterns.stream().anyMatch(pattern -> pattern.find(text) != null);
  }

  /** Literal phrases, one of which is in every match. */
  List<String> words() {
    return words;
  }

  List<String> groupNames() {
    return GROUP_NAME.matcher(source).results().map(group -> group.group(1)).toList();
  }

  com.google.re2j.Pattern compiled() {
    com.google.re2j.Pattern pattern = compiled;
    if (pattern == null) {
      pattern = com.google.re2j.Pattern.compile(withAlternativesApart(source));
      compiled = pattern;
    }
    return pattern;
  }

  /**
   * RE2/J merges alternatives that start with the same letter, even if only one of them ignores its
   * case, and then {@code Abc|(?i:axe)} misses "axe". It merges none that starts with an empty
   * group.
   */
  private static String withAlternativesApart(String source) {
    return ESCAPE_CLASS_OR_BAR
        .matcher(source)
        .replaceAll(found -> found.group().equals("|") ? "|(?:)" : "$0");
  }

  @Override
  public String toString() {
    return source;
  }
}
