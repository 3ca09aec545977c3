package dev.gluetriage.rules;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Text with blanks: {@code {table|the table}} is the captured table, or else "the table". */
public record Template(String text) {
  private static final Pattern BLANK = Pattern.compile("\\{([a-z][A-Za-z0-9]*+)(?:\\|([^{}]*+))?}");

  public String fill(Map<String, String> values) {
    return BLANK
        .matcher(text)
        .replaceAll(
            blank ->
                Matcher.quoteReplacement(
                    values.getOrDefault(blank.group(1), requireNonNullElse(blank.group(2), "?"))));
  }

  /** The names of its blanks. */
  public List<String> names() {
    return BLANK.matcher(text).results().map(blank -> blank.group(1)).toList();
  }
}
