package dev.gluetriage.redact;

import dev.gluetriage.support.Mask;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/**
 * What stands in code for a name or a number that is hidden. Each name gets a number of its own, so
 * that two variables do not become one.
 */
final class NameMasks {
  private static final Pattern NUMBERED = Pattern.compile("_redacted(\\d{1,9})_");

  private final Map<String, String> masks = new HashMap<>();
  private int last;

  /** The text may hold masks from an earlier redaction, whose numbers are then taken. */
  synchronized UnaryOperator<String> forText(String text) {
    NUMBERED
        .matcher(text)
        .results()
        .forEach(mask -> last = Math.max(last, Integer.parseInt(mask.group(1))));
    return this::of;
  }

  private synchronized String of(String word) {
    if (Mask.ANY.matcher(word).matches()) {
      return word;
    }
    return Character.isDigit(word.charAt(0)) || word.startsWith(".")
        ? "_redacted_"
        : masks.computeIfAbsent(word, unused -> "_redacted" + ++last + "_");
  }
}
