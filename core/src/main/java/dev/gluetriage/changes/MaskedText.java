package dev.gluetriage.changes;

import dev.gluetriage.support.Mask;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Compares texts that were redacted at different times. What is hidden in one may be in plain sight
 * in the other, and showing the two side by side would give it away.
 */
final class MaskedText {
  private static final Pattern QUOTED = Pattern.compile("\"[^\"]++\"|'[^']++'");

  private MaskedText() {}

  /** Whether they differ only where one of them is hidden. */
  static boolean mayBeSame(String one, String other) {
    return one.equals(other) || covers(one, other) || covers(other, one);
  }

  private static boolean covers(String masked, String text) {
    if (!Mask.isIn(masked)) {
      return false;
    }
    String[] pieces = Mask.ANY.split(masked, -1);
    int at = pieces[0].length();
    for (int i = 1; i < pieces.length - 1; i++) {
      int found = text.indexOf(pieces[i], at);
      if (found < 0) {
        return false;
      }
      at = found + pieces[i].length();
    }
    String last = pieces[pieces.length - 1];
    return text.startsWith(pieces[0]) && text.endsWith(last) && at < text.length() - last.length();
  }

  /** Hides every quoted value that the other text does not show. */
  static List<String> withOnlyValuesIn(String shown, List<String> lines) {
    Function<MatchResult, String> hide =
        found -> {
          String value = found.group();
          String hidden = value.charAt(0) + Mask.TEXT + value.charAt(0);
          return Matcher.quoteReplacement(shown.contains(value) ? value : hidden);
        };
    return lines.stream().map(line -> QUOTED.matcher(line).replaceAll(hide)).toList();
  }
}
