package dev.gluetriage.cause;

import dev.gluetriage.rules.Cause;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.support.Words;
import org.jspecify.annotations.Nullable;

/**
 * A cause, with what supports it. Text from the run is only in {@code file} and {@code fault}.
 *
 * @param clause its sentence, with {@link #FILE} in place of the file's name
 * @param file the one that a task had to read whole, or empty
 * @param stage the stage that the numbers are about
 */
public record Explanation(
    Cause cause,
    Variant variant,
    Confidence confidence,
    String clause,
    String file,
    @Nullable StageProfile stage,
    @Nullable Fault fault) {
  static final String FILE = "{file}";

  /** What sets one case of a cause apart, where that decides its line or its fixes. */
  public enum Variant {
    USUAL,
    STATED_BY_RULE,
    UNPARTITIONED_WINDOW,
    COALESCE,
    JDBC
  }

  /** A cause that a rule names, and of which nothing else is known. */
  public static Explanation stated(Cause cause, Confidence confidence) {
    return new Explanation(cause, Variant.STATED_BY_RULE, confidence, "", "", null, null);
  }

  static Explanation of(Cause cause, boolean sure, String clause, @Nullable StageProfile stage) {
    Confidence confidence = sure ? Confidence.CONFIRMED : Confidence.LIKELY;
    return new Explanation(cause, Variant.USUAL, confidence, clause, "", stage, null);
  }

  /** A clause with its numbers and no full stop; empty if the rule's summary says it all. */
  public String text() {
    return clause.replace(FILE, Words.of("causes.file", "name", file));
  }

  Explanation as(Variant which, String inFile) {
    return new Explanation(cause, which, confidence, clause, inFile, stage, fault);
  }

  public Explanation with(@Nullable Fault found) {
    return new Explanation(cause, variant, confidence, clause, file, stage, found);
  }

  public Explanation atMost(Confidence limit) {
    return new Explanation(cause, variant, confidence.atMost(limit), clause, file, stage, fault);
  }

  public Explanation withoutQuotes() {
    return as(variant, "").with(fault == null ? null : fault.withoutQuotes());
  }
}
