package dev.gluetriage.log;

import java.util.Map;
import java.util.Set;

/**
 * What one exception says.
 *
 * @param stated by the code that threw it
 * @param mentioned in free text, where anyone may have written them
 * @param ownLength how much of its text comes before the next exception that is folded into it
 * @param remote whether it is another machine's account of its own trouble
 */
public record ErrorFacts(
    Map<Fact, Set<String>> stated,
    Map<Fact, Set<String>> mentioned,
    int ownLength,
    QuotedData data,
    boolean remote) {
  public Set<String> stated(Fact fact) {
    return stated.getOrDefault(fact, Set.of());
  }

  public Set<String> mentioned(Fact fact) {
    return mentioned.getOrDefault(fact, Set.of());
  }

  public boolean thrownBy(Owner owner) {
    return stated(Fact.THROWN_BY).contains(owner.id());
  }

  /** Whether a stretch of its text is its own wording, and neither data nor another's. */
  public boolean isWording(int start, int end) {
    return start < ownLength && !data.holds(start, end);
  }
}
