package dev.gluetriage.diagnose;

import dev.gluetriage.evidence.EarlierRuns;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.rules.Catalogue;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.script.ScriptReading;
import dev.gluetriage.support.Sizes;
import dev.gluetriage.support.Words;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A job that had not succeeded by its deadline. An inspection of its schedule says why. */
public record MissedDeadline(GlueEvent event) implements RunType {
  @Override
  public Finding diagnose(Evidence evidence, Catalogue catalogue, ScriptReading script) {
    return undiagnosed(evidence, EarlierRuns.NONE);
  }

  @Override
  public Finding undiagnosed(Evidence evidence, EarlierRuns earlier) {
    String summary = Words.of("finding.missed", "deadline", Sizes.moment(event.time()));
    return Finding.bare(Kind.RUN_MISSING, Confidence.CONFIRMED, summary);
  }

  @Override
  public boolean mayYetSucceed() {
    return true;
  }

  @Override
  public Optional<String> outlook(@Nullable String cost) {
    return Optional.of(Words.of("alert.outlook.missed"));
  }
}
