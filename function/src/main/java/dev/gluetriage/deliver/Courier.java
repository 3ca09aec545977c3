package dev.gluetriage.deliver;

import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.config.Route;
import dev.gluetriage.deliver.Progress.State;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.Json;
import dev.gluetriage.incident.Flood;
import dev.gluetriage.incident.JobHistory;
import dev.gluetriage.incident.JobHistory.Audience;
import dev.gluetriage.incident.Keys;
import dev.gluetriage.incident.Ledger;
import dev.gluetriage.incident.Notice;
import dev.gluetriage.render.SnsMessage;
import dev.gluetriage.time.Background;
import dev.gluetriage.time.Deadline;
import dev.gluetriage.time.Time;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
    Map<String, Errand> errands = new LinkedHashMap<>();
    String toTopic = route.topic() == null ? topic : route.topic();
    if (toTopic != null && !route.muted()) {
      errands.put(
          SNS,
          () ->
              once(
                  notice,
                  SNS,
                  ledger,
                  () ->
                      retries.call(
                          () -> {
                            senders.publish(toTopic, SnsMessage.of(notice, route));
                            return Progress.of(SNS, State.SENT);
                          })));
    }
    String secret = route.slackSecret() == null ? slackSecret : route.slackSecret();
    if (secret != null && !route.muted()) {
      errands.put(
          SLACK,
          () ->
              new Conversation(senders, ledger, retries)
                  .failure(notice, new Audience(secret, route.channel()), route.mentions()));
    }
    return run(errands, deadline);
  }

  /** Only Slack is told of a recovery. */
  public List<Progress> success(
      GlueEvent event, Instant started, Ledger ledger, Deadline deadline) {
    return run(
        Map.of(
            SLACK,
            () ->
                new Conversation(senders, ledger, new Retries(time, deadline))
                    .success(event, started)),
        deadline);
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
      return Progress.failed(destination, String.valueOf(e.getMessage()));
    }
  }

  private static List<Progress> run(Map<String, Errand> errands, Deadline deadline) {
    Map<String, Background<Progress>> running = new LinkedHashMap<>();
    errands.forEach(
        (name, errand) -> running.put(name, Background.start(() -> attempt(name, errand))));
    return running.entrySet().stream()
        .map(
            entry ->
                entry
                    .getValue()
                    .await(
                        deadline,
                        error -> Progress.failed(entry.getKey(), AwsFailure.reason(error))))
        .toList();
  }
}
