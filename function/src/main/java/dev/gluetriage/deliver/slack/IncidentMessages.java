package dev.gluetriage.deliver.slack;

import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.DeliveryStatus;
import dev.gluetriage.deliver.DeliveryStatus.State;
import dev.gluetriage.deliver.FloodLists;
import dev.gluetriage.deliver.SendException;
import dev.gluetriage.evidence.RunInput;
import dev.gluetriage.incident.Flood;
import dev.gluetriage.incident.IncidentStore;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.incident.JobStatuses;
import dev.gluetriage.incident.Keys;
import dev.gluetriage.incident.Lateness;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.incident.SlackThreads;
import dev.gluetriage.incident.SlackThreads.Channel;
import dev.gluetriage.incident.SlackThreads.Conversation;
import dev.gluetriage.incident.SlackThreads.Posted;
import dev.gluetriage.incident.Success;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Tells Slack of one event, in the light of the job's history. It holds that history's lease. */
final class IncidentMessages {

  private final Slack.Connector connector;
  private final Delivery delivery;
  private final IncidentStore incidents;
  private final int place;
  private SlackThreads history = SlackThreads.NONE;
  private JobStatus job = JobStatus.NONE;

  private interface Turn {
    DeliveryStatus take() throws SendException, InterruptedException;
  }

  /** Each of a route's places has a history of its own. */
  IncidentMessages(Slack.Connector connector, Delivery delivery, int place) {
    this.place = place;
    this.connector = connector;
    this.delivery = delivery;
    this.incidents = delivery.incidents();
  }

  /** The history lists the latest runs that were posted. Older ones have their own record. */
  DeliveryStatus failure(RenderedAlert rendered, Channel channel, List<String> owners)
      throws SendException, InterruptedException {
    if (incidents
        .read(Delivery.key(rendered.runId(), SlackDestination.NAME, place), Boolean.class)
        .orElse(false)) {
      return DeliveryStatus.of(SlackDestination.NAME, State.SETTLED);
    }
    return withHistory(rendered.jobKey(), () -> postOrCorrect(rendered, channel, owners));
  }

  private DeliveryStatus postOrCorrect(RenderedAlert rendered, Channel channel, List<String> owners)
      throws SendException, InterruptedException {
    DeliveryStatus status = DeliveryStatus.of(SlackDestination.NAME, State.SETTLED);
    if (!history.reportedRuns().contains(rendered.runId())) {
      history
          .nextForgotten()
          .ifPresent(
              old ->
                  incidents.update(
                      Delivery.key(old, SlackDestination.NAME, place),
                      Boolean.class,
                      true,
                      sent -> true));
      status = tell(rendered, channel, owners);
    }
    Conversation provisional = history.awaitingCorrection(rendered.runId()).orElse(null);
    if (provisional != null && !rendered.provisional()) {
      correct(provisional, rendered, owners);
    }
    return provisional == null
        ? status
        : status.lookingAgainAfter(rendered.untilSecondLook(delivery.time().now()));
  }

  /** Replaces an alert that was posted before the logs were complete. */
  private void correct(Conversation incident, RenderedAlert rendered, List<String> owners)
      throws SendException, InterruptedException {
    Lateness lateness = lateness(rendered);
    SlackBody body =
        lateness == Lateness.AFTER_RECOVERY
            ? SlackUpdates.markedRecovered(rendered)
            : SlackUpdates.alert(rendered, rendered.last() ? owners : List.of(), lateness);
    edit(incident, stored -> body);
    history = history.corrected(incident, rendered);
  }

  private Lateness lateness(RenderedAlert rendered) {
    return job.isMended(rendered.runId())
        ? Lateness.AFTER_RECOVERY
        : history.isSuperseded(rendered) ? Lateness.AFTER_LATER_ATTEMPT : Lateness.NONE;
  }

  /** With nothing to say it takes no lease, so that a job's successes do not hold each other up. */
  DeliveryStatus success(Success success, JobStatus state)
      throws SendException, InterruptedException {
    String jobKey = Keys.job(success.event());
    if (!incidents.isHeldOrNeeded(
        historyKey(jobKey), SlackThreads.class, told -> !told.awaiting(state).isEmpty())) {
      return DeliveryStatus.of(SlackDestination.NAME, State.SETTLED);
    }
    return withHistory(
        jobKey,
        () -> {
          DeliveryStatus status = DeliveryStatus.of(SlackDestination.NAME, State.SETTLED);
          while (status.isDone() && !history.awaiting(job).isEmpty()) {
            status = closeOrGiveUp(history.awaiting(job).get(0), success);
          }
          return status;
        });
  }

  private DeliveryStatus tell(RenderedAlert rendered, Channel channel, List<String> owners)
      throws SendException, InterruptedException {
    Lateness lateness = lateness(rendered);
    boolean isFinal = rendered.last() && lateness == Lateness.NONE;
    // A mended run still owes the mention of the runs that joined its incident.
    boolean owed =
        rendered.last()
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
    FloodLists lists = lists(channel, lines -> SlackFloodLists.failures(rendered, lines));
    if (thread == null || lists.has(rendered.reason(), line)) {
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
                rendered, job.failuresInARow(rendered.input()), mentions, lateness);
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
    return DeliveryStatus.of(SlackDestination.NAME, State.SENT);
  }

  /** A channel that is gone for good must not make every later success fail. */
  private DeliveryStatus closeOrGiveUp(Conversation incident, Success success)
      throws SendException, InterruptedException {
    try {
      if (!incident.isGivenUp(job)) {
        return close(incident, success);
      }
    } catch (SendException e) {
      if (e.worthRetrying()) {
        throw e;
      }
    }
    history = history.closing(List.of(incident), job);
    return DeliveryStatus.of(SlackDestination.NAME, State.SETTLED);
  }

  /** Posts the recovery, or says that the success had other arguments. */
  private DeliveryStatus close(Conversation incident, Success success)
      throws SendException, InterruptedException {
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
      if (left.isEmpty() && listed.alertRunId() == null && listed.reason() != null) {
        incidents.update(
            Keys.flood(listed.channel(), listed.reason()),
            Flood.class,
            Flood.NONE,
            flood -> SlackFloodLists.recoveredIn(flood, listed, success));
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
      status = DeliveryStatus.of(SlackDestination.NAME, State.SENT);
    }
    history = status.isDone() ? history.closing(ended, job) : history;
    return status;
  }

  /** Rewrites the incident's alert in the channel, if a bot posted one. */
  private void edit(Conversation incident, Function<RenderedAlert, SlackBody> rewrite)
      throws SendException, InterruptedException {
    Posted message = incident.thread();
    Optional<RenderedAlert> alert =
        Optional.ofNullable(message == null ? null : incident.alertRunId())
            .flatMap(runId -> incidents.read(Keys.alert(runId), RenderedAlert.class));
    if (message == null || alert.isEmpty()) {
      return;
    }
    try {
      SlackBody body = rewrite.apply(alert.get());
      delivery.retrying(() -> connector.connect(incident.channel().secret()).update(message, body));
    } catch (SendException e) {
      // A message that was deleted, or is too old to edit, still gets its reply.
      if (e.worthRetrying()) {
        throw e;
      }
    }
  }

  private @Nullable Posted post(Channel channel, @Nullable Posted thread, SlackBody body)
      throws SendException, InterruptedException {
    Delivery.Call<Optional<Posted>> call =
        () ->
            Optional.ofNullable(
                connector.connect(channel.secret()).post(channel.name(), thread, body));
    return delivery.retrying(call).orElse(null);
  }

  private FloodLists lists(Channel channel, Function<List<Flood.Line>, SlackBody> list) {
    return new FloodLists(
        SlackDestination.NAME,
        delivery,
        channel,
        (thread, lines) -> post(channel, thread, list.apply(lines)));
  }

  private String historyKey(String jobKey) {
    return place == 0 ? jobKey : "place" + place + "#" + jobKey;
  }

  private DeliveryStatus withHistory(String jobKey, Turn turn)
      throws SendException, InterruptedException {
    String key = historyKey(jobKey);
    IncidentStore.Lease<SlackThreads> lease =
        incidents.lease(key, SlackThreads.class, SlackThreads.NONE, unused -> true);
    if (!lease.held()) {
      return DeliveryStatus.busy(SlackDestination.NAME);
    }
    history = lease.value();
    try {
      // Read under the lease, so that a success either sees this turn's message or is seen by it.
      job = new JobStatuses(incidents).of(jobKey);

      return turn.take();
    } finally {
      incidents.release(key, history);
    }
  }
}
