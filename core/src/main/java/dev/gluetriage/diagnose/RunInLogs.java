package dev.gluetriage.diagnose;

import dev.gluetriage.evidence.EarlierRuns;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.RunSource;
import dev.gluetriage.rules.Catalogue;
import dev.gluetriage.script.ScriptReading;
import dev.gluetriage.support.Words;
import org.jspecify.annotations.Nullable;

/** A run that is known only from saved logs, which need not show a failure at all. */
public record RunInLogs(RunSource source) implements RunType {
  @Override
  public @Nullable Finding diagnose(Evidence evidence, Catalogue catalogue, ScriptReading script) {
    return source.succeeded() ? null : new Diagnoser(evidence, catalogue, script).ended();
  }

  @Override
  public Finding undiagnosed(Evidence evidence, EarlierRuns earlier) {
    return Diagnoser.undiagnosed(source);
  }

  @Override
  public String allClear(String state) {
    return Words.of("alert.all-clear.saved-logs");
  }

  @Override
  public String whyNoAlert() {
    return Words.of("alert.no-alert.saved-logs");
  }

  @Override
  public String noRetry(RunDetails run, boolean orchestrated) {
    return "";
  }
}
