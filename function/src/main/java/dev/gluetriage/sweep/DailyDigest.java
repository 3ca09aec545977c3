package dev.gluetriage.sweep;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.aws.Accounts;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.deliver.AlertSender;
import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.DeliveryStatus;
import dev.gluetriage.digest.Digest;
import dev.gluetriage.digest.DigestBuilder;
import dev.gluetriage.digest.DigestText;
import dev.gluetriage.evidence.RunKind;
import dev.gluetriage.fleet.JobUsage;
import dev.gluetriage.fleet.Report;
import dev.gluetriage.incident.DroppedFailures;
import dev.gluetriage.incident.JobId;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.render.Bulletin;
import dev.gluetriage.respond.Responder;
import dev.gluetriage.settings.DigestTime;
import dev.gluetriage.settings.Route;
import dev.gluetriage.settings.Routing;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.snooze.Snoozes;
import dev.gluetriage.stack.Invocations;
import dev.gluetriage.store.DocumentStore;
import dev.gluetriage.store.IncidentStore;
import dev.gluetriage.store.Keys;
import dev.gluetriage.store.UsageStore;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.support.TimeBudget.Phase;
import dev.gluetriage.telemetry.LogLabel;
import dev.gluetriage.telemetry.Telemetry;
import dev.gluetriage.triage.Triage;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Sends the daily digest and the weekly report, and gives the command line its digest. */
public record DailyDigest(
    Responder responder, Accounts accounts, DocumentStore table, Telemetry telemetry) {

  /** The detail type of the command's event. */
  public static final String REQUEST = "glue-triage digest request";

  private static final String WEEKLY = "REPORT";

  private static final Duration DAY = Duration.ofDays(1);

  /** A later firing is meant for another time of year, and the next day's is near. */
  private static final Duration LATEST_FIRING = Duration.ofHours(3);

  /** The answer to the command: a digest, or why there is none. */
  public record Reply(@Nullable Digest digest, @Nullable String problem) {}

  /**
   * The period of one day's digest.
   *
   * @param bulletin only from a release that sent one digest of all jobs, and stored no {@code
   *     from}
   */
  private record Issue(@Nullable Long from, long until, @Nullable Bulletin bulletin) {}

  /** The jobs' states, as checked with Glue. */
  private record Checked(
      DigestBuilder builder, Map<JobId, JobStatus> statuses, List<Reconciler.Unchecked> gaps) {
    Digest of(Set<JobId> jobs) {
      List<String> own = gaps.stream().flatMap(gap -> gap.text(jobs::contains).stream()).toList();
      return builder.build(statuses, jobs, own);
    }

    Mailing.News news() {
      return new Mailing.News(
          builder.routes(statuses),
          jobs ->
              Optional.of(of(jobs))
                  .filter(digest -> !digest.quiet())
                  .map(digest -> DigestText.of(digest, DigestText.IN_A_MESSAGE)));
    }
  }

  /** Whether the input is from the schedule of the digest or of the report. */
  public static boolean isFiring(JsonNode input) {
    return Set.of(Invocations.DAILY_DIGEST, Invocations.WEEKLY_REPORT)
        .contains(input.path("detail-type").asText());
  }

  /** What the log and the metrics know a firing by. */
  public static LogLabel label(JsonNode firing) {
    boolean weekly = firing.path("detail-type").asText().equals(Invocations.WEEKLY_REPORT);
    String name = weekly ? "the weekly report" : "the daily digest";
    String state = weekly ? WEEKLY : "DIGEST";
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
      Checked all = check(now.minus(DAY), now, incidents, budget);
      return new Reply(all.of(all.statuses().keySet()), null);
    } catch (RuntimeException e) {
      return new Reply(null, unread("the digest", e));
    }
  }

  public List<DeliveryStatus> send(LogLabel firing, IncidentStore incidents, TimeBudget budget) {
    boolean weekly = firing.state().equals(WEEKLY);
    Settings settings = responder.triage().settings();
    DigestTime time = weekly ? settings.report() : settings.digest();
    ZonedDateTime due = time == null ? null : time.latest(firing.time());
    if (due == null || due.toInstant().plus(LATEST_FIRING).isBefore(firing.time())) {
      telemetry.note(weekly ? "ignored: no report is due" : "ignored: no digest is due", firing);
      return List.of();
    }
    String key = weekly ? Keys.report(due.toLocalDate()) : Keys.digest(due.toLocalDate());
    Mailing mailing = new Mailing(key, responder.sender(), responder.routing().get(), incidents);
    List<AlertSender.Addressed> messages;
    try {
      messages =
          weekly
              ? mailing.messages(() -> report(mailing.routing(), due.toInstant()))
              : digests(mailing, due.toInstant(), incidents, budget);
      requireTable(incidents);
    } catch (RuntimeException e) {
      return List.of(DeliveryStatus.failed(unread(firing.job(), e)).at("the table"));
    }
    if (messages.isEmpty()) {
      telemetry.note(weekly ? "a quiet week" : "a quiet day", firing);
    }
    return AlertSender.bulletins(
        messages, new Delivery(incidents, telemetry.time(), budget.until(Phase.DELIVERY)));
  }

  /** The report is about no failure, so routes that ask for some kinds do not match. */
  private Mailing.News report(Routing routing, Instant due) {
    List<JobUsage> all =
        new UsageStore(table)
            .all().stream().filter(one -> accounts.accepts(one.job().account())).toList();
    Routing unmuted = routing.unmuted();
    Map<JobId, List<Route>> routes = new HashMap<>();
    for (JobUsage usage : all) {
      JobId id = usage.job();
      routes.put(id, unmuted.routes(id.account(), id.name(), usage.tags(), Report.KIND, due));
    }
    return new Mailing.News(
        routes,
        jobs -> {
          Report own =
              Report.of(all.stream().filter(one -> jobs.contains(one.job())).toList(), due);
          return own.quiet() ? Optional.empty() : Optional.of(own.bulletin());
        });
  }

  private List<AlertSender.Addressed> digests(
      Mailing mailing, Instant due, IncidentStore incidents, TimeBudget budget) {
    Issue issue = issue(mailing.key(), due, incidents);
    List<AlertSender.Addressed> messages =
        issue.bulletin() == null
            ? mailing.messages(() -> news(issue, incidents, budget))
            : mailing.sender().toAll(mailing.key(), issue.bulletin(), mailing.routing().standard());
    long until = issue.until();
    incidents.update(mailing.key(), Issue.class, issue, UnaryOperator.identity());
    incidents.update(Keys.DIGESTED, Long.class, until, last -> Math.max(last, until));
    return messages;
  }

  /** Each period starts where the last ended, so a day that was missed is in the next. */
  private static Issue issue(String key, Instant due, IncidentStore incidents) {
    long from =
        incidents
            .read(Keys.DIGESTED, Long.class)
            .filter(last -> Instant.ofEpochMilli(last).plus(DroppedFailures.KEPT).isAfter(due))
            .orElse(due.minus(DAY).toEpochMilli());
    return incidents.read(key, Issue.class).orElse(new Issue(from, due.toEpochMilli(), null));
  }

  private Mailing.News news(Issue issue, IncidentStore incidents, TimeBudget budget) {
    Instant until = Instant.ofEpochMilli(issue.until());
    Instant from = issue.from() == null ? until : Instant.ofEpochMilli(issue.from());
    return from.isBefore(until) ? check(from, until, incidents, budget).news() : Mailing.News.NONE;
  }

  private Checked check(Instant from, Instant until, IncidentStore incidents, TimeBudget budget) {
    Snoozes snoozes = incidents.snoozes();
    requireTable(incidents);
    List<Reconciler.Unchecked> gaps = new ArrayList<>();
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
    return new Checked(
        new DigestBuilder(triage.settings(), triage::accountName, snoozes, from, until),
        statuses,
        gaps);
  }

  /** Without the table, every day would look quiet. */
  private static void requireTable(IncidentStore incidents) {
    RuntimeException failure = incidents.failure().orElse(null);
    if (failure != null) {
      throw failure;
    }
  }

  private static String unread(String what, RuntimeException error) {
    return what + " could not be put together from the table: " + AwsFailure.reason(error);
  }
}
