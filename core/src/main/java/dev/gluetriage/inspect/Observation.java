package dev.gluetriage.inspect;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.rules.Rerun;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a look at the account showed.
 *
 * @param text one or two sentences for the alert's first screen
 * @param fixes take the place of the usual ones, unless there are none
 * @param rerun whether a rerun would help, if the look tells
 */
public record Observation(Verdict verdict, String text, List<Fix> fixes, @Nullable Rerun rerun) {
  /** Whether the look explains the failure, or rules one explanation out. */
  public enum Verdict {
    FAULT,
    IN_ORDER
  }

  public static Observation fault(String text, List<Fix> fixes) {
    return new Observation(Verdict.FAULT, text, fixes, null);
  }

  public static Observation fault(String text, Fix... fixes) {
    return fault(text, List.of(fixes));
  }

  public static Observation inOrder(String text, Fix... fixes) {
    return inOrder(text, List.of(fixes));
  }

  public static Observation inOrder(String text, List<Fix> fixes) {
    return new Observation(Verdict.IN_ORDER, text, fixes, null);
  }

  public Observation withRerun(Rerun helps) {
    return new Observation(verdict, text, fixes, helps);
  }
}
