package dev.gluetriage.rules;

import com.google.re2j.Matcher;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An RE2 pattern, which matches in linear time. RE2 is slow to compile and to run, so both wait
 * until a text holds one of the words that every match must hold.
 */
public final class LinearPattern {
  private static final Pattern GROUP_NAME = Pattern.compile("\\(\\?P?<(\\w++)>");

  private final String source;
  private final List<String> words;
  private final List<String> cues;
  private volatile com.google.re2j.@Nullable Pattern compiled;

  /** A text to search, with its lower-case form worked out once. */
  record Text(String original, String lowerCase) {
    static Text of(String text) {
      return new Text(text, text.toLowerCase(Locale.ROOT));
    }
  }

  LinearPattern(String source) {
    this.source = source;
    this.words = Cues.of(source);
    this.cues = words.stream().map(word -> word.toLowerCase(Locale.ROOT)).toList();
  }

  /** The matcher at the first match, or null. */
  @Nullable Matcher find(Text text) {
    if (!cues.isEmpty() && cues.stream().noneMatch(text.lowerCase()::contains)) {
      return null;
    }
    Matcher matcher = compiled().matcher(text.original());
    return matcher.find() ? matcher : null;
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
      pattern = com.google.re2j.Pattern.compile(source);
      compiled = pattern;
    }
    return pattern;
  }

  @Override
  public String toString() {
    return source;
  }
}
