package dev.gluetriage.deliver;

import static dev.gluetriage.deliver.Courier.SLACK;

import dev.gluetriage.deliver.Progress.State;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.incident.Flood;
import dev.gluetriage.incident.JobHistory;
import dev.gluetriage.incident.JobHistory.Audience;
import dev.gluetriage.incident.JobHistory.Incident;
import dev.gluetriage.incident.JobHistory.Posted;
import dev.gluetriage.incident.Keys;
import dev.gluetriage.incident.Ledger;
import dev.gluetriage.incident.Notice;
import dev.gluetriage.render.SlackBody;
import dev.gluetriage.render.SlackUpdates;
import dev.gluetriage.time.Background;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tells Slack of one event, in the light of the job's history. It holds that history's lease. */
final class Conversation {
  /** How many jobs get a message of their own before the rest are listed. */
  private static final int ALONE = 3;

  private final Senders senders;
  private final Ledger ledger;
  private final Retries retries;
  private JobHistory history = JobHistory.NONE;

  /** The secret, being read for the first message. */
  private @Nullable Background<Optional<Slack>> opening;

  private interface Turn {
    Progress take() throws SendException, InterruptedException;
  }

  Conversation(Senders senders, Ledger ledger, Retries retries) {
    this.senders = senders;
    this.ledger = ledger;
    this.retries = retries;
  }

  /**
   * The history names the latest runs that Slack was told of. Each older one has a record of its
   * own.
   */
  Progress failure(Notice notice, Audience audience, List<String> owners)
      throws SendException, InterruptedException {
    if (ledger.prefetched(Keys.delivery(notice.runId(), SLACK), Boolean.class).orElse(false)) {
      return Progress.of(SLACK, State.SETTLED);
    }
    ledger.prefetch(Keys.flood(audience, notice.reason()));
    opening = Background.start(() -> Optional.of(senders.slack(audience.secret())));
    return withHistory(
        notice.jobKey(),
        () -> {
          if (history.told().contains(notice.runId())) {
            return Progress.of(SLACK, State.SETTLED);
          }
          Optional<Background<Optional<Boolean>>> recording =
              history
                  .nextForgotten()
                  .map(
                      old ->
                          Background.start(
                              () ->
                                  ledger.update(
                                      Keys.delivery(old, SLACK),
                                      Boolean.class,
                                      true,
                                      sent -> true)));
          Progress progress =
              tell(notice, audience, notice.last() && !history.isOver(notice) ? owners : List.of());
          recording.ifPresent(Background::join);
          return progress;
        });
  }

  Progress success(GlueEvent event, @Nullable String accountName, Instant started)
      throws SendException, InterruptedException {
    return withHistory(
        Keys.job(event),
        () -> {
          history = history.withSuccess(started.toEpochMilli());
          Progress progress = Progress.of(SLACK, State.SETTLED);
          while (progress.isDone() && !history.recovered().isEmpty()) {
            progress = recoverOrGiveUp(event, accountName, history.recovered().get(0));
          }
          return progress;
        });
  }

  private Progress tell(Notice notice, Audience audience, List<String> mentions)
      throws SendException, InterruptedException {
    Incident earlier = history.repeatedBy(notice, audience).orElse(null);
    Posted thread = earlier == null ? null : earlier.thread();
    Flood.Line line = SlackUpdates.listed(notice, mentions);
    // A run that is in a list stays there, even if its job has gained a thread meanwhile.
    if (thread == null || lists(audience).has(notice.reason(), line)) {
      Optional<Progress> listed =
          lists(audience)
              .offer(
                  notice.reason(),
                  line,
                  notice.throttled() ? 1 : ALONE,
                  lines -> SlackUpdates.failures(notice, lines));
      if (listed.isPresent()) {
        history = history.with(notice, audience, false, null, listed.get().isDone());
        return listed.get();
      }
    }
    boolean alerts = earlier == null || earlier.alertRunId() == null;
    boolean over = history.isOver(notice);
    Posted posted;
    try {
      posted =
          post(
              audience,
              thread,
              alerts
                  ? SlackUpdates.alert(notice, mentions, over)
                  : SlackUpdates.followUp(notice, mentions, over));
    } catch (SendException e) {
      if (thread == null || e.worthRetrying()) {
        throw e;
      }
      // The thread's channel may be gone while its name lives on, so the alert starts a new one.
      alerts = true;
      posted = post(audience, null, SlackUpdates.alert(notice, mentions, over));
    }
    history = history.with(notice, audience, alerts, posted, true);
    return Progress.of(SLACK, State.SENT);
  }

  /** A channel that is gone for good must not make every later success fail. */
  private Progress recoverOrGiveUp(GlueEvent event, @Nullable String accountName, Incident incident)
      throws SendException, InterruptedException {
    try {
      return recover(event, accountName, incident);
    } catch (SendException e) {
      if (e.worthRetrying()) {
        throw e;
      }
      history = history.closing(List.of(incident));
      return Progress.of(SLACK, State.SETTLED);
    }
  }

  private Progress recover(GlueEvent event, @Nullable String accountName, Incident incident)
      throws SendException, InterruptedException {
    Posted thread = incident.thread();
    // Without threads, one line ends all of a job's incidents in that channel.
    List<Incident> ended =
        thread != null
            ? List.of(incident)
            : history.recovered().stream()
                .filter(
                    other -> other.thread() == null && other.audience().equals(incident.audience()))
                .toList();
    Progress progress =
        thread != null
            ? null
            : lists(incident.audience())
                .offer(
                    "recovered",
                    SlackUpdates.listed(event, accountName),
                    ALONE,
                    SlackUpdates::recoveries)
                .orElse(null);
    if (progress == null) {
      if (thread != null) {
        markRecovered(incident, thread);
      }
      post(
          incident.audience(),
          thread,
          SlackUpdates.recovery(event, accountName, incident.headline()));
      progress = Progress.of(SLACK, State.SENT);
    }
    history = progress.isDone() ? history.closing(ended) : history;
    return progress;
  }

  private void markRecovered(Incident incident, Posted thread)
      throws SendException, InterruptedException {
    Optional<Notice> alert =
        Optional.ofNullable(incident.alertRunId())
            .flatMap(runId -> ledger.read(Keys.notice(runId), Notice.class));
    if (alert.isEmpty()) {
      return;
    }
    try {
      retries.call(
          () -> {
            senders
                .slack(incident.audience().secret())
                .update(thread, SlackUpdates.markedRecovered(alert.get()));
            return thread;
          });
    } catch (SendException e) {
      // A message that was deleted, or is too old to edit, still gets its reply.
      if (e.worthRetrying()) {
        throw e;
      }
    }
  }

  private @Nullable Posted post(Audience audience, @Nullable Posted thread, SlackBody body)
      throws SendException, InterruptedException {
    return retries
        .call(() -> Optional.ofNullable(slack(audience).post(audience.channel(), thread, body)))
        .orElse(null);
  }

  private Slack slack(Audience audience) throws SendException {
    Optional<Slack> opened =
        Optional.ofNullable(opening)
            .flatMap(secret -> secret.await(retries.deadline(), error -> Optional.empty()));
    opening = null;
    return opened.isPresent() ? opened.get() : senders.slack(audience.secret());
  }

  private FloodLists lists(Audience audience) {
    return new FloodLists(
        ledger, retries.time(), audience, (thread, body) -> post(audience, thread, body));
  }

  private Progress withHistory(String key, Turn turn) throws SendException, InterruptedException {
    Ledger.Lease<JobHistory> lease =
        ledger.lease(key, JobHistory.class, JobHistory.NONE, unused -> true);
    if (!lease.held()) {
      return Progress.busy(SLACK);
    }
    history = lease.value();
    try {
      return turn.take();
    } finally {
      ledger.release(key, history);
    }
  }
}
