package dev.gluetriage.lambda;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.aws.GlueNames;
import dev.gluetriage.aws.GlueRuns;
import dev.gluetriage.aws.Pace;
import dev.gluetriage.aws.SdkJson;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.RunInput;
import dev.gluetriage.incident.Incidents;
import dev.gluetriage.incident.JobId;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.incident.Success;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Time;
import dev.gluetriage.triage.Triage;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.glue.model.EntityNotFoundException;
import software.amazon.awssdk.services.glue.model.GlueException;

/**
 * Asks Glue about one account and Region's broken jobs, for what no event tells: that one was
 * deleted, that it succeeded and the event was lost, or that it broke before the record starts.
 *
 * @param at when the corrections count as recorded
 * @param lostSuccess is given each success that ends something, and of which no event had come
 */
record StatusCheck(
    AwsClients aws,
    Triage triage,
    Time time,
    Instant at,
    Deadline stop,
    Consumer<GlueEvent> lostSuccess) {
  /** At the sweep's rate, which leaves most of Glue's to others, these take ten seconds. */
  private static final int MOST_JOBS = 50;

  private static final Duration BETWEEN_JOBS = Duration.ofMillis(200);

  /** A stream that crashes sooner after each restart is still in the same incident. */
  private static final Duration STEADY_AFTER = Duration.ofMinutes(30);

  /** One page. */
  private static final int RUNS = 200;

  /** {@code problem} says why some were not checked, if it is not their number. */
  record Result(
      Map<JobId, UnaryOperator<JobStatus>> corrections, int unchecked, @Nullable String problem) {}

  Result of(Set<JobId> broken) throws InterruptedException {
    Map<JobId, UnaryOperator<JobStatus>> corrections = new HashMap<>();
    String problem = null;
    try {
      for (JobId job : chosen(broken)) {
        if (stop.passed()) {
          break;
        }
        if (!corrections.isEmpty()) {
          time.pause(BETWEEN_JOBS);
        }
        try {
          corrections.put(job, check(job));
        } catch (GlueException e) {
          // One job's denial must not hide the others, but in an outage each would wait in vain.
          if (AwsFailure.isTransient(e)) {
            throw e;
          }
          problem = AwsFailure.reason(e);
        }
      }
    } catch (SdkException e) {
      problem = AwsFailure.reason(e);
    }
    return new Result(corrections, broken.size() - corrections.size(), problem);
  }

  /** If there are too many: first those that Glue does not list, and then others each day. */
  private List<JobId> chosen(Set<JobId> jobs) {
    List<JobId> all = new ArrayList<>(jobs);
    if (all.size() > MOST_JOBS) {
      Set<String> listed = Set.copyOf(new GlueNames(aws, Pace.unlimited()).jobs());
      all.sort(Comparator.comparing(JobId::name));
      Collections.rotate(
          all, (int) LocalDate.ofInstant(at, ZoneOffset.UTC).toEpochDay() * MOST_JOBS);
      all.sort(Comparator.comparing(job -> !job.crawler() && listed.contains(job.name())));
    }
    return all.stream().limit(MOST_JOBS).toList();
  }

  private UnaryOperator<JobStatus> check(JobId job) {
    try {
      if (job.crawler()) {
        aws.glue().getCrawler(ask -> ask.name(job.name()));
        return UnaryOperator.identity();
      }
      JsonNode definition = SdkJson.of(aws.glue().getJob(ask -> ask.jobName(job.name())).job());
      List<Run> runs =
          new GlueRuns(aws, job.name())
              .all()
              .limit(RUNS)
              .map(
                  run ->
                      new Run(
                          GlueEvent.ofRun(job.account(), job.region(), job.name(), run),
                          RunDetails.from(run, definition)))
              .filter(run -> run.details().startedOn() != null)
              .toList();
      return status -> withEarlier(withSuccesses(status, runs), runs);
    } catch (EntityNotFoundException e) {
      return status -> status.deletedAt(at);
    }
  }

  private record Run(GlueEvent event, RunDetails details) {
    long started() {
      return requireNonNull(details.startedOn()).toEpochMilli();
    }

    /** A streaming job never succeeds. It is well once it has run for a while. */
    boolean isWell(Instant now) {
      return event.succeeded()
          || (event.running()
              && details.streaming()
              && started() <= now.minus(STEADY_AFTER).toEpochMilli());
    }
  }

  /** With the successes since its first failure that is not mended, and the last one before. */
  private JobStatus withSuccesses(JobStatus status, List<Run> newestFirst) {
    long first =
        Stream.concat(status.notRerun().stream(), status.sinceLastSuccess().stream())
            .mapToLong(JobStatus.Failure::started)
            .min()
            .orElse(Long.MAX_VALUE);
    JobStatus result = status;
    for (Run run : newestFirst.stream().filter(any -> any.isWell(at)).toList()) {
      RunInput input = triage.inputOf(run.details());
      JobStatus before = result;
      result =
          Incidents.onSuccess(before, new Success(run.event(), null, run.started(), input), at);
      if (run.event().succeeded() && !result.failures().equals(before.failures())) {
        lostSuccess.accept(run.event());
      }
      if (run.started() <= first) {
        break;
      }
    }
    return result;
  }

  /** With the first failure since its last success, if that is not recorded. */
  private JobStatus withEarlier(JobStatus status, List<Run> runs) {
    List<JobStatus.Failure> known = status.sinceLastSuccess();
    return runs.stream()
        .filter(run -> run.event().failed() && !run.details().streaming())
        .filter(run -> run.started() > status.successStarted())
        .filter(run -> !known.isEmpty() && run.started() < known.get(0).started())
        .filter(
            run ->
                status.failures().stream()
                    .noneMatch(old -> old.runId().equals(run.event().runId())))
        .min(Comparator.comparingLong(Run::started))
        .map(run -> status.withEarlier(run.event(), run.started(), at))
        .orElse(status);
  }
}
