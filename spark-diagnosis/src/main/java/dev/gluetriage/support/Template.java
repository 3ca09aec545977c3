package dev.gluetriage.support;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Text with blanks: {@code {table|the table}} is the captured table, or else "the table". A clause
 * such as {@code {? in {table}}} is left out if it has a blank with neither a value nor other
 * words.
 */
public record Template(String text) {
  private static final Pattern BLANK = Pattern.compile("\\{([a-z][A-Za-z0-9]*+)(?:\\|([^{}]*+))?}");
  private static final Pattern CLAUSE = Pattern.compile("\\{\\?((?:[^{}]++|\\{[^{}]*+})*+)}");

  /** The value of a blank that prints nothing, and only keeps its clause. */
  static final String TRUE = "\0";

  public String fill(Map<String, String> values) {
    String kept = CLAUSE.matcher(text).replaceAll(clause -> isFilled(clause, values) ? "$1" : "");
    return BLANK
        .matcher(kept)
        .replaceAll(
            blank ->
                Matcher.quoteReplacement(
                    requireNonNullElse(
                        value(blank, values), values.getOrDefault(blank.group(1), "?"))));
  }

  private static boolean isFilled(MatchResult clause, Map<String, String> values) {
    return BLANK.matcher(clause.group(1)).results().allMatch(blank -> value(blank, values) != null);
  }

  private static @Nullable String value(MatchResult blank, Map<String, String> values) {
    String value = values.getOrDefault(blank.group(1), "");
    return value.isEmpty() ? blank.group(2) : value.equals(TRUE) ? "" : value;
  }

  /** The names of its blanks. */
  public List<String> names() {
    return BLANK.matcher(text).results().map(blank -> blank.group(1)).toList();
  }
}
