package dev.gluetriage.diagnose;

import dev.gluetriage.evidence.EarlierRuns;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.rules.Catalogue;
import dev.gluetriage.script.ScriptReading;
import dev.gluetriage.support.Words;
import org.jspecify.annotations.Nullable;

/** A job's run that has ended, or that Glue could not start. */
public record EndedRun(GlueEvent event) implements RunType {
  @Override
  public @Nullable Finding diagnose(Evidence evidence, Catalogue catalogue, ScriptReading script) {
    return failed(evidence) ? new Diagnoser(evidence, catalogue, script).ended() : null;
  }

  @Override
  public @Nullable Finding undiagnosed(Evidence evidence, EarlierRuns earlier) {
    return failed(evidence) ? Diagnoser.undiagnosed(event) : null;
  }

  private boolean failed(Evidence evidence) {
    return event.failed() && !evidence.isPlannedRestart();
  }

  @Override
  public String allClear(String state) {
    return event.failed() ? Words.of("alert.all-clear.restart") : RunType.super.allClear(state);
  }

  @Override
  public String noRetry(RunDetails run, boolean orchestrated) {
    return run.maxRetries() == null && event.state().equals("FAILED")
        ? Words.of("alert.retry.not-known")
        : RunType.super.noRetry(run, orchestrated);
  }
}
