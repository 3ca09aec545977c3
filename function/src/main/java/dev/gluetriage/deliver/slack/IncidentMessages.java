package dev.gluetriage.deliver.slack;

import dev.gluetriage.chat.Flood;
import dev.gluetriage.chat.SlackThreads;
import dev.gluetriage.chat.SlackThreads.Channel;
import dev.gluetriage.chat.SlackThreads.Conversation;
import dev.gluetriage.chat.SlackThreads.Posted;
import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.DeliveryStatus;
import dev.gluetriage.deliver.FloodLists;
import dev.gluetriage.deliver.SendException;
import dev.gluetriage.deliver.slack.SlackUpdates.Lateness;
import dev.gluetriage.evidence.RunInput;
import dev.gluetriage.incident.Incidents;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.incident.Success;
import dev.gluetriage.settings.DestinationType;
import dev.gluetriage.settings.Target;
import dev.gluetriage.store.IncidentStore;
import dev.gluetriage.store.Keys;
import dev.gluetriage.support.Background;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Tells Slack of one event, in the light of the job's history. It holds that history's lease. */
final class IncidentMessages {

  private final Delivery delivery;
  private final IncidentStore incidents;
  private final int place;
  private final String jobKey;
  private SlackClient slack;
  private SlackThreads history = SlackThreads.NONE;
  private JobStatus job = JobStatus.NONE;

  /** Each of a route's places has a history of its own. */
  IncidentMessages(SlackClient slack, Delivery delivery, int place, String jobKey) {
    this.slack = slack;
    this.delivery = delivery;
    this.incidents = delivery.incidents();
    this.place = place;
    this.jobKey = jobKey;
  }

  void readAhead() {
    incidents.read(historyKey(), SlackThreads.class);
  }

  /** The one that this run's whole alert began. */
  Optional<Conversation> begunBy(String runId) {
    return incidents.read(historyKey(), SlackThreads.class).stream()
        .flatMap(threads -> threads.conversations().stream())
        .filter(conversation -> runId.equals(conversation.alertRunId()))
        .findFirst();
  }

  DeliveryStatus failure(RenderedAlert rendered, Channel channel, Target target) {
    return withHistory(() -> postOrCorrect(rendered, channel, target));
  }

  private DeliveryStatus postOrCorrect(RenderedAlert rendered, Channel channel, Target target)
      throws SendException {
    DeliveryStatus status = DeliveryStatus.SETTLED;
    if (history.reportedRuns().contains(rendered.runId())) {
      readJob();
    } else {
      // The threads list the latest runs that were posted. Older ones have their own record.
      Background<Boolean> sentLongAgo =
          Background.start(() -> delivery.hasSent(target, rendered.runId()));
      FloodLists lists = lists(channel, lines -> SlackFloodLists.failures(rendered, lines));
      Background<Flood> flood = Background.start(() -> lists.floodOf(rendered.reason()));
      readJob();
      if (sentLongAgo.join()) {
        return status;
      }
      history
          .nextForgotten()
          .ifPresent(old -> incidents.put(Delivery.key(old, DestinationType.SLACK, place), true));
      if (flood.join().waiting().isEmpty()) {
        slack = slack.readingAhead(channel, delivery.deadline());
      }
      status = tell(rendered, lists, flood.join(), target.mentions());
    }
    Conversation provisional = history.awaitingCorrection(rendered.runId()).orElse(null);
    if (provisional != null && !rendered.unread().provisional()) {
      correct(provisional, rendered, target.mentions());
    }
    return provisional == null
        ? status
        : status.retryingAfter(rendered.untilLogsAreWhole(delivery.time().now()));
  }

  /** Replaces an alert that was posted before the logs were complete. */
  private void correct(Conversation incident, RenderedAlert rendered, List<String> owners)
      throws SendException {
    Lateness lateness = lateness(rendered);
    SlackBody body =
        lateness == Lateness.AFTER_RECOVERY
            ? SlackUpdates.markedRecovered(rendered)
            : SlackUpdates.alert(rendered, rendered.run().last() ? owners : List.of(), lateness);
    edit(incident, stored -> body);
    history = history.corrected(incident, rendered);
  }

  private Lateness lateness(RenderedAlert rendered) {
    return job.runs().isMended(rendered.runId())
        ? Lateness.AFTER_RECOVERY
        : history.isSuperseded(rendered) ? Lateness.AFTER_LATER_ATTEMPT : Lateness.NONE;
  }

  /** With nothing to say it takes no lease, so that a job's successes do not hold each other up. */
  DeliveryStatus success(Success success, JobStatus state) {
    return incidents.isHeldOrNeeded(
            historyKey(), SlackThreads.class, told -> !told.awaiting(state).isEmpty())
        ? withHistory(() -> closeAll(success))
        : DeliveryStatus.SETTLED;
  }

  private DeliveryStatus closeAll(Success success) throws SendException {
    readJob();
    DeliveryStatus status = DeliveryStatus.SETTLED;
    while (status.isDone() && !history.awaiting(job).isEmpty()) {
      Conversation next = history.awaiting(job).get(0);
      status =
          next.isGivenUp(job)
              ? DeliveryStatus.SETTLED
              : Delivery.unlessGone(() -> close(next, success));
      if (status.equals(DeliveryStatus.SETTLED)) {
        history = history.closing(List.of(next), job);
      }
    }
    return status;
  }

  private DeliveryStatus tell(
      RenderedAlert rendered, FloodLists lists, Flood flood, List<String> owners)
      throws SendException {
    Channel channel = lists.channel();
    Lateness lateness = lateness(rendered);
    boolean isFinal = rendered.run().last() && lateness == Lateness.NONE;
    // A mended run still owes the mention of the runs that joined its incident.
    boolean owed =
        rendered.run().last()
            && lateness == Lateness.AFTER_RECOVERY
            && job.incidents().stream()
                .anyMatch(
                    incident -> incident.isOpen() && rendered.runId().equals(incident.wokenBy()));
    List<String> mentions = isFinal || owed ? owners : List.of();
    List<Conversation> retried = isFinal ? history.retriedBy(rendered) : List.of();
    for (Conversation incident : retried) {
      edit(incident, alert -> SlackUpdates.markedFinal(alert, rendered));
    }
    Conversation earlier = history.repeatedBy(rendered, channel, job).orElse(null);
    Posted thread = earlier == null ? null : earlier.thread();
    Flood.Line line = SlackFloodLists.line(rendered, mentions, lateness);
    // A run that is in a list stays there, even if its job has gained a thread meanwhile.
    if (thread == null || flood.has(line)) {
      Optional<DeliveryStatus> listed = lists.offer(rendered, line);
      if (listed.isPresent()) {
        history = history.with(rendered, job, channel, false, null, listed.get().isDone());
        return listed.get();
      }
    }
    boolean alerts = earlier == null || earlier.alertRunId() == null;
    SlackBody alert = SlackUpdates.alert(rendered, mentions, lateness);
    SlackBody body =
        alerts
            ? alert
            : SlackUpdates.followUp(
                rendered,
                Incidents.failuresInARow(
                    job, rendered.runId(), rendered.run().input(), rendered.run().time()),
                mentions,
                lateness);
    Posted posted;
    try {
      // An edit makes no sound, and a reply stays in its thread.
      posted = post(channel, thread, retried.isEmpty() ? body : body.alsoInChannel());
    } catch (SendException e) {
      if (thread == null || e.worthRetrying()) {
        throw e;
      }
      // The thread's channel may be gone while its name lives on, so the alert starts a new one.
      alerts = true;
      posted = post(channel, null, alert);
    }
    history = history.with(rendered, job, channel, alerts, posted, true);
    return DeliveryStatus.SENT;
  }

  /** Posts the recovery, or says that the success had other arguments. */
  private DeliveryStatus close(Conversation incident, Success success) throws SendException {
    Posted thread = incident.thread();
    List<RunInput> left = incident.leftIn(job);
    // Without threads, one line ends all of a job's incidents in that channel that end alike.
    Predicate<Conversation> alike =
        other ->
            other.thread() == null
                && other.channel().equals(incident.channel())
                && other.leftIn(job).isEmpty() == left.isEmpty();
    List<Conversation> ended =
        thread != null ? List.of(incident) : history.awaiting(job).stream().filter(alike).toList();
    // A job that has recovered must not be listed as one that is failing.
    for (Conversation listed : ended) {
      if (left.isEmpty() && listed.alertRunId() == null) {
        incidents.update(
            Keys.flood(listed.channel(), listed.reason()),
            Flood.class,
            Flood.NONE,
            flood -> flood.noting(jobKey, success.started(), SlackUpdates.over(listed.state())));
      }
    }
    Flood.Line line = SlackFloodLists.line(success, incident, left);
    String reason = left.isEmpty() ? "recovered" : "other-input";
    Function<List<Flood.Line>, SlackBody> list =
        left.isEmpty() ? SlackFloodLists::recoveries : SlackFloodLists::otherInputs;
    DeliveryStatus status =
        thread != null ? null : lists(incident.channel(), list).offer(reason, line).orElse(null);
    if (status == null) {
      if (left.isEmpty()) {
        edit(incident, SlackUpdates::markedRecovered);
      }
      post(incident.channel(), thread, SlackUpdates.success(success, incident, left));
      status = DeliveryStatus.SENT;
    }
    history = status.isDone() ? history.closing(ended, job) : history;
    return status;
  }

  /** Rewrites the incident's alert in the channel, if a bot posted one. */
  private void edit(Conversation incident, Function<RenderedAlert, SlackBody> rewrite)
      throws SendException {
    Posted message = incident.thread();
    Optional<RenderedAlert> alert =
        Optional.ofNullable(message == null ? null : incident.alertRunId())
            .flatMap(runId -> incidents.read(Keys.alert(runId), RenderedAlert.class));
    if (message == null || alert.isEmpty()) {
      return;
    }
    SlackBody body = rewrite.apply(alert.get());
    // A message that was deleted, or is too old to edit, still gets its reply.
    Delivery.unlessGone(() -> delivery.send(() -> slack.update(incident.channel(), message, body)));
  }

  private @Nullable Posted post(Channel channel, @Nullable Posted thread, SlackBody body)
      throws SendException {
    return delivery.retrying(() -> slack.post(channel, thread, body)).orElse(null);
  }

  private FloodLists lists(Channel channel, Function<List<Flood.Line>, SlackBody> list) {
    return new FloodLists(
        delivery, channel, (thread, lines) -> post(channel, thread, list.apply(lines)));
  }

  private String historyKey() {
    return place == 0 ? jobKey : "place" + place + "#" + jobKey;
  }

  private DeliveryStatus withHistory(Delivery.Call<DeliveryStatus> turn) {
    IncidentStore.Lease<SlackThreads> lease =
        incidents.lease(historyKey(), SlackThreads.class, SlackThreads.NONE, unused -> true);
    if (!lease.held()) {
      return DeliveryStatus.BUSY;
    }
    history = lease.value();
    try {

      return Delivery.outcome(turn);
    } finally {
      incidents.release(historyKey(), history);
    }
  }

  /** Under the lease, so that a success either sees this turn's message or is seen by it. */
  private void readJob() {
    job = incidents.statuses().of(jobKey);
  }
}
