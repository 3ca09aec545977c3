package dev.gluetriage.rules;

import com.google.re2j.Pattern;
import java.util.List;

/** Log records that look fatal and are not. Patterns see {@code Logger: text}. */
public record Harmless(
    String id, List<Pattern> match, List<String> examples, List<String> nearMisses) {
  public boolean matches(String record) {
    return match.stream().anyMatch(pattern -> pattern.matcher(record).find());
  }
}
