package dev.gluetriage.deliver;

import static dev.gluetriage.deliver.Courier.SLACK;

import dev.gluetriage.deliver.Progress.State;
import dev.gluetriage.evidence.RunInput;
import dev.gluetriage.incident.Flood;
import dev.gluetriage.incident.JobHistory;
import dev.gluetriage.incident.JobHistory.Audience;
import dev.gluetriage.incident.JobHistory.Incident;
import dev.gluetriage.incident.JobHistory.Posted;
import dev.gluetriage.incident.Keys;
import dev.gluetriage.incident.Lateness;
import dev.gluetriage.incident.Ledger;
import dev.gluetriage.incident.Notice;
import dev.gluetriage.incident.Success;
import dev.gluetriage.render.SlackBody;
import dev.gluetriage.render.SlackUpdates;
import dev.gluetriage.time.Background;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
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
          Progress progress = tell(notice, audience, owners);
          recording.ifPresent(Background::join);
          return progress;
        });
  }

  Progress success(Success success) throws SendException, InterruptedException {
    return withHistory(
        Keys.job(success.event()),
        () -> {
          history = history.with(success);
          Progress progress = Progress.of(SLACK, State.SETTLED);
          while (progress.isDone() && !history.awaiting(success).isEmpty()) {
            progress = closeOrGiveUp(history.awaiting(success).get(0), success);
          }
          return progress;
        });
  }

  private Progress tell(Notice notice, Audience audience, List<String> owners)
      throws SendException, InterruptedException {
    Lateness lateness =
        history.isOver(notice)
            ? Lateness.AFTER_RECOVERY
            : history.isSuperseded(notice) ? Lateness.AFTER_LATER_ATTEMPT : Lateness.NONE;
    boolean isFinal = notice.last() && lateness == Lateness.NONE;
    List<String> mentions = isFinal ? owners : List.of();
    List<Incident> retried = isFinal ? history.retriedBy(notice) : List.of();
    for (Incident incident : retried) {
      edit(incident, alert -> SlackUpdates.markedFinal(alert, notice));
    }
    Incident earlier = history.repeatedBy(notice, audience).orElse(null);
    Posted thread = earlier == null ? null : earlier.thread();
    Flood.Line line = SlackUpdates.listed(notice, mentions, lateness);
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
    SlackBody alert = SlackUpdates.alert(notice, mentions, lateness);
    SlackBody body = alerts ? alert : SlackUpdates.followUp(notice, mentions, lateness);
    Posted posted;
    try {
      // An edit makes no sound, and a reply stays in its thread.
      posted = post(audience, thread, retried.isEmpty() ? body : body.alsoInChannel());
    } catch (SendException e) {
      if (thread == null || e.worthRetrying()) {
        throw e;
      }
      // The thread's channel may be gone while its name lives on, so the alert starts a new one.
      alerts = true;
      posted = post(audience, null, alert);
    }
    history = history.with(notice, audience, alerts, posted, true);
    return Progress.of(SLACK, State.SENT);
  }

  /** A channel that is gone for good must not make every later success fail. */
  private Progress closeOrGiveUp(Incident incident, Success success)
      throws SendException, InterruptedException {
    try {
      return close(incident, success);
    } catch (SendException e) {
      if (e.worthRetrying()) {
        throw e;
      }
      history = history.closing(List.of(incident), success);
      return Progress.of(SLACK, State.SETTLED);
    }
  }

  /**
   * Says that the job has recovered; or that it has succeeded, but not with the input that failed.
   */
  private Progress close(Incident incident, Success success)
      throws SendException, InterruptedException {
    Posted thread = incident.thread();
    List<RunInput> left = incident.leftBy(success);
    // Without threads, one line ends all of a job's incidents in that channel that end alike.
    List<Incident> ended =
        thread != null
            ? List.of(incident)
            : history.awaiting(success).stream()
                .filter(
                    other ->
                        other.thread() == null
                            && other.audience().equals(incident.audience())
                            && other.leftBy(success).isEmpty() == left.isEmpty())
                .toList();
    FloodLists lists = lists(incident.audience());
    for (Incident listed : ended) {
      if (left.isEmpty() && listed.alertRunId() == null && listed.reason() != null) {
        lists.markRecovered(listed.reason(), success);
      }
    }
    Progress progress =
        thread != null
            ? null
            : lists
                .offer(
                    left.isEmpty() ? "recovered" : "other-input",
                    SlackUpdates.listed(success, left),
                    ALONE,
                    left.isEmpty() ? SlackUpdates::recoveries : SlackUpdates::otherInputs)
                .orElse(null);
    if (progress == null) {
      if (left.isEmpty()) {
        edit(incident, SlackUpdates::markedRecovered);
      }
      post(incident.audience(), thread, SlackUpdates.success(success, incident.headline(), left));
      progress = Progress.of(SLACK, State.SENT);
    }
    history = progress.isDone() ? history.closing(ended, success) : history;
    return progress;
  }

  /** Rewrites the incident's alert in the channel, if a bot posted one. */
  private void edit(Incident incident, Function<Notice, SlackBody> rewrite)
      throws SendException, InterruptedException {
    Posted message = incident.thread();
    Optional<Notice> alert =
        Optional.ofNullable(message == null ? null : incident.alertRunId())
            .flatMap(runId -> ledger.read(Keys.notice(runId), Notice.class));
    if (message == null || alert.isEmpty()) {
      return;
    }
    try {
      retries.call(
          () -> {
            senders.slack(incident.audience().secret()).update(message, rewrite.apply(alert.get()));
            return message;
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
