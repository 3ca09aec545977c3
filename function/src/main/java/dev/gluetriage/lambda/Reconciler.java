package dev.gluetriage.lambda;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.aws.Accounts;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.aws.RetryQueue;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.incident.Incident;
import dev.gluetriage.incident.IncidentStore;
import dev.gluetriage.incident.JobId;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.incident.JobStatuses;
import dev.gluetriage.incident.Keys;
import dev.gluetriage.incident.SeenSpokes;
import dev.gluetriage.support.Background;
import dev.gluetriage.support.Sizes;
import dev.gluetriage.support.Time;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.support.TimeBudget.Phase;
import dev.gluetriage.triage.Triage;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Brings the jobs' states into line with Glue, and has their pages follow. */
record Reconciler(
    Accounts accounts, Triage triage, IncidentStore incidents, RetryQueue queue, Time time) {
  /**
   * Every job's state, of which the chosen ones have been checked. Throws if the table or the queue
   * fails.
   *
   * @param at when the corrections count as recorded
   */
  Map<JobId, JobStatus> statuses(
      Predicate<JobStatus> which, Instant at, TimeBudget budget, Consumer<String> gaps) {
    Map<JobId, JobStatus> statuses = new HashMap<>(new JobStatuses(incidents).all());
    // Nothing would ever end the failures of an account whose events are now refused.
    statuses.keySet().removeIf(job -> !accounts.accepts(job.account()));
    Set<GlueEvent> lost = new LinkedHashSet<>();
    check(statuses, which, at, budget, gaps, lost::add)
        .forEach(
            (job, correction) -> {
              JobStatus before = requireNonNull(statuses.get(job));
              JobStatus after = correction.apply(before);
              if (!after.equals(before)) {
                statuses.put(job, after);
                new JobStatuses(incidents).correct(job, correction);
              }
            });
    // Each goes the way that its event would have gone, and so ends its pages and threads.
    lost.forEach(success -> queue.add(success, Duration.ZERO));
    return statuses;
  }

  /**
   * Finds the pages that no event will end: those of a lost success, a deleted job or a dismissal.
   */
  void endPages(TimeBudget budget, Consumer<String> gaps) {
    Predicate<Incident> paged = incident -> incident.isOpen() && incident.hasPage();
    statuses(status -> status.incidents().stream().anyMatch(paged), time.now(), budget, gaps)
        .forEach(
            (job, status) ->
                status.incidents().stream()
                    .filter(incident -> !incident.isOpen() && incident.hasPage())
                    .forEach(incident -> queueEnd(job, incident)));
  }

  /** Once, since the queue repeats it until PagerDuty has taken it. */
  private void queueEnd(JobId job, Incident incident) {
    String key = Keys.swept(incident.id() + "#ended");
    if (incidents.read(key, Boolean.class).isEmpty()) {
      queue.add(
          job.crawler()
              ? GlueEvent.ofCrawler(
                  job.account(), job.region(), time.now(), job.name(), GlueEvent.ENDED, "")
              : GlueEvent.withNoRun(
                  job.account(), job.region(), time.now(), job.name(), GlueEvent.ENDED),
          Duration.ZERO);
      incidents.put(key, true);
    }
  }

  /** Each account and Region side by side, since each has its own rate limit. */
  private Map<JobId, UnaryOperator<JobStatus>> check(
      Map<JobId, JobStatus> statuses,
      Predicate<JobStatus> which,
      Instant at,
      TimeBudget budget,
      Consumer<String> gaps,
      Consumer<GlueEvent> lostSuccess) {
    Map<SeenSpokes.Spoke, Set<JobId>> broken =
        statuses.entrySet().stream()
            .filter(job -> which.test(job.getValue()))
            .map(Map.Entry::getKey)
            .collect(Collectors.groupingBy(JobId::accountAndRegion, Collectors.toSet()));
    Map<SeenSpokes.Spoke, Background<StatusCheck.Result>> running =
        new TreeMap<>(Comparator.comparing(SeenSpokes.Spoke::toString));
    broken.forEach(
        (place, jobs) ->
            running.put(
                place,
                Background.start(
                    () ->
                        new StatusCheck(
                                accounts.of(place.account(), place.region()),
                                triage,
                                time,
                                at,
                                budget.until(Phase.GLUE),
                                lostSuccess)
                            .of(jobs))));
    Map<JobId, UnaryOperator<JobStatus>> corrections = new HashMap<>();
    running.forEach(
        (place, check) -> {
          int jobs = requireNonNull(broken.get(place)).size();
          StatusCheck.Result result =
              check.await(
                  budget.until(Phase.WHOLE_LOGS),
                  error -> new StatusCheck.Result(Map.of(), jobs, AwsFailure.reason(error)));
          corrections.putAll(result.corrections());
          if (result.unchecked() > 0) {
            gaps.accept(
                "In %s %s, %s of these could not be checked with Glue, and may have been mended or deleted: %s."
                    .formatted(
                        place.account(),
                        place.region(),
                        Sizes.count(result.unchecked()),
                        requireNonNullElse(result.problem(), "there are too many for one day")));
          }
        });
    return corrections;
  }
}
