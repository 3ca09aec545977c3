package dev.gluetriage.inspect;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.rules.Rerun;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an inspection of the account showed.
 *
 * @param text one or two sentences for the alert's first screen
 * @param fixes take the place of the usual ones, unless there are none
 * @param rerun whether a rerun would help, if the inspection tells
 */
public record Observation(Verdict verdict, String text, List<Fix> fixes, @Nullable Rerun rerun) {
  /** Whether the inspection explains the failure, or rules one explanation out. */
  public enum Verdict {
    FAULT,
    IN_ORDER
  }

  public static Observation fault(String text, Fix... fixes) {
    return new Observation(Verdict.FAULT, text, List.of(fixes), null);
  }

  /** With these fixes after its own. */
  public Observation then(List<Fix> more) {
    return new Observation(
        verdict, text, Stream.concat(fixes.stream(), more.stream()).toList(), rerun);
  }

  public Observation withRerun(Rerun helps) {
    return new Observation(verdict, text, fixes, helps);
  }
}
