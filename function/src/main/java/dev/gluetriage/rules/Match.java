package dev.gluetriage.rules;

import dev.gluetriage.log.Trace;
import java.util.Map;

/**
 * A rule that fits an error.
 *
 * @param link the exception in the chain that it fits
 * @param offset where in that exception's text
 * @param values what its patterns captured, by name
 */
public record Match(
    Rule rule, Confidence confidence, Trace.Link link, int offset, Map<String, String> values) {
  public Kind kind() {
    return rule.kind();
  }

  public Rank rank() {
    return rule.rank();
  }
}
