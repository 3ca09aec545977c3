package dev.gluetriage.diagnose;

import dev.gluetriage.evidence.EarlierRuns;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.rules.Catalogue;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.script.ScriptReading;
import dev.gluetriage.support.Words;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A run that is still going. It fails only if it proves to be stuck. */
public record StuckRun(GlueEvent event) implements RunType {
  @Override
  public @Nullable Finding diagnose(Evidence evidence, Catalogue catalogue, ScriptReading script) {
    Diagnoser diagnoser = new Diagnoser(evidence, catalogue, script);
    return Overrun.of(evidence.run(), event.time(), evidence.earlierRuns())
        .filter(overrun -> overrun.isStuck(diagnoser.idleAt(event.time())))
        .map(diagnoser::stuck)
        .orElse(null);
  }

  @Override
  public @Nullable Finding undiagnosed(Evidence evidence, EarlierRuns earlier) {
    // The sweep reports only a run that is far longer than usual.
    if (!evidence.run().runKnown()) {
      return Finding.bare(Kind.RUN_STUCK, Confidence.LIKELY, Words.of("finding.overrun-unchecked"));
    }
    return Overrun.of(evidence.run(), event.time(), earlier)
        .filter(overrun -> overrun.isStuck(Duration.ZERO))
        .map(overrun -> Finding.bare(Kind.RUN_STUCK, Confidence.CONFIRMED, overrun.sentence()))
        .orElse(null);
  }

  @Override
  public boolean mayYetSucceed() {
    return true;
  }

  @Override
  public Optional<String> outlook(@Nullable String cost) {
    return Optional.of(Words.of("alert.outlook.stuck", "cost", cost));
  }
}
