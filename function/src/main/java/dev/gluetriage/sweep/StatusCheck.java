package dev.gluetriage.sweep;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.aws.GlueNames;
import dev.gluetriage.aws.GlueRuns;
import dev.gluetriage.aws.Pace;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.RunInput;
import dev.gluetriage.incident.Incidents;
import dev.gluetriage.incident.JobId;
import dev.gluetriage.incident.JobRuns;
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
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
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

  /** Adds a correction for each job that it checks. Returns why it left any out. */
  String check(Set<JobId> broken, Map<JobId, UnaryOperator<JobStatus>> corrections)
      throws InterruptedException {
    String problem = "there are too many for one day";
    Iterator<JobId> jobs = chosen(broken).iterator();
    while (jobs.hasNext() && !stop.passed()) {
      JobId job = jobs.next();
      try {
        corrections.put(job, check(job));
      } catch (GlueException e) {
        // One job's denial must not hide the others, but in an outage each would wait in vain.
        if (AwsFailure.isTransient(e)) {
          throw e;
        }
        problem = AwsFailure.reason(e);
      }
      if (jobs.hasNext()) {
        time.pause(BETWEEN_JOBS);
      }
    }
    return problem;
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
      JsonNode definition = new GlueRuns(aws, job.name()).definition();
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
        status.runs().unmended().mapToLong(JobRuns.Failure::started).min().orElse(Long.MAX_VALUE);
    JobStatus result = status;
    for (Run run : newestFirst.stream().filter(any -> any.isWell(at)).toList()) {
      RunInput input = triage.settings().inputOf(run.details());
      JobStatus before = result;
      result =
          Incidents.onSuccess(before, new Success(run.event(), null, run.started(), input), at);
      if (run.event().succeeded() && !result.runs().failures().equals(before.runs().failures())) {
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
    List<JobRuns.Failure> known = status.runs().sinceLastSuccess();
    return runs.stream()
        .filter(run -> run.event().failed() && !run.details().streaming())
        .filter(run -> run.started() > status.runs().successStarted())
        .filter(run -> !known.isEmpty() && run.started() < known.get(0).started())
        .filter(run -> status.runs().failure(run.event().runId()).isEmpty())
        .min(Comparator.comparingLong(Run::started))
        .map(run -> status.withEarlier(run.event(), run.started(), at))
        .orElse(status);
  }
}
