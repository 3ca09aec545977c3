package dev.gluetriage.lambda;

import dev.gluetriage.aws.Accounts;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.DynamoStore;
import dev.gluetriage.aws.RetryQueue;
import dev.gluetriage.config.Spokes;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunId;
import dev.gluetriage.incident.Keys;
import dev.gluetriage.incident.Ledger;
import dev.gluetriage.incident.SeenSpokes;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.time.Background;
import dev.gluetriage.time.Deadline;
import dev.gluetriage.time.Time;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.cloudwatch.model.StateValue;
import software.amazon.awssdk.services.glue.model.EntityNotFoundException;
import software.amazon.awssdk.services.glue.model.GetJobRunsResponse;
import software.amazon.awssdk.services.glue.model.GlueException;
import software.amazon.awssdk.services.glue.model.JobRun;

/**
 * Finds failed runs that no event reported, and queues an event for each. Glue's events are best
 * effort, and it sends none for {@code EXPIRED}.
 */
public record Sweep(
    Accounts accounts,
    Supplier<Spokes> spokes,
    DynamoStore store,
    RetryQueue queue,
    Telemetry telemetry) {
  /** Glue's own event gets this long to arrive first. */
  private static final Duration GRACE = Duration.ofMinutes(10);

  private static final Duration LOOK_BACK = Duration.ofDays(1);

  /** Runs are listed by their start, and one that ended lately may have started this long ago. */
  private static final Duration LONGEST_RUN = Duration.ofDays(7);

  /** Five calls a second, one at a time. Glue publishes no rate, so this leaves most to others. */
  private static final Duration BETWEEN_CALLS = Duration.ofMillis(200);

  private static final int RUNS_A_JOB = 600;

  /** Sweeps this account and each spoke side by side, since each has its own rate limit. */
  public void run(String account, String region, Deadline deadline) throws InterruptedException {
    List<Background<Boolean>> others =
        spokes(region, deadline).stream()
            .map(
                spoke ->
                    Background.start(() -> sweepSpoke(spoke.account(), spoke.region(), deadline)))
            .toList();
    try {
      sweep(account, region, Keys.SWEEP, store.created(), deadline);
    } finally {
      others.forEach(
          other ->
              other.await(
                  deadline.reserving(0.1),
                  error -> {
                    telemetry.problem("the sweep skipped a spoke", error);
                    return false;
                  }));
    }
  }

  /** Those that the settings list, and any other that has sent an event and is still admitted. */
  private List<SeenSpokes.Spoke> spokes(String hubRegion, Deadline deadline) {
    Stream<SeenSpokes.Spoke> listed =
        spokes.get().accounts().stream()
            .flatMap(
                account ->
                    (account.regions().isEmpty() ? List.of(hubRegion) : account.regions())
                        .stream().map(region -> new SeenSpokes.Spoke(account.id(), region)));
    SeenSpokes seen =
        new Ledger(store, telemetry.time(), deadline)
            .read(Keys.SPOKES, SeenSpokes.class)
            .orElse(SeenSpokes.NONE);
    return Stream.concat(listed, seen.spokes().stream())
        .filter(
            spoke ->
                accounts.accepts(spoke.account())
                    && !accounts.isOwn(spoke.account(), spoke.region()))
        .distinct()
        .toList();
  }

  /** A spoke that cannot reach the hub cannot say so either, so the hub asks. */
  private void checkQueue(String account, String region) {
    try {
      if (accounts
          .of(account, region)
          .metrics()
          .describeAlarms(request -> request.alarmNames(Spokes.QUEUE_ALARM))
          .metricAlarms()
          .stream()
          .anyMatch(alarm -> alarm.stateValue() == StateValue.ALARM)) {
        telemetry.spokeBlocked(account, region);
      }
    } catch (SdkException e) {
      telemetry.problem(
          "the sweep could not check the queue of the spoke in " + account + " for " + region, e);
    }
  }

  /** A spoke's runs count from when it could first be read. */
  private boolean sweepSpoke(String account, String region, Deadline deadline)
      throws InterruptedException {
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
        new Ledger(store, telemetry.time(), deadline)
            .update(key + "#since", Long.class, now, UnaryOperator.identity())
            .orElse(now);
    sweep(account, region, key, Instant.ofEpochMilli(first), deadline);
    return true;
  }

  /** Goes through the jobs by name until time is short, and starts the next sweep from there. */
  private void sweep(String account, String region, String key, Instant deployed, Deadline deadline)
      throws InterruptedException {
    AwsClients aws = accounts.of(account, region);
    Time time = telemetry.time();
    Instant since = Collections.max(List.of(deployed, time.now().minus(LOOK_BACK)));
    Ledger ledger = new Ledger(store, time, deadline);
    String last = ledger.read(key, String.class).orElse("");
    List<String> jobs =
        aws.glue().listJobsPaginator(request -> request.maxResults(1_000)).jobNames().stream()
            .sorted(
                Comparator.comparing((String job) -> job.compareTo(last) <= 0)
                    .thenComparing(Comparator.naturalOrder()))
            .toList();
    Deadline stop = deadline.reserving(0.25);
    int done = 0;
    int found = 0;
    for (; done < jobs.size() && !stop.passed(); done++) {
      for (JobRun run : failedRuns(aws, jobs.get(done), since, time)) {
        // Asked of the store itself: with the table down, every failure would look unreported.
        if (store.get(Keys.notice(run.id())).isEmpty()
            && store.get(Keys.swept(run.id())).isEmpty()) {
          queue.add(
              new GlueEvent(
                  account,
                  region,
                  ended(run),
                  jobs.get(done),
                  run.id(),
                  run.jobRunStateAsString(),
                  ""),
              Duration.ZERO);
          ledger.release(Keys.swept(run.id()), true);
          found++;
        }
      }
    }
    ledger.release(key, done == 0 ? last : jobs.get(done - 1));
    telemetry.swept(done, found);
  }

  private List<JobRun> failedRuns(AwsClients aws, String job, Instant since, Time time)
      throws InterruptedException {
    List<JobRun> runs = new ArrayList<>();
    String token = null;
    try {
      do {
        time.pause(BETWEEN_CALLS);
        String from = token;
        GetJobRunsResponse reply =
            aws.glue().getJobRuns(request -> request.jobName(job).maxResults(200).nextToken(from));
        runs.addAll(reply.jobRuns());
        token = reply.nextToken();
      } while (token != null
          && runs.size() < RUNS_A_JOB
          && runs.stream().allMatch(run -> mayHaveEndedAfter(run, since)));
    } catch (EntityNotFoundException deletedMeanwhile) {
      return List.of();
    } catch (GlueException e) {
      // One job that cannot be read must not hide those after it.
      telemetry.problem("the sweep skipped " + Redactor.PLAIN.text(job), e);
    }
    Instant until = time.now().minus(GRACE);
    return runs.stream()
        .filter(
            run ->
                GlueEvent.FAILED_STATES.contains(String.valueOf(run.jobRunStateAsString()))
                    && ended(run).isAfter(since)
                    && ended(run).isBefore(until)
                    && !wasRestarted(run, runs))
        .toList();
  }

  private static boolean wasRestarted(JobRun run, List<JobRun> runs) {
    return GlueEvent.EXPIRED.equals(run.jobRunStateAsString())
        && runs.stream().anyMatch(other -> RunId.of(other.id()).restarts(RunId.of(run.id())));
  }

  private static boolean mayHaveEndedAfter(JobRun run, Instant since) {
    Duration longest = run.timeout() == null ? LONGEST_RUN : Duration.ofMinutes(run.timeout());
    return run.startedOn() == null || run.startedOn().plus(longest).isAfter(since);
  }

  private static Instant ended(JobRun run) {
    return Stream.of(run.completedOn(), run.lastModifiedOn(), run.startedOn())
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(Instant.EPOCH);
  }
}
