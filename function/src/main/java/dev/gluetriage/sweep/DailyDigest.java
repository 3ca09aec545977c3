package dev.gluetriage.sweep;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.aws.Accounts;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.DeliveryStatus;
import dev.gluetriage.digest.Digest;
import dev.gluetriage.digest.DigestBuilder;
import dev.gluetriage.digest.DigestText;
import dev.gluetriage.evidence.RunKind;
import dev.gluetriage.incident.DroppedFailures;
import dev.gluetriage.incident.JobId;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.render.Bulletin;
import dev.gluetriage.respond.Responder;
import dev.gluetriage.settings.DigestTime;
import dev.gluetriage.snooze.Snoozes;
import dev.gluetriage.store.DocumentStore;
import dev.gluetriage.store.IncidentStore;
import dev.gluetriage.store.Keys;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.support.TimeBudget.Phase;
import dev.gluetriage.telemetry.LogLabel;
import dev.gluetriage.telemetry.Telemetry;
import dev.gluetriage.triage.Triage;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Puts the digest together, for its schedule and for the command line. */
public record DailyDigest(
    Responder responder, Accounts accounts, DocumentStore table, Telemetry telemetry) {

  /** The detail type of the command's event. */
  public static final String REQUEST = "glue-triage digest request";

  private static final Duration DAY = Duration.ofDays(1);

  /** A later firing is meant for another time of year, and the next day's is near. */
  private static final Duration LATEST_FIRING = Duration.ofHours(3);

  /** The answer to the command: a digest, or why there is none. */
  public record Reply(@Nullable Digest digest, @Nullable String problem) {}

  /**
   * One day's digest as it was first put together, so that every try sends the same.
   *
   * @param bulletin null on a quiet day
   */
  private record Issue(long until, @Nullable Bulletin bulletin) {}

  /** What the log and the metrics know a firing by. */
  public static LogLabel label(JsonNode firing) {
    String name = "the daily digest";
    String state = "DIGEST";
    String account = firing.path("account").asText();
    Instant time = Instant.parse(firing.path("time").asText());
    String id = RunKind.NO_RUN.makeId(account, firing.path("region").asText(), name, time, state);
    return new LogLabel(name, account, id, state, time, false);
  }

  /** Of the last 24 hours. It sends nothing, and never throws. */
  public Reply answer(TimeBudget budget) {
    Instant now = telemetry.time().now().plusMillis(1);
    IncidentStore incidents = new IncidentStore(table, telemetry.time(), budget.until(Phase.END));
    try {
      return new Reply(build(now.minus(DAY), now, incidents, budget), null);
    } catch (RuntimeException e) {
      return new Reply(null, unread(e));
    }
  }

  public List<DeliveryStatus> send(LogLabel firing, IncidentStore incidents, TimeBudget budget) {
    DigestTime time = responder.triage().settings().digest();
    ZonedDateTime due = time == null ? null : time.latest(firing.time());
    if (due == null || due.toInstant().plus(LATEST_FIRING).isBefore(firing.time())) {
      telemetry.note("ignored: no digest is due", firing);
      return List.of();
    }
    String key = Keys.digest(due.toLocalDate());
    Bulletin bulletin;
    try {
      bulletin = issue(key, due.toInstant(), incidents, budget).bulletin();
    } catch (RuntimeException e) {
      return List.of(DeliveryStatus.failed(unread(e)).at("the table"));
    }
    if (bulletin == null) {
      telemetry.note("a quiet day", firing);
      return List.of();
    }
    Delivery delivery = new Delivery(incidents, telemetry.time(), budget.until(Phase.DELIVERY));
    return responder
        .sender()
        .bulletin(key, bulletin, responder.routing().get().standard(), delivery);
  }

  /** Each period starts where the last ended, so a day that was missed is in the next. */
  private Issue issue(String key, Instant due, IncidentStore incidents, TimeBudget budget) {
    Issue issue = incidents.read(key, Issue.class).orElse(null);
    if (issue == null) {
      Instant from =
          incidents
              .read(Keys.DIGESTED, Long.class)
              .map(Instant::ofEpochMilli)
              .filter(last -> last.plus(DroppedFailures.KEPT).isAfter(due))
              .orElse(due.minus(DAY));
      Digest digest = from.isBefore(due) ? build(from, due, incidents, budget) : null;
      Issue ours =
          new Issue(
              due.toEpochMilli(),
              digest == null || digest.quiet()
                  ? null
                  : DigestText.of(digest, DigestText.IN_A_MESSAGE));
      issue = incidents.update(key, Issue.class, ours, UnaryOperator.identity()).orElse(ours);
    }
    long until = issue.until();
    incidents.update(Keys.DIGESTED, Long.class, until, last -> Math.max(last, until));
    requireTable(incidents);
    return issue;
  }

  private Digest build(Instant from, Instant until, IncidentStore incidents, TimeBudget budget) {
    Snoozes snoozes = incidents.snoozes();
    requireTable(incidents);
    List<String> gaps = new ArrayList<>();
    Instant at = until.minusMillis(1);
    Triage triage = responder.triage();
    // The digest itself tells of a lost success, and the next sweep resolves any page.
    Map<JobId, JobStatus> statuses =
        new Reconciler(accounts, triage, telemetry.time(), at, success -> {})
            .statuses(
                incidents.statuses(),
                status -> DigestBuilder.isOpen(status.runs(), at),
                budget,
                gaps::add);
    return new DigestBuilder(triage.settings(), triage::accountName, snoozes, from, until)
        .build(statuses, gaps);
  }

  /** Without the table, every day would look quiet. */
  private static void requireTable(IncidentStore incidents) {
    RuntimeException failure = incidents.failure().orElse(null);
    if (failure != null) {
      throw failure;
    }
  }

  private static String unread(RuntimeException error) {
    return "the digest could not be put together from the table: " + AwsFailure.reason(error);
  }
}
