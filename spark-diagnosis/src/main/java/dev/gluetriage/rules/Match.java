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
    Rule rule,
    Confidence confidence,
    Basis basis,
    Trace.Link link,
    int offset,
    Map<String, String> values) {

  /** For a rule that was chosen by other evidence than this exception's text. */
  public static Match inferred(Rule rule, Trace.Link link) {
    Confidence confidence = rule.verdict().confidence().atMost(Confidence.LIKELY);
    return new Match(rule, confidence, Basis.WORDS, link, 0, Map.of());
  }

  public Match atMost(Confidence most) {
    return new Match(rule, confidence.atMost(most), basis, link, offset, values);
  }

  public Kind kind() {
    return rule.kind();
  }

  public Rank rank() {
    return rule.rank();
  }
}
