package dev.gluetriage.deliver;

import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.config.Route;
import dev.gluetriage.config.SnsFormat;
import dev.gluetriage.deliver.Progress.State;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.Json;
import dev.gluetriage.incident.Flood;
import dev.gluetriage.incident.JobHistory;
import dev.gluetriage.incident.JobHistory.Audience;
import dev.gluetriage.incident.Keys;
import dev.gluetriage.incident.Ledger;
import dev.gluetriage.incident.Notice;
import dev.gluetriage.incident.Success;
import dev.gluetriage.incident.Warned;
import dev.gluetriage.render.SlackBody;
import dev.gluetriage.render.SlackUpdates;
import dev.gluetriage.render.SnsMessage;
import dev.gluetriage.time.Background;
import dev.gluetriage.time.Deadline;
import dev.gluetriage.time.Time;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Takes a notice to SNS and to Slack at once. For each apart it leases, sends and then records, so
 * that one's failure neither holds up nor repeats the other.
 *
 * @param topic the default, if any; likewise {@code slackSecret}
 */
public record Courier(
    Senders senders, Time time, @Nullable String topic, @Nullable String slackSecret) {
  static final String SNS = "SNS";
  static final String SLACK = "Slack";

  private interface Errand {
    Progress run() throws SendException, InterruptedException;
  }

  /** Starts the reads of the table that delivery will need. */
  public void prepare(GlueEvent event, Ledger ledger) {
    ledger.prefetch(Keys.delivery(event.runId(), SNS));
    if (slackSecret != null) {
      ledger.prefetch(Keys.delivery(event.runId(), SLACK));
      ledger.prefetch(Keys.job(event));
    }
  }

  /** In a cold start, this gives another core something to do while the run is diagnosed. */
  public void warmUp() {
    Background.start(
        () -> {
          for (Class<?> stored : List.of(Notice.class, JobHistory.class, Flood.class)) {
            Json.MAPPER.writerFor(stored);
            Json.MAPPER.readerFor(stored);
          }
          senders.warmUp();
          return true;
        });
  }

  public List<Progress> failure(Notice notice, Route route, Ledger ledger, Deadline deadline) {
    Retries retries = new Retries(time, deadline);
    return deliver(
        notice,
        route,
        ledger,
        retries,
        audience ->
            () ->
                new Conversation(senders, ledger, retries)
                    .failure(notice, audience, route.mentions()));
  }

  /** At most one a week for a job. It mentions no one, and opens no incident. */
  public List<Progress> warning(
      GlueEvent event, Notice notice, Route route, Ledger ledger, Deadline deadline) {
    Warned ours = new Warned(notice.time(), notice.runId());
    boolean claimed =
        !route.muted()
            && ledger
                .update(
                    Keys.warned(event),
                    Warned.class,
                    Warned.NEVER,
                    last -> last.allows(ours.time(), ours.runId()) ? ours : last)
                .filter(last -> last.runId().equals(ours.runId()))
                .isPresent();
    Retries retries = new Retries(time, deadline);
    return claimed && ledger.failure().isEmpty()
        ? deliver(
            notice,
            route,
            ledger,
            retries,
            audience -> () -> once(notice, SLACK, ledger, post(notice, audience, retries)))
        : List.of();
  }

  /**
   * Sends to each different destination of these routes, and keeps no record. The result is by
   * target.
   */
  public Map<String, Progress> test(Notice notice, List<Route> routes, Deadline deadline) {
    Retries retries = new Retries(time, deadline);
    Map<String, Supplier<Progress>> running = new LinkedHashMap<>();
    for (Route route : routes) {
      Route quiet =
          new Route(
              route.slackSecret(),
              route.channel(),
              route.topic(),
              route.format(),
              List.of(),
              false);
      topic(route)
          .ifPresent(
              arn ->
                  running.computeIfAbsent(
                      arn
                          + (route.format() == SnsFormat.TEXT
                              ? ""
                              : " as "
                                  + route
                                      .format()
                                      .name()
                                      .toLowerCase(Locale.ROOT)
                                      .replace('_', '-')),
                      target -> start(SNS, publish(notice, arn, quiet, retries), deadline)));
      audience(route)
          .ifPresent(
              audience ->
                  running.computeIfAbsent(
                      (audience.channel() == null ? "" : audience.channel() + " with ")
                          + "secret "
                          + audience.secret(),
                      target -> start(SLACK, post(notice, audience, retries), deadline)));
    }
    Map<String, Progress> results = new LinkedHashMap<>();
    running.forEach((target, result) -> results.put(target, result.get()));
    return results;
  }

  /** Posts in the first of these routes' channels that takes it. Returns each try. */
  public List<Progress> toAnyChannel(
      List<Route> routes, Function<Route, SlackBody> message, Deadline deadline) {
    List<Progress> tried = new ArrayList<>();
    Set<Audience> seen = new HashSet<>();
    for (Route route : routes) {
      Audience audience = audience(route).filter(seen::add).orElse(null);
      if (audience != null && tried.stream().noneMatch(Progress::isDone)) {
        tried.add(
            start(
                    SLACK,
                    post(message.apply(route), audience, new Retries(time, deadline)),
                    deadline)
                .get());
      }
    }
    return tried;
  }

  /** Only Slack is told of a recovery. */
  public List<Progress> success(Success success, Ledger ledger, Deadline deadline) {
    return List.of(
        start(
                SLACK,
                () ->
                    new Conversation(senders, ledger, new Retries(time, deadline)).success(success),
                deadline)
            .get());
  }

  private List<Progress> deliver(
      Notice notice,
      Route route,
      Ledger ledger,
      Retries retries,
      Function<Audience, Errand> toSlack) {
    if (route.muted()) {
      return List.of();
    }
    List<Supplier<Progress>> running = new ArrayList<>();
    topic(route)
        .ifPresent(
            arn ->
                running.add(
                    start(
                        SNS,
                        () -> once(notice, SNS, ledger, publish(notice, arn, route, retries)),
                        retries.deadline())));
    audience(route)
        .ifPresent(
            audience -> running.add(start(SLACK, toSlack.apply(audience), retries.deadline())));
    return running.stream().map(Supplier::get).toList();
  }

  private Optional<String> topic(Route route) {
    return Optional.ofNullable(route.topic() == null ? topic : route.topic());
  }

  private Optional<Audience> audience(Route route) {
    return Optional.ofNullable(route.slackSecret() == null ? slackSecret : route.slackSecret())
        .map(secret -> new Audience(secret, route.channel()));
  }

  private Errand publish(Notice notice, String arn, Route route, Retries retries) {
    return () ->
        retries.call(
            () -> {
              senders.publish(arn, SnsMessage.of(notice, route));
              return Progress.of(SNS, State.SENT);
            });
  }

  private Errand post(Notice notice, Audience audience, Retries retries) {
    return post(SlackUpdates.alert(notice, List.of()), audience, retries);
  }

  private Errand post(SlackBody body, Audience audience, Retries retries) {
    return () ->
        retries.call(
            () -> {
              senders.slack(audience.secret()).post(audience.channel(), null, body);
              return Progress.of(SLACK, State.SENT);
            });
  }

  private static Progress once(Notice notice, String destination, Ledger ledger, Errand errand)
      throws InterruptedException {
    String key = Keys.delivery(notice.runId(), destination);
    Ledger.Lease<Boolean> lease = ledger.lease(key, Boolean.class, false, sent -> !sent);
    if (lease.value() || !lease.held()) {
      return lease.value() ? Progress.of(destination, State.SETTLED) : Progress.busy(destination);
    }
    Progress progress = attempt(destination, errand);
    ledger.release(key, progress.isDone());
    return progress;
  }

  private static Progress attempt(String destination, Errand errand) throws InterruptedException {
    try {
      return errand.run();
    } catch (SendException e) {
      return Progress.of(destination, e);
    }
  }

  /** Returns a way to wait for the outcome. */
  private static Supplier<Progress> start(String destination, Errand errand, Deadline deadline) {
    Background<Progress> running = Background.start(() -> attempt(destination, errand));
    return () ->
        running.await(deadline, error -> Progress.failed(destination, AwsFailure.reason(error)));
  }
}
