package dev.gluetriage.lambda;

import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import dev.gluetriage.collect.Collector;
import dev.gluetriage.config.Route;
import dev.gluetriage.config.Routing;
import dev.gluetriage.deliver.Courier;
import dev.gluetriage.deliver.Progress;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.incident.Keys;
import dev.gluetriage.incident.Ledger;
import dev.gluetriage.incident.Notice;
import dev.gluetriage.incident.Store;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.render.Notices;
import dev.gluetriage.time.Background;
import dev.gluetriage.time.Deadline;
import dev.gluetriage.triage.Alert;
import dev.gluetriage.triage.Triage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Answers one event: collect, diagnose, deliver, each within its share of the time.
 *
 * @param routing asked for at each try, so that a redriven event follows the present settings
 */
public record Responder(
    Collector collector,
    Triage triage,
    Supplier<Routing> routing,
    Courier courier,
    Store store,
    Telemetry telemetry) {
  private static final Duration LONGEST_COLLECTION = Duration.ofSeconds(60);

  /** A job's tags when they were last read. */
  record KnownTags(Map<String, String> tags) {}

  /** An alert that did not get through. Its message is safe to log. */
  public static final class UndeliveredException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    UndeliveredException(String message) {
      super(message);
    }
  }

  /**
   * Returns when to come back to the event, if it is not finished. Throws if a destination failed.
   */
  public Optional<Duration> respond(GlueEvent event, boolean queued, Deadline deadline) {
    Ledger ledger = new Ledger(store, courier.time(), deadline);
    List<Progress> progress;
    if (!collector.accounts().accepts(event)) {
      telemetry.note("refused: its account is not listed", event);
      return Optional.empty();
    } else if (event.failed()) {
      progress = failure(event, queued, ledger, deadline);
    } else if (event.succeeded()) {
      progress = success(event, ledger, deadline);
    } else {
      telemetry.note("ignored", event);
      progress = List.of();
    }
    ledger.failure().ifPresent(error -> telemetry.tableFailed(event, error));
    progress.forEach(step -> telemetry.progressed(event, step));
    List<String> failures =
        progress.stream()
            .filter(step -> step.state() == Progress.State.FAILED)
            .map(step -> step.destination() + ": " + step.detail())
            .toList();
    if (!failures.isEmpty()) {
      throw new UndeliveredException(
          "The alert was not delivered to " + String.join("; nor to ", failures));
    }
    return progress.stream()
        .filter(step -> step.state() == Progress.State.PENDING)
        .map(Progress::waitFor)
        .min(Comparator.naturalOrder());
  }

  private List<Progress> success(GlueEvent event, Ledger ledger, Deadline deadline) {
    List<Progress> progress = new ArrayList<>();
    if (courier.slackSecret() != null || !routing.get().named(Route::slackSecret).isEmpty()) {
      ledger.prefetch(Keys.job(event));
      progress.addAll(
          courier.success(
              event,
              triage.accountName(event),
              collector.startOf(event, deadline.reserving(0.7)),
              ledger,
              deadline.reserving(0.4)));
    }
    if (triage.warns()) {
      progress.addAll(
          new Lookout(collector, triage, routing, courier).after(event, ledger, deadline));
    }
    return progress;
  }

  /** A queued event has most likely been diagnosed. For any other, Glue is asked at once. */
  private List<Progress> failure(
      GlueEvent event, boolean queued, Ledger ledger, Deadline deadline) {
    Supplier<Collector.Asked> ask = () -> collector.ask(event, routing.get().usesTags());
    Collector.Asked early = queued ? null : ask.get();
    courier.prepare(event, ledger);
    Notice notice =
        ledger
            .read(Keys.notice(event.runId()), Notice.class)
            .orElseGet(() -> diagnose(requireNonNullElseGet(early, ask), ledger, deadline));
    Route route =
        routing
            .get()
            .route(event.account(), notice.job(), notice.tags(), notice.kind(), event.time());
    if (route.muted()) {
      telemetry.note("muted", event);
    }
    return courier.failure(notice, route, ledger, deadline.reserving(0.1));
  }

  /** If a copy of the event got there first, its notice stands. */
  private Notice diagnose(Collector.Asked asked, Ledger ledger, Deadline deadline) {
    Evidence collected = asked.collect(deadline.reserving(0.45).within(LONGEST_COLLECTION));
    courier.warmUp();
    GlueEvent event = collected.event();
    Evidence evidence = routing.get().usesTags() ? withKnownTags(collected, ledger) : collected;
    Map.Entry<Alert, Notice> result =
        Background.start(() -> rendered(triage.assess(evidence)))
            .await(
                deadline.reserving(0.6),
                error ->
                    rendered(
                        triage.undiagnosed(
                            evidence,
                            error instanceof TimeoutException
                                ? "The diagnosis ran out of time."
                                : "The diagnosis failed with " + Redactor.describe(error) + ".")));
    Notice ours = result.getValue();
    Notice stored =
        ledger
            .update(Keys.notice(event.runId()), Notice.class, ours, UnaryOperator.identity())
            .orElse(ours);
    if (stored.bodies().json().equals(ours.bodies().json())) {
      telemetry.diagnosed(result.getKey(), ours);
    }
    return stored;
  }

  /** Glue may throttle in a flood, just when each alert most needs to find its owner. */
  private static Evidence withKnownTags(Evidence evidence, Ledger ledger) {
    Map<String, String> read = evidence.supplements().tags();
    KnownTags none = new KnownTags(Map.of());
    KnownTags known =
        ledger
            .update(
                Keys.tags(evidence.event()),
                KnownTags.class,
                none,
                before -> read == null ? before : new KnownTags(read))
            .orElse(none);
    return new Evidence(
        evidence.event(),
        evidence.run(),
        evidence.streams(),
        evidence.supplements().withTags(requireNonNullElse(read, known.tags())),
        evidence.gaps());
  }

  private static Map.Entry<Alert, Notice> rendered(Alert alert) {
    return Map.entry(alert, Notices.of(alert));
  }
}
