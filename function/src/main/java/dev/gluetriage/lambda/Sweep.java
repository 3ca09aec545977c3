package dev.gluetriage.lambda;

import dev.gluetriage.aws.Accounts;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.aws.DynamoStore;
import dev.gluetriage.aws.GlueRuns;
import dev.gluetriage.aws.RetryQueue;
import dev.gluetriage.config.Settings;
import dev.gluetriage.config.Spokes;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunId;
import dev.gluetriage.incident.IncidentStore;
import dev.gluetriage.incident.Keys;
import dev.gluetriage.incident.SeenSpokes;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.support.Background;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Time;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.support.TimeBudget.Phase;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.cloudwatch.CloudWatchClient;
import software.amazon.awssdk.services.cloudwatch.model.MetricAlarm;
import software.amazon.awssdk.services.cloudwatch.model.StateValue;
import software.amazon.awssdk.services.glue.model.EntityNotFoundException;
import software.amazon.awssdk.services.glue.model.GlueException;

/** Queues an event for each failed run that had none. Glue's events are best effort. */
public record Sweep(
    Accounts accounts,
    Settings settings,
    DynamoStore store,
    RetryQueue queue,
    Telemetry telemetry) {
  /** Glue's own event gets this long to arrive first. */
  private static final Duration GRACE = Duration.ofMinutes(10);

  private static final Duration LOOK_BACK = Duration.ofDays(1);

  /** Five calls a second, one at a time. Glue publishes no rate, so this leaves most to others. */
  private static final Duration BETWEEN_CALLS = Duration.ofMillis(200);

  private static final int RUNS_A_JOB = 600;
  private static final String SINCE = "#since";
  private static final String LATEST = "#latest";

  /** What the latest sweep of an account and Region got through, in epoch milliseconds. */
  public record Pass(long at, int swept, int jobs, int unread) {}

  /** From when runs count: the deployment, or when a spoke could first be read, if it has been. */
  public Optional<Instant> since(String account, String region, IncidentStore incidents) {
    if (accounts.isOwn(account, region)) {
      return Optional.of(store.created());
    }
    return incidents
        .read(Keys.sweep(account, region) + SINCE, Long.class)
        .map(Instant::ofEpochMilli);
  }

  public Optional<Pass> latest(String account, String region, IncidentStore incidents) {
    return incidents.read(key(account, region) + LATEST, Pass.class);
  }

  /** An earlier release kept its place among the jobs, but no {@link Pass}. */
  public boolean hasFinished(String account, String region, IncidentStore incidents) {
    return incidents.read(key(account, region), String.class).isPresent();
  }

  private String key(String account, String region) {
    return accounts.isOwn(account, region) ? Keys.SWEEP : Keys.sweep(account, region);
  }

  /** Sweeps this account and each spoke side by side, since each has its own rate limit. */
  public void run(String account, String region, TimeBudget budget) {
    IncidentStore incidents = new IncidentStore(store, telemetry.time(), budget.until(Phase.END));
    Deadline stop = budget.until(Phase.SWEEP);
    List<Background<Boolean>> others =
        spokes(region, incidents).stream()
            .map(
                spoke ->
                    Background.start(
                        () -> sweepSpoke(spoke.account(), spoke.region(), incidents, stop)))
            .toList();
    try {
      sweep(account, region, Keys.SWEEP, store.created(), incidents, stop);
    } catch (SdkException e) {
      throw new IllegalStateException("The sweep failed: " + AwsFailure.reason(e));
    } finally {
      for (Background<Boolean> other : others) {
        other.await(budget.until(Phase.DELIVERY), error -> skipped("a spoke", error));
      }
    }
  }

  /** Those that the settings list, and any other that has sent an event and is still admitted. */
  public List<SeenSpokes.Spoke> spokes(String hubRegion, IncidentStore incidents) {
    List<SeenSpokes.Spoke> all = new ArrayList<>();
    for (Spokes.Account account : settings.spokes().accounts()) {
      List<String> regions = account.regions().isEmpty() ? List.of(hubRegion) : account.regions();
      regions.forEach(region -> all.add(new SeenSpokes.Spoke(account.id(), region)));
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

  /** A spoke's runs count from when it could first be read. */
  private boolean sweepSpoke(
      String account, String region, IncidentStore incidents, Deadline stop) {
    try {
      accounts.of(account, region).signedIn();
    } catch (SdkException e) {
      telemetry.problem("the sweep could not assume the role in " + account + " for " + region, e);
      return false;
    }
    checkQueue(account, region);
    String key = Keys.sweep(account, region);
    long now = telemetry.time().now().toEpochMilli();
    long first =
        incidents.update(key + SINCE, Long.class, now, UnaryOperator.identity()).orElse(now);
    sweep(account, region, key, Instant.ofEpochMilli(first), incidents, stop);
    return true;
  }

  /** Goes through the jobs by name until time is short, and starts the next sweep from there. */
  private void sweep(
      String account,
      String region,
      String key,
      Instant deployed,
      IncidentStore incidents,
      Deadline stop) {
    AwsClients aws = accounts.of(account, region);
    Time time = telemetry.time();
    Instant since = Collections.max(List.of(deployed, time.now().minus(LOOK_BACK)));

    String last = incidents.read(key, String.class).orElse("");
    List<String> jobs =
        aws.glue().listJobsPaginator(request -> request.maxResults(1_000)).jobNames().stream()
            .sorted(
                Comparator.comparing((String job) -> job.compareTo(last) <= 0)
                    .thenComparing(Comparator.naturalOrder()))
            .toList();

    int done = 0;
    int found = 0;
    List<String> unread = new ArrayList<>();
    for (; done < jobs.size() && !stop.passed(); done++) {
      for (GlueEvent run : failures(account, region, jobs.get(done), since, unread::add)) {
        // Asked of the store itself: with the table down, every failure would look unreported.
        if (store.get(Keys.alert(run.runId())).isEmpty()
            && store.get(Keys.swept(run.runId())).isEmpty()) {
          queue.add(run, Duration.ZERO);
          incidents.release(Keys.swept(run.runId()), true);
          found++;
        }
      }
    }
    incidents.release(key, done == 0 ? last : jobs.get(done - 1));
    incidents.release(
        key + LATEST, new Pass(time.now().toEpochMilli(), done, jobs.size(), unread.size()));
    telemetry.swept(done, found);
  }

  private List<GlueEvent> failures(
      String account, String region, String job, Instant since, Consumer<String> unread) {
    List<GlueEvent> runs = new ArrayList<>();
    try {
      new GlueRuns(accounts.of(account, region), job, this::keepToRate)
          .thatMayHaveEndedAfter(since)
          .limit(RUNS_A_JOB)
          .forEach(run -> runs.add(GlueEvent.ofRun(account, region, job, run)));
    } catch (EntityNotFoundException deletedMeanwhile) {
      return List.of();
    } catch (GlueException e) {
      // One job that cannot be read must not hide those after it.
      skipped(Redactor.PLAIN.text(job), e);
      unread.accept(job);
    }
    Instant until = telemetry.time().now().minus(GRACE);
    return runs.stream()
        .filter(run -> run.failed() && !wasRestarted(run, runs))
        .filter(run -> run.time().isAfter(since) && run.time().isBefore(until))
        .toList();
  }

  private boolean skipped(String what, Throwable error) {
    telemetry.problem("the sweep skipped " + what, error);
    return false;
  }

  private void keepToRate() {
    try {
      telemetry.time().pause(BETWEEN_CALLS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static boolean wasRestarted(GlueEvent run, List<GlueEvent> runs) {
    return run.state().equals(GlueEvent.EXPIRED)
        && runs.stream().anyMatch(other -> RunId.of(other.runId()).restarts(RunId.of(run.runId())));
  }
}
