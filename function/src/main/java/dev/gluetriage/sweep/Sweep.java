package dev.gluetriage.sweep;

import dev.gluetriage.aws.Accounts;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.aws.Pace;
import dev.gluetriage.aws.RetryQueue;
import dev.gluetriage.deliver.AlertSender;
import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.incident.JobId;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.respond.Responder;
import dev.gluetriage.settings.Routing;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.settings.Spokes;
import dev.gluetriage.store.DynamoStore;
import dev.gluetriage.store.IncidentStore;
import dev.gluetriage.store.Keys;
import dev.gluetriage.store.SeenSpokes;
import dev.gluetriage.store.SeenSpokes.Spoke;
import dev.gluetriage.support.Background;
import dev.gluetriage.support.Time;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.support.TimeBudget.Phase;
import dev.gluetriage.telemetry.LogLabel;
import dev.gluetriage.telemetry.Telemetry;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.cloudwatch.CloudWatchClient;
import software.amazon.awssdk.services.cloudwatch.model.MetricAlarm;
import software.amazon.awssdk.services.cloudwatch.model.StateValue;

/** Queues an event for each failure that had none: lost events, stuck runs and missed deadlines. */
public record Sweep(
    Accounts accounts,
    Settings settings,
    DynamoStore store,
    RetryQueue queue,
    Telemetry telemetry) {

  /** Five calls a second, one at a time. Glue publishes no rate, so this leaves most to others. */
  private static final Duration BETWEEN_CALLS = Duration.ofMillis(200);

  /**
   * What the latest sweep of an account and Region got through.
   *
   * @param at in epoch milliseconds
   * @param jobs with the crawlers and workflows
   * @param unlisted how many of the two lists, of crawlers and of workflows, could not be read
   */
  public record Pass(long at, int swept, int jobs, int unread, int unlisted) {}

  /** From when runs count: the deployment, or when a spoke could first be read, if it has been. */
  public Optional<Instant> since(String account, String region, IncidentStore incidents) {
    if (accounts.isOwn(account, region)) {
      return Optional.of(store.created());
    }
    return incidents
        .read(key(account, region) + RegionSweep.SINCE, Long.class)
        .map(Instant::ofEpochMilli);
  }

  public Optional<Pass> latest(String account, String region, IncidentStore incidents) {
    return incidents.read(key(account, region) + RegionSweep.LATEST, Pass.class);
  }

  private String key(String account, String region) {
    return accounts.isOwn(account, region) ? Keys.SWEEP : Keys.sweep(account, region);
  }

  /** Sweeps this account and each spoke side by side, since each has its own rate limit. */
  public void run(String account, String region, TimeBudget budget) {
    Instant stop = telemetry.time().now().plus(budget.until(Phase.SWEEP).left());
    List<Spoke> spokes = spokes(region, incidents(budget));
    List<String> places =
        Stream.concat(Stream.of(account), spokes.stream().map(Spoke::account)).toList();
    Predicate<Routing.Choice> meansOnePlace =
        route ->
            places.stream()
                    .filter(id -> route.accounts().isEmpty() || route.accounts().contains(id))
                    .count()
                == 1;
    Map<Spoke, Background<Boolean>> others = new LinkedHashMap<>();
    for (Spoke spoke : spokes) {
      others.put(spoke, Background.start(() -> sweepSpoke(spoke, meansOnePlace, stop, budget)));
    }
    try {
      sweepOf(account, region, stop, budget)
          .run(store.created(), settings.routing(), meansOnePlace);
    } catch (SdkException e) {
      throw new IllegalStateException("The sweep failed: " + AwsFailure.reason(e));
    } finally {
      others.forEach(
          (spoke, other) ->
              other.await(
                  budget.until(Phase.DELIVERY),
                  error -> skipped("the sweep skipped the spoke", spoke, error)));
    }
  }

  /**
   * Resolves the pages that no event will end: of a lost success, a deleted job or a dismissal. It
   * never throws, and leaves what it has no time for to the next sweep, since the failures must
   * still be found.
   */
  public void endPages(Responder responder, TimeBudget budget) {
    if (!settings.routing().pages()) {
      return;
    }
    Time time = telemetry.time();
    Consumer<String> gaps =
        gap -> telemetry.problem("the sweep could not check every open page. " + gap);
    try {
      // A lost success goes the way that its event would have gone, and so is told as a recovery.
      new Reconciler(
              accounts,
              responder.triage(),
              time,
              time.now(),
              success -> queue.add(success, Duration.ZERO))
          .statuses(
              incidents(budget).statuses(),
              status -> hasPage(status, true),
              budget,
              gap -> gap.text(any -> true).ifPresent(gaps))
          .forEach(
              (job, status) -> {
                if (hasPage(status, false) && !budget.until(Phase.LOG_SEARCH).passed()) {
                  resolve(job, status, responder.sender(), budget);
                }
              });
    } catch (RuntimeException e) {
      telemetry.problem("the sweep could not check the open pages", e);
    }
  }

  private static boolean hasPage(JobStatus status, boolean open) {
    return status.incidents().stream().anyMatch(any -> any.isOpen() == open && any.hasPage());
  }

  /** In a small share of the time, since a new page of the job waits for its lease. */
  private void resolve(JobId job, JobStatus status, AlertSender sender, TimeBudget budget) {
    TimeBudget own = TimeBudget.of(budget.until(Phase.END).left().dividedBy(8));
    Delivery delivery = new Delivery(incidents(own), sender.time(), own.until(Phase.DELIVERY));
    LogLabel label =
        new LogLabel(job.name(), job.account(), "", "ENDED", sender.time().now(), false);
    sender
        .endPages(job, status, settings.routing(), delivery)
        .forEach(outcome -> telemetry.delivered(label, outcome));
  }

  /** Each place has its own, so that one failed call to the table does not end every sweep. */
  private IncidentStore incidents(TimeBudget budget) {
    return new IncidentStore(store, telemetry.time(), budget.until(Phase.END));
  }

  private RegionSweep sweepOf(String account, String region, Instant stop, TimeBudget budget) {
    Pace pace = new Pace(telemetry.time(), BETWEEN_CALLS);
    SweptRegion place =
        new SweptRegion(account, region, key(account, region), accounts.of(account, region), pace);
    return new RegionSweep(place, new UnreportedEvents(incidents(budget), queue), telemetry, stop);
  }

  /** Those that the settings list, and any other that has sent an event and is still admitted. */
  public List<Spoke> spokes(String hubRegion, IncidentStore incidents) {
    List<Spoke> all = new ArrayList<>();
    for (Spokes.Account account : settings.spokes().accounts()) {
      List<String> regions = account.regions().isEmpty() ? List.of(hubRegion) : account.regions();
      regions.forEach(region -> all.add(new Spoke(account.id(), region)));
    }
    incidents.read(Keys.SPOKES, SeenSpokes.class).ifPresent(seen -> all.addAll(seen.spokes()));
    return all.stream()
        .filter(spoke -> accounts.accepts(spoke.account()))
        .filter(spoke -> !accounts.isOwn(spoke.account(), spoke.region()))
        .distinct()
        .toList();
  }

  /** A spoke that cannot reach the hub cannot say so either, so the hub asks. */
  public boolean isBlocked(String account, String region) {
    CloudWatchClient metrics = accounts.of(account, region).metrics();
    List<MetricAlarm> alarms =
        metrics.describeAlarms(ask -> ask.alarmNames(Spokes.QUEUE_ALARM)).metricAlarms();
    return alarms.stream().anyMatch(alarm -> alarm.stateValue() == StateValue.ALARM);
  }

  private void checkQueue(String account, String region) {
    try {
      if (isBlocked(account, region)) {
        telemetry.spokeBlocked(account, region);
      }
    } catch (SdkException e) {
      telemetry.problem(
          "the sweep could not check the queue of the spoke in " + account + " for " + region, e);
    }
  }

  private boolean sweepSpoke(
      Spoke spoke, Predicate<Routing.Choice> meansOnePlace, Instant stop, TimeBudget budget) {
    try {
      accounts.of(spoke.account(), spoke.region()).signedIn();
    } catch (SdkException e) {
      return skipped("the sweep could not assume the role", spoke, e);
    }
    checkQueue(spoke.account(), spoke.region());
    RegionSweep sweep = sweepOf(spoke.account(), spoke.region(), stop, budget);
    sweep.run(sweep.firstRead(), settings.routing(), meansOnePlace);
    return true;
  }

  private boolean skipped(String what, Spoke spoke, Throwable error) {
    telemetry.notSwept(what + " in " + spoke.account() + " for " + spoke.region(), error);
    return false;
  }
}
