package dev.gluetriage.respond;

import dev.gluetriage.changes.SuccessfulRun;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.LastSuccess;
import dev.gluetriage.evidence.Redaction;
import dev.gluetriage.parts.EvidenceParts;
import dev.gluetriage.parts.EvidenceReader;
import dev.gluetriage.parts.ReadScope;
import dev.gluetriage.redact.Privacy;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.store.IncidentStore;
import dev.gluetriage.support.Background;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.TimeBudget;
import java.time.Instant;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Remembers the definition and the script that succeeded, once all that was to be sent is sent. */
record SuccessRecorder(Responder responder, EvidenceReader reader, IncidentStore incidents) {
  /** Never throws, and leaves the time to queue the event. */
  void remember(GlueEvent success, TimeBudget budget) {
    Deadline deadline = budget.forRemembering();
    if (incidents.failure().isPresent() || deadline.passed()) {
      return;
    }
    Background.start(() -> store(success, budget.remaining()))
        .await(deadline, error -> Optional.of(Redactor.describe(error)))
        .ifPresent(why -> responder.listener().note("not remembered: " + why, success));
  }

  /** Returns why it was not stored, if it was not. */
  private Optional<String> store(GlueEvent success, TimeBudget budget) {
    Privacy privacy = responder.triage().knownPrivacy().orElse(null);
    if (privacy == null) {
      return Optional.of("the settings could not be read");
    }
    Evidence raw = reader.read(ReadScope.DEFINITION, budget);
    Instant start = raw.run().startedOn();
    // Without all of the arguments, the secrets among them could not be found in the script.
    if (start == null || raw.argumentsUnread()) {
      return Optional.of("the run or the job could not be read");
    }

    Redactor redactor = Redaction.redactorFor(raw, privacy);
    SuccessfulRun run = new SuccessfulRun(EvidenceParts.redact(raw, redactor), start);
    UnaryOperator<LastSuccess> change =
        stored -> {
          // What stays is redacted again, since more may be known or asked for by now.
          LastSuccess next = run.after(Redaction.all(stored, redactor));
          return privacy.quoteLogs() ? next : new LastSuccess(next.definition(), null);
        };
    return incidents.successes().update(success, responder.sender().time().now(), change)
        ? Optional.empty()
        : Optional.of("other successes kept writing first");
  }
}
