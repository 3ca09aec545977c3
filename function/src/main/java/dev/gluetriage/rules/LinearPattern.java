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
  private final String[] cues;
  private volatile com.google.re2j.@Nullable Pattern compiled;

  /** A text to search, with its lower-case form worked out once. */
  record Text(String original, String lowerCase) {
    static Text of(String text) {
      return new Text(text, text.toLowerCase(Locale.ROOT));
    }
  }

  LinearPattern(String source) {
    this(source, Cues.of(source));
  }

  /** With the words already found. */
  LinearPattern(String source, List<String> words) {
    this.source = source;
    this.words = words;
    this.cues = new String[words.size()];
    for (int i = 0; i < cues.length; i++) {
      cues[i] = words.get(i).toLowerCase(Locale.ROOT);
    }
  }

  /** The matcher at the first match, or null. */
  @Nullable Matcher find(Text text) {
    if (!isCued(text)) {
      return null;
    }
    Matcher matcher = compiled().matcher(text.original());
    return matcher.find() ? matcher : null;
  }

  private boolean isCued(Text text) {
    for (String cue : cues) {
      if (text.lowerCase().contains(cue)) {
        return true;
      }
    }
    return cues.length == 0;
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
