package dev.gluetriage.cause;

import dev.gluetriage.rules.Cause;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.support.Quotable;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A cause, with what supports it. Text from the run is only in {@code clause} and {@code culprit}.
 *
 * @param clause with its numbers and no full stop; empty if the rule's summary says it all
 * @param stage the stage that the numbers are about
 */
public record Explanation(
    Cause cause,
    Variant variant,
    Confidence confidence,
    Quotable clause,
    @Nullable StageProfile stage,
    @Nullable CulpritStep culprit) {
  /** What sets one case of a cause apart, where that decides its line or its fixes. */
  public enum Variant {
    USUAL,
    STATED_BY_RULE,
    UNPARTITIONED_WINDOW,
    COALESCE,
    JDBC,
    /** A loop's jobs take seconds each. */
    BRIEF_JOBS,
    /** Some of the stage's tasks have not had a core yet. */
    TASKS_WAITING,
    PANDAS
  }

  /** A cause that a rule names, and of which nothing else is known. */
  public static Explanation stated(Cause cause, Confidence confidence) {
    return new Explanation(
        cause, Variant.STATED_BY_RULE, confidence, Quotable.plain(""), null, null);
  }

  static Explanation of(Cause cause, boolean sure, Quotable clause, @Nullable StageProfile stage) {
    Confidence confidence = sure ? Confidence.CONFIRMED : Confidence.LIKELY;
    return new Explanation(cause, Variant.USUAL, confidence, clause, stage, null);
  }

  static Explanation of(Cause cause, boolean sure, String text, @Nullable StageProfile stage) {
    return of(cause, sure, Quotable.plain(text), stage);
  }

  /** A cause that is about no one stage, if its test holds. */
  static Optional<Explanation> when(boolean holds, Cause cause, boolean sure, String text) {
    return holds ? Optional.of(of(cause, sure, text, null)) : Optional.empty();
  }

  public String text() {
    return clause.text();
  }

  Explanation as(Variant which) {
    return new Explanation(cause, which, confidence, clause, stage, culprit);
  }

  public Explanation with(@Nullable CulpritStep found) {
    return new Explanation(cause, variant, confidence, clause, stage, found);
  }

  public Explanation atMost(Confidence limit) {
    return new Explanation(cause, variant, confidence.atMost(limit), clause, stage, culprit);
  }

  public Explanation withoutQuotes() {
    CulpritStep unnamed = culprit == null ? null : culprit.withoutQuotes();
    return new Explanation(cause, variant, confidence, clause.withoutQuotes(), stage, unnamed);
  }
}
