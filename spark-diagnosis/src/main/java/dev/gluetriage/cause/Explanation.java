package dev.gluetriage.cause;

import dev.gluetriage.rules.Cause;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.support.Quotable;
import org.jspecify.annotations.Nullable;

/**
 * A cause, with what supports it.
 *
 * @param clause with its numbers and no full stop; empty if the rule's summary says it all
 * @param stage the stage that the numbers are about
 * @param fault the operation that brought it about
 */
public record Explanation(
    CauseFacts facts,
    Confidence confidence,
    Quotable clause,
    @Nullable StageProfile stage,
    @Nullable Fault fault) {
  Explanation(CauseFacts facts, Confidence confidence, String text, @Nullable StageProfile stage) {
    this(facts, confidence, Quotable.plain(text), stage, null);
  }

  public String text() {
    return clause.text();
  }

  public Explanation withoutQuotes() {
    Fault unnamed = fault == null ? null : fault.withoutQuotes();
    return new Explanation(facts, confidence, clause.withoutQuotes(), stage, unnamed);
  }

  public Explanation with(@Nullable Fault found) {
    return new Explanation(facts, confidence, clause, stage, found);
  }

  /** For a cause that is inferred, and is about no stage. */
  static Explanation likely(CauseFacts facts, String text) {
    return new Explanation(facts, Confidence.LIKELY, text, null);
  }

  public Cause cause() {
    return facts.cause();
  }

  public Explanation atMost(Confidence limit) {
    return new Explanation(facts, confidence.atMost(limit), clause, stage, fault);
  }

  static Confidence confirmedIf(boolean measured) {
    return measured ? Confidence.CONFIRMED : Confidence.LIKELY;
  }
}
