package dev.gluetriage.lambda;

import static java.util.Objects.requireNonNullElseGet;

import dev.gluetriage.collect.Collector;
import dev.gluetriage.config.Route;
import dev.gluetriage.config.Routing;
import dev.gluetriage.deliver.Courier;
import dev.gluetriage.deliver.Progress;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.incident.Keys;
import dev.gluetriage.incident.Ledger;
import dev.gluetriage.incident.Notice;
import dev.gluetriage.incident.SeenSpokes;
import dev.gluetriage.incident.Store;
import dev.gluetriage.incident.Success;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.render.Notices;
import dev.gluetriage.time.Background;
import dev.gluetriage.time.Deadline;
import dev.gluetriage.triage.Alert;
import dev.gluetriage.triage.Triage;
import java.time.Duration;
import java.time.Instant;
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

  private static final Duration LONGEST_RATE_LIMIT = Duration.ofHours(1);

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
    if (!collector.accounts().accepts(event.account())) {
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
    Instant now = courier.time().now();
    if (!collector.accounts().isOwn(event.account(), event.region())) {
      ledger.update(Keys.SPOKES, SeenSpokes.class, SeenSpokes.NONE, seen -> seen.with(event, now));
    }
    if (event.time().plus(LONGEST_RATE_LIMIT).isBefore(now)) {
      progress = progress.stream().map(Progress::overdue).toList();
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
        .filter(Progress::isWaiting)
        .map(Progress::waitFor)
        .min(Comparator.naturalOrder());
  }

  private List<Progress> success(GlueEvent event, Ledger ledger, Deadline deadline) {
    List<Progress> progress = new ArrayList<>();
    if (courier.slackSecret() != null || !routing.get().named(Route::slackSecret).isEmpty()) {
      ledger.prefetch(Keys.job(event));
      RunDetails run = collector.run(event, deadline.reserving(0.7));
      progress.addAll(
          courier.success(
              Success.of(event, triage.accountName(event), run, triage.inputOf(run)),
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
    Supplier<Collector.Asked> ask = () -> collector.ask(event);
    Collector.Asked early = queued ? null : ask.get();
    courier.prepare(event, ledger);
    Notice notice =
        ledger
            .read(Keys.notice(event.runId()), Notice.class)
            .or(() -> diagnose(requireNonNullElseGet(early, ask), ledger, deadline))
            .orElse(null);
    if (notice == null) {
      telemetry.note("ignored: Glue is restarting a streaming job", event);
      return List.of();
    }
    Optional<Map<String, String>> tags =
        notice.tagsUnread()
                && routing
                    .get()
                    .needsTags(event.account(), notice.job(), notice.kind(), event.time())
            ? new JobTags(collector, ledger, courier.time())
                .askAgain(event, deadline.reserving(0.6))
            : Optional.of(notice.tags());
    if (tags.isEmpty()) {
      return List.of(Progress.busy("the route that the job's tags choose"));
    }
    Route route =
        routing.get().route(event.account(), notice.job(), tags.get(), notice.kind(), event.time());
    if (route.muted()) {
      telemetry.note("muted", event);
    }
    return courier.failure(notice, route, ledger, deadline.reserving(0.1));
  }

  /** If a copy of the event got there first, its notice stands. Empty if nothing failed. */
  private Optional<Notice> diagnose(Collector.Asked asked, Ledger ledger, Deadline deadline) {
    Evidence collected = asked.collect(deadline.reserving(0.45).within(LONGEST_COLLECTION));
    if (collected.isPlannedRestart()) {
      return Optional.empty();
    }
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
    return Optional.of(stored);
  }

  private Evidence withKnownTags(Evidence evidence, Ledger ledger) {
    Optional<Map<String, String>> tags =
        new JobTags(collector, ledger, courier.time())
            .orLastSeen(evidence.event(), evidence.supplements().tags());
    return new Evidence(
        evidence.event(),
        evidence.run(),
        evidence.streams(),
        evidence.supplements().withTags(tags.orElse(null)),
        evidence.gaps());
  }

  private static Map.Entry<Alert, Notice> rendered(Alert alert) {
    return Map.entry(alert, Notices.of(alert));
  }
}
