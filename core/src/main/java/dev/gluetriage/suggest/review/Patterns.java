package dev.gluetriage.suggest.review;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.support.Resources;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The lists in {@code suggest/review.properties}. */
final class Patterns {
  private static final Properties LISTS = Resources.properties("/suggest/review.properties");
  private static final Map<String, Pattern> COMPILED = new ConcurrentHashMap<>();

  private Patterns() {}

  static Pattern of(String list) {
    return COMPILED.computeIfAbsent(
        list, key -> Pattern.compile(requireNonNull(LISTS.getProperty(key)).replace(' ', '|')));
  }

  /** Whether the whole name is in the list. */
  static boolean is(String list, String name) {
    return of(list).matcher(name).matches();
  }

  static String without(String list, CharSequence text) {
    return of(list).matcher(text).replaceAll("");
  }

  static Stream<String> foundIn(String list, String text) {
    return of(list).matcher(text).results().map(MatchResult::group);
  }
}
