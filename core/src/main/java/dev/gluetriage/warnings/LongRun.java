package dev.gluetriage.warnings;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.diagnose.Overrun;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.support.Words;
import java.util.List;
import java.util.Optional;

/** A run that is still going, and is long but not stuck. */
record LongRun(Overrun overrun) implements Risk {
  /** Empty if such lengths recur, as at each month's end. */
  static Optional<Risk> of(Evidence evidence) {
    return Overrun.of(evidence.run(), evidence.event().time(), evidence.earlierRuns())
        .filter(overrun -> overrun.asLong() == 1)
        .map(LongRun::new);
  }

  @Override
  public Kind kind() {
    return Kind.RUN_STUCK;
  }

  @Override
  public String what() {
    return Words.of("warnings.long-run.what");
  }

  @Override
  public String verdict() {
    return Words.of("warnings.long-run.verdict");
  }

  @Override
  public String text() {
    return Words.of("warnings.long-run.text", "overrun", overrun.sentence());
  }

  @Override
  public List<Fix> fixes() {
    return List.of(Fix.worded("warnings.long-run.fix"));
  }

  @Override
  public Risk withoutQuotes() {
    return this;
  }
}
