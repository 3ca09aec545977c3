package dev.gluetriage.sweep;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.aws.Accounts;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.incident.JobId;
import dev.gluetriage.incident.JobStatus;
import dev.gluetriage.store.JobStatuses;
import dev.gluetriage.store.SeenSpokes.Spoke;
import dev.gluetriage.support.Background;
import dev.gluetriage.support.Sizes;
import dev.gluetriage.support.Time;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.support.TimeBudget.Phase;
import dev.gluetriage.support.Words;
import dev.gluetriage.triage.Triage;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Brings the jobs' states into line with Glue, for the digest and for the sweep's check of pages.
 *
 * @param at when the corrections count as recorded
 * @param lostSuccess is given each success that ended something, and of which no event had come
 */
record Reconciler(
    Accounts accounts, Triage triage, Time time, Instant at, Consumer<GlueEvent> lostSuccess) {

  /** The jobs of one account and Region that Glue did not tell of. */
  record Unchecked(Spoke place, List<JobId> jobs, String problem) {
    /** Empty if it has none of these jobs. */
    Optional<String> text(Predicate<JobId> which) {
      long count = jobs.stream().filter(which).count();
      String text =
          Words.of(
              "digest.unchecked",
              "account",
              place.account(),
              "region",
              place.region(),
              "count",
              Sizes.count(count),
              "problem",
              problem);
      return count == 0 ? Optional.empty() : Optional.of(text);
    }
  }

  /** Every job's state, of which the chosen ones have been checked. Throws if the table fails. */
  Map<JobId, JobStatus> statuses(
      JobStatuses table, Predicate<JobStatus> which, TimeBudget budget, Consumer<Unchecked> gaps) {
    Map<JobId, JobStatus> statuses = new HashMap<>(table.all());
    // Nothing would ever end the failures of an account whose events are now refused.
    statuses.keySet().removeIf(job -> !accounts.accepts(job.account()));
    Map<Spoke, Set<JobId>> chosen =
        statuses.entrySet().stream()
            .filter(job -> which.test(job.getValue()))
            .map(Map.Entry::getKey)
            .collect(
                Collectors.groupingBy(
                    job -> new Spoke(job.account(), job.region()), Collectors.toSet()));
    Set<GlueEvent> lost = new LinkedHashSet<>();
    check(chosen, budget, gaps, lost::add)
        .forEach(
            (job, correction) -> {
              JobStatus before = requireNonNull(statuses.get(job));
              JobStatus after = correction.apply(before);
              if (!after.equals(before)) {
                statuses.put(job, after);
                table.change(job.key(), correction);
              }
            });
    lost.forEach(lostSuccess);
    return statuses;
  }

  /** Each account and Region side by side, since each has its own rate limit. */
  private Map<JobId, UnaryOperator<JobStatus>> check(
      Map<Spoke, Set<JobId>> jobs,
      TimeBudget budget,
      Consumer<Unchecked> gaps,
      Consumer<GlueEvent> lost) {
    Map<JobId, UnaryOperator<JobStatus>> corrections = new ConcurrentHashMap<>();
    Map<Spoke, Background<String>> running = new TreeMap<>(Comparator.comparing(Spoke::toString));
    jobs.forEach(
        (place, own) -> {
          Callable<String> check =
              () -> {
                AwsClients aws = accounts.of(place.account(), place.region());
                return new StatusCheck(aws, triage, time, at, budget.until(Phase.GLUE), lost)
                    .check(own, corrections);
              };
          running.put(place, Background.start(check));
        });
    running.forEach(
        (place, check) -> {
          String problem = check.await(budget.until(Phase.WHOLE_LOGS), AwsFailure::reason);
          List<JobId> unchecked =
              requireNonNull(jobs.get(place)).stream()
                  .filter(job -> !corrections.containsKey(job))
                  .toList();
          if (!unchecked.isEmpty()) {
            gaps.accept(new Unchecked(place, unchecked, problem));
          }
        });
    return corrections;
  }
}
