package dev.gluetriage.cause;

import dev.gluetriage.rules.Cause;
import dev.gluetriage.rules.Confidence;
import org.jspecify.annotations.Nullable;

/**
 * A cause, with what supports it.
 *
 * @param text a clause with its numbers and no full stop; empty if the rule's summary says it all
 * @param stage the stage that the numbers are about
 */
public record Explanation(
    Cause cause,
    Confidence confidence,
    String text,
    @Nullable StageProfile stage,
    Bottleneck bottleneck) {
  /** What puts all of a stage's work in one task, where that is known. */
  public enum Bottleneck {
    UNKNOWN,
    JDBC_READ,
    UNPARTITIONED_WINDOW,
    COALESCE
  }

  public Explanation(
      Cause cause, Confidence confidence, String text, @Nullable StageProfile stage) {
    this(cause, confidence, text, stage, Bottleneck.UNKNOWN);
  }

  public Explanation atMost(Confidence limit) {
    return new Explanation(cause, confidence.atMost(limit), text, stage, bottleneck);
  }

  Explanation at(Bottleneck found) {
    return new Explanation(cause, confidence, text, stage, found);
  }

  static final Explanation UNDETERMINED =
      new Explanation(Cause.UNDETERMINED, Confidence.NONE, "", null);

  static Confidence confirmedIf(boolean measured) {
    return measured ? Confidence.CONFIRMED : Confidence.LIKELY;
  }
}
