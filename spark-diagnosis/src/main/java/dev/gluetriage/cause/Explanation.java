package dev.gluetriage.cause;

import dev.gluetriage.rules.Cause;
import dev.gluetriage.rules.Confidence;
import org.jspecify.annotations.Nullable;

/**
 * A cause, with what supports it.
 *
 * @param text a clause with its numbers and no full stop; empty if the rule's summary says it all
 * @param stage the stage that the numbers are about
 * @param fault the operation that brought it about
 */
public record Explanation(
    CauseFacts facts,
    Confidence confidence,
    String text,
    @Nullable StageProfile stage,
    @Nullable Fault fault) {
  Explanation(CauseFacts facts, Confidence confidence, String text, @Nullable StageProfile stage) {
    this(facts, confidence, text, stage, null);
  }

  public Explanation with(@Nullable Fault found) {
    return new Explanation(facts, confidence, text, stage, found);
  }

  /** For a cause that is inferred, and is about no stage. */
  static Explanation likely(CauseFacts facts, String text) {
    return new Explanation(facts, Confidence.LIKELY, text, null);
  }

  public Cause cause() {
    return facts.cause();
  }

  public Explanation atMost(Confidence limit) {
    return new Explanation(facts, confidence.atMost(limit), text, stage, fault);
  }

  static Confidence confirmedIf(boolean measured) {
    return measured ? Confidence.CONFIRMED : Confidence.LIKELY;
  }
}
