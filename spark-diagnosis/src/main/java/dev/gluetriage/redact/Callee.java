package dev.gluetriage.redact;

import static dev.gluetriage.redact.Patterns.CALLS;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** What a function's name says of its arguments. {@code calls.yaml} explains each list. */
final class Callee {
  static final Pattern SENSITIVE = CALLS.get("sensitive");
  static final Map<String, List<String>> PARAMETERS = CALLS.table("parameters");

  private Callee() {}

  /** Empty unless it is a known library's. */
  static List<String> parameters(String callee) {
    return PARAMETERS.getOrDefault(callee, List.of());
  }

  /** Whether this argument names a database or a column, in spite of the function's name. */
  static boolean takesAName(String callee, int position, String argument) {
    return argument.matches("[a-z_]++")
        && (callee.matches("(?i).*crypt\\w*(?:col(?:umn)?s|fields)")
            || (position < 2 && callee.matches("(?i)connect_?to_?(?:db|database|schema|table)")));
  }
}
