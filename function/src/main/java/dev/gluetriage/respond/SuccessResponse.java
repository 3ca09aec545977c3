package dev.gluetriage.respond;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.changes.SuccessfulRun;
import dev.gluetriage.deliver.DeliveryStatus;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.LastSuccess;
import dev.gluetriage.evidence.Redaction;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.incident.Success;
import dev.gluetriage.parts.EvidenceParts;
import dev.gluetriage.parts.ReadScope;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.store.Attempt.Step;
import dev.gluetriage.support.Background;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Gap;
import dev.gluetriage.triage.Triage;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;

/** Sends a success's recovery, then any warning, and then remembers what succeeded. */
record SuccessResponse(Handling handling) {
  private static final Duration LONGEST_WAIT_FOR_RUN = Duration.ofHours(1);

  /** The recovery reads neither the script nor the logs, so that they cannot hold it up. */
  List<DeliveryStatus> respond() {
    GlueEvent event = handling.event();
    Triage triage = handling.triage();
    Evidence evidence = handling.reader().read(ReadScope.RUN, handling.budget());
    Success success =
        Success.of(
            event,
            triage.accountName(event),
            evidence.run(),
            triage.settings().inputOf(evidence.run()));
    JobStatus state = handling.incidents().statuses().succeeded(success).orElse(null);
    if (state == null) {
      return List.of(Handling.STATE_BUSY);
    }
    List<DeliveryStatus> statuses =
        new ArrayList<>(
            handling.sender().recovery(success, state, handling.routing(), handling.delivery()));
    if (shouldWaitForArguments(evidence)) {
      statuses.add(
          DeliveryStatus.busy("the pages that the run's arguments end")
              .retryingAfter(Handling.FIRST_RETRY));
    }
    if (!handling.attempt().mayStart()) {
      statuses.add(Handling.ANOTHER_TRY);
      return statuses;
    }
    Crashes crashes = handling.crashes();
    AtomicReference<Optional<Evidence>> measured = new AtomicReference<>(Optional.of(evidence));
    if (crashes.allowWarning()) {
      handling.attempt().enter(Step.DIAGNOSING);
      statuses.addAll(new SuccessWarner(handling, measured::set).warnIfNeeded());
    }
    if (crashes.allowRemembering() && event.hasJobRun()) {
      handling.attempt().enter(Step.SCRIPT);
      remember();
      requireNonNull(measured.get()).ifPresent(new UsageRecorder(handling)::succeeded);
    }
    return statuses;
  }

  /** Without its arguments a success may end no page, and Glue may answer in a moment. */
  private boolean shouldWaitForArguments(Evidence evidence) {
    return handling.event().hasJobRun()
        && !evidence.run().runKnown()
        && evidence.gaps().stream().anyMatch(gap -> gap.reason() == Gap.Reason.TRANSIENT)
        && handling.routing().pages()
        && !handling.isOlderThan(LONGEST_WAIT_FOR_RUN);
  }

  /** Stores the definition and the script. It never throws, and leaves time to queue the event. */
  private void remember() {
    Deadline deadline = handling.budget().forRemembering();
    if (!handling.tableFailed() && !deadline.passed()) {
      Background.start(this::store)
          .await(deadline, error -> Optional.of(Redactor.describe(error)))
          .ifPresent(why -> handling.note("not remembered: " + why));
    }
  }

  /** Returns why it was not stored, if it was not. */
  private Optional<String> store() {
    Settings settings = handling.triage().settings();
    if (settings.isUnreadable()) {
      return Optional.of("the settings could not be read");
    }
    Evidence raw = handling.read(ReadScope.DEFINITION);
    Instant start = raw.run().startedOn();
    // Without all of the arguments, the secrets among them could not be found in the script.
    if (start == null || raw.argumentsUnread()) {
      return Optional.of("the run or the job could not be read");
    }

    Redactor redactor = Redaction.redactorFor(raw, settings.privacy());
    SuccessfulRun run = new SuccessfulRun(EvidenceParts.redact(raw, redactor), start);
    UnaryOperator<LastSuccess> change =
        stored -> {
          // What stays is redacted again, since more may be known or asked for by now.
          LastSuccess next = run.after(Redaction.all(stored, redactor));
          return settings.privacy().quoteLogs() ? next : new LastSuccess(next.definition(), null);
        };
    return handling.incidents().successes().update(handling.event(), handling.now(), change)
        ? Optional.empty()
        : Optional.of("other successes kept writing first");
  }
}
