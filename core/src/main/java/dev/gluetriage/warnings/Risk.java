package dev.gluetriage.warnings;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.rules.Kind;
import java.util.List;

/** What is wrong with a run that has not failed. */
public sealed interface Risk permits NearLimit, LongRun, SkippedInput, FailedWrite, NoRows {
  /** The failure that it is, or that passing its limit would be. */
  Kind kind();

  /** A few words for the headline. */
  default String what() {
    return kind().headline();
  }

  /** The sentence under the headline. */
  String verdict();

  String text();

  default String textInAlert() {
    return text();
  }

  /** The share of a limit in recent runs, oldest first and this one last. */
  default List<Double> trend() {
    return List.of();
  }

  List<Fix> fixes();

  /** With no text from the run. */
  Risk withoutQuotes();
}
